/** One message as lists of mentions. Nothing here knows what was said before it. */
import { AGES, type Ages } from "../language/entities/ages.ts";
import { PEOPLE, type People } from "../language/entities/party.ts";
import { PLACES, type PlaceWords } from "../language/entities/place.ts";
import { PLAIN_NUMBER } from "../language/entities/read_number.ts";
import { MOVE } from "../language/lexicon/verbs.ts";
import type { TokenSpan } from "../language/text/find_name.ts";
import type { Found, Reader } from "../language/text/pattern.ts";
import { anyOf, findAll, token } from "../language/text/readers.ts";
import { type Token, tokenize, withText } from "../language/text/tokenize.ts";
import { type Cue, CUE_READERS } from "./words/cues.ts";
import { BARE_DAYS, DAYS, type Days, oneDay } from "./words/day_lists.ts";
import { type Figure, FIGURES } from "./words/figures.ts";
import { type Length, LENGTHS } from "./words/lengths.ts";
import { lookBack } from "./words/look_back.ts";
import { BASES, type Basis, type Sum, SUMS } from "./words/sums.ts";
import { type Time, TIMES } from "./words/times.ts";
import { type Wish, WISHES } from "./words/wishes.ts";

/** A message, a sentence or a clause. */
interface Cued {
  readonly cues: readonly Found<Cue>[];
}

export interface Clause extends TokenSpan, Cued {
  readonly sentence: Sentence;
}

export interface Sentence extends TokenSpan, Cued {
  readonly asks: boolean;
}

export interface Mention<T> extends Found<T> {
  readonly clause: Clause;
}

export interface Message extends Cued {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly clauses: readonly Clause[];
  readonly days: readonly Mention<Days>[];
  readonly lengths: readonly Mention<Length>[];
  readonly figures: readonly Mention<Figure>[];
  readonly times: readonly Mention<Time>[];
  readonly ages: readonly Mention<Ages>[];
  readonly people: readonly Mention<People>[];
  readonly sums: readonly Mention<Sum>[];
  readonly bases: readonly Mention<Basis>[];
  readonly wishes: readonly Mention<readonly Wish[]>[];
  readonly places: readonly Mention<PlaceWords>[];
  /** What no rule explained. Any of them may be the value that a call uses. */
  readonly numbers: readonly Mention<number>[];
  readonly words: readonly Mention<string>[];
}

/** Of each kind only the latest are followed, so that a long message costs little more than reading it. */
const MOST_MENTIONS = 64;
const MOST_CUES = 400;

/**
 * The order matters: each reader takes its words from those after it, so the surest readings come first.
 * A message `isOpening` while no day of the journey is known.
 */
export function readMessage(text: string, isOpening = false): Message {
  const tokens = tokenize(text);
  let rest: readonly Token[] = tokens;
  function claim<T>(read: Reader<T>, from = rest): Found<T>[] {
    const found = findAll(read, from);
    rest = masked(rest, found);
    return found;
  }

  const [lengths, dated] = claimTogether(claim);
  const figures = claim(FIGURES);
  const times = claim(
    TIMES,
    masked(tokens, [...figures, ...dated.filter(({ value }) => value.day.is === "date")]),
  );
  const ages = claim(AGES);
  const sums = claim(SUMS);
  const people = claim(PEOPLE);
  const days = [...dated, ...claim(BARE_DAYS)].sort((a, b) => a.first - b.first);
  const wishes = claim(
    WISHES,
    masked(tokens, dated.filter(({ value }) => value.day.is === "from today")),
  );
  const places = claim(PLACES);
  const heard = CUE_READERS.flatMap((read) => findAll(read, tokens)).sort((a, b) => a.first - b.first).slice(
    -MOST_CUES,
  );
  const cues = isOpening ? heard.filter((cue) => !namesTheRoute(cue, days, places)) : heard;
  const clauses = splitClauses(rest, tokens, cues);
  const placed = <T>(found: readonly Found<T>[], most = MOST_MENTIONS): Mention<T>[] =>
    found.slice(-most).map((one) => ({
      ...one,
      clause: clauses.findLast(({ first }) => first <= one.first)!,
    }));
  const meant = <T>(found: readonly Found<T>[]): Mention<T>[] =>
    placed(found.filter((one) => !isDenied(tokens, one)));
  return {
    text,
    tokens,
    clauses,
    cues,
    days: withWeekdayJoined(meant(days)),
    lengths: meant(lengths),
    figures: meant(figures.filter(({ value }) => value.is !== "other")),
    times: placed(times),
    ages: meant(ages),
    people: meant(people),
    sums: meant(sums),
    bases: placed(findAll(BASES, tokens)),
    wishes: placed(wishes),
    places: placed(places),
    numbers: meant(findAll(PLAIN_NUMBER, rest)).map((one) => ({ ...one, value: one.value.value })),
    words: placed(findAll(WORD, rest), 4 * MOST_MENTIONS),
  };
}

