import type { TokenSpan } from "../../language/text/find_name.ts";
import { phraseSet } from "../../language/text/phrase_table.ts";
import { type NumberReading, readCount, readPlainNumber } from "../../language/entities/read_number.ts";
import { isGlued, type Token } from "../../language/text/tokenize.ts";
import { withoutCorrected } from "../corrections.ts";
import { readNumberRun } from "../number_run.ts";
import { DIRECTIONS } from "../place_words.ts";
import { type Utterance, wordSet } from "../utterance.ts";
import { AGE_UNITS, AGE_WORDS, COUNTED, RELATIVES } from "./party_words.ts";

export interface AgeMention extends TokenSpan {
  /** In whole years. */
  readonly ages: readonly number[];
}

export const ADULT_AGE = 18;

const BEFORE_AGE = wordSet(
  "( : - , им ему ей по уже всего будет исполнится исполнилось скоро почти возраст возрастом возраста aged age ages is are turns turning almost",
);
const OWNS_AGE = phraseSet(
  "ребенку|сыну|дочке|дочери|детям|малышу|внуку|внучке, старш~|младш~|одному|одной|другому|другой|второму|второй, " +
    "ему|ей|им, возраст*, aged|age|ages",
);
const NOT_AN_AGE = wordSet("на for через за мне маме папе бабушке дедушке мужу жене");
const UNDER = wordSet("до младше under");
const AND_MONTHS = phraseSet("и|and");
const DATIVE = /^.{2,}(?:[^аеуя]ю|[уе]|ой|ей|[аяыи]м)$/;
/** Words that end like a dative and lead to a span of time. */
const BEFORE_SPAN = wordSet(
  "уже еще вместе больше более меньше менее дольше свыше целые последние первые ближайшие течение браке отпуске " +
    "море живу живем езжу ездим хожу служу коплю копим копили замужем вообще тоже даже",
);
const OLDEST = 99;

function readAge(tokens: readonly Token[], index: number): NumberReading | undefined {
  const plain = readPlainNumber(tokens, index);
  const isHalf = plain !== undefined && plain.value % 1 === 0.5;
  const age = isHalf ? plain : readCount(tokens, index);
  return age && age.value <= OLDEST ? age : undefined;
}

/** «5 лет», «6 и 9 лет», «8 месяцев», «сыну 7», "aged 6 and 9". With `expected`, bare numbers are ages too. */
export function readAges(utterance: Utterance, expected: boolean): AgeMention[] {
  const mentions = utterance.scan((first): AgeMention | undefined => {
    const word = utterance.at(AGE_WORDS, first);
    if (word) return { first, next: word.next, ages: [word.value] };
    const isYear = utterance.text(first) === "год" && utterance.before(OWNS_AGE, first);
    if (isYear) return { first, next: afterMonths(utterance, first + 1), ages: [1] };
    const run = readNumberRun(utterance, first, readAge);
    if (!run || NOT_AN_AGE.has(utterance.text(first - 1))) return undefined;
    const unit = utterance.at(AGE_UNITS, run.next + (isGlued(utterance.tokens, run.next, "-") ? 1 : 0));
    // In «нас 3, 5 лет ребёнку» and «детей 2, 5 и 7 лет» the first number is a count.
    if (
      run.values.length > 1 && /^(?:нас|детей|взрослых)$/.test(utterance.text(first - 1)) &&
      isCount(utterance, first, run.values)
    ) {
      return undefined;
    }
    if (unit?.value === "months") {
      const ages = run.values.map((value, index) =>
        index === run.values.length - 1 ? Math.floor(value / 12) : Math.floor(value)
      );
      return { first, next: unit.next, ages };
    }
    const under = UNDER.has(utterance.text(first - 1)) ? 1 : 0;
    if (unit) {
      return {
        first,
        next: afterMonths(utterance, unit.next),
        ages: run.values.map((age) => Math.max(0, Math.floor(age) - under)),
      };
    }
    return readBareAges(utterance, first, run.values, run.next, expected);
  });
  return withoutCorrected(utterance, mentions);
}

/** Whether the word before a number of years may be the one who is so old: «Мише пять лет», «крестнику уже семь лет». */
export function hasOwner(utterance: Utterance, first: number): boolean {
  const start = utterance.skip(BEFORE_AGE, first - 1, -1, 3);
  const word = utterance.text(start);
  if (utterance.before(OWNS_AGE, first) ?? utterance.at(OWNS_AGE, start + 1)) return true;
  return DATIVE.test(word) && !BEFORE_SPAN.has(word) && !NOT_AN_AGE.has(word) &&
    utterance.sameClause(start, first) && !utterance.before(DIRECTIONS, start);
}

function isCount(utterance: Utterance, first: number, values: readonly number[]): boolean {
  if (utterance.text(first + 1) !== ",") return false;
  return utterance.text(first - 1) !== "детей" || values[0] === values.length - 1;
}

/** «1 год 8 месяцев» is one child; «3 года и 8 месяцев» may be two. */
function afterMonths(utterance: Utterance, index: number): number {
  const linked = utterance.at(AND_MONTHS, index);
  if (linked && utterance.has(SEVERAL_CHILDREN, index - 8, index)) return index;
  const months = readCount(utterance.tokens, linked?.next ?? index);
  const unit = months && utterance.at(AGE_UNITS, months.next);
  return unit?.value === "months" ? unit.next : index;
}

const SEVERAL_CHILDREN = phraseSet("дети|детей|детям|детьми|kids|children, двое|два|2 ребен*");

function readBareAges(
  utterance: Utterance,
  first: number,
  values: readonly number[],
  next: number,
  expected: boolean,
): AgeMention | undefined {
  const counted = utterance.at(COUNTED, next);
  const isCount = counted !== undefined && !utterance.at(OWNS_AGE, next);
  const leadsToDate = ["-", "по"].includes(utterance.text(next)) ||
    /^(?:ноч|дн|сут|night|day|тыс|звезд)/.test(utterance.text(next));
  if (isCount || leadsToDate || isGlued(utterance.tokens, next) && utterance.isWord(next)) {
    // «детям 4 и 6, 2 взрослых»: all but the last number.
    if (values.length < 2) return undefined;
    const end = utterance.tokens.slice(first, next).findLastIndex(({ text }) => text === "," || text === "и");
    return end > 0 ? readBareAges(utterance, first, values.slice(0, -1), first + end, expected) : undefined;
  }
  const start = utterance.skip(BEFORE_AGE, first - 1, -1, 3) + 1;
  const relative = utterance.before(RELATIVES, start)?.value[0];
  const isOwned = utterance.before(OWNS_AGE, first) ?? utterance.before(OWNS_AGE, start);
  const afterChild = relative === "child" || relative === "offspring" || relative === "twins"
    ? utterance.text(first - 1) !== "," && !utterance.isWord(first)
    : relative === "children" && values.length > 1;
  const fits = (isOwned || afterChild || expected) && values.every((value) => value < ADULT_AGE || !expected);
  return fits ? { first, next, ages: values.map(Math.floor) } : undefined;
}
