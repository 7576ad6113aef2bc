/** How many offers were found. A count that may be of some of them is held only against there being fewer in all. */
import { readNumber } from "../../../language/entities/read_number.ts";
import { grammar, rule } from "../../../language/text/grammar.ts";
import type { Found } from "../../../language/text/pattern.ts";
import { anyOf, entity, oneOf, optional, readBefore } from "../../../language/text/readers.ts";
import type { Fact } from "../../../tutu/offer.ts";
import type { Search } from "../../../tutu/parse_search.ts";
import { cuesIn, hasCue, wholeOf } from "../../match/cues.ts";
import { overlap } from "../../match/mention.ts";
import { type Court, finding, type Judge, type Verdict } from "../claim.ts";
import { phraseIn } from "../terms/reading/terms_in.ts";
import { discourseOf, offersIn, type Said } from "../discourse/discourse.ts";

interface Count {
  readonly value: number;
  readonly noun: "rail" | "ride" | "bus" | "etrain" | "hotels" | "any";
  readonly qualified: boolean;
}

interface Tally extends Fact<number> {
  readonly slot: number;
  readonly of: "all" | "page" | "some";
}

const NOUN = oneOf({
  rail: "поезд~, trains",
  ride: "рейс~, перелет~, flights, itineraries",
  bus: "автобус~, buses",
  etrain: "электричк~, электричек",
  hotels: "отел~, гостиниц~, hotels",
  any: "вариант~, предложени~, options, offers, results",
});
const SEARCHED: Readonly<Record<Count["noun"], readonly string[]>> = {
  rail: ["rail", "etrain", "multitransport"],
  ride: ["avia", "bus", "rail", "etrain", "multitransport"],
  bus: ["bus", "multitransport"],
  etrain: ["etrain", "multitransport"],
  hotels: ["hotels"],
  any: ["avia", "bus", "rail", "etrain", "multitransport", "hotels"],
};
const number = entity(readNumber);
const KIND = optional(
  anyOf("прям~, ночн~, дневн~, утренн~, вечерн~, подходящ~, разн~, direct, morning, evening"),
);

export const COUNTS = grammar<Count>([
  rule({
    name: "so many offers",
    pattern: "<number> <kind> <noun>",
    parts: { number, kind: KIND, noun: NOUN },
    notAfter: anyOf("№, :, -, ."),
    yields: ({ number, kind, noun }) => ({ value: number.value, noun, qualified: kind !== undefined }),
    examples: { "Нашёл 3 рейса": { value: 3, qualified: false }, "два вечерних поезда": { qualified: true } },
  }),
  rule({
    name: "offers, so many",
    pattern: [
      "поездов|рейсов|автобусов|вариантов|отелей всего|из <number> !<unit>",
      "всего <noun> -? <number> !<unit>",
    ],
    parts: { number, noun: NOUN, unit: anyOf("_, :, ₽") },
    yields: ({ number, noun }, { tokens, first }) => ({
      value: number.value,
      noun: noun ?? NOUN(tokens, first)!.value,
      qualified: false,
    }),
    examples: { "Всего поездов 48 — показать?": { value: 48, noun: "rail" } },
  }),
]);

const FOUND = anyOf("нашл*, нашел*, найден*, в продаже|выдаче, доступн*, found, on sale, available");
const IN_ALL = anyOf("всего, лишь, только, in total|all, a total of, only, just");
const THERE_ARE = anyOf("есть, идет, идут, ходит, ходят, летает, летают, there");
/** The words that a phrase about all the offers may have. Any other may narrow it to some of them. */
const NEUTRAL = anyOf(
  "день, дату, маршрут*, направлени*, туту, я, i, поиск, сейчас, day, date, route, total, just",
);
const ROUGH = anyOf(
  "около, примерно, почти, более, больше, свыше, менее, меньше, до, еще, первые, первых, остальные, about, over, another, first",
);
/** «Нашёл три варианта» means three that suit, where «нашёл три рейса» means that there are three. */
const PICKED_OUT: ReadonlySet<string> = new Set(["any", "hotels"]);
const MOST_PICKED = 10;

