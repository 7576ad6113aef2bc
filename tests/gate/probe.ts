import assert from "node:assert/strict";
import { assessPlan } from "../../server/gate/assess_plan.ts";
import type { GateContext } from "../../server/gate/gate_context.ts";
import { tryParseJson } from "../../server/json/json_object.ts";
import type { ToolCall } from "../../server/mcp/tool.ts";
import type { GateStop } from "../../server/report/gate_verdict.ts";
import type { Today, Turn } from "../../server/traveller/turn.ts";
import { memo } from "../support/memo.ts";

/** A Wednesday. */
export const TODAY: Today = { date: "2026-08-19", candidates: ["2026-08-19"] };
export const NO_DECLARATIONS = { sources: {}, assume: {} };

/**
 * A search in short: `rail Москва>Казань 08-25 price_max=3000` or `hotels Сочи 09-01 09-03 adults=2`.
 * A date with no year is in 2026, `_` in a name is a space, and `[a,b]` is a list.
 */
export function search(short: string): ToolCall {
  const [tool, place = "", ...rest] = short.trim().split(" ");
  const [from, to] = place.replaceAll("_", " ").split(">");
  const args: Record<string, unknown> = tool === "hotels"
    ? { city_name: from }
    : { origin: from, destination: to };
  const dateFields = tool === "hotels" ? ["check_in", "check_out"] : ["departure_date", "return_date"];
  for (const part of rest) {
    const [field = "", value] = part.split("=");
    if (value === undefined) args[dateFields.shift()!] = part.length === 5 ? `2026-${part}` : part;
    else {args[field] = tryParseJson(value) ??
        (value.startsWith("[") ? value.slice(1, -1).replaceAll("+", " ").split(",") : value);}
  }
  return { name: `search_${tool}`, arguments: args };
}

/** Turns are separated by ` // `. One that answers a question of ours starts with its fields: `?adults 2`. */
export function said(words: string, today = TODAY): GateContext {
  const turns = words.split(" // ").map((part): Turn => {
    const [, asked, text = part] = /^\?(\S+) (.*)$/.exec(part) ?? [];
    return { text, today, asked: asked?.split(",") ?? [] };
  });
  return { today, turns, results: [] };
}

/** Turns are read once, and many rows try other calls on the same words. */
const saidOnce = memo(said);

export function outcome(words: string, calls: string, today = TODAY): string {
  const planned = calls.split(";").map((short) => ({ call: search(short), declarations: NO_DECLARATIONS }));
  return inShort(assessPlan(planned, saidOnce(words, today)));
}

/** `pass`, or each objection in short: `drop price_max`, `ask adults`, `conflict check_out`, `adults=2`. */
export function inShort({ blocking_slots, conflicts }: Omit<GateStop, "outcome">): string {
  return [
    ...blocking_slots.map(({ resolution, field, expected }) =>
      resolution === "use_value"
        ? `${field}=${String(expected).replace(/^2026-/, "")}`
        : `${resolution.split("_")[0]} ${field}`
    ),
    ...conflicts.map(({ field }) => `conflict ${field}`),
  ].join(", ") || "pass";
}

/**
 * One test of rows `words | calls | outcome`; with no outcome the calls must pass. `$` in the words or the calls
 * stands for the text that the rows share. Every wrong row is reported, not only the first.
 */
export function probe(
  name: string,
  shared: readonly [words: string, call: string],
  rows: string,
  today = TODAY,
): void {
  Deno.test(name, () => {
    const wrong = rows.trim().split("\n").flatMap((row) => {
      const [words = "", calls = "", expected = "pass"] = row.split(" | ").map((cell) => cell.trim());
      const actual = outcome(words.replace(/\$(?!\d)/, shared[0]), calls.replaceAll("$", shared[1]), today);
      return actual === expected ? [] : [`${row.trim()}  =>  ${actual}`];
    });
    assert.equal(wrong.length, 0, `\n${wrong.join("\n")}\n`);
  });
}
