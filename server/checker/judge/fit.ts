import { dataOf, type Datum, type Subject, timeValue } from "../evidence/datum.ts";
import type { Stated } from "../mentions/read_cues.ts";
import { narrowByTerms } from "./narrow_by_terms.ts";
import { priceFactors } from "./price_forms.ts";
import { bestSupport, type Support } from "./support.ts";
import { toleranceOf } from "./tolerance.ts";

/** Whether the subject has the mention's value in the role and under the fare that the answer gives it. */
export function fit(mention: Stated, subject: Subject, parties: readonly number[]): Support | undefined {
  if (mention.data) return fitName(mention, (holder) => holder === subject);
  const tolerance = toleranceOf(mention);
  const supports: Support[] = [];
  let [factors, scaled] = [[1], undefined as Datum | undefined];
  for (const datum of eligible(mention, subject)) {
    // An offer may have hundreds of fares, nearly all of which cover the same thing.
    if (mention.kind === "price" && !(scaled && coverAlike(scaled, datum))) {
      [factors, scaled] = [factorsFor(mention, datum, parties), datum];
    }
    for (const factor of factors) {
      const value = datum.value * factor;
      // A price rounded to the rouble and then multiplied is off by up to a rouble a traveller.
      const slack = factor > 1 && mention.step === 1 ? factor / 2 : 0;
      const gap = Math.abs(value - mention.value);
      if (
        gap > Math.max(tolerance, slack) ||
        (mention.year && datum.text && !datum.text.startsWith(`${mention.year}`))
      ) continue;
      const match = factor !== 1 || datum.pointers.length > 1 ? "derived" : gap < 0.005 ? "exact" : "rounded";
      supports.push({ match, value, data: [datum] });
    }
  }
  return bestSupport(supports, mention.value);
}

/** Whether any of the subjects has the value. A name may stand in hundreds of offers, so its places are passed over once. */
export function fitAny(
  mention: Stated,
  subjects: readonly Subject[],
  parties: readonly number[],
): Support | undefined {
  if (!mention.data) {
    return bestSupport(subjects.map((subject) => fit(mention, subject, parties)), mention.value);
  }
  const wanted = new Set(subjects);
  return fitName(mention, (holder) => wanted.has(holder));
}

function fitName(name: Stated, isWanted: (holder: Subject) => boolean): Support | undefined {
  const data = name.data!.filter((datum) => isWanted(datum.subject) && hasRole(name, datum));
  return data.length > 0 ? { match: "exact", value: 0, data } : undefined;
}

function coverAlike(a: Datum, b: Datum): boolean {
  return a.covers === b.covers && a.party === b.party && a.nights === b.nights && a.currency === b.currency;
}

/** An unexplained multiple passes only when it is all but exact, or almost any round figure would. */
export function factorsFor(price: Stated, datum: Datum, parties: readonly number[]): number[] {
  if (price.currency && price.currency !== (datum.currency ?? price.currency)) return [];
  const factors = priceFactors(datum, price.basis, parties);
  const explained = Object.values(price.basis).some((cue) => cue !== undefined && cue !== false);
  return explained || toleranceOf(price) < Math.max(1, price.value / 1000) ? factors : [1];
}

/** The subject's data that the mention could be a statement of, whatever their values. */
export function eligible(mention: Stated, subject: Subject): readonly Datum[] {
  const data = dataOf(subject, mention.kind).filter((datum) => hasRole(mention, datum));
  switch (mention.kind) {
    case "price":
      // The top of a range is what no fare starts from.
      return narrowByTerms(
        mention.bound === "from" ? data.filter(({ fare }) => fare?.role !== "highest") : data,
        mention.terms,
      );
    case "baggage":
      return narrowByTerms(data, mention.terms);
    case "date":
      return onSameMoment(
        mention,
        narrowByTerms(
          mention.terms?.has("deadline") ? data.filter(({ role }) => role !== "payment") : data,
          mention.terms,
        ),
      );
    case "time":
    case "duration":
      return onSameRide(mention, data);
    case "rating":
    case "reviews":
      return onTopic(mention, data);
    case "car":
      return holdingSeats(mention, data, dataOf(subject, "seat"));
    case "seat":
      return data.filter(({ text, berth }) =>
        (mention.terms?.get("car")?.includes(String(parseInt(text ?? ""))) ?? true) &&
        (!berth || !/LOWER|UPPER/.test(berth) ||
          (mention.terms?.get("berth")?.some((side) => berth.includes(side)) ?? true))
      );
    default:
      return data;
  }
}

