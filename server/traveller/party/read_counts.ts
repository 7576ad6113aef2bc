import type { TokenSpan } from "../../language/text/find_name.ts";
import { phraseSet } from "../../language/text/phrase_table.ts";
import { readCurrency } from "../../language/entities/read_money.ts";
import { readCount, readNumber } from "../../language/entities/read_number.ts";
import { gluedDigits, isGlued } from "../../language/text/tokenize.ts";
import { ofThisTrip } from "../asides/aside_at.ts";
import { withoutCorrected } from "../corrections.ts";
import { COLLECTIVES, expandRun, type NumberRun, readNumberRun } from "../number_run.ts";
import { type Utterance, wordSet } from "../utterance.ts";
import { BEFORE_TOTAL, COUNTED, type CountedNoun, GROUP_SIZES, LARGEST_PARTY } from "./party_words.ts";

export interface CountMention extends TokenSpan {
  readonly noun: CountedNoun | "luggage";
  /** More than one for «2-3 человека». */
  readonly counts: readonly number[];
}

const LARGEST_BARE_TOTAL = 12;
const FOR = wordSet("на для for");
const NEGATIONS = wordSet("не not вместо");
const CHOICES = wordSet("или or");
/** «еду к двум подругам», «отдохнуть от своих троих детей», «встретят двое друзей» */
const NOT_COMING = phraseSet(
  "к|ко|у сво~|мо~|наш~?, от|без сво~|мо~|наш~, встретят|встречают|провожают|ждут",
);
const BEFORE_NOUN = phraseSet(
  "жд, ж / д, авиа, -, маленьк*|младш*|старш*|нижн*|верхн*|боков*|сидяч*|купейн*|плацкартн*|обычн*|полн~, " +
    "отдельн*|соседн*|двухместн*|одноместн*|стандартн*|семейн~|супружеск~|женат~|молод~|мо~|наш~|сво~, of my|our, " +
    "train|bus|plane|flight|air|rail|economy|business|small|little|young|lower|upper|more|other|double|single",
);
/** Forms that a number above one never counts: «нас двое, ребёнку пять», «на двоих номер». */
const UNCOUNTED_FORMS = wordSet(
  "ребенку сыну дочке внуку внучке детям ребенок сын дочь дочка билет номер плацкарт ticket child room",
);
/** Nouns that also name a filter, and so are left for the reader of features. */
const SHARED_NOUNS = phraseSet("плацкарт*, полк*|полок");
const LUGGAGE = phraseSet("мест~ багаж*");
const LUGGAGE_BEFORE = phraseSet("багаж*");
/** «гостей: 3» */
const LEADING_NOUNS = wordSet(
  "взрослых взрослые гостей гости пассажиров пассажиры человек детей билетов мест " +
    "adults guests passengers children kids infants",
);
const AFTER_LEADING_NOUN = wordSet(": - = будет всего");
const OTHER_UNITS = phraseSet("ноч~|сут*|дня|дней|недел*|месяц*|местн*|звезд*|числа, night*|day*|week*");
const DECLINED = wordSet("одного одной двух трех четырех пяти шести");
const RANGE_LINKS = wordSet("- по to");
const ALONE = wordSet("один одна одному");
const BEFORE_ALONE = phraseSet(
  "я, еду|лечу|поеду|полечу|буду|живу|путешествую|остановлюсь|поедет|едет|летит|жить|ехать|лететь",
);
const AFTER_ALONE = wordSet("в во с со на без до и нужен нужна нужно надо хочу");

/** Numbers of people: «2 взрослых», «нас трое», «вчетвером», «гостей: 3», "for two", «2+1». */
export function readCounts(utterance: Utterance): CountMention[] {
  const mentions = utterance.scan((first) => {
    if (utterance.before(NOT_COMING, first)) return undefined;
    const mention = readCounted(utterance, first) ?? readGroup(utterance, first) ??
      readTotal(utterance, first);
    const isPlausible = mention?.counts.every((count) => Number.isInteger(count) && count <= LARGEST_PARTY);
    return isPlausible ? mention : undefined;
  });
  const kept = ofThisTrip(utterance, mentions).filter(({ first }) =>
    !NEGATIONS.has(utterance.text(utterance.skip(FOR, first - 1, -1, 1)))
  );
  return withoutCorrected(utterance, kept, ({ noun }) => noun === "person" ? "adult" : noun);
}

function readCounted(utterance: Utterance, first: number): CountMention | undefined {
  const run = readNumberRun(utterance, first);
  if (!run || run.values.length > 2) return undefined;
  if (run.values.length > 1 && !run.isRange && !CHOICES.has(utterance.text(first + 1))) return undefined;
  const isLuggage = utterance.at(LUGGAGE, run.next) ??
    (utterance.text(run.next).startsWith("мест") ? utterance.before(LUGGAGE_BEFORE, first) : undefined);
  if (isLuggage) return { first, next: run.next, noun: "luggage", counts: [] };
  return withNounAfter(utterance, first, run) ?? withNounBefore(utterance, first, run);
}

