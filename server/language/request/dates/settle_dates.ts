import { weekdayOf } from "../../calendar.ts";
import { phraseSet } from "../../phrase_table.ts";
import { isCorrected } from "../corrections.ts";
import { stanceOf } from "../stance.ts";
import { type Utterance, wordSet } from "../utterance.ts";
import type { DateMention } from "./resolve_dates.ts";

export interface SettledDates {
  readonly standing: readonly DateMention[];
  /** Refused or taken back. */
  readonly withdrawn: readonly DateMention[];
}

const BETWEEN_DAY_AND_DATE = wordSet(
  ", ( ) - : . в во на это то есть будет же как раз утром вечером днем ночью on the that thats is its a morning evening night",
);
const MOVED = phraseSet("перенес*|перенос*|поменя*|измени*|сдвин*|move*|change*|reschedule*");
/** A date after these is the occasion, and a weekday elsewhere in the sentence may be the day of travel. */
const OCCASION = phraseSet(
  "к, до, после, перед, концерт*, свадьб*, встреч*, конференци*, экзамен*, юбиле*, рождения, матч*, быть, " +
    "или, либо, by, before, after, wedding, meeting, concert, conference, or",
);
const NEIGHBOURS = 4;

/** Drops what was refused or corrected, and joins a weekday to the date that it was said with. */
export function settleDates(utterance: Utterance, mentions: readonly DateMention[]): SettledDates {
  const withdrawn = new Set<DateMention>();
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
  const cue = mention.first - (["на", "в", "во", "с", "the", "on"].includes(mention.preposition) ? 2 : 1);
  if (["не", "кроме", "вместо", "not", "except"].includes(utterance.text(cue))) {
    return utterance.text(cue - 1) !== "если";
  }
  if (utterance.text(cue) === "of" && utterance.text(cue - 1) === "instead") return true;
  // «25-го не могу, давай 26-го». With no other date, the negation is about something else.
  const isAlone = previous === undefined && next === undefined;
  return !isAlone && /^(?:могу|можем|подход|получ|вариант|успе)/.test(utterance.text(mention.next + 1)) &&
    (utterance.text(mention.next) === "не" || stanceOf(utterance, mention) === "refused");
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

function isDated({ sense, dates, weak }: DateMention): boolean {
  return !weak && dates.length > 0 &&
    (sense.is === "day" || (sense.is === "offset" && sense.from === "today"));
}

function joinWeekdays(utterance: Utterance, mentions: readonly DateMention[]): DateMention[] {
  const joined: (DateMention | undefined)[] = [...mentions];
  const single = mentions.filter(({ weak }) => !weak).length === 2;
  mentions.forEach((mention, index) => {
    if (mention.sense.is !== "weekday") return;
    const { weekday } = mention.sense;
    const fits = ({ dates }: DateMention): boolean => dates.some((date) => weekdayOf(date) === weekday);
    const partners = [index + 1, index - 1].filter((at) => {
      const other = mentions[at];
      return other !== undefined && isDated(other) && isSaidWith(utterance, mention, other, single);
    });
    const at = partners.find((at) => fits(mentions[at]!)) ?? partners[0];
    if (at === undefined) return;
    const partner = joined[at]!;
    const role = partner.role ?? mention.role;
    const link = partner.link ?? (at > index ? mention.link : undefined);
    joined[index] = undefined;
    if (fits(partner)) {
      joined[at] = {
        ...partner,
        role,
        link,
        dates: partner.dates.filter((date) => weekdayOf(date) === weekday),
      };
      return;
    }
    // «с пятницы по воскресенье, 16-18 октября»: the weekday belongs to the other end of the range.
    const otherEnd = partner.link ? mentions[at - 1] : mentions[at + 1]?.link ? mentions[at + 1] : undefined;
    if (otherEnd && isDated(otherEnd) && fits(otherEnd)) return;
    joined[at] = {
      ...partner,
      role,
      link,
      fault: partner.fault ?? { is: "weekday", date: partner.dates[0]!, weekday },
    };
  });
  return joined.filter((mention) => mention !== undefined);
}

function isSaidWith(utterance: Utterance, weekday: DateMention, date: DateMention, single: boolean): boolean {
  const [left, right] = weekday.first < date.first ? [weekday, date] : [date, weekday];
  if (right.link) return false;
  const differ = weekday.role !== undefined && date.role !== undefined && weekday.role !== date.role;
  if (utterance.skip(BETWEEN_DAY_AND_DATE, left.next, 1, 5) >= right.first) {
    // «сегодня, в пятницу надо быть в Казани» only tells the time of writing.
    return !(differ && right === weekday) &&
      !(date.sense.is === "offset" && date.sense.days[0] === 0 && right === weekday &&
        weekday.preposition === "в" && utterance.isWord(weekday.next));
  }
  if (!single || date.sense.is !== "day" || weekday.role === "end" || date.role === "end") return false;
  return utterance.sameSentence(left.first, right.first) &&
    !utterance.has(OCCASION, left.first - 3, right.next + 3);
}
