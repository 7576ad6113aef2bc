/** The moment until which a stay can be cancelled. Tutu gives it in UTC, and an answer must not pass that off as local time. */
import { addDays } from "../../language/calendar.ts";
import { anyOf, oneOf, readBefore } from "../../language/text/readers.ts";
import type { Clause } from "../binding/clause.ts";
import { type Datum, heldBy, isDay, isHotel, timeValue } from "../evidence/datum.ts";
import { cuesIn, hasCue, pieceOf, saysOf } from "../match/cues.ts";
import { dataIn, type Mention } from "../match/mention.ts";
import { isAside } from "../match/mood.ts";
import { type Court, derived, eachValue, flagged, type Judge, type Verdict } from "./claim.ts";
import { formatValue } from "./format_value.ts";
import { endOf } from "./ride_role.ts";

const CANCELLING = anyOf("отмен*, отказ*, штраф*, cancel*");
const PAYING = anyOf("оплат*, заплат*, плат*, pay*");
const UNTIL = anyOf("до, после, позже, по, заканчива*, истека*, until, till, before, by, after");
const FROM = anyOf("с, начиная с, from");
const ZONE = oneOf({
  utc: "utc, gmt, по гринвичу",
  moscow: "мск, по москве|московскому, московск* врем*, msk, moscow",
});
const WHOLE_DAY = anyOf("включительно, конца _?, 23 : 59, end of, inclusive, through");
const MOSCOW = 3;
/** A hotel's own zone is not in the results, so a local time may be that of any in Russia. */
const RUSSIAN_OFFSETS = [MOSCOW, 2, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const NOON = 720;
const HOUR_MS = 3_600_000;

export function isDeadline(mention: Mention, { sentence }: Clause): boolean {
  const { words } = sentence;
  const piece = pieceOf(sentence, mention);
  const cue = cuesIn(CANCELLING, words, { first: 0, next: piece.next }).at(-1);
  if (!cue || endOf(mention, sentence, true) || endOf(mention, sentence, false)) return false;
  const isToPay = mention.data.some(({ role }) => role === "payment") &&
    hasCue(PAYING, words, { first: cue.next, next: mention.first });
  if (isToPay) return false;
  const isNear = saysOf(sentence, mention, CANCELLING) ||
    (cue.first > mention.first - 16 &&
      !words.slice(cue.first, mention.first).some(({ text }) => text === "|"));
  const lead = { first: Math.min(cue.first, piece.first), next: mention.first };
  return isNear && (hasCue(UNTIL, words, lead) || (cue.first > mention.first && hasCue(FROM, words, lead)));
}

export const judgeDeadlines: Judge = eachValue({ date: "date", time: "time" }, (mention, clause, court) => {
  if (!isDeadline(mention, clause)) return undefined;
  const { sentence } = clause;
  const deadlines = deadlinesOf(clause, court);
  const fitting = deadlines.filter((deadline) =>
    localForms(deadline, mention, clause).some((local) => isValueOf(local, mention, clause))
  );
  if (fitting.length > 0) return derived(fitting.slice(-1));
  const inProse = mention.data.filter(({ loose, role }) => loose && !role);
  if (inProse.length > 0) return { status: "confirmed", match: "exact", places: inProse.slice(-1) };
  if (deadlines.length === 0 && mention.data.length > 0) return undefined;
  return isAside(sentence, mention) ? undefined : wrong(mention, clause, deadlines, court);
});

function deadlinesOf({ subjects, mentions }: Clause, { index }: Court): Datum[] {
  const hotels = [...subjects].filter(isHotel);
  const all = heldBy(hotels.length > 0 ? hotels : index.subjects, "date").filter(({ role }) =>
    role === "deadline"
  );
  const ofRate = all.filter(({ fare }) =>
    fare && dataIn(mentions, "price").some((price) => price.fare === fare)
  );
  return ofRate.length > 0 ? ofRate : all;
}

/** The deadline as a clock in the zone named would show it, in ISO form. */
function localForms({ text }: Datum, mention: Mention, { sentence }: Clause): string[] {
  if (!text!.endsWith("Z")) return [text!];
  const zone =
    cuesIn(ZONE, sentence.words, { first: mention.next, next: pieceOf(sentence, mention).next })[0]?.value ??
      cuesIn(ZONE, sentence.words, pieceOf(sentence, mention)).at(-1)?.value;
  const offsets = zone === "utc" ? [0] : zone === "moscow" ? [MOSCOW] : RUSSIAN_OFFSETS;
  return offsets.map((hours) => new Date(Date.parse(text!) + hours * HOUR_MS).toISOString());
}

/** A deadline at midnight ends one day and opens the next, and a penalty starts on the day after any other. */
function isValueOf(local: string, mention: Mention, { sentence }: Clause): boolean {
  const { kind, value } = mention;
  const [day, minutes] = [local.slice(0, 10), timeValue(local)];
  if (kind === "time") return value === minutes || value === (minutes + 1439) % 1440;
  const isWholeDay = saysOf(sentence, mention, WHOLE_DAY);
  const opensPenalty = minutes > 0 && readBefore(FROM, sentence.words, mention.first, 2) !== undefined;
  const isDayBefore = (isWholeDay || minutes === 0) && isDay(value, addDays(day, -1));
  const isSameDay = (!isWholeDay || minutes > NOON) && isDay(value, day);
  return isDayBefore || isSameDay || (opensPenalty && isDay(value, addDays(day, 1)));
}

function wrong(mention: Mention, clause: Clause, deadlines: readonly Datum[], { language }: Court): Verdict {
  const times = new Set(
    deadlines.flatMap((deadline) => localForms(deadline, mention, clause)).map(timeValue),
  );
  const expected = mention.kind === "time" && times.size === 1
    ? { text: formatValue("time", [...times][0]!, undefined, language), places: deadlines.slice(-1) }
    : undefined;
  return flagged(deadlines.length > 0 ? "contradicted" : "not_found", deadlines.slice(-1), expected);
}