function withNounAfter(utterance: Utterance, first: number, run: NumberRun): CountMention | undefined {
  const adjacent = utterance.at(COUNTED, run.next);
  const noun = adjacent ?? utterance.at(COUNTED, utterance.at(BEFORE_NOUN, run.next)?.next ?? run.next);
  if (!noun || (run.values[0]! > 1 && UNCOUNTED_FORMS.has(utterance.text(noun.first)))) return undefined;
  // "One of us" is a part of the party.
  if (run.values[0] === 1 && utterance.text(noun.first) === "of") return undefined;
  const leavesNoun = utterance.at(SHARED_NOUNS, noun.first) || (!adjacent && noun.value === "person");
  return { first, next: leavesNoun ? run.next : noun.next, noun: noun.value, counts: expandRun(run) };
}

function withNounBefore(utterance: Utterance, first: number, run: NumberRun): CountMention | undefined {
  const start = utterance.skip(AFTER_LEADING_NOUN, first - 1, -1, 2);
  if (!LEADING_NOUNS.has(utterance.text(start)) || !utterance.isFree(start)) return undefined;
  const noun = utterance.at(COUNTED, start);
  if (!noun || countsSomethingElse(utterance, first, run.next)) return undefined;
  return { first: start, next: run.next, noun: noun.value, counts: expandRun(run) };
}

function readGroup(utterance: Utterance, first: number): CountMention | undefined {
  const size = utterance.at(GROUP_SIZES, first);
  // "for a couple of nights"
  if (!size || utterance.text(size.next) === "of") return undefined;
  return { first, next: size.next, noun: "person", counts: [size.value] };
}

/** A number with no noun, which only the words before it make a headcount. */
function readTotal(utterance: Utterance, first: number): CountMention | undefined {
  const { tokens } = utterance;
  const number = readCount(tokens, first);
  if (!number || number.value < 1 || number.value > LARGEST_BARE_TOTAL) return undefined;
  const { next, value } = number;
  const mention = (noun: CountedNoun): CountMention => ({ first, next, noun, counts: [value] });
  if (isGlued(tokens, next, "+") && gluedDigits(tokens, next + 1)) return mention("adult");
  if (countsSomethingElse(utterance, first, next)) return undefined;
  const [before, word] = [utterance.text(first - 1), utterance.text(first)];
  if (before === "+" && first > 1 && !utterance.isFree(first - 2)) return mention("child");
  if (ALONE.has(word)) return isAlone(utterance, first) ? mention("person") : undefined;
  // «до 5000 на одного» says what the price covers.
  if (FOR.has(before) && value === 1 && endsPrice(utterance, first - 2)) return undefined;
  const isLast = word === "одну" && !utterance.isWord(next);
  const isFor = FOR.has(before) && (before !== "на" || next > first + 1 || DECLINED.has(word) || isLast);
  return COLLECTIVES.has(word) || isFor || utterance.before(BEFORE_TOTAL, first)
    ? mention("person")
    : undefined;
}

function isAlone(utterance: Utterance, index: number): boolean {
  const after = utterance.text(index + 1);
  // «лечу один из Москвы», but not «один из нас» or «один не сможет»
  if (after === "не" || (after === "из" && !utterance.before(BEFORE_ALONE, index))) return false;
  return utterance.has(BEFORE_ALONE, index - 3, index) || !utterance.isWord(index + 1) ||
    AFTER_ALONE.has(after);
}

/** The number goes on as nights, a price, an ordinal or a range of days. */
function countsSomethingElse(utterance: Utterance, first: number, next: number): boolean {
  const { tokens } = utterance;
  if (utterance.at(OTHER_UNITS, next) || (isGlued(tokens, next) && utterance.isWord(next))) return true;
  if (RANGE_LINKS.has(utterance.text(next)) && tokens[next + 1]?.kind === "digits") return true;
  return isGlued(tokens, next, "-") ||
    (!COLLECTIVES.has(utterance.text(first)) && (readNumber(tokens, first)?.next ?? 0) > next);
}

function endsPrice(utterance: Utterance, index: number): boolean {
  const token = utterance.tokens[index];
  if (token?.kind === "digits") return token.text.length >= 3 && utterance.isFree(index);
  return readCurrency(utterance.tokens, index) !== undefined ||
    (readNumber(utterance.tokens, index - 1)?.scale ?? 1) > 1;
}

export function sumOf(mentions: readonly CountMention[], ...nouns: CountedNoun[]): number {
  return mentions.reduce(
    (total, { noun, counts }) => noun !== "luggage" && nouns.includes(noun) ? total + counts[0]! : total,
    0,
  );
}
