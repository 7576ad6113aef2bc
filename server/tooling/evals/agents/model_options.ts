import type OpenAI from "openai";

export const APIS = ["responses", "chat"] as const;
export type Api = (typeof APIS)[number];

export interface ModelOptions {
  /** Handed in, because the SDK reads the environment when it is set up. */
  readonly client: OpenAI;
  readonly model: string;
  /** Passed on as it is: which efforts exist depends on the model. */
  readonly effort?: string;
}
