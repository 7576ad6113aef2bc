import type { JsonObject } from "../json/json_object.ts";
import { jsonResult, type ToolResult } from "./tool_result.ts";

export type FailureStatus =
  | "invalid_arguments"
  | "fixture_not_found"
  | "upstream_timeout"
  | "upstream_unavailable"
  | "rate_limited";

export interface FailureOptions extends ErrorOptions {
  /** What the agent should do now. */
  readonly nextStep: string;
  /** Further fields of the reply, such as `retry_after_s` or `nearest`. */
  readonly details?: JsonObject;
}

/** A call that gave no result. Its message reaches the client, so it holds no stack, HTML or local path. */
export class Failure extends Error {
  override readonly name = "Failure";
  readonly status: FailureStatus;
  readonly nextStep: string;
  readonly details: JsonObject;

  constructor(status: FailureStatus, message: string, options: FailureOptions) {
    super(message, options);
    this.status = status;
    this.nextStep = options.nextStep;
    this.details = options.details ?? {};
  }

  toResult(tool: string): ToolResult {
    const { status, message, nextStep, details } = this;
    return jsonResult({ status, tool, error: message, next_step: nextStep, ...details }, true);
  }
}

export function invalidArguments(error: string, nextStep = "Mend it and call again."): Failure {
  return new Failure("invalid_arguments", error, { nextStep });
}
