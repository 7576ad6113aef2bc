import { dateParts } from "../../language/calendar.ts";
import { ADULT_AGE } from "../../language/entities/party.ts";
import { mostChildren, NOBODY, type Party } from "../../traveller/trip.ts";
import { askUser, dropFilter, type Finding, stated, useValue } from "../finding.ts";
import { type Inquiry, numbersSince, type Placed } from "../inquiry.ts";
import { type Argument, asNumber, asTexts } from "../search_call.ts";
import { question } from "../wording/questions.ts";

/** Tutu's limit for one hotel or railway search: a larger party has to be searched in parts. */
const LARGEST_SEARCH = 6;
/** Flights and buses take more. */
const LARGEST_WITH_FARES = 8;
const INFANT_AGE = 2;
const ADULT_FARE_AGE = 12;
/** Trains and buses may ask a full fare from this age. */
const EARLIEST_FULL_FARE_AGE = 10;
const UNSTATED = "The traveller did not say how many are going.";

export function partyOf({ leg, search }: Placed): Party {
  const { party, parts, formerParty } = leg.journey;
  const comesBack = leg.way === "back" || search.hasEnd;
  const own = (search.kind === "hotel" ? parts.stay : comesBack ? parts.back : undefined) ?? party;
  if (own || !formerParty) return own ?? NOBODY;
  const { adults, ages } = formerParty;
  return { ...NOBODY, mayStay: true, possible: [1, ...adults], ages, doubtful: mostChildren(formerParty) };
}

export function checkParty(inquiry: Inquiry): Finding[] {
  const { adults } = inquiry.search.arguments;
  if (!adults || inquiry.trip.delegated.guests) return [];
  const party = partyOf(inquiry);
  return inquiry.search.kind === "hotel"
    ? checkGuests(inquiry, adults, party)
    : checkPassengers(inquiry, adults, party);
}

const count = (argument: Argument | undefined, fallback: number): number =>
  asNumber(argument?.value) ?? fallback;
const upTo = (most: number): number[] => Array.from({ length: Math.min(most, 9) + 1 }, (_, one) => one);

function isSplit({ search }: Inquiry, { split, adults, children }: Party): boolean {
  return split === "all" || (split === "hotel" && search.kind === "hotel") ||
    (adults[0] ?? 0) + children > (search.arguments.children ? LARGEST_WITH_FARES : LARGEST_SEARCH);
}

/** Somebody was said to go or not to go, and no rule read who. */
function mayHaveChanged({ leg }: Inquiry, party: Party): boolean {
  return (leg.journey.heard["somebody goes"] ?? 0) > party.turn;
}

/** Whether the party can have this many adults, where the words leave any room. */
function allows(inquiry: Inquiry, party: Party, adults: number): boolean {
  if (party.adults.includes(adults) || party.possible.includes(adults)) return true;
  const [said] = party.adults;
  if (said === undefined) {
    const isNear = party.possible.some((count) => count > 1 && Math.abs(adults - count) <= 2);
    if (isNear && mayHaveChanged(inquiry, party)) return true;
    // A number that no rule explained may have left out the speaker and a spouse.
    return (adults === 1 && goesAlone(inquiry)) ||
      numbersSince(inquiry).some((number) =>
        adults >= number && adults <= (number > 1 ? number + 2 : number)
      );
  }
  return numbersSince(inquiry, inquiry.trip.turn - 1).some((number) =>
    adults === number || adults === said + number
  ) ||
    (mayHaveChanged(inquiry, party) && Math.abs(adults - said) <= 2) ||
    (isSplit(inquiry, party) && adults >= 1 && adults <= Math.max(...party.adults));
}

/** The traveller speaks only of themselves, or asked for a way there and named nobody else. */
function goesAlone({ leg: { journey } }: Inquiry): boolean {
  const { heard, origins, party = NOBODY } = journey;
  const hasCompany = heard["speaks for several"] || (party.members.length > 0 && party.possible.length === 0);
  return !hasCompany && (heard["speaks alone"] !== undefined || origins.length > 0);
}

/** No child is known, but a number that no rule explained may be the age of one. */
function mayHaveChild(inquiry: Inquiry, party: Party, under: number): boolean {
  return mostChildren(party) === 0 && numbersSince(inquiry, party.turn - 1).some((number) => number < under);
}

