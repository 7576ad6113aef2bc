/** «Дешевле», «ближе к центру», «рейтинг выше»: one offer against another, with or without the other's name. */
import type { Found } from "../../../language/text/pattern.ts";
import { anyOf } from "../../../language/text/readers.ts";
import { DOMAIN_NOUN } from "../../binding/turning_away.ts";
import type { Subject } from "../../evidence/datum.ts";
import { hasCue } from "../../match/cues.ts";
import { type Mention, overlap, type Span, within } from "../../match/mention.ts";
import { type Court, finding, type Judge, type Verdict } from "../claim.ts";
import { discourseOf, recalled, type Said } from "../discourse/discourse.ts";
import type { Phrase } from "../terms/reading/phrases.ts";
import { has } from "../terms/reading/site.ts";
import { isIdleBeside, phraseIn } from "../terms/reading/terms_in.ts";
import { confirmedBy, contradictedBy, NOT_STATED } from "../verdicts.ts";
import { readingsOf, rivalsAround, rivalsIn, SENTENCES_AROUND, type Side, subjectOf } from "./compared.ts";
import {
  isUnknown,
  likeForLike,
  type Reading,
  rowsOf,
  type Score,
  scoreBeside,
  scoreOf,
} from "./measures.ts";
import { endsMeant, type Praise, praisesIn } from "./qualities.ts";

type Valued = Omit<Score, "row"> & { readonly row: { readonly slot: number; readonly subject?: Subject } };

type Pair = readonly [own: Valued, other: Valued];

/** The words that a comparison of two whole offers may have. Any other may be what is really compared. */
const NEUTRAL = anyOf(
  "заметно, намного, гораздо, значительно, существенно, ощутимо, сильно, чуть, немного, ненамного, слегка, почти, вдвое, втрое, раза, " +
    "брать, притом, заодно, таки, всего, советую, рекомендую, берите, перв~, втор~, трет*, последн~, вариант~, гост*, пассажир*, " +
    "полет~, перелет, дорога, поездка, пути, времени, воздухе, станци~, близости, допустим~, норм~, пешком, " +
    "проведете, проведешь, проводит, ехать, лететь, идти, доезжа*, доед*, долет*, добира*, добер*, довез*, " +
    "выходит, получается, обойдется, обходится, находится, расположен*, " +
    "much, slightly, noticeably, bit, little, touch, lot, far, even, by, two, first, second, passenger*, guest*, city, station, trip, ride, takes, spend*",
);
const MORE = anyOf("более");
const IF = anyOf("если, if");
const THAN = anyOf("чем, than");
const MARGINS: ReadonlySet<string> = new Set(["price", "duration", "distance"]);
const MOST_OFFERS = 12;
const ROUNDING = 0.6;
const MOST_RIVALS = 60;

export const judgeComparisons: Judge = function* (clauses, court) {
  for (const said of discourseOf(clauses, court)) {
    const { words } = said.sentence;
    for (const praise of praisesIn(said.sentence)) {
      const verdict = praise.value.degree === "comparative" && !words[praise.first]!.label
        ? judgeComparison(praise, said, court)
        : undefined;
      yield verdict && finding("comparison", words, praise, verdict);
    }
    yield undefined;
  }
};

function judgeComparison(praise: Found<Praise>, said: Said, court: Court): Verdict | undefined {
  const { sentence } = said;
  const phrase = phraseIn(sentence, praise);
  if (
    isIdleBeside(praise, sentence) ||
    hasCue(IF, sentence.words, { first: phrase.next, next: phrase.next + 3 })
  ) {
    return undefined;
  }
  const own = ownSpan(praise, phrase, said);
  // «В более дешёвом тарифе» and «можно и дешевле» are of some other offer.
  const onlyRefers = MORE(sentence.words, praise.first) !== undefined ||
    (own.first === praise.first && has(phrase.items.slice(0, 1), "can", "has"));
  if (onlyRefers && !said.shown.some((one) => one.named && overlap(one, phrase))) return undefined;
  if (isOfUnknown(praise, own, phrase, said, court)) return NOT_STATED;
  const [first = [], ...rest] = offerPairs(praise, own, phrase, said, court);
  const margin = within(sentence.mentions, own).find(({ kind }) => MARGINS.has(kind));
  // The prices that the answer gives are what its reader compares.
  if (!margin) {
    const isOfPrices = praise.value.measure === "price" && first.length > 0;
    const verdict = byOrder(isOfPrices ? first : [first, ...rest].flat(), praise.value);
    return isOfPrices && verdict?.reason && first.some((pair) => isOfOtherFares(pair, praise, said))
      ? undefined
      : verdict;
  }
  const stated = margin.kind === "price" && margin.first < praise.first
    ? pricePairs(phrase, margin, said)
    : [];
  return byMargin([first, ...rest, stated].flat(), praise.value, margin);
}

