import { phraseGroups } from "../../language/text/phrase_table.ts";
import { phrasesIn } from "../answer/phrases_in.ts";
import { dataOf, type Datum, isOffer, type Subject } from "../evidence/datum.ts";
import type { Stated } from "../mentions/read_cues.ts";
import type { Operand } from "./arithmetic.ts";
import type { Court } from "./court.ts";
import type { Checked } from "./operands_for.ts";
import { priceFactors } from "./price_forms.ts";

const AVERAGES = phraseGroups({
  mean: "средн~, усредн*, average*, avg, mean price|fare|cost|rating|duration, the mean",
  median: "медиан*, median",
  middling:
    "средн~ по|вариант*|класс*|полк~|мест~|сегмент~|уровн*, выше|ниже|дороже|дешевле средн~, above|below the? average",
});
const AVERAGED: ReadonlySet<string> = new Set(["price", "duration", "rating"]);
const LOOK_AROUND = 60;
const MOST_PAGES = 4;

/**
 * What the claim at `position` comes to if it is called an average: over the values stated before it or after it,
 * the offers named, or a page of results. Any other choice of offers would let almost any number pass.
 */
export function averages(checked: readonly Checked[], position: number, court: Court): Operand[] {
  const { binding: { clause: { sentence: { words, parts, mentions } }, named, subjects }, mention } =
    checked[position]!;
  if (!AVERAGED.has(mention.kind) || mention.difference === "certain") return [];
  const earlier = mentions.findLast(({ kind, next }) => kind === mention.kind && next <= mention.first);
  const [cue] = phrasesIn(AVERAGES, words, earlier?.next ?? 0, parts[mention.first]!.next);
  if (!cue || cue.value === "middling") return [];
  const stated = (from: number, to: number): Datum[] =>
    checked.slice(Math.max(0, from), to).flatMap(({ mention: { kind, difference }, support }) =>
      kind === mention.kind && !difference && support?.data[0] || []
    );
  const listed = (group: readonly Subject[]): Datum[] =>
    group.filter(isOffer).flatMap((subject) => listedValue(subject, mention) ?? []);
  const pages = Map.groupBy(listed(court.index.subjects), ({ slot }) => slot);
  return [
    stated(position - LOOK_AROUND, position),
    stated(position + 1, position + LOOK_AROUND),
    listed(named.flat()),
    listed(subjects),
    ...[...pages.values()].slice(-MOST_PAGES),
  ].map((data) => [...new Set(data)]).filter((data) => data.length > 1).flatMap((data) => {
    const value = cue.value === "mean" ? mean(data) : median(data);
    return mention.kind === "price"
      ? priceFactors(data[0]!, mention.basis, court.parties).map((factor) => ({
        value: value * factor,
        data,
      }))
      : [{ value: mention.kind === "duration" ? Math.round(value) : value, data }];
  });
}

function listedValue(subject: Subject, { kind }: Stated): Datum | undefined {
  return dataOf(subject, kind).find(({ lowest, role, text }) =>
    kind === "price" ? lowest : role === undefined && text === undefined
  );
}

function mean(data: readonly Datum[]): number {
  return data.reduce((sum, { value }) => sum + value, 0) / data.length;
}

function median(data: readonly Datum[]): number {
  const sorted = data.toSorted((a, b) => a.value - b.value);
  return mean(sorted.slice((data.length - 1) >> 1, (data.length >> 1) + 1));
}
