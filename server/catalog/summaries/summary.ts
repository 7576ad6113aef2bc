/** Values that an older server names only in prose. They are listed unless the schema has an enum. */
export interface ValuesSummary {
  readonly values: string;
  readonly note?: string;
}

export type FieldSummary = string | ValuesSummary;

/** Our words for one of Tutu's tools. They outlive Tutu's rewordings, so they hold from server 0.38 to 0.57. */
export interface ToolSummary {
  readonly description: string;
  /** A field that is missing here is new to us and keeps the opening of upstream's text. */
  readonly fields: Readonly<Record<string, FieldSummary>>;
}

/** A client in strict mode sends every argument, so a second name for one has to say that it stays empty. */
export const ALIAS = "Alias; omit";

/** Fields whose name, schema and tool description say all that a caller needs. */
export function selfEvident(...names: readonly string[]): Record<string, FieldSummary> {
  return Object.fromEntries(names.map((name) => [name, ""]));
}