/** «Нас трое: мы с женой и Миша, 8 лет»: the headcount takes in children who were not read as such. */
function countsUnread(inquiry: Inquiry, party: Party, adults: number, minors: number): boolean {
  return adults > 0 && minors > 0 && party.adults.includes(adults + minors) &&
    mayHaveChild(inquiry, party, ADULT_AGE);
}

function miscounted(argument: Argument, expected: number, party: Party): Finding {
  return useValue(argument, expected, `The traveller's words give ${expected}.`, party.turn);
}

function noChildren(argument: Argument, party: Party): Finding {
  return dropFilter(argument, "The traveller named no children.", party.turn);
}

function checkGuests(inquiry: Inquiry, adults: Argument, party: Party): Finding[] {
  const agesArgument = inquiry.search.arguments.children_ages!;
  const ages = asTexts(agesArgument.value).map(Number);
  const aboutAges = checkAges(inquiry, agesArgument, ages, party);
  const aboutAdults = checkAdultGuests(inquiry, adults, ages.length, party);
  // The question about guests already asks for the children's ages.
  const isAskedTwice = aboutAdults?.kind === "ask_user" && aboutAges?.kind === "ask_user";
  return [aboutAdults, isAskedTwice ? { ...aboutAges, ask: aboutAdults.ask } : aboutAges].filter((finding) =>
    finding !== undefined
  );
}

function checkAdultGuests(
  inquiry: Inquiry,
  adults: Argument,
  minors: number,
  party: Party,
): Finding | undefined {
  const given = count(adults, 1);
  const [said] = party.adults;
  // «С дочкой» is two guests, whatever her age.
  const grown = Math.max(0, mostChildren(party) - Math.max(minors, party.children));
  const mayBeFewer = party.mayStay === true || isSplit(inquiry, party);
  const countsChildren = party.children > 0 && minors === 0 && given === said! + party.children &&
    !mayBeFewer;
  const fits = (mayBeFewer ? upTo(grown) : [grown]).some((more) => allows(inquiry, party, given - more));
  if (fits && !countsChildren) return given === said ? stated(adults) : undefined;
  if (countsUnread(inquiry, party, given, minors)) return undefined;
  if (said !== undefined && (grown === 0 || given !== said)) return miscounted(adults, said, party);
  return askUser(adults, question(party.ages.length > 0 ? "adults" : "guests", inquiry.language), UNSTATED);
}

function checkAges(
  inquiry: Inquiry,
  argument: Argument,
  ages: readonly number[],
  party: Party,
): Finding | undefined {
  const unmatched = [...party.ages];
  // A child under a year is 0 to some agents and 1 to others.
  const extra = ages.filter((age) => {
    const at = unmatched.includes(age) || age !== 1 ? unmatched.indexOf(age) : unmatched.indexOf(0);
    return at < 0 || unmatched.splice(at, 1).length === 0;
  });
  const year = dateParts(inquiry.today.date).year;
  const unread = numbersSince(inquiry, party.turn - 1).flatMap((
    number,
  ) => [number, year - number, year - number - 1]);
  const isExplained = (age: number): boolean =>
    unread.includes(age) || (party.infants > 0 && age < INFANT_AGE);
  // Where only some ages were read, the rest may have been said in other words.
  const isPartlyRead = party.ages.length > 0 && party.ages.length < party.children && unmatched.length === 0;
  if (isPartlyRead && ages.length === party.children) return undefined;
  if (mayBring(inquiry, party, ages.length) && extra.every(isExplained)) {
    return extra.length + unmatched.length === 0 ? stated(argument) : undefined;
  }
  return agesObjection(inquiry, argument, party);
}

function mayBring(inquiry: Inquiry, party: Party, minors: number): boolean {
  const isWhole = isSplit(inquiry, party) || mayHaveChanged(inquiry, party) ||
    minors >= Math.max(party.children, Number(party.uncounted));
  return isWhole && (party.uncounted || minors <= mostChildren(party) || party.children === 0);
}

function agesObjection({ language }: Inquiry, argument: Argument, party: Party): Finding {
  const { ages, uncounted, turn } = party;
  if (mostChildren(party) === 0 && !uncounted) return noChildren(argument, party);
  return ages.length > 0 && ages.length === mostChildren(party)
    ? useValue(argument, ages, `The traveller's children are aged ${ages.join(", ")}.`, turn)
    : askUser(argument, question("ages", language), "The traveller did not give every child's age.");
}

