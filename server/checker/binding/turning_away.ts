/** The words by which a text leaves the offer that it was describing without naming the next one. */
import { grammar, rule } from "../../language/text/grammar.ts";
import { anyOf, oneOf, token } from "../../language/text/readers.ts";
import type { Words } from "../answer/words.ts";
import { isRoundTrip, type Subject } from "../evidence/datum.ts";
import { cuesIn, hasCue } from "../match/cues.ts";
import type { Span } from "../match/mention.ts";

export const COMPARATIVE = anyOf(
  "дороже, дешевле, выгоднее, экономнее, больше, меньше, быстрее, медленнее, дольше, короче, раньше, ранее, позже, позднее, " +
    "выше, ниже, ближе, дальше, лучше, хуже, more, less, cheaper, pricier, dearer, faster, slower, longer, shorter, quicker, " +
    "earlier, later, sooner, higher, lower, closer",
);

/** The ending of what a comparative is set against. */
export const GENITIVE = /(?<!^вс)(?:ой|ей|ого|его)$/;

export const DOMAIN_NOUN = oneOf({
  rail: "поезд~, жд, ж / д, 🚆, 🚂, 🚄, train, trains, rail",
  avia: "самолет~, авиа*, перелет~, рейс~, ✈, plane, planes, flight, flights",
  bus: "автобус~, 🚌, bus, buses, coach",
  etrain: "электричк~, электричек",
  hotel: "отел~, гостиниц~, хостел~, жилье, жилья, проживани~, 🏨, hotel, hotels, hostel",
});

export const OPERATOR = anyOf(
  "перевозчик :|-, авиакомпания :|-, выполняет, carrier|airline :|-|is, operated by",
);

const KIND_OF_OFFER = anyOf(
  "скоростн~, скор~, фирменн~, двухэтажн~, пассажирск~, обычн~, экспресс~, прям~, стыковочн~, ранн~, поздн~, быстр~, ночн~, дневн~, " +
    "утренн~, вечерн~, трехзвезд*, четырехзвезд*, пятизвезд*, express, fast, slow, direct, nonstop, overnight, daytime, morning, evening, regular",
);
const MANY = anyOf(
  "поезда, поездов, поездах, рейсы, рейсов, рейсах, автобусы, автобусов, электрички, электричек, самолеты, варианты, вариантов, " +
    "отели, отелей, отелях, гостиницы, хостелы, квартиры, предложения, остальн*, прочи*, други*, большинств*, везде, оба, обе, обоих, обеих, " +
    "trains, flights, buses, options, hotels, others, most, both",
);
const BEFORE_ONE = anyOf(
  "у, этого, этой, от, до, после, для, за, в, на, рейтинг, оценка, номер, отправление, прибытие, вагоне, схеме, схему",
);

