import { findPhrases, phraseSet } from "../../language/text/phrase_table.ts";
import { textAt } from "../../language/text/tokenize.ts";
import { phrasesIn } from "../answer/phrases_in.ts";
import { CELL_MARK, LABEL_MARK } from "../answer/table_rows.ts";
import type { Span } from "./parts.ts";
import type { Stated } from "./read_cues.ts";
import type { Sentence } from "./read_sentence.ts";
import { DENIED_AFTER, termsIn } from "./term_words.ts";

/** The values named for each dimension of a fare: category, cabin, class, name, baggage, car, seat, price and so on. */
export type FareTerms = ReadonlyMap<string, readonly string[]>;

const BETWEEN_PRICES: ReadonlySet<string> = new Set([
  "и",
  "или",
  "а",
  "но",
  "против",
  "/",
  "+",
  "and",
  "or",
  "but",
  "vs",
]);
const INCLUDES = phraseSet("включа*, включен*, вход*, с багажом|чемоданом, includ*, with");
const CANCELLATION = phraseSet("отмен*, cancel*");
const PAYMENT = phraseSet("оплат*, оплач*, плат*, заплат*, спиш*, pay*");
const EXTRA = phraseSet("доплат*, отдельно, другом, дороже, только в, extra, separately");

const READERS: Partial<Record<Stated["kind"], (sentence: Sentence, mention: Stated) => string[]>> = {
  price: priceTerms,
  baggage: weightTerms,
  seat: seatTerms,
  car: carTerms,
  date: deadlineTerms,
  rating: topicTerms,
  reviews: topicTerms,
};

/** A title's terms apply to the prices and seats of a sentence that has none of that dimension itself. */
export function withTerms(sentence: Sentence, inherited: readonly string[] = []): Stated[] {
  const hasCar = sentence.mentions.some(({ kind }) => kind === "car");
  return sentence.mentions.map((mention) => {
    const own = READERS[mention.kind]?.(sentence, mention) ?? [];
    const isOpen = (term: string): boolean =>
      term.startsWith("car:") ? !hasCar : !own.some((held) => held.startsWith("category:"));
    const terms = mention.kind === "price" || mention.kind === "seat"
      ? [...own, ...inherited.filter(isOpen)]
      : own;
    return terms.length === 0 ? mention : { ...mention, terms: groupTerms(terms) };
  });
}

export function groupTerms(terms: readonly string[]): FareTerms {
  const groups = new Map<string, string[]>();
  for (const [dimension, value] of terms.map((term) => term.split(":") as [string, string])) {
    groups.set(dimension, [...groups.get(dimension) ?? [], value]);
  }
  return groups;
}

/** Each price of a sentence asks. */
const rows = new WeakMap<Sentence["words"], boolean>();

function isRow({ words }: Sentence): boolean {
  if (!rows.has(words)) rows.set(words, words.some(({ text }) => text === CELL_MARK || text === LABEL_MARK));
  return rows.get(words)!;
}

/** The words of a mention's own part, up to the conjunctions that part it from its like. */
function ownSpan({ words, parts, mentions }: Sentence, mention: Stated): Span {
  const part = parts[mention.first]!;
  const peers = mentions.filter((other) =>
    other.kind === mention.kind && parts[other.first] === part && !other.range
  );
  const earlier = peers.findLast(({ next }) => next <= mention.first);
  const later = peers.find(({ first }) => first >= mention.next);
  const link = (from: number, to: number): number =>
    words.slice(from, to).findIndex(({ text }) => BETWEEN_PRICES.has(text));
  const ahead = link(mention.next, later?.first ?? part.next);
  return {
    first: earlier ? earlier.next + link(earlier.next, mention.first) + 1 : part.first,
    next: ahead >= 0 ? mention.next + ahead : later?.first ?? part.next,
  };
}

function priceTerms(sentence: Sentence, price: Stated): string[] {
  const { words, parts, mentions } = sentence;
  const span = ownSpan(sentence, price);
  const own = termsIn(words, span);
  const hasPrice = (part: Span): boolean =>
    mentions.some(({ kind, first }) => kind === "price" && parts[first] === part);
  const lacks = (term: string): boolean =>
    term.startsWith("name:") || !own.some((held) => held.split(":")[0] === term.split(":")[0]);
  const earlier = mentions.findLast(({ kind, next }) => kind === "price" && next <= span.first);
  const before = { first: earlier ? Math.min(parts[earlier.first]!.next, span.first) : 0, next: span.first };
  const remark = textAt(words, span.next) === "(" ? parts[span.next] : undefined;
  const around = isRow(sentence)
    ? [...new Set(parts)].filter((part) => !hasPrice(part)).flatMap((part) => cellTerms(sentence, part))
    : [
      ...termsIn(words, before).filter((term) => /^(?:name|class):/.test(term) || isLeadIn(sentence, before)),
      ...remark && !hasPrice(remark) ? termsIn(words, remark) : [],
    ];
  const place = isRow(sentence) ? { first: 0, next: words.length } : { first: before.first, next: span.next };
  const seats = mentions.filter(({ kind, first }) =>
    (kind === "car" || kind === "seat") && first >= place.first && first < place.next
  );
  return [...own, ...around.filter(lacks), ...seats.map(({ kind, value }) => `${kind}:${value}`)];
}