/** In «надо домой в Казань из Москвы» the way home is the journey itself. */
function namesTheRoute(
  cue: Found<Cue>,
  days: readonly TokenSpan[],
  places: readonly Found<PlaceWords>[],
): boolean {
  const isFirst = days.every(({ first }) => first > cue.first) ||
    places.every(({ first }) => first > cue.first);
  return cue.value === "back" && isFirst &&
    places.some(({ first, value }) => first > cue.first && value.known);
}

/** With any of these in the sentence, its two days may be of two things. */
const TWO_DAYS = "back or event corrects aside leaving arriving start hotel onward".split(" ") as Cue[];

/** «В субботу нужен поезд на 25 августа» names one day. */
function withWeekdayJoined(days: readonly Mention<Days>[]): readonly Mention<Days>[] {
  const [weekday, date] = days;
  if (!weekday || !date || days.length > 2 || days.some(({ value }) => value.form !== "one")) return days;
  const { sentence } = date.clause;
  const isOneDay = weekday.value.day.is === "weekday" && date.value.day.is === "date" &&
    weekday.clause.sentence === sentence && !has(sentence, ...TWO_DAYS);
  return isOneDay
    ? [{ ...date, value: oneDay({ ...date.value.day, weekday: weekday.value.day.weekday }) }]
    : days;
}

const WORD = token("word", /^.{3}/);

/** Days and lengths share their words («через три дня», «на три дня»), so the longer reading of the two wins. */
function claimTogether(claim: <T>(read: Reader<T>) => Found<T>[]): [Found<Length>[], Found<Days>[]] {
  const found = claim<Length | Days>((tokens, first) => {
    const [length, days] = [LENGTHS(tokens, first), DAYS(tokens, first)];
    const opensDay = length && !days && DAYS(tokens, first + 1)?.value.day.is === "beside";
    return opensDay ? undefined : (length?.next ?? 0) > (days?.next ?? 0) ? length : days;
  });
  return [
    found.filter((one): one is Found<Length> => "is" in one.value),
    found.filter((one): one is Found<Days> => "form" in one.value),
  ];
}

/** Words that were read become a mark that no other rule takes for a word or a number. */
function masked(tokens: readonly Token[], spans: readonly TokenSpan[]): readonly Token[] {
  const copy = [...tokens];
  for (const { first, next } of spans) {
    for (let index = first; index < next; index++) {
      copy[index] = withText({ ...tokens[index]!, kind: "mark" }, "§");
    }
  }
  return copy;
}

const DENIAL = anyOf(
  `не|вместо|кроме|not на|в|во|с|со|до|из? эту|этот?, instead of, ${MOVE} _? с|со, было|были`,
);
const DENIAL_AFTER = anyOf(
  "не могу|можем|получится|получается|подходит|выйдет|успева*|вариант, отпадает|отменяется",
);

