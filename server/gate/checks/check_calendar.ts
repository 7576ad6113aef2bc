import { askUser, conflict, type Finding, type Objection } from "../finding.ts";
import { type Argument, dateOf } from "../search_call.ts";
import { dateQuestion, faultQuestion, orderQuestion } from "../wording/questions.ts";
import type { Inquiry } from "../inquiry.ts";

export const ENDS_EARLY = "The trip ends before it starts.";

/**
 * Adds the faults that need none of the traveller's words: a date that is missing, impossible or past. Nothing gets
 * past these. Where the words already gave an objection to that field, it stands, since it may know the right date.
 */
export function checkCalendar(inquiry: Inquiry, findings: readonly Finding[]): Finding[] {
  const faults = calendarFaults(inquiry);
  const merged = findings.map((finding): Finding => {
    const fault = faults.find(({ field }) => field === finding.field);
    if (!fault) return finding;
    return finding.kind === "stated" ? fault : { ...finding, final: true };
  });
  return [...merged, ...faults.filter((fault) => !findings.some(({ field }) => field === fault.field))];
}

function calendarFaults(inquiry: Inquiry): Objection[] {
  const { search, language } = inquiry;
  const { start_date: start, end_date: end } = search.arguments;
  const isHotel = search.kind === "hotel";
  const faults = [start, isHotel || search.hasEnd ? end : undefined]
    .flatMap((one) => (one && faultOf(inquiry, one, dateQuestion(search, one === end, language))) ?? []);
  const { start: from, end: to } = search;
  if (faults.length === 0 && from && to && (isHotel ? to <= from : to < from)) {
    faults.push(
      conflict(end!, orderQuestion(from, to, isHotel, language), ENDS_EARLY),
    );
  }
  return faults.map((fault) => ({ ...fault, final: true }));
}

function faultOf({ today, language }: Inquiry, argument: Argument, ask: string): Objection | undefined {
  if (argument.value === undefined) return askUser(argument, ask, "The search needs this date.");
  const date = dateOf(argument);
  if (date === undefined) return askUser(argument, ask, "This is no calendar date in the form YYYY-MM-DD.");
  if (date >= today.date || today.candidates.includes(date)) return undefined;
  const why = `This date has passed: today is ${today.date}.`;
  return askUser(argument, faultQuestion({ is: "past", date }, language, today.date), why);
}