/** «Купе (2Э), нижнее — 6 418 ₽»: a few words that open a line describe its price. */
function isLeadIn({ words, mentions }: Sentence, span: Span): boolean {
  const count = words.slice(span.first, span.next).filter(({ kind }) => kind === "word").length;
  if (findPhrases(DENIED_AFTER, words, span.first, span.next).length > 0) return false;
  const opensWithTerm =
    termsIn(words, { first: 0, next: Math.min(span.next, 2) }).some((term) => term.startsWith("category:")) &&
    new Set(termsIn(words, span).filter((term) => term.startsWith("category:"))).size === 1;
  // «Сколько стоит купе в «Арктике» (015А): от …» is parted from its price only by the brackets.
  const onlyBrackets =
    words.slice(span.first, span.next).every(({ text }) => text !== "," && text !== ";" && text !== "есть") &&
    textAt(words, span.next - 1) === ")";
  return span.first === 0 && (opensWithTerm || onlyBrackets) || span.first === 0 && count <= 3 &&
      !mentions.some(({ first, kind }) => first < span.next && kind !== "car" && kind !== "seat");
}

/** A cell's own words. A header such as «Купе» over «есть» describes no price in another cell. */
function cellTerms({ words }: Sentence, part: Span): string[] {
  const first = part.first + words.slice(part.first, part.next).findLastIndex(({ label }) => label) + 1;
  const terms = termsIn(words, { first, next: part.next });
  return part.next - first <= 3 && textAt(words, first) !== "есть"
    ? terms
    : terms.filter((term) => term.startsWith("name:"));
}

function weightTerms(sentence: Sentence, weight: Stated): string[] {
  const { words, parts, mentions } = sentence;
  const prices = mentions.filter(({ kind, difference }) => kind === "price" && !difference);
  const span = ownSpan(sentence, weight);
  const names = (within: Span): string[] => termsIn(words, within).filter((term) => term.startsWith("name:"));
  const isOnly = mentions.filter(({ kind, role }) => kind === "baggage" && role === weight.role).length === 1;
  const isExtra = phrasesIn(EXTRA, words).length > 0;
  const tied = isOnly && !isExtra &&
    (isRow(sentence) || phrasesIn(INCLUDES, words).length > 0 || words.length <= 20);
  const beside = prices.filter(({ first }) => first >= span.first && first < span.next);
  const price = beside.length === 1 && !isExtra ? beside : tied && prices.length === 1 ? prices : [];
  const earlier = mentions.findLast(({ kind, next, role }) =>
    kind === "baggage" && role === weight.role && next <= span.first
  );
  const reach = tied && prices.length <= 1
    ? { first: 0, next: words.length }
    : isOnly && isExtra
    ? span
    : { first: earlier ? Math.min(parts[earlier.first]!.next, span.first) : 0, next: span.next };
  return [...names(reach), ...price.map(({ value }) => `price:${value}`)];
}

function seatTerms(sentence: Sentence, seat: Stated): string[] {
  const { words, parts, mentions } = sentence;
  const cars = mentions.filter(({ kind }) => kind === "car");
  const carsFirst = (cars[0]?.first ?? 0) < mentions.find(({ kind }) => kind === "seat")!.first;
  const car =
    (carsFirst
      ? cars.findLast(({ first }) => first < seat.first)
      : cars.find(({ first }) => first > seat.first)) ?? cars.at(-1);
  // «Вагоны 3 и 5, места 7 и 9» does not say which seat is in which car.
  const listed = cars.filter((other) => car && Math.abs(other.first - car.first) <= 4);
  const berths = (within: Span): string[] =>
    termsIn(words, within).filter((term) => term.startsWith("berth:"));
  const isUniform = new Set(berths({ first: 0, next: words.length })).size === 1;
  const remark = textAt(words, seat.next) === "(" ? berths(parts[seat.next]!) : [];
  const berth = remark.length > 0 ? remark : isUniform ? berths(parts[seat.first]!) : [];
  return [...listed.map(({ value }) => `car:${value}`), ...berth];
}

function carTerms(sentence: Sentence, car: Stated): string[] {
  const cars = sentence.mentions.filter(({ kind }) => kind === "car");
  const seats = sentence.mentions.filter(({ kind, negated }) => kind === "seat" && !negated);
  return cars.length === 1 && !car.tentative ? seats.map(({ value }) => `seat:${value}`) : [];
}

/** «Тариф за 6 613 ₽ можно отменить до 29 августа»: each rate has its own deadline. */
function deadlineTerms({ words, mentions }: Sentence, date: Stated): string[] {
  if (phrasesIn(CANCELLATION, words).length === 0) return [];
  const prices = mentions.filter(({ kind }) => kind === "price");
  const isOnly = prices.length === 1 && !prices[0]!.difference && prices[0]!.bound !== "from" &&
    mentions.every((other) => other === date || other.kind !== "date" || other.range);
  return [
    ...isOnly ? [`price:${prices[0]!.value}`] : [],
    ...findPhrases(PAYMENT, words).length === 0 ? ["deadline:cancellation"] : [],
  ];
}

function topicTerms(sentence: Sentence, rating: Stated): string[] {
  const { words, mentions } = sentence;
  const earlier = mentions.findLast(({ kind, next }) => kind === rating.kind && next <= rating.first);
  const span = { first: earlier?.next ?? 0, next: rating.first };
  const classes = termsIn(words, span).filter((term) => term.startsWith("class:"));
  const postfix = mentions.filter(({ kind }) => kind === rating.kind).length > 1 &&
    !termsIn(words, { first: 0, next: mentions.find(({ kind }) => kind === rating.kind)!.first }).some((
      term,
    ) => term.startsWith("class:"));
  const topics = words.slice(Math.max(span.first, rating.first - 5), rating.next + 3)
    .filter(({ kind, text }) => kind === "word" && text.length >= 4).map(({ text }) =>
      `topic:${text.slice(0, 5)}`
    );
  return [...postfix ? [] : classes, ...topics];
}
