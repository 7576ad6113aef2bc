import { findPhrases, phraseGroups, phraseSet } from "../../language/phrase_table.ts";
import type { PlacedBinding } from "../binding/bind_answer.ts";
import { DOMAIN_NOUNS } from "../binding/binding_words.ts";
import { isAnchor } from "../binding/split_clauses.ts";
import { dataOf } from "../evidence/datum.ts";
import { OTHER_EVENTS } from "../mentions/cue_words.ts";
import type { Stated } from "../mentions/read_cues.ts";

const HOTEL_HOURS = phraseSet(
  "заселени*, заезд в отель, выезд из отеля, hotel check in|out, hotel checkin|checkout",
);
const ZONES = phraseGroups({
  moscow: "мск, msk, по москве|московскому, moscow time",
  other:
    "по _ времени, по местному, местн* врем*, по екатеринбургу|новосибирску|самаре|калининграду, часов* пояс*, local time, utc, gmt",
});
const MOSCOW_OFFSET = "+03:00";
const DAY = 1440;

/** Whether a time that the ride or the hotel does not have is the time of something else. `isAside` is a question or a denial. */
export function isTimeExcused(
  time: Stated,
  binding: PlacedBinding,
  aboutHotel: boolean,
  isAside: boolean,
): boolean {
  const { value, first, next, advised, negated, step, range } = time;
  const { words } = binding.clause.sentence;
  return advised || isShifted(time, binding) || isOwnPlan(time, binding) ||
    isInOtherZone(time, binding, aboutHotel) ||
    (!aboutHotel && findPhrases(HOTEL_HOURS, words, first - 4, next + 2).length > 0) ||
    (value % 30 === 0 && (isAside || (negated !== undefined && step === 60) ||
      (range !== undefined && binding.by !== "anchor" && isWindow(time, binding))));
}

/** «Вставать придётся около 4:30», «на встречу в 10:00»: said of no ride, and neither a departure nor an arrival. */
function isOwnPlan(time: Stated, binding: PlacedBinding): boolean {
  const { approximate, role, range, value } = time;
  return (approximate && !role && !isBesideName(time, binding)) ||
    ((!role || range !== undefined) && value % 15 === 0 && isOfOtherEvent(time, binding));
}

/** Whether the value's part of the sentence speaks of an appointment or of opening hours, and of no offer. */
export function isOfOtherEvent(mention: Stated, binding: PlacedBinding): boolean {
  const { words, parts } = binding.clause.sentence;
  const { first, next } = parts[mention.first]!;
  return findPhrases(OTHER_EVENTS, words, first, next).length > 0 &&
    findPhrases(DOMAIN_NOUNS, words, first, next).length === 0 && !isBesideName(mention, binding);
}

function isBesideName(
  { first }: Stated,
  { clause: { sentence: { parts, mentions } } }: PlacedBinding,
): boolean {
  return mentions.some((other) => isAnchor(other) && parts[other.first] === parts[first]);
}

/**
 * «В 19:20, это 21:20 по Екатеринбургу»: a ride's time moved by whole hours. A Moscow time that is called so has
 * no other zone to be in, and the zone of a hotel's deadline is not known.
 */
function isInOtherZone(
  { value, first }: Stated,
  { clause: { sentence: { words, parts } }, subjects, named }: PlacedBinding,
  aboutHotel: boolean,
): boolean {
  const part = parts[first]!;
  const zones = findPhrases(ZONES, words, part.first, part.next + 2);
  if (zones.length === 0 || aboutHotel) return zones.length > 0;
  const isMoscow = zones.every((zone) => zone.value === "moscow");
  return [...subjects, ...named.slice(-4).flat()].some((subject) =>
    dataOf(subject, "time").some((held) =>
      held.value !== value && (held.value - value) % 60 === 0 &&
      !(isMoscow && held.text?.endsWith(MOSCOW_OFFSET))
    )
  );
}

/** «Регистрация закроется за 40 минут до вылета, в 08:15»: a ride's time, moved by a span in the same sentence. */
function isShifted({ value, first }: Stated, { clause: { sentence }, named }: PlacedBinding): boolean {
  const span = sentence.mentions.findLast((other) => other.kind === "duration" && other.first < first);
  if (!span || span.value % 5 !== 0 || span.difference === "certain") return false;
  return named.slice(-4).flat().some((subject) =>
    !dataOf(subject, "duration").some((own) => own.value === span.value) &&
    dataOf(subject, "time").some((time) =>
      (time.value + (time.role === "arrival" ? span.value : DAY - span.value)) % DAY === value
    )
  );
}

/** «С 6:00 до 7:00» as a part of the day, with no price beside it. */
function isWindow(time: Stated, { clause }: PlacedBinding): boolean {
  return clause.mentions.every(({ kind, value }) =>
    kind === "time" ? value % 30 === 0 : kind !== "price" && kind !== "duration"
  ) && time.step === 1;
}
