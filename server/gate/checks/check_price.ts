import { daysBetween } from "../../language/calendar.ts";
import { type Budget, goesBack, mostChildren, type Said } from "../../traveller/trip.ts";
import { dropFilter, type Finding, stated, useValue } from "../finding.ts";
import { concerning, type Inquiry, justHeard, latest, numbersSince } from "../inquiry.ts";
import { type Argument, asNumber, asTexts } from "../search_call.ts";
import { partyOf } from "./check_party.ts";

/** How far above «около 5000» a cap may stand. */
const ABOUT = 1.25;
/** A cap worked out by division may be rounded by this share. */
const ROUNDING = 0.03;

export function checkPrice(inquiry: Inquiry, argument: Argument): Finding | undefined {
  const value = asNumber(argument.value);
  if (value === undefined) return undefined;
  const { own, shared } = budgetsFor(inquiry);
  const last = own.findLast(({ value }) => !value.quoted) ?? own.at(-1);
  if (last?.value.bound === "none") return dropFilter(argument, "The traveller lifted the cap.", last.turn);
  if (own.some((said) => fits(inquiry, said.value, value))) return stated(argument);
  // The rate is unknown, so any cap in roubles may be right, except the foreign figure itself.
  if ([...own, ...shared].some((said) => said.value.foreign && value !== said.value.amount)) return undefined;
  const isShare = shared.some((said) =>
    said.turn >= (last?.turn ?? 0) + Number(last?.value.bound === "cap") &&
    value <= mostOf(inquiry, said.value)
  );
  if (isShare || isClipped(inquiry, last, value) || isOffered(inquiry, last, value)) return undefined;
  return objection(inquiry, argument, last, shared.at(-1));
}

function objection(
  inquiry: Inquiry,
  argument: Argument,
  own: Said<Budget> | undefined,
  shared: Said<Budget> | undefined,
): Finding {
  if (!own || own.value.foreign || (own.value.quoted && own.turn > 1)) {
    const why = shared
      ? `This is more than the traveller's ${shared.value.amount} for the whole trip leaves.`
      : "The traveller named no budget in roubles for this.";
    return dropFilter(argument, why, shared?.turn);
  }
  const { amount } = own.value;
  const expected = Math.floor(capsOf(inquiry, own.value)[0]!);
  const unit = inquiry.search.kind === "hotel" ? "a night, which is what price_max means" : "for one offer";
  const why = expected === amount
    ? `The traveller's cap is ${expected}.`
    : `The traveller's ${amount} comes to ${expected} ${unit}.`;
  return useValue(argument, expected, why, own.turn);
}

/** The sums that are this search's cap, and those of which it may be any share. */
function budgetsFor(inquiry: Inquiry): { own: readonly Said<Budget>[]; shared: readonly Said<Budget>[] } {
  const { leg: { journey }, search } = inquiry;
  const all = journey.budgets.filter(({ value }) =>
    value.pays === undefined || value.pays === "trip" || value.pays === search.kind
  );
  const hasBoth = (journey.heard.hotel !== undefined || search.kind === "hotel") &&
    (journey.origins.length > 0 || journey.heard.transport !== undefined);
  const isShared = ({ value: { pays, per, bound } }: Said<Budget>): boolean => {
    if (bound === "none") return false;
    if (pays === undefined) return hasBoth || per.includes("whole") && search.kind === "transport";
    return pays === "trip" ||
      (pays === "transport" && (per.includes("both ways") || per.includes("whole")) &&
        !search.hasEnd);
  };
  // A sum that only names an offer's price replaces no cap.
  const firm = all.map((said) => said.value.quoted && said.turn > 1 ? { ...said, adds: true } : said);
  return {
    own: latest(concerning(inquiry, firm.filter((said) => !isShared(said)))),
    shared: latest(concerning(inquiry, firm.filter(isShared))),
  };
}

function fits(inquiry: Inquiry, budget: Budget, value: number): boolean {
  return !budget.foreign && capsOf(inquiry, budget).some((cap) => {
    const slack = cap === budget.amount ? 1 : Math.max(1, cap * ROUNDING);
    return value >= cap - slack && value <= (budget.bound === "about" ? cap * ABOUT : cap) + slack;
  });
}

