/** «Других рейсов нет», «дешевле не найти»: that the search holds nothing beyond the offers shown. */
import { grammar, rule } from "../../../language/text/grammar.ts";
import { anyOf, oneOf, optional } from "../../../language/text/readers.ts";
import { dataOf } from "../../evidence/datum.ts";
import { cuesIn, wholeOf } from "../../match/cues.ts";
import { overlap } from "../../match/mention.ts";
import { type Court, finding, type Judge, type Verdict } from "../claim.ts";
import { phraseIn } from "../terms/reading/terms_in.ts";
import { contradictedBy } from "../verdicts.ts";
import { discourseOf, offersIn, type Said } from "../discourse/discourse.ts";
import { type Measure, type Row, rowsOf, scoreOf } from "./measures.ts";
import { admitting, contextOf, poolOf, rulesOut, scopeIn } from "./scope.ts";

interface Denial {
  /** With none, any other offer is denied. */
  readonly measure?: Measure;
  readonly sign: 1 | -1;
  /** What is denied is any other carrier. */
  readonly ofCarriers?: true;
}

const OFFERS = anyOf(
  "поездов, рейсов, автобусов, электричек, отелей, гостиниц, вариантов, отправлений, вылетов, билетов, ничего, trains, flights, buses, hotels, options",
);
const WHEN = optional(
  anyOf(
    "в|на этот|эту|эти|тот день|дату|даты, сегодня, уже, в продаже|выдаче, в городе, на этом? маршруте|направлении",
  ),
);
const NONE = anyOf("нет, не нашлось|найти|будет|бывает");
const BETTER = oneOf({
  price: "дешевле",
  duration: "быстрее",
  departure: "раньше",
  later: "позже, более поздних",
});

const DENIALS = grammar<Denial>([
  rule({
    name: "no other offers",
    pattern: [
      "других|больше|иных <offers> <when> <where> <none>",
      "there are no other <offers>",
      "это все <all> <when> !_",
    ],
    parts: {
      offers: OFFERS,
      all: anyOf("поезда, рейсы, автобусы, отели"),
      when: WHEN,
      where: WHEN,
      none: NONE,
    },
    yields: () => ({ sign: 1 }),
    examples: { "Других рейсов в этот день нет": { sign: 1 }, "других подходящих поездов нет": undefined },
  }),
  rule({
    name: "no other carriers",
    pattern: [
      "других|больше авиакомпаний|перевозчиков <when> <where> <none>",
      "другие авиакомпании|перевозчики <when> не летают|ездят",
    ],
    parts: { when: WHEN, where: WHEN, none: NONE },
    yields: () => ({ sign: 1, ofCarriers: true }),
    examples: { "Других авиакомпаний в этот день нет": { ofCarriers: true } },
  }),
  rule({
    name: "no better offers",
    pattern: ["<better> <offers> <when> <where> <none>", "<offers> <better> <when> <where> <none>"],
    parts: { better: BETTER, offers: optional(OFFERS), when: WHEN, where: WHEN, none: NONE },
    yields: ({ better }) =>
      better === "later" ? { measure: "departure", sign: -1 } : { measure: better, sign: 1 },
    examples: {
      "Позже рейсов нет": { measure: "departure", sign: -1 },
      "ничего дешевле не нашлось": { measure: "price" },
    },
  }),
]);

export const judgeNothingElse: Judge = function* (clauses, court) {
  for (const said of discourseOf(clauses, court)) {
    const { sentence } = said;
    const [denial] = cuesIn(DENIALS, sentence.words, wholeOf(sentence));
    const isAlone = denial &&
      phraseIn(sentence, denial).items.every((item) => overlap(item, denial) || item.kind === "filler");
    const verdict = isAlone && sentence.words.at(-1)?.text !== "?"
      ? judgeDenial(denial.value, said, court)
      : undefined;
    yield verdict && finding("all_or_none", sentence.words, denial!, verdict);
  }
};

/** It may be said of any search that the answer draws on, and only of the offers that the request leaves in. */
function judgeDenial(denial: Denial, said: Said, court: Court): Verdict | undefined {
  const context = [said.sentence, ...contextOf(said, court)];
  const scopes = context.map((sentence) => scopeIn(sentence, [wholeOf(sentence)], court));
  const conditions = scopes.flatMap((scope) => scope.conditions);
  const isNarrowed = scopes.some((scope) =>
    scope.conditions.some((one) => one !== scope.kind && !(denial.ofCarriers && scope.names.includes(one)))
  );
  const shown = offersIn(said.answer).flatMap(({ subjects }) => subjects);
  const bySearch = Map.groupBy(shown.flatMap((subject) => rowsOf(subject).slice(-1)), ({ slot }) => slot);
  const others = [...bySearch.values()].map((rows) => {
    const admits = admitting(conditions, rows[0]!.subject);
    if (denial.ofCarriers) return isNarrowed ? [] : unnamedCarriers(rows[0]!.slot, said, court);
    const unshown = poolOf(rows[0]!, court).filter(({ subject }) =>
      !shown.includes(subject) && admits(subject)
    );
    const found = unshown.filter((row) => rows.every((own) => beats(row, own, denial, court))).map((
      { slot, offer },
    ) => ({ slot, pointer: offer.pointer }));
    const isUnread = !denial.measure && court.index.results[rows[0]!.slot]!.search!.hasMore && !isNarrowed;
    return found.length === 0 && isUnread ? [{ slot: rows[0]!.slot, pointer: "/meta/has_more" }] : found;
  });
  const isRefuted = others.length > 0 && others.every((found) => found.length > 0) &&
    !context.slice(1).some(rulesOut);
  return isRefuted ? contradictedBy(others.flat()) : undefined;
}

/** A search's summary also names the carriers beyond its page. */
function unnamedCarriers(
  slot: number,
  { answer }: Said,
  { index }: Court,
): { slot: number; pointer: string }[] {
  const named = new Set(answer.flatMap(({ sentence }) => sentence.mentions).flatMap(({ data }) => data));
  return index.subjects.map((subject) => dataOf(subject, "carrier").filter((datum) => datum.slot === slot))
    .filter((carriers) => !carriers.some((carrier) => named.has(carrier)))
    .flatMap((carriers) => carriers.slice(0, 1).map(({ pointers }) => ({ slot, pointer: pointers[0]! })));
}

function beats(rival: Row, own: Row, { measure, sign }: Denial, court: Court): boolean {
  const [theirs, ours] = [rival, own].map((row) => measure && scoreOf(row, { measure }, court)?.value);
  return !measure || sign * (ours! - theirs!) > 0;
}
