import { isIsoDate } from "../../language/calendar.ts";
import { readTime } from "../../language/entities/read_time.ts";
import { tokenize } from "../../language/text/tokenize.ts";
import type { Assumption } from "../../report/gate_verdict.ts";
import type { Clause } from "../binding/clause.ts";
import { type Finding, finding } from "../claims/claim.ts";
import { isDay } from "../evidence/datum.ts";
import type { Mention } from "../match/mention.ts";
import type { Opening } from "./opening.ts";

const FIELDS: Readonly<Partial<Record<Mention["kind"], RegExp>>> = {
  price: /price|budget/,
  rating: /rating/,
  stars: /star/,
  distance: /distance/,
};
const ASSUMABLE = ["price", "rating", "stars", "distance", "date", "time"] as const;

/** A value inside a repeated preamble, an assumed date, and an assumed value in the opening or as a limit. */
export function assumedValues(
  clauses: readonly Clause[],
  assumptions: readonly Assumption[],
  opening: Opening,
): Finding[] {
  if (assumptions.length === 0) return [];
  return clauses.flatMap(({ mentions, sentence }) =>
    mentions.flatMap((mention) => {
      const kind = ASSUMABLE.find((one) => one === mention.kind);
      const { start } = sentence.words[mention.first]!;
      const isQuoted = [...opening.preambles.values()].some((span) =>
        start >= span.start && start < span.end
      );
      const isAssumed = assumptions.some((assumption) => isValueOf(assumption, mention)) &&
        (kind === "date" || mention.bound !== undefined || opening.sentences.includes(sentence));
      return kind && (isQuoted || isAssumed)
        ? [finding(kind, sentence.words, mention, { status: "assumed" })]
        : [];
    })
  );
}

export function isValueOf({ field, value, reason }: Assumption, mention: Mention): boolean {
  const { kind } = mention;
  if (value === undefined) return kind === "time" && /time/.test(field) && namesTime(reason, mention.value);
  return [value].flat().map(String).some((text) => {
    if (kind === "date") {
      return isIsoDate(text) && isDay(mention.value, text);
    }
    if (kind === "time") return namesTime(text, mention.value);
    return FIELDS[kind]?.test(field) && Number(text) * (kind === "distance" ? 1000 : 1) === mention.value;
  });
}

function namesTime(text: string, minutes: number): boolean {
  const tokens = tokenize(text);
  return tokens.some((_, at) => readTime(tokens, at)?.minutes === minutes);
}
