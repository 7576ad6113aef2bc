import { daysBetween } from "../../language/calendar.ts";
import type { PriceMention } from "../../traveller/read_prices.ts";
import { mayConcern } from "../../traveller/scopes.ts";
import { dropFilter, type Finding, stated, useValue } from "../finding.ts";
import { type Argument, asNumber, asTexts } from "../search_call.ts";
import { dateOf } from "./check_calendar.ts";
import type { Inquiry } from "./inquiry.ts";

/** How far above «около 5000» a cap may stand. */
const ABOUT = 1.25;
/** A cap worked out by division may be rounded by this share. */
const ROUNDING = 0.02;

export function checkPrice(inquiry: Inquiry, argument: Argument): Finding | undefined {
  const { request, search } = inquiry;
  const value = asNumber(argument.value);
  if (value === undefined) return undefined;
  const concerning = request.prices.filter(({ scope }) => mayConcern(scope, search.kind));
  const own = concerning.filter(({ scope }) => scope.domain === search.kind);
  const prices = own.some(({ scope }) => scope.sure) ? own : concerning;
  const caps = prices.slice(prices.findLastIndex(({ bound }) => bound === "none") + 1).filter(({ bound }) =>
    bound !== "floor"
  );

  // «До 8» may be a day, an hour or thousands, and «до 120» roubles or thousands.
  const last = caps.at(-1);
  const clipped = last
    ? [...request.messages.at(-1)!.looseNumbers, ...last.amount < 1000 && !last.foreign ? [last.amount] : []]
      .map((number) => ({ ...last, amount: number * 1000 }))
    : [];
  for (const cap of [...caps, ...clipped]) {
    // The rate is unknown, so any cap in roubles may be right, except the foreign figure itself.
    if (cap.foreign && value !== cap.amount) return undefined;
    const fits = !cap.foreign && capsFor(inquiry, cap).some((amount) => {
      const slack = amount === cap.amount ? 1 : Math.max(1, amount * ROUNDING);
      return value >= amount - slack &&
        value <= (cap.bound === "about" ? amount * ABOUT + slack : amount + slack);
    });
    if (fits) return stated(argument);
  }
  // «Бюджет до 5» leaves the thousands unsaid.
  if (caps.length === 0 && request.looseNumbers.includes(value / 1000)) return undefined;
  const said = caps.findLast(({ foreign }) => !foreign);
  if (!said) {
    return dropFilter(
      argument,
      caps.length > 0
        ? "The cap is in roubles, and the budget was not."
        : "The traveller named no budget for this.",
    );
  }
  const expected = Math.floor(capsFor(inquiry, said)[0]!);
  const why = expected === said.amount
    ? `The traveller's cap is ${expected}.`
    : `The traveller's ${said.amount} comes to ${expected} ${
      search.kind === "hotel" ? "a night, which is what price_max means" : "for one offer"
    }.`;
  return useValue(argument, expected, why);
}

/** Every cap that the budget can mean in this search's own unit, the likeliest first. */
function capsFor({ search, request }: Inquiry, { amount, per }: PriceMention): number[] {
  const { adults, children, infants, children_ages: ages, start_date: start, end_date: end } =
    search.arguments;
  const grown = asNumber(adults?.value) ?? 1;
  const searched = grown + (asNumber(children?.value) ?? 0) + (asNumber(infants?.value) ?? 0) +
    asTexts(ages?.value).length;
  if (search.kind === "hotel") {
    const [from, to] = [dateOf(start), dateOf(end)];
    const nights = from && to ? Math.max(1, daysBetween(from, to)) : 1;
    const shared = [amount * searched, amount * grown];
    const sums = per.has("person") ? [...shared, amount] : per.has("each") ? [amount, ...shared] : [amount];
    const nightly = sums.map((sum) => sum / nights);
    if (per.has("night")) return sums;
    return per.has("stay") ? nightly : [...sums, ...nightly];
  }
  const named = request.parties.at(-1);
  const parties = [
    (named?.adults[0] ?? grown) + (named?.children?.count ?? 0),
    named?.adults[0] ?? grown,
    searched,
  ];
  const isPerSeat = search.tool === "search_rail" || search.tool === "search_etrain";
  const seats = parties.map((size) => amount / size);
  const forEach = isPerSeat ? [amount] : [amount, amount * searched];
  const forAll = isPerSeat && (per.has("party") || per.has("stay")) ? [...seats, amount] : [amount, ...seats];
  const shares = per.has("person") || per.has("each") ? forEach : forAll;
  const isBothWays = per.has("both_ways") || per.has("stay") || request.signals.has("return");
  const ways = end?.value !== undefined
    ? (per.has("one_way") ? [2, 1] : request.signals.has("one_way") ? [1, 2] : [1])
    : isBothWays && !per.has("one_way")
    ? [1, 0.5]
    : [1];
  return shares.flatMap((share) => ways.map((factor) => share * factor));
}
