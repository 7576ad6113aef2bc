import { fieldName } from "./field_name.ts";

/** A field's name, its value and the right value, where there is one. */
type StopReason = (name: string, value: string | undefined, expected: string | undefined) => string;

const stopReason: Readonly<Record<"drop_filter" | "use_value" | "ask_user", StopReason>> = {
  drop_filter: (name, value) =>
    `${name}: the traveller's words do not call for ${value ?? "this"}, so it must go.`,
  use_value: (name, value, expected) =>
    `${name}: the conversation gives ${expected ?? "another value"}, and the call has ${value ?? "none"}.`,
  ask_user: (name, value) =>
    value === undefined
      ? `${name}: the search needs it, and the call has none.`
      : `${name}: the conversation does not bear out ${value}, so the traveller must be asked.`,
};

/** The words of a call, a plan and the gate. */
export const callsEn = {
  callOutcome: {
    stopped: "Stopped by the gate",
    tool_error: "Tool error",
    fixture_miss: "No recording",
    upstream_failure: "Upstream failure",
    malformed: "Malformed arguments",
  },
  gate: "Gate",
  gatePassed: "Passed",
  assumption: "Assumption",
  vouched: "Vouched for",
  vouchedNote: "The agent says that the traveller gave this. Not verified.",
  conflict: "Conflict",
  resolution: {
    drop_filter: "Drop the filter",
    use_value: "Use the right value",
    ask_user: "Ask the traveller",
  },
  preamble: "The answer must open with",
  arguments: "Arguments",
  notes: "Added by the proxy",
  result: "Result",
  delivered: "What the agent read",
  verdict: { proceed: "Proceed", fix_arguments: "Fix the arguments", ask_user_first: "Ask first" },
  noPlan: "No call was planned.",
  noSearchRan: "No search ran.",
  field: (field: string) => fieldName(field, "en"),
  stopReason,
  conflictIn: (name: string) => `${name}: the request is contradictory or cannot be met.`,
  question: "Question for the traveller",
  toldAgent: "The agent was told",
  refused: "Refused",
  refusedNote: "The proxy refused this call, and Tutu did not receive it.",
  query: (pages: number) => `Query · pages read: ${pages}`,
  incomplete: "Incomplete",
  incompleteNote: "A page that was not read could change the answer.",
  fitting: (count: number) => `Fit: ${count}`,
  queryPages: "Pages read from Tutu",
  queryAnswer: "The query's answer",
};