/** «Бюджет до 8» leaves the thousands unsaid. */
function isClipped(inquiry: Inquiry, last: Said<Budget> | undefined, value: number): boolean {
  const budget = last?.value ?? { amount: 0, bound: "cap", per: [] };
  const numbers = [
    ...numbersSince(inquiry, last?.turn),
    ...last && budget.amount < 1000 && !last.value.foreign ? [budget.amount] : [],
  ];
  return numbers.some((number) =>
    number === value || fits(inquiry, { ...budget, amount: number * 1000 }, value)
  );
}

/** «Подешевле» after an answer is below what it offered, and an offer's own price is a cap that finds it again. */
function isOffered(inquiry: Inquiry, last: Said<Budget> | undefined, value: number): boolean {
  if (last && !justHeard(inquiry, "cheaper")) return false;
  return inquiry.results.flatMap(({ result }) => result.offers).some((offer) => {
    const nights = offer.kind === "hotel" ? offer.stay.nights?.value ?? 1 : 1;
    const prices = offer.kind === inquiry.search.kind
      ? [offer, ...offer.fares].flatMap(({ price }) => price ?? [])
      : [];
    return prices.some((price) => Math.abs(price.value / nights - value) <= 1);
  });
}

function nightsOf({ search }: Inquiry): number {
  const { kind, start, end } = search;
  return kind === "hotel" && start && end ? Math.max(1, daysBetween(start, end)) : 1;
}

/** How many the search is for, and how many of them are adults. */
function searched({ search }: Inquiry): number[] {
  const { adults, children, infants, children_ages: ages } = search.arguments;
  const [grown, seated] = [asNumber(adults?.value) ?? 1, asNumber(children?.value) ?? 0];
  return [
    grown + seated + asTexts(ages?.value).length,
    grown,
    grown + seated + (asNumber(infants?.value) ?? 0),
  ];
}

function named(inquiry: Inquiry): number[] {
  const party = partyOf(inquiry);
  return [
    ...party.adults.slice(0, 1).flatMap((count) => [count + mostChildren(party), count]),
    ...searched(inquiry),
  ];
}

function isPerSeat({ search }: Inquiry): boolean {
  return search.tool === "search_rail" || search.tool === "search_etrain";
}

function mostOf(inquiry: Inquiry, { amount, per, bound }: Budget): number {
  const whole = amount * (per.includes("person") && !isPerSeat(inquiry) ? Math.max(...named(inquiry)) : 1) *
    (bound === "about" ? ABOUT : 1);
  return whole / (per.includes("whole") ? nightsOf(inquiry) : 1) + 1;
}

/** Every cap that the budget can mean in this search's own unit, the likeliest first. */
function capsOf(inquiry: Inquiry, budget: Budget): number[] {
  return inquiry.search.kind === "hotel" ? nightlyCaps(inquiry, budget) : roadCaps(inquiry, budget);
}

function nightlyCaps(inquiry: Inquiry, { amount, per, nights, quoted }: Budget): number[] {
  const sums = per.includes("person")
    ? [...searched(inquiry).map((size) => amount * size), amount]
    : [amount, ...quoted ? searched(inquiry).map((size) => amount * size) : []];
  if (per.includes("night")) return sums;
  const rooms = inquiry.trip.rooms.flatMap((count) => sums.map((sum) => sum / count));
  const nightly = [...sums, ...rooms].flatMap((
    sum,
  ) => [sum / (nights ?? nightsOf(inquiry)), sum / nightsOf(inquiry)]);
  return per.includes("whole") ? nightly : [...sums, ...nightly];
}

function roadCaps(inquiry: Inquiry, budget: Budget): number[] {
  const { search, leg } = inquiry;
  const isOneWay = budget.per.includes("one way");
  const ways = search.hasEnd ? isOneWay ? [2, 1] : [1] : goesBack(leg.journey) && !isOneWay ? [1, 0.5] : [1];
  return sharesOf(inquiry, budget).flatMap((share) => ways.map((factor) => share * factor));
}

/** A train's price is for one seat. Any other, a comparison's included, is for the whole party. */
function sharesOf(inquiry: Inquiry, { amount, per }: Budget): number[] {
  const forAll = searched(inquiry).map((size) => amount * size);
  const seats = named(inquiry).map((size) => amount / size);
  if (isPerSeat(inquiry)) {
    return per.includes("person")
      ? [amount]
      : per.includes("party")
      ? [...seats, amount]
      : [amount, ...seats];
  }
  if (per.includes("person")) {
    return inquiry.search.tool === "search_multitransport" ? [...forAll, amount] : forAll;
  }
  return [amount, ...seats, ...per.includes("party") ? [] : forAll];
}
