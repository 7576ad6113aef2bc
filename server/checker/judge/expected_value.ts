import { dataOf, type Datum } from "../evidence/datum.ts";
import type { Stated } from "../mentions/read_cues.ts";
import { nearest, type Operand } from "./arithmetic.ts";
import type { Court } from "./court.ts";
import { factorsFor } from "./fit.ts";

/** A price this close to a fare is taken for a slip in that fare. */
const SLIP = 0.02;

/**
 * The value that belongs where the wrong one stands, chosen among the offer's data that fit the claim's role and
 * fare. An agent will paste it in, so there is none where the choice would be a guess.
 */
export function expectedValue(mention: Stated, data: readonly Datum[], court: Court): Operand | undefined {
  const typed = data.filter(({ loose }) => !loose || mention.kind === "distance");
  switch (mention.kind) {
    case "price":
      return expectedPrice(mention, typed, court);
    case "car":
    case "seat":
    case "seats_left":
      return undefined;
    case "link":
      return soleValue(typed.filter(({ pointers }) => pointers[0]!.endsWith("checkout_url")).slice(-1)) ??
        soleValue(typed);
    case "rating":
    case "reviews":
      return soleValue(typed.filter(({ text }) => text === undefined).slice(-1)) ?? soleValue(typed);
    case "duration":
      return soleValue(
        mention.role
          ? typed.filter(({ role }) => role === mention.role)
          : typed.filter(({ role }) => !role).slice(0, 1),
      );
    case "distance":
      return nearest(mention.value, typed.map(operandOf));
    case "date":
      return soleValue(typed) ??
        soleValue(
          departures(
            data.length > 0 ? typed : court.index.subjects.flatMap((subject) => dataOf(subject, "date")),
          ),
        );
    case "time":
      return soleValue(typed) ?? (mention.role ? undefined : soleValue(departures(typed)));
    default:
      return soleValue(typed);
  }
}

function expectedPrice(price: Stated, data: readonly Datum[], { parties }: Court): Operand | undefined {
  const forms = data.filter(({ fare }) => fare?.role === undefined).flatMap((datum) => {
    const factors = factorsFor(price, datum, parties);
    // With no cue the price stands as it is. A cue that leaves the party's size open leaves it to the figure.
    const isPlain = factors.includes(1) && !price.basis.total;
    return (isPlain ? [1] : factors).map((factor) => ({ value: datum.value * factor, data: [datum] }));
  });
  const closest = nearest(price.value, forms);
  if (!closest || (price.bound !== "from" && Math.abs(closest.value - price.value) <= price.value * SLIP)) {
    return closest;
  }
  const isOfSeats = price.terms?.has("car") && forms.some(({ data: [datum] }) => datum!.fare?.car);
  const meant = forms.filter(({ data: [datum] }) => !isOfSeats || datum!.fare?.car);
  // Details list child fares with no label, so an offer's own price comes before the lowest of its fares.
  const listed = meant.findLast(({ data: [datum] }) => datum!.lowest);
  const [datum] =
    (listed ?? meant.reduce((low, next) => next.data[0]!.value < low.data[0]!.value ? next : low)).data;
  return nearest(price.value, meant.filter(({ data: [held] }) => held === datum));
}

function operandOf(datum: Datum): Operand {
  return { value: datum.value, data: [datum] };
}

function departures(data: readonly Datum[]): Datum[] {
  return data.filter(({ role }) => role === "departure");
}

function soleValue(data: readonly Datum[]): Operand | undefined {
  const [first] = data;
  const agree = data.every(({ kind, value, text }) =>
    value === first!.value && (value !== 0 || kind === "time" || text === first!.text)
  );
  return first && agree ? operandOf(first) : undefined;
}
