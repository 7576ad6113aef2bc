import { tryParseJson } from "../../json/json_object.ts";
import { at, type Node, rootNode } from "../../tutu/node.ts";
import type { Offer } from "../../tutu/offer.ts";
import type { ParsedResult } from "../../tutu/parse_result.ts";
import type { Search } from "../../tutu/parse_search.ts";
import type { Reading, Subject } from "./datum.ts";
import { isEvidence, looseReadings } from "./loose_readings.ts";
import { amount, momentReadings, named, offerReadings, priceReading } from "./offer_readings.ts";

/** What one result says about one offer, or about a carrier, a mode or the search as a whole. */
export interface Entry {
  readonly domain: Subject["domain"];
  readonly offer?: Offer;
  readonly readings: Reading[];
}

export interface ResultReadings {
  readonly entries: readonly Entry[];
  readonly strings: ReadonlySet<string>;
}

const DEALS = "tutu://special-offers";
const ROW = /^\/(?:offers|hotels|variants)\/\d+/;
const cache = new WeakMap<ParsedResult, ResultReadings>();

/** No entries means that the result is no evidence. */
export function readResult(result: ParsedResult): ResultReadings {
  const readings = cache.get(result) ?? read(result);
  cache.set(result, readings);
  return readings;
}

function read(result: ParsedResult): ResultReadings {
  const root = rootNode(result.payload ?? tryParseJson(result.text));
  if (at(root, "uri").value === DEALS) return readDeals(at(root, "content"));
  if (!isEvidence(result.tool, root)) return { entries: [], strings: new Set() };
  const { search, offers } = result;
  const party = search?.party ??
    (Number(result.arguments.adults) || 1) + [result.arguments.children_ages ?? []].flat().length;
  const rows = offers.map((offer): Entry => ({
    domain: offer.kind === "hotel" ? "hotel" : offer.mode,
    offer,
    readings: offerReadings(offer, party),
  }));
  const whole: Entry = { domain: search && domainOf(search), readings: search ? searchReadings(search) : [] };
  const entries = [...rows, ...(search ? summaries(search) : []), whole];
  const typed = new Set(entries.flatMap(({ readings }) => readings.flatMap(({ pointers }) => pointers)));
  const loose = looseReadings(root, typed, search !== undefined || offers.length > 0);
  const byPointer = new Map(rows.map((row) => [row.offer?.pointer, row]));
  for (const reading of loose.readings) {
    const owner = byPointer.get(search ? ROW.exec(reading.pointers[0]!)?.[0] : "") ?? whole;
    // A copy with no role would pass the value in any role.
    const repeats = ["price", "time", "date"].includes(reading.kind) &&
      owner.readings.some(({ kind, value, loose }) =>
        kind === reading.kind && value === reading.value && !loose
      );
    const fare = owner.offer?.fares.find(({ pointer }) =>
      pointer && reading.pointers[0]!.startsWith(`${pointer}/`)
    );
    if (!repeats) owner.readings.push({ ...reading, fare, ...termsOfRoom(reading, owner.offer, party) });
  }
  return { entries, strings: loose.strings };
}

/** A room whose rates are left out still has its lowest price, which covers the stay as they do. */
function termsOfRoom({ pointers }: Reading, offer: Offer | undefined, party: number): Partial<Reading> {
  return offer?.kind === "hotel" && pointers[0]!.endsWith("/price_from/amount")
    ? { covers: "stay", party, nights: offer.stay.nights?.value, loose: false }
    : {};
}

/** The one resource that holds prices. Its JSON is inside a string, so no pointer reaches further than that. */
function readDeals({ value, pointer }: Node): ResultReadings {
  const { readings, strings } = looseReadings(rootNode(tryParseJson(String(value))), new Set(), false);
  return {
    entries: [{
      domain: undefined,
      readings: readings.map((reading) => ({ ...reading, pointers: [pointer] })),
    }],
    strings,
  };
}

function domainOf({ domain }: Search): Subject["domain"] {
  return domain === "hotels" ? "hotel" : domain === "multitransport" ? undefined : domain;
}

function searchReadings(search: Search): Reading[] {
  const { from, to, stay, totalMatched, dropped } = search;
  return [
    ...named("city", from.name, { role: "departure" }),
    ...named("city", to.name, { role: "arrival" }),
    ...momentReadings(stay?.checkIn, "departure"),
    ...momentReadings(stay?.checkOut, "arrival"),
    ...[totalMatched, ...Object.values(dropped)].flatMap((count) => amount("count", count)),
  ];
}

function summaries(search: Search): Entry[] {
  const terms = { party: search.party, lowest: true };
  const carriers = search.carriers.map(({ name, count, priceFrom }): Entry => ({
    domain: domainOf(search),
    readings: [...named("carrier", name), ...amount("count", count), ...priceReading(priceFrom, terms)],
  }));
  const modes = search.modes.map(({ mode, count, priceFrom, minMinutes }): Entry => ({
    domain: mode,
    readings: [
      ...amount("count", count),
      ...priceReading(priceFrom, terms),
      ...amount("duration", minMinutes),
    ],
  }));
  return [...carriers, ...modes];
}