const ANOTHER = grammar([
  rule({
    name: "another offer",
    pattern: "<cue>",
    parts: {
      cue: anyOf(
        "друг~, предыдущ*, остальн*, альтернатив*, соперник*, конкурент*, запасной, соседний|соседняя, ближайший|ближайшая, " +
          "еще один|одна|есть|вариант*, есть еще|и|также|вариант*|поезд*|рейс*, также|тоже есть, потом|затем есть|идет|будет, за ним|ней, тот|та , что, а он|она, а у него|нее, " +
          "против, по сравнению, вместо, чем, вариант~, сам~, " +
          "another, other, others, next, previous, alternativ*, rival, competitor, theres, there is|are, than, against, compared, vs, versus, instead, the first|second|last|former|latter",
      ),
    },
    yields: () => true,
    examples: { "есть и попроще": true },
  }),
  rule({
    name: "offer called by its place in a list",
    pattern: "перв~|втор~|трет~|последн~ !этаж*|ярус*|вагон*|класс*|день|дня|ночь|ночи|сутки",
    yields: () => true,
    examples: { "в первой от 3 458 ₽": true, "на втором этаже": undefined },
  }),
  rule({
    name: "offer called by what it has more of",
    pattern: ["более|менее <quality>", "the <comparative>"],
    parts: { quality: token("word", /(?:[ыи]й|ая|ую)$/), comparative: COMPARATIVE },
    yields: () => true,
    examples: { "возьмите более дешёвый": true, "более пяти часов": undefined },
  }),
  rule({
    name: "offer set beside another",
    pattern: ["а <kind>", "и|или|а «"],
    parts: { kind: KIND_OF_OFFER },
    yields: () => true,
    examples: { "а обычная только в 18:33": true, "и «Авеню» (6 570 ₽)": true },
  }),
  rule({
    name: "the next ride",
    pattern: "следующий|следующая|следующую|следующие !день|ночь|сутки",
    yields: () => true,
    examples: { "следующий — в 22:40": true, "на следующий день": undefined },
  }),
  rule({
    name: "ride called by its time",
    pattern: [
      "поезд~|рейс~|автобус~|электричк~ в <hour> +:",
      "the|на|потом|затем|дальше|следом в? <hour> +:",
      "а|еще|также в <hour> +: +<hour> тоже|еще? идет|идут|есть",
    ],
    parts: { hour: token("digits") },
    yields: () => true,
    examples: { "поезд в 19:20": true, "the 7:30 one": true, "а в 06:10 идёт другая": true },
  }),
  rule({
    name: "offer compared with",
    pattern: ["<than> <kind>", "<than> <noun>", "<than> <genitive>", "<than> «"],
    parts: { than: COMPARATIVE, kind: KIND_OF_OFFER, noun: DOMAIN_NOUN, genitive: token("word", GENITIVE) },
    yields: () => true,
    examples: {
      "дороже обычного поезда в 19:20": true,
      "дешевле победовского": true,
      "дороже на 300 ₽": undefined,
    },
  }),
]);
/** It is said of a bus as of a flight. */
export const RUN = anyOf("рейс~");
const WAY_BACK = anyOf("обратн*, назад, домой, return, back");
/** In a sentence of its own, these may bring in an offer that goes unnamed. */
const LOOKING_AROUND = anyOf(
  "если, подешевле, подороже, попозже, пораньше, попроще, либо, или, минимальн*, цены от|начина*, if, cheapest, prices from|start",
);
export const PRONOUN = anyOf("он, она, в|на нем|ней, у него|нее, его, it, its, этот|эта, this");

/** Where a span turns from these offers to others. The way back or a kind of offer turns only where it has a value of its own. */
export function turnIn(
  words: Words,
  span: Span,
  from: readonly Subject[],
  hasValue: boolean,
): number | undefined {
  const turns = [
    ...cuesIn(ANOTHER, words, span),
    ...hasValue && !from.some(isRoundTrip) ? cuesIn(WAY_BACK, words, span) : [],
    ...cuesIn(KIND_OF_OFFER, words, span).filter((kind) => hasValue && !isRemark(kind, words, span)),
    ...cuesIn(DOMAIN_NOUN, words, span).filter(({ value, first }) =>
      hasValue &&
      !from.some(({ domain }) => isCalled(domain, value) || (domain === "bus" && RUN(words, first)))
    ),
  ].filter(({ first }) => !words[first]!.label);
  return turns.length > 0 ? Math.min(...turns.map(({ first }) => first)) : undefined;
}

/** «…, 1 782 ₽ — ночной» says what the offer is, and «… — Скорый» gives its class. */
function isRemark({ first, next }: Span, words: Words, span: Span): boolean {
  const closes = words[span.first]!.text === "," &&
    words.slice(next, span.next).every(({ kind }) => kind === "mark");
  return first > span.first && words[first - 1]!.text === "-" && (words[first]!.capital || closes);
}

/** Whether a sentence that names nothing still speaks of the offers before it. */
export function goesOn(words: Words, span: Span, from: readonly Subject[]): boolean {
  if (PRONOUN(words, span.first)) return true;
  return turnIn(words, span, from, true) === undefined && !speaksOfMany(words, span) &&
    !hasCue(LOOKING_AROUND, words, span);
}

export function speaksOfMany(words: Words, span: Span): boolean {
  return cuesIn(MANY, words, span).some(({ first }) => !words[first]!.label && !BEFORE_ONE(words, first - 1));
}

/** «Поезд» is also a commuter train. */
export function isCalled(domain: Subject["domain"], noun: string): boolean {
  return domain === noun || (domain === "etrain" && noun === "rail");
}
