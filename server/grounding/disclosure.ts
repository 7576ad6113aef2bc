import { isIsoDate } from "../language/calendar.ts";
import { findPhrases, phraseSet } from "../language/phrase_table.ts";
import { readCount } from "../language/read_number.ts";
import { readTime } from "../language/read_time.ts";
import type { Assumption } from "../report/gate_verdict.ts";
import { plainWords, type Words } from "./answer/words.ts";
import { dateValue } from "./evidence/datum.ts";
import type { Evidence } from "./evidence/evidence.ts";
import { nameKey, nameWords } from "./evidence/name_key.ts";
import type { Stated } from "./mentions/read_cues.ts";
import type { Sentence } from "./mentions/read_sentence.ts";

const ADMITS = phraseSet(
  "предполож*, предполага*, допущени*, допустил*, допускаю, исхож*, исходил*, исходя из, считаю, посчитал*, принял*, условно, по умолчанию, " +
    "на свое усмотрение, наугад, не указал*|назвал*|уточнил*|сказал*|указан*|назван*|уточнен*|называл*|указывал*, " +
    "сам|сама _? выбрал*|поставил*|задал*|взял*|ограничил*, взял*|выбрал*|поставил* _? _? _? сам|сама, " +
    "assum*, guess*, by default, didnt|not specify|specified|say|give|given|mention|name, i picked|chose",
);
/** What a field is about, for an assumption that has no value to look for. */
const FIELD_WORDS: readonly (readonly [RegExp, RegExp])[] = [
  [/price|budget/, /^(?:бюджет|цен|стоимост|лимит|потол|budget|price|cap)/],
  [/date|check_?(?:in|out)/, /^(?:дат|числ|день|дня|date|day)/],
  [/time/, /^(?:врем|час|утр|вечер|time|hour|morning|evening)/],
  [
    /adult|passenger|child|infant/,
    /^(?:взросл|пассажир|гост|человек|дет|ребен|adult|passenger|guest|child|travel)/,
  ],
  [/direct/, /^(?:прям|пересад|direct|nonstop)/],
  [/origin|destination|city/, /^(?:город|откуда|куда|city|origin|destination)/],
  [/breakfast|meal/, /^(?:завтрак|питани|breakfast|meal)/],
  [/cancel/, /^(?:отмен|cancel)/],
  [/star/, /^(?:звезд|star)/],
  [/rating/, /^(?:рейтинг|оценк|rating)/],
  [/carrier/, /^(?:перевозчик|авиакомпани|carrier|airline)/],
  [/seat|class/, /^(?:класс|вагон|мест|купе|плацкарт|сидяч|class|seat)/],
];
const SHORTEST_OPENING = 300;

/** The start of an answer, where assumptions must be disclosed. */
export interface Opening {
  readonly sentences: readonly Sentence[];
  /** The spans that repeat a preamble word for word, by preamble. */
  readonly preambles: ReadonlyMap<string, { readonly start: number; readonly end: number }>;
}

export function readOpening(sentences: readonly Sentence[], evidence: readonly Evidence[]): Opening {
  const texts = [
    ...new Set(
      evidence.flatMap(({ assumptions, preamble }) => assumptions.length > 0 && preamble ? [preamble] : []),
    ),
  ];
  const limit = texts.reduce((sum, { length }) => sum + length, SHORTEST_OPENING);
  const spoken = (words: Words): Words => words.filter(({ kind, label }) => kind !== "mark" && !label);
  const early = sentences.filter(({ words }) => (words[0]?.start ?? Infinity) < limit);
  const words = spoken(early.flatMap((sentence) => sentence.words));
  const preambles = new Map<string, { start: number; end: number }>();
  for (const preamble of texts) {
    const wanted = spoken(plainWords(preamble));
    const first = words.findIndex((_, at) =>
      wanted.every(({ text }, offset) => words[at + offset]?.text === text)
    );
    if (first >= 0 && wanted.length > 0) {
      preambles.set(preamble, { start: words[first]!.start, end: words[first + wanted.length - 1]!.end });
    }
  }
  // An admission that comes after the offers is a footnote, however short the answer.
  const quotes = ({ words: [word] }: Sentence): boolean =>
    [...preambles.values()].some(({ start, end }) => word!.end > start - 5 && word!.start < end);
  const firstOffer = early.findIndex((sentence) =>
    !quotes(sentence) &&
    sentence.mentions.some(({ kind, data }) => (kind === "number" || kind === "hotel") && data?.length)
  );
  const opening = firstOffer < 0 ? early : early.slice(0, firstOffer + 1);
  const end = opening.at(-1)?.words.at(-1)?.end ?? 0;
  return { sentences: opening, preambles: new Map([...preambles].filter(([, { start }]) => start < end)) };
}

/** The opening repeats the result's preamble, or admits each assumption in other words and says what was assumed. */
export function isDisclosed({ assumptions, preamble }: Evidence, opening: Opening): boolean {
  if (preamble !== undefined && opening.preambles.has(preamble)) return true;
  const admitting = opening.sentences.flatMap((sentence, at) =>
    findPhrases(ADMITS, sentence.words).length > 0 ? opening.sentences.slice(at, at + 2) : []
  );
  return assumptions.every((assumption) => admitting.some((sentence) => tellsOf(assumption, sentence)));
}

function tellsOf(assumption: Assumption, { words, mentions }: Sentence): boolean {
  const { field, value, reason } = assumption;
  if (mentions.some((mention) => isValueOf(assumption, mention))) return true;
  const topic = FIELD_WORDS.find(([name]) => name.test(field))?.[1];
  const onTopic = words.some(({ text }) => topic?.test(text) || text === field);
  if (typeof value === "number") {
    return words.some((_, at) => readCount(words, at)?.value === value) && onTopic;
  }
  if (typeof value === "string" && isIsoDate(value)) return false;
  const keys = new Set(words.map(({ text }) => nameKey(text)));
  const has = (text: unknown): boolean => {
    const wanted = nameWords(String(text)).map(nameKey);
    return wanted.length > 0 && wanted.every((key) => keys.has(key));
  };
  return onTopic || has(reason) || (value !== undefined && [value].flat().every(has));
}

/** A value inside a repeated preamble, an assumed date, or an assumed value in the opening or as a limit. */
export function statesAssumption(
  mention: Stated,
  sentence: Sentence,
  assumptions: readonly Assumption[],
  opening: Opening,
): boolean {
  const { start } = sentence.words[mention.first]!;
  if (
    !mention.data && [...opening.preambles.values()].some((span) => start >= span.start && start < span.end)
  ) return true;
  return assumptions.some((assumption) => isValueOf(assumption, mention)) &&
    (mention.kind === "date" || mention.bound !== undefined || opening.sentences.includes(sentence));
}

/** Whether a mention is the value that was assumed. */
export function isValueOf({ field, value, reason }: Assumption, mention: Stated): boolean {
  const { kind } = mention;
  if (value === undefined) {
    return kind === "time" && /time/.test(field) && namesTime(reason, mention.value);
  }
  return [value].flat().some((one) => {
    const text = String(one);
    if (kind === "date") return isIsoDate(text) && dateValue(text) === mention.value;
    if (kind === "time") return namesTime(text, mention.value);
    const fits = kind === "price"
      ? /price|budget/
      : kind === "rating"
      ? /rating/
      : kind === "stars"
      ? /star/
      : undefined;
    return fits !== undefined && fits.test(field) && Number(text) === mention.value;
  });
}

function namesTime(text: string, minutes: number): boolean {
  const words = plainWords(text);
  return words.some((_, at) => readTime(words, at)?.minutes === minutes);
}
