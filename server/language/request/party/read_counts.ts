import type { TokenSpan } from "../../find_name.ts";
import { phraseSet } from "../../phrase_table.ts";
import { readCount } from "../../read_number.ts";
import { isGlued } from "../../tokenize.ts";
import { withoutCorrected } from "../corrections.ts";
import { expandRun, readNumberRun } from "../number_run.ts";
import { type Utterance, wordSet } from "../utterance.ts";
import { BEFORE_TOTAL, COUNTED, type CountedNoun, GROUP_SIZES } from "./party_words.ts";

export interface CountMention extends TokenSpan {
  readonly noun: CountedNoun;
  /** More than one for «2-3 человека». */
  readonly counts: readonly number[];
}

const COLLECTIVE = /^(?:дво|тро|четвер|пятер|шестер|семер|восьмер)(?:е|о|их|ых)$/;
const FOR = wordSet("на для for");
const BEFORE_NOUN = phraseSet(
  "жд, ж / д, авиа, -, маленьк*|младш*|старш*|нижн*|верхн*|боков*|сидяч*|купейн*|плацкартн*|обычн*|детск~ _, " +
    "отдельн*|соседн*|двухместн*|одноместн*|стандартн*|мо~|наш~|сво~, train|bus|plane|flight|air|rail|economy|business, " +
    "small|little|young|lower|upper|more|other|separate|double|single, of my|our",
);
const NOUN_FIRST = wordSet(": - = будет всего");
const PLURAL_GENITIVE =
  /^(?:взрослых|взрослые|гостей|гости|пассажиров|пассажиры|человек|детей|билетов|мест|adults|guests|passengers|children|kids|infants)$/;
const SOLO_VERBS = phraseSet(
  "я, еду|лечу|поеду|полечу|буду|живу|путешествую|остановлюсь|поедет|едет|летит|жить|ехать|лететь",
);
const PRICE_SHARE = phraseSet("₽|р|руб*|тыс*|к|k|rub");
const LARGEST_PARTY = 60;

/** Numbers of people: «2 взрослых», «нас трое», «вчетвером», «гостей: 3», "for two", «2+1». */
export function readCounts(utterance: Utterance): CountMention[] {
  const mentions = utterance.scan((first) => {
    const mention = readCounted(utterance, first) ?? readGroup(utterance, first) ??
      readTotal(utterance, first);
    return mention?.counts.every((count) => Number.isInteger(count) && count <= LARGEST_PARTY)
      ? mention
      : undefined;
  });
  const kept = mentions.filter(({ first }) => {
    const cue = FOR.has(utterance.text(first - 1)) ? first - 2 : first - 1;
    return !["не", "not", "вместо"].includes(utterance.text(cue));
  });
  return withoutCorrected(utterance, kept, ({ noun }) => noun === "person" ? "adult" : noun);
}

function readCounted(utterance: Utterance, first: number): CountMention | undefined {
  const run = readNumberRun(utterance, first);
  if (!run || run.values.length > 2) return undefined;
  if (run.values.length > 1 && !run.isRange && !["или", "or"].includes(utterance.text(first + 1))) {
    return undefined;
  }
  const own = utterance.at(COUNTED, run.next);
  const noun = own ?? utterance.at(COUNTED, utterance.at(BEFORE_NOUN, run.next)?.next ?? run.next);
  // «нас двое ребёнку 5» and «на двоих с ребёнком» count no children.
  const isOwner = noun && /(?:ку|ну|ке|ям)$/.test(utterance.text(noun.first)) && noun.value === "child" &&
    !/[му]$/.test(utterance.text(first));
  const isOneRoom = noun?.value === "room" && /^(?:номер|room)$/.test(utterance.text(noun.first)) &&
    run.values[0] !== 1;
  const disagrees = noun && run.values[0]! > 1 &&
    /^(?:билет|ребенок|сын|дочь|дочка|ticket|child|плацкарт)$/.test(utterance.text(noun.first));
  if (noun && !isOwner && !isOneRoom && !disagrees) {
    // A noun such as «плацкарта» is left for the reader of features.
    const next = /^(?:плацкарт|полк)/.test(utterance.text(noun.first)) || (!own && noun.value === "person")
      ? run.next
      : noun.next;
    return { first, next, noun: noun.value, counts: expandRun(run) };
  }
  const start = utterance.skip(NOUN_FIRST, first - 1, -1, 2);
  const leading = PLURAL_GENITIVE.test(utterance.text(start)) && utterance.isFree(start)
    ? utterance.at(COUNTED, start)
    : undefined;
  return leading && !opensDates(utterance, run.next)
    ? { first: start, next: run.next, noun: leading.value, counts: expandRun(run) }
    : undefined;
}

