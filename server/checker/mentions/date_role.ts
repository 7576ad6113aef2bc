import { findPhrases } from "../../language/text/phrase_table.ts";
import { textAt } from "../../language/text/tokenize.ts";
import { LABEL_MARK } from "../answer/table_rows.ts";
import type { Words } from "../answer/words.ts";
import type { Role } from "../evidence/datum.ts";
import { MOVEMENT } from "./cue_words.ts";
import type { Mention } from "./mention.ts";
import { AT, type Scene } from "./nearest_cue.ts";
import { speaksOfArrival } from "./time_role.ts";

export function dateRole(scene: Scene, date: Mention, mentions: readonly Mention[]): Role | undefined {
  const { words, parts } = scene;
  if (isNightBefore(words, date)) return undefined;
  const gapTo = (time: Mention): Words =>
    time.first >= date.next ? words.slice(date.next, time.first) : words.slice(time.next, date.first);
  const beside = mentions.filter((other) =>
    other.kind === "time" && gapTo(other).length <= 2 &&
    gapTo(other).every(({ text }) =>
      ["в", "at", "on", "(", "уже"].includes(text) || (",:".includes(text) && other.first >= date.next)
    )
  );
  const time = beside.find((other) => other.first >= date.next) ?? beside[0];
  if (time?.role && !(time.range === "high" && textAt(words, date.first - 1) !== "(")) return time.role;
  const part = parts[date.first]!;
  const preposition = textAt(words, date.first - 1);
  const cues = findPhrases(MOVEMENT, words, part.first, date.first);
  if (["на", "for"].includes(preposition)) {
    return cues.length === 0 ? "departure" : undefined;
  }
  if (
    cues.length === 0 && mentions.some(({ kind, next }) => kind === "number" && next === date.first) &&
    !speaksOfArrival(words.slice(date.next, part.next))
  ) return "departure";
  const isHeader = preposition === LABEL_MARK && cues.length === 1;
  const cue = cues.at(-1);
  return cue && (isHeader || (!words[cue.first]!.label && date.first - cue.next <= 6))
    ? cue.value
    : undefined;
}

/** «В ночь на 26 августа» is a night that starts the day before. */
function isNightBefore(words: Words, { first }: Mention): boolean {
  return textAt(words, first - 1) === "на" && /^(?:ноч|\d)/.test(textAt(words, first - 2));
}

/** The time that makes one moment with the date: «11.09 в 09:50», «11.09 09:50», «в 09:50 11 сентября». */
export function timeOf({ words, mentions }: Scene, date: Mention): number | undefined {
  const times = mentions.filter(({ kind }) => kind === "time");
  if (times.length === 0 || isNightBefore(words, date)) return undefined;
  if (AT.has(textAt(words, date.next))) {
    return times.find(({ first }) => first === date.next + 1)?.value;
  }
  const touching = times.filter(({ first, next }) => first === date.next || next === date.first);
  // The one date of «19:20–08:05 10 сентября» is the whole ride's.
  return touching.length === 1 && !endsSpan(words, touching[0]!, times) ? touching[0]!.value : undefined;
}

function endsSpan(words: Words, time: Mention, times: readonly Mention[]): boolean {
  return times.some(({ next }) => next === time.first - 1 && textAt(words, next) !== ",");
}
