import { findPhrases, matchPhraseBefore, phraseGroups, phraseSet } from "../../language/text/phrase_table.ts";
import type { PlacedBinding } from "../binding/bind_answer.ts";
import { DOMAIN_NOUNS } from "../binding/binding_words.ts";
import { isAnchor } from "../binding/split_clauses.ts";
import { dataOf } from "../evidence/datum.ts";
import { OTHER_EVENTS } from "../mentions/cue_words.ts";
import type { Stated } from "../mentions/read_cues.ts";

const HOTEL_HOURS = phraseSet(
  "заселени*, заезд в отель, выезд из отеля, hotel check in|out, hotel checkin|checkout",
);
const FROM_THEN = phraseSet("с, после, from, after");
const EVEN_AT = phraseSet("и|даже|хоть в, even at");
const ZONES = phraseGroups({
  moscow: "мск, msk, по москве, по московскому времени?, moscow time, utc|gmt + 3",
  local: "по местному времени?, местн* врем*, local time",
  other: "по _ времени, по екатеринбургу|новосибирску|самаре|калининграду, часов* пояс*, utc, gmt",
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
    (aboutHotel
      ? isGuestsArrival(time, binding)
      : findPhrases(HOTEL_HOURS, words, first - 4, next + 2).length > 0) ||
    (value % 30 === 0 && (isAside || (negated !== undefined && step === 60) ||
      (range !== undefined && binding.by !== "anchor" && isWindow(time, binding))));
}

/** «Вставать придётся около 4:30», «на встречу в 10:00»: said of no ride, and neither a departure nor an arrival. */
function isOwnPlan(time: Stated, binding: PlacedBinding): boolean {
  const { approximate, role, range, value } = time;
  return (approximate && !role && !isBesideName(time, binding)) ||
    ((!role || range !== undefined) && value % 15 === 0 && isOfOtherEvent(time, binding));
}

/** «Ваш приезд в 19:00 — не проблема», «заселят и в 23:00»: when the guest comes, and not when check-in opens. */
function isGuestsArrival(
  { value, role, stayRole, first }: Stated,
  { clause: { sentence: { words } } }: PlacedBinding,
): boolean {
  const isComing = role === "arrival" && !stayRole && !matchPhraseBefore(FROM_THEN, words, first, 1);
  return value % 30 === 0 &&
    (isComing || (stayRole !== "arrival" && matchPhraseBefore(EVEN_AT, words, first, 2) !== undefined));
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
 * «В 19:20, это 21:20 по Екатеринбургу»: a ride's time moved by whole hours. Tutu's times are local ones,
 * and the zone of a hotel's deadline is not known.
 */
function isInOtherZone(
  { value, first }: Stated,
  { clause: { sentence: { words, parts } }, subjects, named }: PlacedBinding,
  aboutHotel: boolean,
): boolean {
  const part = parts[first]!;
  const zones = findPhrases(ZONES, words, part.first, part.next + 2);
  if (zones.length === 0 || aboutHotel) return zones.length > 0;
  const mayDiffer = (moment = ""): boolean =>
    zones.some((zone) =>
      zone.value === "other" || (zone.value === "moscow" && !moment.endsWith(MOSCOW_OFFSET))
    );
  return [...subjects, ...named.slice(-4).flat()].some((subject) =>
    dataOf(subject, "time").some((held) =>
      held.value !== value && (held.value - value) % 60 === 0 &&
      mayDiffer(held.text)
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