/** A flight may be compared by any of its fares that the answer has priced. */
function isOfOtherFares([own, other]: Pair, { value: { sign } }: Found<Praise>, said: Said): boolean {
  const pricesOf = ({ row }: Valued, saids: readonly Said[]): number[] =>
    saids.flatMap(({ sentence }) => sentence.mentions).filter(({ kind, data }) =>
      kind === "price" && data.some(({ subject }) => subject === row.subject)
    ).map(({ value }) => value);
  const [ours, theirs] = [own, other].map((side) =>
    pricesOf(side, said.answer.slice(0, said.position + 1).slice(-SENTENCES_AROUND))
  ) as [number[], number[]];
  return [own, other].some(({ row }) => row.subject?.domain === "avia") &&
    ours.some((price) => theirs.some((rival) => sign * (rival - price) > 0));
}

/** A hotel that nobody has rated is neither better nor worse, nor is a room of unknown size larger than another hotel's. */
function isOfUnknown(praise: Found<Praise>, own: Span, phrase: Phrase, said: Said, court: Court): boolean {
  const { measure } = praise.value;
  const isOfRooms = measure === "area" &&
    said.shown.some(({ compared, first }) => compared && first >= praise.next);
  if ((measure !== "rating" && !isOfRooms) || !isPlain(own, praise, said)) return false;
  const subjects = subjectOf(praise, own, phrase, said, court, true);
  return subjects.length > 0 &&
    subjects.every((subject) => subject.domain === "hotel" && isUnknown(subject, measure));
}

/** For each way to take the words, the pairs of offers that they may compare. */
function offerPairs(praise: Found<Praise>, own: Span, phrase: Phrase, said: Said, court: Court): Pair[][] {
  const { sentence } = said;
  const than = { first: own.next + 1, next: own.next + 2 };
  const rivalSpan = {
    first: praise.next,
    next: THAN(sentence.words, than.first) ? phraseIn(sentence, than).next : own.next,
  };
  const named = rivalsIn(rivalSpan, said);
  if (!isPlain({ first: own.first, next: named ? praise.first : rivalSpan.next }, praise, said)) return [];
  const subjects = subjectOf(praise, own, phrase, said, court, named !== undefined);
  const rivals = (named ?? rivalsAround(subjects, praise, said, court)).filter((rival) =>
    !subjects.includes(rival)
  );
  return readingsOf(praise, phrase, said, named !== undefined).map((reading) =>
    likeForLike(reading, subjects).flatMap((one) => pairsOf(subjects, rivals, one, court))
  );
}

function pairsOf(subjects: Side, rivals: Side, reading: Reading, court: Court): Pair[] {
  return subjects.slice(0, MOST_OFFERS).flatMap(rowsOf).flatMap((row) => {
    const own = scoreOf(row, reading, court);
    return own
      ? [...new Set(rivals)].slice(0, MOST_RIVALS).flatMap((rival) =>
        scoreBeside(rival, row, reading, court) ?? []
      ).map((
        other,
      ) => [own, other] as const)
      : [];
  });
}

function sourcesOf(pair: Pair): { slot: number; pointer: string }[] {
  return pair.filter(({ row }) => row.slot >= 0).map(({ row, pointer }) => ({ slot: row.slot, pointer }));
}

