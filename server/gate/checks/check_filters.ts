import type { FeatureKind } from "../../traveller/feature.ts";
import {
  parseFlightNumber,
  parseTrainNumber,
  sameVehicleNumber,
} from "../../language/entities/vehicle_number.ts";
import { FILTER_ROLES, type FilterRole } from "../field_policies.ts";
import { dropFilter, type Finding, stated, useValue } from "../finding.ts";
import { type Argument, asNumber, asTexts, isOn } from "../search_call.ts";
import { checkCabin, checkCarriers, checkListed, NOT_ASKED } from "./check_choices.ts";
import { checkPrice } from "./check_price.ts";
import { VOCABULARIES, type Vocabulary } from "./filter_values.ts";
import type { Inquiry } from "./inquiry.ts";
import { wishesFor } from "./wishes.ts";

interface Filter {
  /** False for a default spelled out, and for a list of everything. */
  readonly narrows: (value: unknown) => boolean;
  readonly check: (inquiry: Inquiry, argument: Argument) => Finding | undefined;
}

const always = (): boolean => true;
const STAR_CATEGORIES = 6;

function listed(vocabulary: Vocabulary): Filter {
  const size = new Set(vocabulary.values.values()).size;
  const named = (value: unknown): Set<string | undefined> =>
    new Set(asTexts(value).map((item) => vocabulary.values.get(item.toLowerCase())));
  return {
    narrows: (value) => !vocabulary.anyOf || named(value).size < size,
    check: (inquiry, argument) => checkListed(inquiry, argument, vocabulary),
  };
}

function toggle(kind: FeatureKind, name: string): Filter {
  return {
    narrows: isOn,
    check: ({ request }, argument) => {
      const { wanted, allowed } = wishesFor(request, kind);
      return wanted.has(name)
        ? stated(argument)
        : allowed.has(name)
        ? undefined
        : dropFilter(argument, NOT_ASKED);
    },
  };
}

const FILTERS: Readonly<Record<FilterRole, Filter>> = {
  price_max: { narrows: always, check: checkPrice },
  direct_only: { narrows: isOn, check: checkDirect },
  carriers: { narrows: always, check: checkCarriers },
  train_numbers: { narrows: always, check: (inquiry, argument) => checkNumbers(inquiry, argument, "train") },
  flight_numbers: {
    narrows: always,
    check: (inquiry, argument) => checkNumbers(inquiry, argument, "flight"),
  },
  seat_categories: listed(VOCABULARIES.seat_categories),
  service_class: { narrows: (value) => !/^y$/i.test(asTexts(value)[0] ?? "y"), check: checkCabin },
  modes: listed(VOCABULARIES.modes),
  stars: { narrows: (value) => new Set(asTexts(value)).size < STAR_CATEGORIES, check: checkStars },
  min_rating: { narrows: (value) => asNumber(value) !== 0, check: checkRating },
  meals: listed(VOCABULARIES.meals),
  hotel_types: listed(VOCABULARIES.hotel_types),
  free_cancellation: toggle("terms", "free_cancellation"),
  breakfast_included: toggle("meal", "breakfast"),
  hotel_amenities: listed(VOCABULARIES.hotel_amenities),
  room_amenities: listed(VOCABULARIES.room_amenities),
};

const WORDS_UNKNOWN =
  "Nothing shows that the traveller asked for this filter: pass their words to assess_request first.";

export function checkFilters(inquiry: Inquiry): Finding[] {
  const hasWords = inquiry.request.messages.length > 0;
  return FILTER_ROLES.flatMap((role) => {
    const argument = inquiry.search.arguments[role];
    if (argument?.value === undefined) return [];
    const { narrows, check } = FILTERS[role];
    if (!hasWords) return narrows(argument.value) ? [dropFilter(argument, WORDS_UNKNOWN)] : [];
    // Economy is the default, but it is still not the business class that was asked for.
    return narrows(argument.value) || role === "service_class" ? check(inquiry, argument) ?? [] : [];
  });
}

