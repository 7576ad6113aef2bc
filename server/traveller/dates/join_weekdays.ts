import { weekdayOf } from "../../language/calendar.ts";
import { phraseSet } from "../../language/text/phrase_table.ts";
import { placeNamed } from "../../language/entities/known_place.ts";
import { type Utterance, wordSet } from "../utterance.ts";
import type { DateMention } from "./resolve_dates.ts";

const BETWEEN_DAY_AND_DATE = wordSet(
  ", ( ) - : . в во на это то есть будет же как раз утром вечером днем ночью on the that thats is its a morning evening night",
);
/** A date after these is the occasion, and a weekday elsewhere in the sentence may be the day of travel. */
const OCCASION = phraseSet(
  "к, до, после, перед, концерт*, свадьб*, встреч*, конференци*, экзамен*, юбиле*, рождения, матч*, быть, " +
    "или, либо, by, before, after, wedding, meeting, concert, conference, or",
);
const AFTER_DAY_OF_TRAVEL = phraseSet(
  "утром|вечером|днем|ночью, из, нуж*|надо|хочу|хотим, еду|едем|лечу|летим|выезжа*|вылет*, поезд*|самолет*|автобус*|рейс*, " +
    "morning|evening|night|from|train|flight|bus|please",
);

function isDated({ sense, dates, weak }: DateMention): boolean {
  return !weak && dates.length > 0 &&
    (sense.is === "day" || (sense.is === "offset" && sense.from === "today"));
}

/** A weekday said with a date is one mention, which has a fault when the two disagree. */
export function joinWeekdays(utterance: Utterance, mentions: readonly DateMention[]): DateMention[] {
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

/** In «в воскресенье там забег» the weekday is about something else. */
function isDayOfTravel(utterance: Utterance, { next }: DateMention): boolean {
  return !utterance.isWord(next) ||
    Boolean(utterance.at(AFTER_DAY_OF_TRAVEL, next) ?? placeNamed(utterance.text(next)));
}

function isSaidWith(utterance: Utterance, weekday: DateMention, date: DateMention, single: boolean): boolean {
  const [left, right] = weekday.first < date.first ? [weekday, date] : [date, weekday];
  if (right.link) return false;
  const differ = weekday.role !== undefined && date.role !== undefined && weekday.role !== date.role;
  if (utterance.skip(BETWEEN_DAY_AND_DATE, left.next, 1, 5) >= right.first) {
    if (left === weekday) return true;
    // «5 сентября, в воскресенье там забег» and «сегодня, в пятницу надо быть в Казани» go on to another day.
    const goesOn = !utterance.sameClause(date.first, weekday.first) && utterance.isWord(weekday.next) &&
      (!isDayOfTravel(utterance, weekday) || (date.sense.is === "offset" && date.sense.days[0] === 0));
    return !differ && !goesOn;
  }
  if (!single || date.sense.is !== "day" || weekday.role === "end" || date.role === "end") return false;
  return isDayOfTravel(utterance, weekday) && utterance.sameSentence(left.first, right.first) &&
    !utterance.has(OCCASION, left.first - 3, right.next + 3);
}
