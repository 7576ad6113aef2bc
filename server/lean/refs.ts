import type { ToolCall } from "../mcp/tool.ts";
import type { ParsedResult } from "../tutu/parse_result.ts";

/** A result as the proxy keeps it. `via` is the ref that its call was made with. */
export type StoredResult = ParsedResult & { readonly via?: string };

/** Gives `undefined` for an id that is unknown or has expired. */
export type LoadResult = (id: string) => Promise<StoredResult | undefined>;

/**
 * `<id>` is a whole result, `<id>.3` its third row and `<id>.3.2` that row's second fare or rate.
 * The id is random, which is all that makes a ref unguessable.
 */
export interface Ref {
  readonly id: string;
  /** Indexes from 0: of the row, then of its fare. */
  readonly path: readonly number[];
}

/** `from` counts rows for `more`, and UTF-16 units of the original's text for `refs`. */
export interface LeanUri {
  readonly kind: "refs" | "more";
  readonly ref: string;
  readonly from: number;
}

const REF = /^([\w-]{11})((?:\.[1-9]\d{0,5}){0,2})$/;
const URI = /^proxy:\/\/(refs|more)\/(.*?)(?:\/(\d{1,9}))?$/s;

/** Tutu's playbooks name these, so a model that has read one may put the ref there. */
const REF_ALIASES = ["details_ref", "checkout_ref"];

export function formatRef({ id, path }: Ref): string {
  return [id, ...path.map((index) => index + 1)].join(".");
}

export function parseRef(text: string): Ref | undefined {
  const [, id, steps = ""] = REF.exec(text.trim()) ?? [];
  return id ? { id, path: steps.split(".").slice(1).map((step) => Number(step) - 1) } : undefined;
}

export function formatUri({ kind, ref, from }: LeanUri): string {
  return `proxy://${kind}/${ref}${from > 0 ? `/${from}` : ""}`;
}

export function parseUri(uri: string): LeanUri | undefined {
  const [, kind, ref = "", from = "0"] = URI.exec(uri.trim()) ?? [];
  return kind === "refs" || kind === "more" ? { kind, ref, from: Number(from) } : undefined;
}

/** The argument that holds a call's ref. A null or an empty string is how strict clients leave one out. */
export function refArgument({ arguments: args }: ToolCall): string | undefined {
  if ((args.ref ?? "") !== "") return "ref";
  return REF_ALIASES.find((name) => typeof args[name] === "string" && parseRef(args[name]));
}

export function refOf(call: ToolCall): string | undefined {
  const value = call.arguments[refArgument(call) ?? "ref"];
  return typeof value === "string" && value !== "" ? value : undefined;
}
