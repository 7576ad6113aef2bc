import { addDays, dateParts, daysBetween } from "../../language/calendar.ts";
import type { DateMention } from "../../traveller/dates/resolve_dates.ts";
import { resolvePeriod } from "../../traveller/dates/resolve_sense.ts";
import type { Inquiry } from "./inquiry.ts";
import { mentionOf, saidDays } from "./said_days.ts";

/** «на весь сентябрь» */
const WHOLE: readonly string[] = ["весь", "целый", "всю", "целую", "whole", "entire"];
/** «до конца месяца», «до конца сентября» */
const UNTIL: readonly string[] = ["до", "конца", "until", "till"];

/** «Отель на 12 сентября» and «на 10 и 11 мая» name nights, and check-out is the morning after. */
export function isLastNight({ request, search }: Inquiry, date: string): boolean {
  const { starts, ends } = saidDays(request);
  if (search.kind !== "hotel" || ends.length + request.stays.length > 0) return false;
  const namesNight = ({ preposition, link, sense }: DateMention): boolean =>
    link === "and" || ["на", "for", "on", "ночь"].includes(preposition) ||
    (sense.is === "offset" && preposition !== "с" && preposition !== "from");
  return mentionOf(starts.filter(namesNight), addDays(date, -1)) !== undefined;
}

/** The words leave room for this day without naming it. */
export function mayBeMeant(
  { request, search }: Inquiry,
  date: string,
  isEnd: boolean,
  start?: string,
): boolean {
  const { periods, ranges, starts, ends } = saidDays(request);
  if (request.looseNumbers.includes(dateParts(date).day)) return true;
  if (
    isEnd && start !== undefined && request.looseNumbers.includes(daysBetween(start, date)) &&
    request.messages.length + request.stays.length > 1
  ) return true;
  const isFlexible = request.signals.has("flexible");
  const isWithin = (from: string | undefined, to: string | undefined): boolean =>
    (from ?? date) <= date && date <= (to ?? date);
  const inRange = ranges.some(([from, to]) =>
    from.dates.length > 0 && to.dates.length > 0 && isWithin(from.dates[0], to.dates[0])
  );
  if (isFlexible && (!isEnd || search.kind === "hotel" || request.signals.has("return"))) {
    if (isEnd && request.stays.length > 0) return false;
    return periods.length + ranges.length === 0 || inRange ||
      periods.some(({ window }) => isWithin(window?.from, window?.to));
  }
  if (isEnd && start !== undefined && periods.some((period) => endsWith(period, start, date))) return true;
  if (search.kind === "hotel") {
    // «На эти выходные» is a stay from Friday or Saturday to Sunday or Monday.
    return starts.length + ends.length === 0 && periods.some(({ sense, window, preposition }) => {
      if (window && WHOLE.includes(preposition)) {
        return isEnd ? isWithin(window.to, addDays(window.to, 1)) : date === window.from;
      }
      if (
        sense.is !== "period" || sense.period.of !== "weekend" || sense.period.ahead === undefined || !window
      ) return false;
      return isEnd
        ? isWithin(window.to, addDays(window.to, 1))
        : isWithin(addDays(window.from, -1), window.from);
    });
  }
  // «Поезд 15-17 мая», with no way back and no stay, offers a choice of days.
  const isChoice = !request.signals.has("return") && search.arguments.end_date?.value === undefined &&
    ranges.some(([from]) =>
      from.scope.domain !== "hotel" && !["с", "со", "from"].includes(from.preposition)
    ) &&
    !request.messages.some(({ scopes }) => scopes.domains.has("hotel"));
  return isChoice && inRange;
}

/** A trip «до конца месяца» ends on the last day of the month that it starts in, or the morning after. */
function endsWith({ sense, window, preposition }: DateMention, start: string, date: string): boolean {
  if (sense.is !== "period" || !UNTIL.includes(preposition)) return false;
  return [window, resolvePeriod(sense.period, start)].some((period) =>
    period && [period.to, addDays(period.to, 1)].includes(date)
  );
}
