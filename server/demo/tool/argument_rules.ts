import { ToolError } from "./tool_error.ts";

/** The value given under a field's own name or under one of its aliases, which must agree. */
export function aliased<Name extends string>(
  args: Readonly<Record<NoInfer<Name>, string | undefined>>,
  ...names: readonly [Name, ...Name[]]
): string {
  const given = names.filter((name) => args[name] !== undefined && args[name] !== "");
  const values = new Set(given.map((name) => args[name]));
  if (values.size > 1) throw new ToolError(`${given.join(" and ")} name the same thing but differ; pass one`);
  const [value] = values;
  if (value === undefined) throw new ToolError(`${names[0]} is required`);
  return value;
}

/** A list filter in its known spellings. A typo is refused, so that it cannot pass for an empty result. */
export function knownValues<T extends string>(
  field: string,
  given: readonly string[] | undefined,
  known: readonly T[],
): readonly T[] {
  return (given ?? []).map((value) => {
    const match = known.find((candidate) => candidate.toLowerCase() === value.trim().toLowerCase());
    if (match !== undefined) return match;
    throw new ToolError(`${field} has an unknown value ${JSON.stringify(value)}; use ${known.join(", ")}`);
  });
}
