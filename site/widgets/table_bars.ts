import type { Tokens } from "marked";
import type { Bar } from "../../viewer/components/bar_chart.tsx";
import { plainText } from "../manual/manual.ts";

const NUMBER = /^~?(\d+(?:[,\s]\d{3})*(?:\.\d+)?)$/;

/** A table's first column as labels, and the named column, or else the first one of numbers, as bars. */
export function tableBars(
  { header, rows }: Tokens.Table,
  column?: string,
): { title: string; bars: Bar[] } | undefined {
  const cells = rows.map((row) => row.map(({ tokens }) => plainText(tokens).trim()));
  const titles = header.map(({ tokens }) => plainText(tokens));
  const index = titles.findIndex((title, index) =>
    index > 0 && (column ?? title) === title && cells.every((row) => NUMBER.test(row[index]!))
  );
  if (index < 0 || cells.length === 0) return undefined;
  const bars = cells.map((row) => ({
    label: row[0]!,
    text: row[index]!,
    value: Number(row[index]!.replace(/[^\d.]/g, "")),
  }));
  return { title: titles[index]!, bars };
}
