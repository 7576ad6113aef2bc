import { phraseSet } from "../../language/text/phrase_table.ts";
import { outdone } from "../background.ts";
import { isCorrected } from "../corrections.ts";
import { type Utterance, wordSet } from "../utterance.ts";
import { besideThePoint } from "./beside_the_point.ts";
import { joinWeekdays } from "./join_weekdays.ts";
import type { DateMention } from "./resolve_dates.ts";

export interface SettledDates {
  readonly standing: readonly DateMention[];
  /** Refused or taken back. */
  readonly withdrawn: readonly DateMention[];
}

const MOVED = phraseSet("перенес*|перенос*|поменя*|измени*|сдвин*|move*|change*|reschedule*");
const BUSY = phraseSet(
  "не могу|можем|смогу|сможем|подход*|получ*|выйдет|выходит|вариант|успе*, никак, занят~, работаю|работаем, отпада*, " +
    "doesnt|wont work, is out, is no good",
);
const BEFORE_BUSY = wordSet("я мы уже еще точно совсем у меня нас -");
const BIRTH = phraseSet("родил*, дата рождения, born");
const NEIGHBOURS = 4;

/** Drops what was refused or corrected, and joins a weekday to the date that it was said with. */
export function settleDates(utterance: Utterance, mentions: readonly DateMention[]): SettledDates {
  const days = mentions.filter(({ dates, weak }) => dates.length > 0 && !weak);
  const withdrawn = new Set(outdone(utterance, days, ({ role }) => role === "end"));
  for (const day of besideThePoint(utterance, days)) withdrawn.add(day);
  const adjusted = [...mentions];
  mentions.forEach((mention, index) => {
    const next = mentions[index + 1];
    if (isRefused(utterance, mention, mentions[index - 1], next)) withdrawn.add(mention);
    if (next && mention.preposition.match(/^(?:с|со|from)$/) && ["на", "to"].includes(next.preposition)) {
      if (!utterance.has(MOVED, mention.first - 6, mention.first)) return;
      withdrawn.add(mention);
      adjusted[index + 1] = { ...next, role: undefined, link: undefined };
    }
  });
  mentions.forEach((mention, index) => {
    const previous = mentions[index - 1];
    if (!previous || mention.weak || withdrawn.has(mention) || !isCorrected(utterance, previous, mention)) {
      return;
    }
    // «в пятницу, то есть 15 мая» says one day twice.
    if ((previous.sense.is === "weekday") !== (mention.sense.is === "weekday") && agree(previous, mention)) {
      return;
    }
    const replaced = replacedBy(mentions, index);
    for (const old of replaced) withdrawn.add(old);
    if (replaced.length === 1 && !mention.role) adjusted[index] = { ...mention, role: replaced[0]!.role };
  });
  // After «не в эту субботу», «в следующую» has one reading left.
  const ruledOut = new Set([...withdrawn].map(({ dates }) => dates[0]));
  const standing = adjusted.filter((_, index) => !withdrawn.has(mentions[index]!))
    .map((mention) => ({
      ...mention,
      dates: mention.dates.filter((date, at) => at === 0 || !ruledOut.has(date)),
    }));
  return { standing: joinWeekdays(utterance, standing), withdrawn: [...withdrawn] };
}

function agree(a: DateMention, b: DateMention): boolean {
  return a.dates.some((date) => b.dates.includes(date));
}

function isRefused(
  utterance: Utterance,
  mention: DateMention,
  previous?: DateMention,
  next?: DateMention,
): boolean {
  if (mention.weak) return false;
  if (utterance.has(BIRTH, mention.first - 3, mention.first)) return true;
  const cue = mention.first - (["на", "в", "во", "с", "the", "on"].includes(mention.preposition) ? 2 : 1);
  if (["не", "кроме", "вместо", "not", "except"].includes(utterance.text(cue))) {
    return utterance.text(cue - 1) !== "если";
  }
  if (utterance.text(cue) === "of" && utterance.text(cue - 1) === "instead") return true;
  // «25-го не могу, давай 26-го». With no other date, the negation is about something else.
  const isAlone = previous === undefined && next === undefined;
  return !isAlone && utterance.at(BUSY, utterance.skip(BEFORE_BUSY, mention.next)) !== undefined;
}

/** A new range replaces the range before it; a new date, the last one of its role. */
function replacedBy(mentions: readonly DateMention[], index: number): DateMention[] {
  const mention = mentions[index]!;
  const before = mentions.slice(Math.max(0, index - NEIGHBOURS), index);
  const last = before.at(-1)!;
  if (mentions[index + 1]?.link === "range") return last.link === "range" ? before.slice(-2) : [last];
  if (mention.role === "end") return before.filter(({ role }) => role === "end").slice(-1);
  if (mention.role === "start") return before.filter(({ role }) => role !== "end").slice(-1);
  const restated = before.at(-2);
  return restated?.sense.is === "weekday" && last.first - restated.next < 2 ? [restated, last] : [last];
}
