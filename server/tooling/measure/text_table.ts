/** Rows in aligned columns: the first to the left, the others, which hold figures, to the right. */
export function textTable(rows: readonly (readonly string[])[]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(width(column)) : cell.padStart(width(column));
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

export function count(value: number): string {
  return value.toLocaleString("en-US");
}

/** The `~` says that the count is a tokenizer's, made offline, and not a provider's bill. */
export function tokenCount(tokens: number): string {
  return `~${count(tokens)}`;
}

export function change(before: number, after: number): string {
  if (before === 0) return "";
  const percent = Math.round(100 * (after / before - 1));
  return `${percent > 0 ? "+" : ""}${percent}%`;
}