/** «Не 25-го, а 26-го», «вместо Казани», «5-го не могу». */
export function isDenied(tokens: readonly Token[], { first, next }: TokenSpan): boolean {
  return lookBack(DENIAL, tokens, first) !== undefined || DENIAL_AFTER(tokens, next) !== undefined;
}

const SENTENCE_END = token("mark", /[.!?;\n…\p{Extended_Pictographic}]/u);
const CLAUSE_END = token("mark", /[,:()]/);
const CLAUSE_START = anyOf(
  "а|но|потом|затем|оттуда|then|but, и обратно|назад|домой|отел~|гостиниц~|жилье|еще|из",
);

function splitClauses(
  rest: readonly Token[],
  tokens: readonly Token[],
  cues: readonly Found<Cue>[],
): Clause[] {
  const within = (span: TokenSpan) => cuesBetween({ cues }, span.first, span.next).cues;
  const whole = { first: 0, next: tokens.length };
  return cut(whole, (index) => SENTENCE_END(rest, index - 1)).flatMap((span) => {
    const asks = tokens[span.next - 1]?.text === "?" ||
      within(span).some(({ value, first }) => value === "asks" && first - span.first <= 2);
    const sentence = { ...span, asks, cues: within(span) };
    return cut(span, (index) => CLAUSE_END(rest, index - 1) ?? CLAUSE_START(tokens, index))
      .map((clause) => ({ ...clause, sentence, cues: within(clause) }));
  });
}

function cut({ first, next }: TokenSpan, startsAt: (index: number) => unknown): TokenSpan[] {
  const starts = [first];
  for (let index = first + 1; index < next; index++) if (startsAt(index)) starts.push(index);
  return starts.map((start, at) => ({ first: start, next: starts[at + 1] ?? next }));
}

export function has({ cues }: Cued, ...wanted: readonly Cue[]): boolean {
  return cues.some(({ value }) => wanted.includes(value));
}

export function cuesBetween({ cues }: Cued, from: number, to: number): Cued {
  return { cues: cues.filter(({ first }) => first >= from && first < to) };
}

/** Which of these cues a mention goes by: its clause's own, or else the last before it in its sentence. */
export function cueAt<C extends Cue>(
  { clause, first }: Mention<unknown>,
  ...among: readonly C[]
): C | undefined {
  const named = (from: number, to: number): C[] =>
    cuesBetween(clause.sentence, from, to).cues.map(({ value }) => value as C).filter((cue) =>
      among.includes(cue)
    );
  return named(clause.first, first).at(-1) ?? named(first, clause.next)[0] ?? named(0, first).at(-1);
}

export function inClause<T>(mentions: readonly Mention<T>[], clause: Clause): Mention<T>[] {
  return mentions.filter((mention) => mention.clause === clause);
}

/** In tokens, a closing mark included. */
export const sizeOf = ({ first, next }: TokenSpan): number => next - first;

export const covers = ({ first, next }: TokenSpan, index: number): boolean => first <= index && index < next;

export function written({ text, tokens }: Message, index: number): string {
  return text.slice(tokens[index]!.start, tokens[index]!.end);
}

export const isCapitalized = (message: Message, index: number): boolean =>
  /^\p{Lu}\p{Ll}/u.test(written(message, index));

export const isCorrection = (between: Cued): boolean =>
  has(between, "corrects") && !has(between, "adds", "or");

/** The mentions that no later one corrects: of «2 февраля, нет, стоп, 3 февраля» only the second. */
export function uncorrected<T>(
  message: Message,
  mentions: readonly Mention<T>[],
  areRivals: (a: Mention<T>, b: Mention<T>) => boolean = () => true,
): Mention<T>[] {
  return mentions.filter((mention, at) => {
    const later = mentions.slice(at + 1).find((other) => areRivals(mention, other));
    return !later || !isCorrection(cuesBetween(message, mention.next, later.first));
  });
}
