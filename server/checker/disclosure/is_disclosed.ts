import { isIsoDate } from "../../language/calendar.ts";
import { findPhrases } from "../../language/text/phrase_table.ts";
import { readDay } from "../../language/entities/read_date.ts";
import { readCount } from "../../language/entities/read_number.ts";
import type { Assumption } from "../../report/gate_verdict.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { nameKey, nameWords } from "../evidence/name_key.ts";
import type { Sentence } from "../mentions/read_sentence.ts";
import { partiesIn } from "../traveller.ts";
import { isValueOf } from "./assumed_value.ts";
import { ADMISSIONS, FIELD_WORDS } from "./disclosure_words.ts";
import type { Opening } from "./opening.ts";

/** The opening repeats the result's preamble, or admits each assumption in other words and says what was assumed. */
export function isDisclosed({ assumptions, preamble }: Evidence, { preambles, sentences }: Opening): boolean {
  if (preamble !== undefined && preambles.has(preamble)) return true;
  return assumptions.every((assumption) =>
    sentences.some((sentence, at) => {
      if (!findPhrases(ADMISSIONS, sentence.words).some(({ value }) => value !== "other")) return false;
      // An admission reaches the sentences beside it, unless it is about something else.
      const isElsewhere = FIELD_WORDS.some(([, topic]) => speaksOf(sentence, topic)) &&
        !isOnTopic(assumption, sentence);
      const reach = isElsewhere ? [sentence] : sentences.slice(Math.max(0, at - 1), at + 2);
      return reach.some((near) => tellsOf(assumption, near));
    })
  );
}

function speaksOf({ words }: Sentence, topic: RegExp | undefined): boolean {
  return words.some(({ text }) => topic?.test(text));
}

function isOnTopic({ field }: Assumption, sentence: Sentence): boolean {
  return speaksOf(sentence, FIELD_WORDS.find(([name]) => name.test(field))?.[1]) ||
    sentence.words.some(({ text }) => text === field);
}

/** A number, a date or a city must be named. For any other value its topic or its reason will do. */
function tellsOf(assumption: Assumption, sentence: Sentence): boolean {
  const { field, value, reason } = assumption;
  const { words, mentions } = sentence;
  if (mentions.some((mention) => isValueOf(assumption, mention))) return true;
  if (typeof value === "number") {
    if (/adult|passenger/.test(field) && partiesIn(words).includes(value)) return true;
    return isOnTopic(assumption, sentence) && words.some((_, at) => readCount(words, at)?.value === value);
  }
  if (typeof value === "string" && isIsoDate(value)) {
    return !mentions.some(({ kind }) => kind === "date") &&
      words.some((_, at) => readDay(words, at)?.day === Number(value.slice(8)));
  }
  const cities = mentions.filter(({ kind }) => kind === "city");
  const cityWords = cities.flatMap(({ data }) => data!.slice(0, 1)).flatMap(({ text }) => nameWords(text!));
  const keys = new Set([...words.map(({ text }) => text), ...cityWords].map(nameKey));
  const has = (text: unknown): boolean => {
    const wanted = nameWords(String(text)).map(nameKey);
    return wanted.length > 0 && wanted.every((key) => keys.has(key));
  };
  if (value !== undefined && [value].flat().every(has)) return true;
  return !(cities.length > 0 && /origin|destination|city/.test(field)) &&
    (isOnTopic(assumption, sentence) || has(reason));
}
