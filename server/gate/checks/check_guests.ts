import type { Party } from "../../traveller/party/party.ts";
import { askUser, dropFilter, type Finding, isObjection, stated, useValue } from "../finding.ts";
import { type Argument, asTexts } from "../search_call.ts";
import { question } from "../wording/questions.ts";
import { allows, count, INFANT_AGE, UNSTATED, wrongCount } from "./headcount.ts";
import type { Inquiry } from "./inquiry.ts";

export function checkGuests(inquiry: Inquiry, adults: Argument, party: Party): Finding[] {
  const { search, language } = inquiry;
  const given = count(adults, 1);
  const agesArgument = search.arguments.children_ages;
  const ages = asTexts(agesArgument?.value).map(Number);
  const { children } = party;
  // «С дочкой» may be two adults.
  const grownChildren = children && !children.sure && ages.length === 0 ? children.count ?? 0 : 0;
  const fits = allows(inquiry, party, given) ||
    (grownChildren > 0 && allows(inquiry, party, given - grownChildren));
  const aboutAges = agesArgument && checkAges(inquiry, agesArgument, ages, party);
  const countsChildren = aboutAges !== undefined && isObjection(aboutAges) && ages.length === 0 &&
    party.totals.includes(given);
  const findings: Finding[] = [];
  if (party.adults[0] === given) findings.push(stated(adults));
  else if ((!fits || countsChildren) && party.adults.length > 0) {
    findings.push(wrongCount(adults, party.adults[0]!));
  } else if (!fits) {
    findings.push(askUser(adults, question(children?.ages.length ? "adults" : "guests", language), UNSTATED));
  }
  if (!aboutAges) return findings;
  // The question about guests already asks for the children's ages.
  const [first] = findings;
  return [
    ...findings,
    first?.kind === "ask_user" && aboutAges.kind === "ask_user"
      ? { ...aboutAges, ask: first.ask }
      : aboutAges,
  ];
}

function checkAges(
  { language, request }: Inquiry,
  argument: Argument,
  ages: readonly number[],
  party: Party,
): Finding | undefined {
  const { children, split } = party;
  if (!children || children.count === 0) {
    const isUnread = ages.every((age) => request.looseNumbers.includes(age));
    return isUnread ? undefined : dropFilter(argument, "The traveller named no children.");
  }
  if (ages.length === 0 && (!children.sure || split)) return undefined;
  // «ой, уже семь» corrects an age with a number that nothing else explains.
  const unread = request.messages.length > 1 ? request.messages.at(-1)!.looseNumbers : [];
  const isCorrected = ages.length === children.ages.length && ages.some((age) => unread.includes(age)) &&
    ages.every((age) => unread.includes(age) || children.ages.includes(age));
  if (isCorrected) return undefined;
  const unmatched = [...children.ages];
  const extra = ages.filter((age) => {
    // A child under a year is 0 to some agents and 1 to others.
    const near = age === 1 ? [0] : children.nearBirthday ? [age + 1, age - 1] : [];
    const at = [age, ...near].map((said) => unmatched.indexOf(said)).find((index) => index >= 0) ?? -1;
    return at < 0 || unmatched.splice(at, 1).length === 0;
  });
  const isComplete = children.ages.length >= (children.count ?? 1);
  const unaged = Math.max(0, (children.count ?? Infinity) - children.ages.length);
  const isExplained = (age: number): boolean =>
    children.hinted === true || request.looseNumbers.includes(age) ||
    (children.infants > 0 && age < INFANT_AGE) ||
    (children.ages.length === 1 && children.ages[0] === age);
  if (
    extra.length <= unaged && extra.every(isExplained) &&
    (split || (unmatched.length === 0 && ages.length >= (children.count ?? 1)))
  ) {
    return isComplete ? stated(argument) : undefined;
  }
  return isComplete
    ? useValue(argument, children.ages, `The traveller's children are aged ${children.ages.join(", ")}.`)
    : askUser(argument, question("ages", language), "The traveller did not give every child's age.");
}
