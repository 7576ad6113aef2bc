import assert from "node:assert/strict";
import * as fc from "fast-check";
import { addDays } from "../../server/language/calendar.ts";
import { ETRAIN_ROUTE, ROUTE, STAY, trainOffer } from "../demo/call_demo.ts";
import { memo } from "../support/memo.ts";
import type { Json } from "../support/shared.ts";
import { ask, demoTutu, listing, offerAt, sorted, type Tutu } from "./ask.ts";

const maybe = <Value>(...values: Value[]) => fc.constantFrom<Value | undefined>(undefined, ...values);
const defined = (object: Json): Json => JSON.parse(JSON.stringify(object));
const holds = (arbitrary: fc.Arbitrary<Json>, numRuns: number, check: (value: Json) => Promise<void>) =>
  fc.assert(fc.asyncProperty(arbitrary.map(defined), check), { seed: 16, numRuns });

const PAGING = { page: fc.constantFrom(1, 1, 2, 3), page_size: fc.constantFrom(1, 2, 5, 30) };
const SORT = maybe("price_asc", "price_desc", "duration_asc", "departure_asc");
const TERMS = { baggage: maybe(true), refundable: maybe(true) };
const WHEN = {
  ...PAGING,
  date_to: fc.constantFrom("2026-08-25", "2026-08-26", "2026-08-28"),
  depart_after: maybe("06:00", "09:15", "12:00"),
  depart_before: maybe("12:00", "18:30", "24:00"),
  arrive_by: maybe("15:00", "23:00", "2026-08-28T09:00"),
};

const pageOf = (all: Json[], { page, page_size }: Json) =>
  all.slice((page - 1) * page_size, page * page_size);
const nameOf = (offer: Json) => `${JSON.stringify(offer.legs)} ${offer.price.amount}`;

async function everyRow(tutu: Tutu, tool: string, args: Json): Promise<Json[]> {
  const rows = [];
  for (let page = 1, more = true; more; page++) {
    const payload = await tutu(tool, { ...args, page, page_size: 30 });
    rows.push(...payload.offers ?? payload.variants ?? payload.hotels);
    more = payload.meta.has_more;
  }
  return rows;
}

/** Reads every page of every day, and only then filters. */
async function bruteForce(tutu: Tutu, tool: string, args: Json) {
  const { date_to, depart_after, depart_before, arrive_by, baggage, refundable, ...theirs } = args;
  const fits = ({ conditions, price }: Json) =>
    (!baggage || conditions.baggage.kg > 0) && (!refundable || conditions.refundable) &&
    price.amount <= (theirs.price_max ?? Infinity);
  const days = [];
  for (let shift = 0; addDays(theirs.departure_date, shift) <= date_to; shift++) {
    const day = addDays(theirs.departure_date, shift);
    const back = theirs.return_date && { return_date: addDays(theirs.return_date, shift) };
    const moment = (time: string) => Date.parse(`${time.includes("T") ? "" : `${day}T`}${time}+03:00`);
    const rows = (await everyRow(tutu, tool, { ...theirs, ...back, departure_date: day }))
      .filter((row) => !depart_after || Date.parse(row.departure_at) >= moment(depart_after))
      .filter((row) => !depart_before || Date.parse(row.departure_at) <= moment(depart_before))
      .filter((row) => !arrive_by || Date.parse(row.arrival_at) <= moment(arrive_by));
    days.push(
      !baggage && !refundable
        ? rows
        : rows.flatMap((row) =>
          sorted(row.variants.filter(fits)).slice(0, 1).map(({ price }) => ({ ...row, price }))
        ),
    );
  }
  return days;
}

async function assertAsBruteForce(tutu: Tutu, tool: string, args: Json) {
  const answer = await ask(tutu, tool, args);
  assert.ok(answer.calls.length <= 12);
  if (!answer.coverage.complete) return assert.equal(answer.calls.length, 12), answer;
  const days = await bruteForce(tutu, tool, args);
  const cost = (row: Json) =>
    tool === "search_multitransport" && row.transport === "railway"
      ? Math.round(row.price.amount * args.adults * 100) / 100
      : row.price.amount;
  const best = tool !== "search_multitransport"
    ? sorted(days.flat(), args.sort)
    : args.optimize_for === "time"
    ? sorted(days.flat(), "duration_asc")
    : days.flat().toSorted((a, b) => cost(a) - cost(b));
  assert.deepEqual((answer.offers ?? answer.variants).map(nameOf), pageOf(best, args).map(nameOf));
  assert.deepEqual(
    answer.by_date.map((day: Json) => day.price_from),
    days.map((rows) => rows.length > 0 ? Math.min(...rows.map(cost)) : null),
  );
  return answer;
}

const SEARCHES: [tool: string, route: Json, own: Record<string, fc.Arbitrary<unknown>>][] = [
  ["search_rail", ROUTE, { sort: SORT, seat_categories: maybe(["COMPARTMENT"]), price_max: maybe(4000) }],
  ["search_avia", ROUTE, {
    sort: SORT,
    ...TERMS,
    return_date: maybe("2026-08-30"),
    price_max: maybe(9000, 17000),
  }],
  ["search_bus", ROUTE, { sort: SORT, adults: maybe(2) }],
  ["search_etrain", ETRAIN_ROUTE, { sort: SORT }],
  ["search_multitransport", ROUTE, { optimize_for: maybe("time"), adults: fc.constantFrom(1, 3) }],
];

