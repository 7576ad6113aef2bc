import { FIELD_POLICIES } from "./field_policies.ts";

export const EVENT_END = "time_to";

/** The names that a declaration may use for the end of an event. */
const EVENT_END_NAMES: ReadonlySet<string> = new Set([
  EVENT_END,
  "time_from",
  "event_end",
  "end_time",
  "time",
]);

/** Whether a declaration under `name` is about `field`: by that name, by an alias, or as `date`. */
export function namesField(tool: string, name: string, field: string): boolean {
  if (name === field || (EVENT_END_NAMES.has(name) && EVENT_END_NAMES.has(field))) return true;
  const policy = FIELD_POLICIES.get(tool);
  const role = policy && Object.hasOwn(policy, field) ? policy[field] : undefined;
  if (role === undefined || role === "free") return false;
  if (name === "date" || name === "dates") return role === "start_date" || role === "end_date";
  return policy?.[name] === role;
}

/** What `declared` says about `field`, if anything. */
export function declaredFor(
  declared: Readonly<Record<string, string>>,
  tool: string,
  field: string,
): string | undefined {
  return Object.entries(declared).find(([name]) => namesField(tool, name, field))?.[1];
}
