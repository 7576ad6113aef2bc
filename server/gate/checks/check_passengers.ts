import type { Party } from "../../traveller/party/party.ts";
import { EARLIEST_ADULT_FARE_AGE } from "../../traveller/party/read_children.ts";
import { dropFilter, type Finding, stated } from "../finding.ts";
import type { Argument } from "../search_call.ts";
import { allows, count, INFANT_AGE, UNSTATED, wrongCount } from "./headcount.ts";
import type { Inquiry } from "./inquiry.ts";

const ADULT_FARE_AGE = 12;

export function checkPassengers(inquiry: Inquiry, adults: Argument, party: Party): Finding[] {
  const { children, infants } = inquiry.search.arguments;
  const [givenAdults, givenChildren, givenInfants] = [
    count(adults, 1),
    count(children, 0),
    count(infants, 0),
  ];
  const minors = party.children;
  // A birthday may fall on either side of the flight, so an age at the edge of a fare tells nothing.
  const ages = (minors?.ages ?? []).filter((age) => !(minors?.nearBirthday && age === INFANT_AGE));
  const said = {
    all: minors ? minors.count ?? Math.max(givenChildren + givenInfants, ages.length, 1) : 0,
    infants: Math.max(minors?.infants ?? 0, ages.filter((age) => age < INFANT_AGE).length),
    teens: ages.filter((age) => age >= (infants ? ADULT_FARE_AGE : EARLIEST_ADULT_FARE_AGE)).length,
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