function readGroup(utterance: Utterance, first: number): CountMention | undefined {
  const size = utterance.at(GROUP_SIZES, first);
  if (!size || (utterance.text(size.next - 1) === "couple" && utterance.text(size.next) === "of")) {
    return undefined;
  }
  return { first, next: size.next, noun: "person", counts: [size.value] };
}

function readTotal(utterance: Utterance, first: number): CountMention | undefined {
  const number = readCount(utterance.tokens, first);
  if (!number || number.value < 1 || opensDates(utterance, number.next)) return undefined;
  const word = utterance.text(first);
  const total = { first, next: number.next, noun: "person" as const, counts: [number.value] };
  if (isGlued(utterance.tokens, number.next, "+") && !utterance.isWord(first)) {
    return { ...total, noun: "adult" };
  }
  if (utterance.text(first - 1) === "+" && !utterance.isFree(first - 2)) return { ...total, noun: "child" };
  if (
    /^(?:ноч|сут|дн[яе]|недел|месяц|тыс|тыщ|night|day|week|k$|к$|thousand|местн)/.test(
      utterance.text(number.next),
    )
  ) return undefined;
  if (
    isGlued(utterance.tokens, number.next) && utterance.text(number.next) !== "," &&
    utterance.tokens[number.next + 1]?.kind === "digits"
  ) return undefined;
  if (
    utterance.tokens[number.next]?.kind === "digits" && utterance.text(number.next).length === 3 &&
    number.next === first + 1 && !utterance.isWord(first)
  ) return undefined;
  if (word === "один" || word === "одна") {
    const standsAlone = !utterance.isWord(number.next) && !utterance.isWord(first - 1);
    const isSolo = utterance.has(SOLO_VERBS, first - 3, first) || standsAlone ||
      !utterance.isWord(number.next);
    return isSolo && utterance.text(number.next) !== "из" ? total : undefined;
  }
  const isFor = FOR.has(utterance.text(first - 1));
  // «до 5000 на одного» says what the price covers.
  if (isFor && number.value === 1 && isAfterPrice(utterance, first - 1)) return undefined;
  const declined = number.next > first + 1 || /^(?:одного|одной|двух|трех|четырех|пяти|шести)$/.test(word);
  const isEnglish = utterance.text(first - 1) === "for" || utterance.text(first - 1) === "для";
  const isOrdinal = isGlued(utterance.tokens, number.next) &&
    (utterance.isWord(number.next) || utterance.text(number.next) === "-");
  const fits = COLLECTIVE.test(word) || (isFor && (declined || isEnglish)) ||
    utterance.before(BEFORE_TOTAL, first);
  return fits && !isOrdinal && number.value <= 12 ? total : undefined;
}

function isAfterPrice(utterance: Utterance, index: number): boolean {
  const before = utterance.tokens[index - 1];
  return utterance.before(PRICE_SHARE, index) !== undefined ||
    (before?.kind === "digits" && before.text.length >= 3 && utterance.isFree(index - 1));
}

/** The 10 of «на 10-15 марта». */
function opensDates(utterance: Utterance, next: number): boolean {
  return ["-", "по", "to", "числа"].includes(utterance.text(next)) &&
    (utterance.tokens[next + 1]?.kind === "digits" || utterance.text(next) === "числа");
}