/** How the party's children fall into a search's fares. */
interface Fares {
  readonly infants: number;
  /** Those who pay as adults, and those who may. */
  readonly full: number;
  readonly mayBeFull: number;
  readonly unaged: number;
}

function faresOf({ search }: Inquiry, party: Party): Fares {
  const isFlight = search.arguments.infants !== undefined;
  const infants = Math.max(party.infants, party.ages.filter((age) => age < INFANT_AGE).length);
  const older =
    party.ages.filter((age) => age >= (isFlight ? ADULT_FARE_AGE : EARLIEST_FULL_FARE_AGE)).length;
  const unaged = Math.max(0, mostChildren(party) - Math.max(party.ages.length, infants));
  // A search with no field for children counts seats.
  const mayBeFull = search.arguments.children
    ? older + Math.min(unaged, party.doubtful + (isFlight ? 0 : unaged))
    : mostChildren(party) + (party.uncounted ? 3 : 0);
  return { infants, full: isFlight ? older : 0, mayBeFull, unaged };
}

function checkPassengers(inquiry: Inquiry, adults: Argument, party: Party): Finding[] {
  const { children, infants } = inquiry.search.arguments;
  if ([adults, children, infants].every((argument) => argument?.value === undefined)) return [];
  const given = count(adults, 1);
  const fares = faresOf(inquiry, party);
  const isSeveral = inquiry.leg.journey.heard["speaks for several"] !== undefined;
  // A child who pays a full fare does not take the place of the one who brings them.
  const escorts = Number(party.members.includes("speaker") && !isSplit(inquiry, party));
  const holds = (full: number): boolean =>
    allows(inquiry, party, given - full) ||
    countsUnread(inquiry, party, given, count(children, 0) + count(infants, 0)) ||
    (party.adults.length === 0 && given <= (isSeveral ? 2 : 1) && given - full >= escorts);
  if (upTo(fares.mayBeFull).some((full) => holds(full) && childrenFit(inquiry, party, fares, full))) {
    return party.adults.includes(given) ? [stated(adults)] : [];
  }
  const differs = (argument: Argument | undefined, expected: number): Finding[] => {
    if (!argument || count(argument, 0) === expected) return [];
    return [
      mostChildren(party) > 0 ? miscounted(argument, expected, party) : noChildren(argument, party),
    ];
  };
  const seated = mostChildren(party) - fares.infants - fares.full;
  const countsChildren = party.children > 0 && given === party.adults[0]! + party.children &&
    fares.full < party.children;
  const aboutAdults = holds(fares.full) && !countsChildren
    ? []
    : [wrongAdults(inquiry, adults, party, fares.full)];
  const onLap = party.children > 0
    ? Math.min(fares.infants, Math.max(fewestInfants(party), count(infants, 0)))
    : fares.infants;
  return [...aboutAdults, ...differs(children, seated), ...differs(infants, onLap)];
}

function childrenFit(inquiry: Inquiry, party: Party, fares: Fares, full: number): boolean {
  const { children, infants } = inquiry.search.arguments;
  if (!children) return true;
  const [seated, onLap] = [count(children, 0), count(infants, 0)];
  const isUnread = mayHaveChild(inquiry, party, ADULT_FARE_AGE);
  const most = party.uncounted || isUnread ? Infinity : mostChildren(party) - full;
  if (seated + onLap > most) return false;
  if (isSplit(inquiry, party)) return true;
  const fewest = party.children - full;
  if (!infants) return seated >= fewest - fares.infants;
  return full >= fares.full && seated + onLap >= fewest &&
    (party.uncounted || isUnread ||
      (onLap <= fares.infants + fares.unaged &&
        (onLap >= fewestInfants(party) || party.children === 0)));
}

/** An age in doubt may be that of a child who is counted already: «скоро ему год». */
function fewestInfants({ ages, children, infants }: Party): number {
  return Math.max(infants, ages.slice(0, children).filter((age) => age < INFANT_AGE).length);
}

function wrongAdults({ leg, language }: Inquiry, adults: Argument, party: Party, full: number): Finding {
  if (party.adults.length > 0) return miscounted(adults, party.adults[0]! + full, party);
  const hasCompany = leg.journey.heard["speaks for several"] !== undefined || party.members.length > 0;
  return hasCompany
    ? askUser(adults, question("passengers", language), UNSTATED)
    : dropFilter(adults, `${UNSTATED} Search for one.`);
}