/** The subject's data that have the mention's value, in any role. */
export function inAnyRole(mention: Stated, subject: Subject): readonly Datum[] {
  if (mention.data) return mention.data.filter((datum) => datum.subject === subject);
  const tolerance = toleranceOf(mention);
  return dataOf(subject, mention.kind).filter(({ value }) => Math.abs(value - mention.value) <= tolerance);
}

function hasRole(mention: Stated, datum: Datum): boolean {
  const isStay = datum.subject.domain === "hotel" && (mention.kind === "date" || mention.kind === "time");
  const role = isStay ? mention.stayRole : mention.role;
  // A rate's deadline is neither check-in nor check-out.
  if (isStay && role && datum.fare) return false;
  if (mention.leg !== undefined && datum.leg !== undefined && mention.leg !== datum.leg) return false;
  if (mention.kind === "duration") {
    if (datum.role === "both") return mention.whole === true || role === "aboard";
    // Tutu's own duration leaves layovers out, so it is not how long such a journey takes.
    return role === "layover"
      ? datum.role === role || datum.loose === true
      : datum.role !== "aboard" || role === "aboard";
  }
  return role === undefined || role === "layover" || datum.role === undefined || datum.role === role;
}

/** A car that has none of the seats named with it is in doubt itself, when another car has them all. */
function holdingSeats(
  { terms, value }: Stated,
  cars: readonly Datum[],
  seats: readonly Datum[],
): readonly Datum[] {
  const named = terms?.get("seat")?.map(Number) ?? [];
  const has = (car: number, seat: number): boolean =>
    seats.some((held) => held.value === seat && parseInt(held.text ?? "") === car);
  if (named.length === 0 || named.some((seat) => has(value, seat))) return cars;
  const others = cars.filter((car) => named.every((seat) => has(car.value, seat)));
  return others.length > 0 ? others : cars;
}

/** «16 октября в 09:45» is one moment, so the date must be the one that goes with that time. */
function onSameMoment({ time }: Stated, dates: readonly Datum[]): readonly Datum[] {
  const same = dates.filter(({ text, subject }) =>
    subject.domain !== "hotel" && text && timeValue(text) === time
  );
  return same.length > 0 ? same : dates;
}

/** Of a journey with changes, the values of the flight, or at the place, that the mention is written with. */
function onSameRide({ beside }: Stated, data: readonly Datum[]): readonly Datum[] {
  if (!beside) return data;
  const isBeside = ({ subject, leg, ride, role }: Datum): boolean =>
    beside.some((name) =>
      name.subject === subject && name.leg === leg && name.ride === ride && (!name.role || name.role === role)
    );
  return data.some(isBeside) ? data.filter((datum) => datum.ride === undefined || isBeside(datum)) : data;
}

/** A rating of one class or one aspect is no rating of the whole, unless the answer says which it is. */
function onTopic(mention: Stated, data: readonly Datum[]): readonly Datum[] {
  const classes = mention.terms?.get("class");
  const ofClass = data.filter(({ text }) => text && classes?.includes(text.toLowerCase()));
  const topics = mention.terms?.get("topic") ?? [];
  const named = data.filter(({ text }) => text && topics.some((topic) => text.toLowerCase().includes(topic)));
  if (ofClass.length > 0) return [...ofClass, ...named];
  const own = data.filter(({ text }) => text === undefined);
  const isOverall =
    (topics.length === 0 || topics.some((topic) => /^(?:рейти|оценк|ratin|rated)/.test(topic))) &&
    (mention.step ?? 1) > 0.05;
  return own.length > 0 && isOverall ? [...own, ...named] : data;
}