export const judgeCounts: Judge = function* (clauses, court) {
  for (const said of discourseOf(clauses, court)) {
    const { words, mentions } = said.sentence;
    for (const count of cuesIn(COUNTS, words, wholeOf(said.sentence))) {
      const isTaken = words[count.first]!.label ||
        mentions.some((other) => overlap(other, count) && other.kind !== "count" && !other.hint);
      const verdict = isTaken || readBefore(ROUGH, words, count.first, 1)
        ? undefined
        : judgeCount(count, said, court);
      yield verdict && finding("count", words, count, verdict);
    }
    yield undefined;
  }
};

function judgeCount(count: Found<Count>, said: Said, { index }: Court): Verdict | undefined {
  const { value, noun } = count.value;
  const phrase = phraseIn(said.sentence, count);
  const says = (cue: typeof FOUND): boolean => hasCue(cue, said.sentence.words, phrase);
  const searches = index.results.flatMap(({ search }, slot) =>
    search && SEARCHED[noun].includes(search.domain) ? [{ search, slot }] : []
  );
  const tallies = searches.flatMap(({ search, slot }) =>
    talliesOf(search).map((tally) => ({ ...tally, slot }))
  );
  const place = ({ slot, pointer }: Tally): { slot: number; pointers: string[] } => ({
    slot,
    pointers: [pointer],
  });
  const equal = tallies.filter((tally) => tally.value === value);
  const stated = equal.find(({ of }) => of === "all") ?? equal.find(({ of }) => of === "some");
  if (![FOUND, IN_ALL, THERE_ARE].some(says) || phrase.idle || searches.length === 0) return undefined;
  if (stated) return { status: "confirmed", match: "exact", places: [place(stated)] };
  const totals = tallies.filter(({ of }) => of === "all");
  const expected = searches.length === 1 && totals[0]
    ? { text: String(totals[0].value), places: [place(totals[0])] }
    : undefined;
  const isOfAll = isUnqualified(count, said) && (says(IN_ALL) || (says(FOUND) && !PICKED_OUT.has(noun)));
  if (isOfAll && equal.length > 0) {
    return { status: "unavailable", reason: "page_as_total", places: equal.map(place), expected };
  }
  return isWrong(value, isOfAll, totals, searches.length, said)
    ? { status: "unavailable", reason: "not_found", expected }
    : undefined;
}

/** A few offers that the answer goes on to show may be those that suit the traveller. */
function isWrong(
  value: number,
  isOfAll: boolean,
  totals: readonly Tally[],
  searches: number,
  said: Said,
): boolean {
  if (totals.length < searches || value <= offersIn(said.answer).length) return false;
  const most = totals.reduce((sum, total) => sum + total.value, 0);
  return value > most || (isOfAll && (value > MOST_PICKED || searches === 1) && value !== most);
}

function isUnqualified(count: Found<Count>, { sentence }: Said): boolean {
  const { words, mentions } = sentence;
  const { items, next } = phraseIn(sentence, count);
  const isPlace = (item: (typeof items)[number]): boolean =>
    mentions.some((other) => overlap(other, item) && (other.kind === "date" || other.kind === "city"));
  const isNarrowed = phraseIn(sentence, { first: next + 2, next: next + 3 }).first === next + 2;
  return !count.value.qualified && !(isNarrowed && words[next]?.text === ",") &&
    items.every((item) =>
      overlap(item, count) || isPlace(item) || ["about", "filler", "has", "only"].includes(item.kind) ||
      [NEUTRAL, FOUND, IN_ALL, THERE_ARE].some((known) => known(words, item.first))
    );
}

function talliesOf(
  { totalMatched, returned, hasMore, page, listKey, modes, carriers, dropped }: Search,
): Omit<Tally, "slot">[] {
  const isPage = hasMore || page > 1;
  const parts = [...modes, ...carriers].flatMap(({ count }) => count ?? []).concat(Object.values(dropped));
  const unfiltered = Object.values(dropped).reduce(
    (sum, { value }) => sum + value,
    totalMatched?.value ?? returned,
  );
  const total = totalMatched ?? (isPage ? undefined : { value: returned, pointer: `/${listKey}` });
  return [
    ...total ? [{ ...total, of: "all" as const }, { ...total, value: unfiltered, of: "some" as const }] : [],
    ...isPage ? [{ value: returned, pointer: `/${listKey}`, of: "page" as const }] : [],
    ...parts.map((part) => ({ ...part, of: "some" as const })),
  ];
}