for (const [tool, route, own] of SEARCHES) {
  Deno.test(`a query of ${tool} gives what reading all of the demo gives`, async () => {
    let filled = 0;
    await holds(fc.record({ ...WHEN, ...own }), 25, async (args) => {
      const answer = await assertAsBruteForce(demoTutu, tool, { ...route, ...args });
      if (answer.coverage.complete && answer.meta.total_returned > 0) filled++;
    });
    assert.ok(filled >= 5, `only ${filled} answers had rows`);
  });
}

Deno.test("over long lists full of ties, stopping early never changes the answer", async () => {
  const fare = fc.tuple(fc.nat(4), fc.boolean(), fc.boolean());
  const flight = fc.tuple(fc.nat(47), fc.nat(5), fc.nat(12), fc.array(fare, { minLength: 1, maxLength: 2 }));
  const pools = fc.array(fc.array(flight, { maxLength: 110, size: "max" }), { minLength: 4, maxLength: 4 });
  let stoppedEarly = 0;
  await holds(fc.record({ pools, ...WHEN, ...TERMS, sort: SORT }), 60, async ({ pools, ...args }) => {
    const tutu = listing(
      memo((day: string) =>
        pools[Number(day.slice(8)) - 25].map(([slot, hours, base, fares]: Json, number: number) => {
          const variants = sorted(fares.map(([extra, bag, refundable]: Json) => ({
            price: { amount: 1000 + 100 * (base + extra), currency: "RUB" },
            conditions: { baggage: { kg: bag ? 23 : 0 }, refundable },
          })));
          const more = { number: `SU-${number}`, duration_min: 60 + 60 * hours, variants };
          return offerAt(day, slot * 30, variants[0].price.amount, more);
        })
      ),
    );
    const { coverage, meta } = await assertAsBruteForce(tutu, "search_avia", { ...ROUTE, ...args });
    if (coverage.complete && !meta.total_matched_exact) stoppedEarly++;
  });
  assert.ok(stoppedEarly >= 5, `only ${stoppedEarly} queries left a page unread`);
});

Deno.test("a query of hotels gives what reading all of the demo gives", async () => {
  const km = (hotel: Json) => parseFloat(hotel.address);
  const keys: Json = {
    price_asc: (hotel: Json) => hotel.best_offer.price.amount,
    rating_desc: (hotel: Json) => -(hotel.rating ?? -1),
    distance_asc: km,
  };
  const wishes = fc.record({
    ...PAGING,
    sort: maybe(...Object.keys(keys)),
    max_distance_km: fc.constantFrom(0.5, 1.2, 3, 50),
    breakfast_included: maybe(true),
  });
  await holds(wishes, 40, async ({ sort, max_distance_km, ...theirs }) => {
    const args = defined({ ...STAY, ...theirs, sort, max_distance_km });
    const key = keys[sort] ?? (() => 0);
    const all = await everyRow(demoTutu, "search_hotels", { ...STAY, ...theirs });
    const best = all.filter((hotel) => km(hotel) <= max_distance_km).sort((a, b) => key(a) - key(b));
    const { hotels, coverage } = await ask(demoTutu, "search_hotels", args);
    assert.deepEqual([hotels, coverage.scanned], [pageOf(best, args), all.length]);
  });
});

Deno.test("a query of seats gives what reading every car of the demo gives", async () => {
  const wishes = fc.record({
    train: fc.constantFrom("026А", "752А", "016А"),
    berth: fc.constantFrom("lower", "upper"),
    car_type: maybe("COMPARTMENT", "RESERVED_SEAT", "LUX"),
    seats_together: maybe(2, 3),
  });
  let found = 0;
  await holds(wishes, 30, async ({ train, ...wish }) => {
    const { berth, car_type, seats_together: size } = wish;
    const { details_ref } = await trainOffer(train);
    const { cars } = await demoTutu("get_rail_seatmap", {
      details_ref,
      max_cars: 20,
      max_seats_per_car: 120,
    });
    const seats = cars.filter((car: Json) => !car_type || car.car_type === car_type).flatMap((car: Json) =>
      car.seats.filter((seat: Json) => seat.level === (berth === "lower" ? "bottom" : "top")).map((
        seat: Json,
      ) => ({
        section: `${car.car_number} ${seat.compartment_number} ${seat.type.startsWith("SIDE")}`,
        price: car.seat_groups[seat.group_index].cheapest_fare.price.amount,
      }))
    ).sort((a: Json, b: Json) => a.price - b.price);
    const answer = await ask(demoTutu, "get_rail_seatmap", {
      details_ref,
      ...wish,
      ...size && { task: "together" },
    });
    assert.deepEqual([answer.coverage.matched, answer.coverage.complete], [seats.length, true]);
    if (!size) {
      return assert.equal(answer.cars[0]?.seat_groups[0].cheapest_fare.price.amount, seats[0]?.price);
    }

    const totals = [...Map.groupBy(seats, (seat: Json) => seat.section).values()].filter((own) =>
      own.length >= size
    )
      .map((own) =>
        Number(own.slice(0, size).reduce((sum: number, seat: Json) => sum + seat.price, 0).toFixed(2))
      );
    const sets: Json[] = Object.values(answer.groups_by_car_type).flat();
    assert.equal(Math.min(...sets.map((set) => set.total_price.amount)), Math.min(...totals));
    assert.equal(
      Object.values<number>(answer.groups_found_by_car_type).reduce((a, b) => a + b, 0),
      totals.length,
    );
    found += sets.length;
  });
  assert.ok(found > 0);
});
