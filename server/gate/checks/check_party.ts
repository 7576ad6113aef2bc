import type { Party } from "../../language/request/party/party.ts";
import { askUser, dropFilter, type Finding, isObjection, stated, useValue } from "../finding.ts";
import { type Argument, asNumber, asTexts } from "../search_call.ts";
import { question } from "../wording/questions.ts";
import type { Inquiry } from "./inquiry.ts";

const NOBODY: Party = { adults: [], plausible: [], totals: [], split: false };

/** Tutu's limit for one hotel or railway search: a larger party has to be searched in parts. */
const LARGEST_SEARCH = 6;
const ADULT_FARE_AGE = 12;
/** Bus carriers draw the line between a child and an adult anywhere from here up. */
const EARLIEST_BUS_ADULT_AGE = 10;
const INFANT_AGE = 2;
const UNSTATED = "The traveller did not say how many are going.";

export function checkParty(inquiry: Inquiry): Finding[] {
  const { search, request } = inquiry;
  const { adults, children, infants } = search.arguments;
  if (!adults) return [];
  const isLeftAtOne = count(adults, 1) === 1 && count(children, 0) + count(infants, 0) === 0;
  if (search.kind === "transport" && isLeftAtOne) return [];
  const check = search.kind === "hotel" ? checkGuests : checkPassengers;
  const readings = (request.parties.length > 0 ? request.parties : [NOBODY]).toReversed().map((party) =>
    check(inquiry, adults, party)
  );
  return readings.find((findings) => !findings.some(isObjection)) ?? readings[0]!;
}

function count(argument: Argument | undefined, fallback: number): number {
  return asNumber(argument?.value) ?? fallback;
}

/** Whether the party can have this many adults, where the words leave any room. */
function allows({ request }: Inquiry, party: Party, adults: number): boolean {
  const largest = Math.max(0, ...party.adults);
  const isPart = (party.split || largest > LARGEST_SEARCH) && adults <= largest;
  const isUnread = party.adults.length === 0 && request.looseNumbers.includes(adults);
  return party.adults.includes(adults) || party.plausible.includes(adults) || isPart || isUnread;
}

function checkGuests(inquiry: Inquiry, adults: Argument, party: Party): Finding[] {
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

function wrongCount(argument: Argument, expected: number): Finding {
  return useValue(argument, expected, `The traveller's words give ${expected}.`);
}

function checkPassengers(inquiry: Inquiry, adults: Argument, party: Party): Finding[] {
  const { children, infants } = inquiry.search.arguments;
  const [givenAdults, givenChildren, givenInfants] = [
    count(adults, 1),
    count(children, 0),
    count(infants, 0),
  ];
  const minors = party.children;
  const ages = minors?.ages ?? [];
  const said = {
    all: minors ? minors.count ?? Math.max(givenChildren + givenInfants, ages.length, 1) : 0,
    infants: Math.max(minors?.infants ?? 0, ages.filter((age) => age < INFANT_AGE).length),
    teens: ages.filter((age) => age >= (infants ? ADULT_FARE_AGE : EARLIEST_BUS_ADULT_AGE)).length,
  };
  const unaged = Math.max(0, said.all - Math.max(ages.length, said.infants));
  const holds = (moved: number): boolean => allows(inquiry, party, givenAdults - moved);
  const upTo = (most: number): number[] => Array.from({ length: Math.min(most, 9) + 1 }, (_, moved) => moved);

  // A railway search counts seats and has no field for children.
  if (!children) return upTo(said.all).some(holds) ? confirm(adults, party) : [miscounted(adults, party, 0)];

  const seated = said.all - said.infants;
  const mayBeAdults = minors?.sure ? said.teens : said.teens + unaged;
  const fits = upTo(mayBeAdults).some((moved) => {
    if (!holds(moved) || (infants && moved < said.teens)) return false;
    const left = givenChildren + givenInfants;
    if (party.split || (!minors?.sure && left === 0)) return left <= said.all;
    if (!infants) return givenChildren >= seated - moved && givenChildren <= said.all - moved;
    return left === said.all - moved && givenInfants >= said.infants && givenInfants <= said.infants + unaged;
  });
  if (fits) return confirm(adults, party);
  const teens = infants ? said.teens : 0;
  const expect = (argument: Argument | undefined, given: number, expected: number): Finding[] => {
    if (!argument || given === expected) return [];
    return [
      minors ? wrongCount(argument, expected) : dropFilter(argument, "The traveller named no children."),
    ];
  };
  const countsChildren = party.totals.includes(givenAdults) && party.adults[0] !== givenAdults - teens &&
    said.all > 0;
  return [
    ...(holds(teens) && !countsChildren) || (givenAdults === 1 && party.adults.length === 0)
      ? []
      : [miscounted(adults, party, teens)],
    ...expect(children, givenChildren, seated - teens),
    ...expect(infants, givenInfants, said.infants),
  ];
}

function confirm(adults: Argument, party: Party): Finding[] {
  return party.adults.includes(count(adults, 1)) ? [stated(adults)] : [];
}

function miscounted(adults: Argument, party: Party, teens: number): Finding {
  return party.adults.length > 0
    ? wrongCount(adults, party.adults[0]! + teens)
    : dropFilter(adults, `${UNSTATED} Search for one.`);
}