function checkDirect({ request }: Inquiry, argument: Argument): Finding | undefined {
  const routes = request.features.filter(({ kind, stance }) => kind === "route" && stance !== "told");
  const asks = routes.some(({ name, stance }) => stance === (name === "direct" ? "wanted" : "refused"));
  if (asks) return stated(argument);
  if (routes.some(({ stance }) => stance === "unclear")) return undefined;
  return dropFilter(argument, routes.length > 0 ? "The traveller does not mind changes." : NOT_ASKED);
}

function checkNumbers(
  { request }: Inquiry,
  argument: Argument,
  kind: "train" | "flight",
): Finding | undefined {
  const parse = kind === "train" ? parseTrainNumber : parseFlightNumber;
  const said = request.vehicles.filter((vehicle) => (vehicle.kind ?? kind) === kind);
  const wanted = said.filter(({ refused }) => !refused);
  const numbers = asTexts(argument.value).map(parse);
  const isAmong = (mentions: typeof said) => (number: ReturnType<typeof parse>): boolean =>
    number !== undefined && mentions.some((mention) => sameVehicleNumber(mention, number));
  if (numbers.every(isAmong(wanted))) return stated(argument);
  // A number with no unit was read as a price only for want of anything better.
  const unread = [
    ...request.messages.flatMap(({ loneNumbers }) => loneNumbers),
    ...request.prices.filter(({ bare }) => bare).map(({ amount }) => amount),
  ];
  if (
    numbers.every((number) => isAmong(wanted)(number) || (number && unread.includes(Number(number.digits))))
  ) return undefined;
  const contradicts = numbers.some(isAmong(said.filter(({ refused }) => refused)));
  if (wanted.length === 0) {
    return { ...dropFilter(argument, `The traveller named no such ${kind}.`), contradicts };
  }
  const expected = wanted.map(({ digits, letters }) =>
    (kind === "train" ? digits.padStart(3, "0") + letters : [letters, digits].filter(Boolean).join("-"))
      .toUpperCase()
  );
  return {
    ...useValue(argument, [...new Set(expected)], `The traveller named another ${kind}.`),
    contradicts,
  };
}

function checkStars({ request }: Inquiry, argument: Argument): Finding | undefined {
  const said = [...new Set(request.stars.flatMap(({ stars }) => stars))].sort();
  const given = asTexts(argument.value).map(Number);
  if (said.length === 0) return dropFilter(argument, "The traveller named no star category.");
  if (given.every((star) => said.includes(star))) return stated(argument);
  // «4 звезды» is often meant as "at least".
  const widens = said.length === 1 && given.includes(said[0]!) && given.every((star) => star >= said[0]!);
  const isUnread = given.every((star) => said.includes(star) || request.looseNumbers.includes(star));
  return widens || isUnread
    ? undefined
    : useValue(argument, said, `The traveller asked for ${said.join(", ")} stars.`);
}

function checkRating({ request }: Inquiry, argument: Argument): Finding | undefined {
  const value = asNumber(argument.value);
  const said = request.ratings.flatMap(({ rating }) => rating ?? []);
  if (value === undefined) return undefined;
  if (said.length === 0) {
    const isUnread = request.messages.some(({ loneNumbers }) => loneNumbers.includes(value));
    return isUnread ? undefined : dropFilter(argument, "The traveller named no figure for the rating.");
  }
  if (said.includes(value)) return stated(argument);
  // Tutu filters by whole points, and «4,5» is on a scale of five.
  const isRescaled = said.some((rating) =>
    Math.floor(rating) === value || (rating <= 5 && rating * 2 === value)
  );
  return isRescaled || request.looseNumbers.includes(value)
    ? undefined
    : useValue(argument, said.at(-1), `The traveller asked for a rating from ${said.at(-1)}.`);
}
