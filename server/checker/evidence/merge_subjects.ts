import { type Offer, segmentsOf } from "../../tutu/offer.ts";
import type { Datum, Subject } from "./datum.ts";
import type { Entry } from "./read_result.ts";

interface Draft extends Subject {
  readonly offers: { readonly offer: Offer; readonly slot: number }[];
  readonly data: Map<Datum["kind"], Datum[]>;
}

/** One subject for each train, flight, bus or hotel, however many results mention it. */
export function* mergeSubjects(results: readonly (readonly Entry[])[]): Generator<undefined, Subject[]> {
  const subjects: Draft[] = [];
  const byKey = new Map<string, Draft[]>();
  const create = ({ domain }: Entry, keys: readonly string[]): Draft[] => {
    const subject: Draft = { domain, offers: [], data: new Map() };
    subjects.push(subject);
    for (const key of keys) addTo(byKey, key, subject);
    return [subject];
  };
  const entries = results.flatMap((list, slot) => list.map((entry) => ({ entry, slot })));
  // Details, seat maps and links name their offer only in part, so the rows of searches are placed first.
  const isRow = ({ entry }: (typeof entries)[number]): boolean =>
    ["search", "plan"].includes(entry.offer?.origin ?? "");
  for (const { entry, slot } of [...entries.filter(isRow), ...entries.filter((item) => !isRow(item))]) {
    yield;
    const keys = entry.offer ? keysOf(entry.offer, slot) : [];
    const known = byKey.get(keys[0] ?? "");
    for (const subject of known ? ofSameCarrier(known, entry) : create(entry, keys)) {
      if (entry.offer) subject.offers.push({ offer: entry.offer, slot });
      for (const reading of entry.readings) {
        if (!Number.isNaN(reading.value)) addTo(subject.data, reading.kind, { ...reading, subject, slot });
      }
    }
  }
  return subjects;
}

/** Two buses may leave at one time, and only the carrier tells whose details these are. */
function ofSameCarrier(subjects: Draft[], { readings }: Entry): Draft[] {
  const carriers = readings.filter(({ kind }) => kind === "carrier").map(({ text }) => text);
  const same = subjects.filter(({ data }) =>
    data.get("carrier")?.some(({ text }) => carriers.includes(text))
  );
  return same.length > 0 ? same : subjects;
}

export function addTo<K, V>(groups: Map<K, V[]>, key: K, value: V): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

/** The key that finds this offer, and after it the looser ones that other results may know it by. */
function keysOf(offer: Offer, slot: number): string[] {
  const unique = `${slot}${offer.pointer}`;
  if (offer.kind === "hotel") return [`hotel|${offer.id ?? offer.name?.value ?? unique}`];
  const { number = "", departure = "" } = offer.identity;
  if (number === "" && departure === "") return [unique];
  const key = (a: string, b: string): string => `${offer.mode}|${a.replaceAll("*", "")}|${b.slice(0, 16)}`;
  const partial = [...new Set([key(number, departure), key(number, ""), key("", departure)])];
  if (offer.origin !== "search" && offer.origin !== "plan") return partial;
  const rides = segmentsOf(offer).map((ride) =>
    [ride.number, ride.carrier, ride.from, ride.departure, ride.arrival].map((fact) => fact?.value).join()
  );
  return [`${offer.mode}|${rides.join("|")}`, ...partial];
}
