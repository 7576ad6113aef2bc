import { isIsoDate } from "../language/calendar.ts";
import { tryParseJson } from "../json/json_object.ts";
import type { ToolCall } from "../mcp/tool.ts";
import { FIELD_POLICIES, type Role } from "./field_policies.ts";

export interface Argument {
  /** The name that the call used, which may be an alias. */
  readonly field: string;
  /** `undefined` when the call left it out or passed null, "" or []. */
  readonly value: unknown;
}

/** A search's arguments by role. Every role that the tool has is there, given or not. */
export interface SearchCall {
  readonly tool: string;
  readonly kind: "hotel" | "transport";
  readonly arguments: Readonly<Partial<Record<Role, Argument>>>;
  /** Its days, where the calendar has them. */
  readonly start: string | undefined;
  readonly end: string | undefined;
  /** It gives a day to come back or to check out. */
  readonly hasEnd: boolean;
}

/** `undefined` for a tool that is not a search. */
export function readSearchCall(call: ToolCall): SearchCall | undefined {
  const policy = FIELD_POLICIES.get(call.name);
  if (!policy) return undefined;
  const byRole: Partial<Record<Role, Argument>> = {};
  for (const field in policy) {
    const role = policy[field]!;
    const given = call.arguments[field];
    const value = given === null || given === "" || (Array.isArray(given) && given.length === 0)
      ? undefined
      : given;
    const known = byRole[role];
    if (!known || (known.value === undefined && value !== undefined)) byRole[role] = { field, value };
  }
  return {
    tool: call.name,
    kind: call.name === "search_hotels" ? "hotel" : "transport",
    arguments: byRole,
    start: dateOf(byRole.start_date),
    end: dateOf(byRole.end_date),
    hasEnd: byRole.end_date?.value !== undefined,
  };
}

/** Tutu accepts numeric strings. */
export function asNumber(value: unknown): number | undefined {
  const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

const LONGEST_TEXT = 200;
const LONGEST_LIST = 64;

export function asText(value: unknown): string | undefined {
  const isScalar = typeof value === "string" || typeof value === "number";
  return isScalar ? String(value).slice(0, LONGEST_TEXT).trim() : undefined;
}

/** A list, a list as JSON text, or one value on its own. */
export function asTexts(value: unknown): string[] {
  const parsed = typeof value === "string" && value.startsWith("[") ? tryParseJson(value) : value;
  const items: readonly unknown[] = Array.isArray(parsed) ? parsed.slice(0, LONGEST_LIST) : [parsed];
  return items.flatMap((item) => asText(item) || []);
}

export function isOn(value: unknown): boolean {
  return value === true || value === 1 || (typeof value === "string" && /^(true|yes|1)$/i.test(value));
}

/** The day that an argument names, when the calendar has it. A time after the date is left to Tutu. */
export function dateOf(argument: Argument | undefined): string | undefined {
  const date = asText(argument?.value)?.slice(0, 10);
  return date !== undefined && isIsoDate(date) ? date : undefined;
}

export function placesOf(call: ToolCall): string[] {
  const { origin, destination } = readSearchCall(call)?.arguments ?? {};
  return [origin, destination].flatMap((place) => asText(place?.value) ?? []);
}