function byOrder(pairs: readonly Pair[], { sign }: Praise): Verdict | undefined {
  const won = pairs.find(([own, other]) => sign * (other.value - own.value) > 0);
  if (won) return { ...confirmedBy(sourcesOf(won)), match: "derived" };
  return pairs[0] && contradictedBy(sourcesOf(pairs[0]));
}

/** The size of a difference is arithmetic. Here it shows which two values are meant, and so which is the greater. */
function byMargin(
  pairs: readonly Pair[],
  { sign }: Praise,
  { value, tolerance }: Mention,
): Verdict | undefined {
  const leads = pairs.map(([own, other]) => sign * (other.shown - own.shown));
  const is = (lead: number): number =>
    leads.findIndex((one) => Math.abs(one - lead) <= Math.max(tolerance, ROUNDING));
  return is(value) < 0 && is(-value) >= 0 ? contradictedBy(sourcesOf(pairs[is(-value)]!)) : undefined;
}

/** «…стоит 8 712 ₽, на 792 ₽ дороже»: the price just given, against the others that the answer gives. */
function pricePairs(phrase: Phrase, margin: Span, said: Said): Pair[] {
  const pricesIn = ({ sentence }: Said): Valued[] =>
    sentence.mentions.filter((one) => one.kind === "price" && one !== margin).map(({ value, data }) => ({
      value,
      shown: value,
      pointer: data[0]?.pointers[0] ?? "",
      row: { slot: data[0]?.slot ?? -1 },
    }));
  const hasSubject = phrase.items.some(({ kind, next }) =>
    next <= margin.first && !["filler", "about"].includes(kind)
  );
  const earlier = recalled(said).slice(0, SENTENCES_AROUND);
  const own = hasSubject ? [] : pricesIn(phrase.first === 0 ? earlier[0] ?? said : said);
  return own.flatMap((one) => [said, ...earlier].flatMap(pricesIn).map((other): Pair => [one, other]));
}

/** Its part of a phrase such as «дешевле и ближе к центру». */
function ownSpan(praise: Span, { items, first, next }: Phrase, { sentence }: Said): Span {
  const joints = items.filter((item) =>
    item.kind === "and" && !sentence.mentions.some((name) => overlap(name, item))
  );
  return {
    first: joints.findLast((item) => item.next <= praise.first)?.next ?? first,
    next: joints.find((item) => item.first >= praise.next)?.first ?? next,
  };
}

function isPlain(span: Span, praise: Found<Praise>, { sentence }: Said): boolean {
  const { words } = sentence;
  const topic = praise.value.topic ?? praise;
  // «„Бизнес Базовый“ дешевле» is of a fare.
  const isUnknownName = (item: Span): boolean =>
    words[item.first]!.capital && item.first > 0 && !sentence.mentions.some((name) => overlap(name, item)) &&
    words[item.first]!.gap + Number(words[item.first - 1]!.kind === "mark") > 0 &&
    !words[item.first]!.label && !words[item.first]!.allCapitals;
  const isLimit = sentence.mentions.some(({ first, kind, data }) =>
    first === praise.next && (data.length === 0 || kind === "time" || kind === "price")
  );
  const items = [praise, { first: span.next - 1, next: span.next }].flatMap((part) =>
    phraseIn(sentence, part).items
  );
  // «Выгоднее ехать утром» compares times of day.
  const isOfHours = praise.value.measure === "price" &&
    items.some(({ form, first }) => form === "topic" && first >= praise.next && first < span.next);
  return !isLimit && !isOfHours &&
    items.filter((item) => overlap(item, span) && !overlap(item, praise) && !overlap(item, topic)).every((
      item,
    ) =>
      item.kind === "word" || (item.next <= praise.first && isUnknownName(item))
        ? NEUTRAL(words, item.first) ?? DOMAIN_NOUN(words, item.first) ?? endsMeant(sentence, item, item)[0]
        : item.kind === "with"
        ? items.some(({ term, first }) => term?.ofRate && first === item.next)
        : !["not", "nor", "or", "without", "none", "unsure", "can"].includes(item.kind)
    );
}
