import { carrierNamed, CARRIERS } from "../../language/lexicon/carriers.ts";
import { findPhrases, phraseTable } from "../../language/text/phrase_table.ts";
import { findKnownPlaces, placeNamed } from "../../language/entities/known_place.ts";
import type { Words } from "../answer/words.ts";
import type { Datum } from "../evidence/datum.ts";
import type { EvidenceIndex } from "../evidence/evidence_index.ts";
import { nameKey, nameWords } from "../evidence/name_key.ts";
import { isQuoted } from "./match_name.ts";
import type { Mention, Span } from "./mention.ts";

/** These stand for the railway as a whole, a ride to the airport, or more often a train than an airline. */
const NO_CLAIM: ReadonlySet<string> = new Set(["РЖД", "Аэроэкспресс", "Аврора"]);
const CARRIER_NAMES = phraseTable(
  CARRIERS.filter(({ name }) => !NO_CLAIM.has(name)).map(({ name, phrases }) => [name, phrases]),
);

const held = new WeakMap<EvidenceIndex, ReadonlyMap<string, readonly Datum[]>>();

/** Cities and carriers by their nicknames and English names, whether or not a result holds them. */
export function scanKnownNames(words: Words, index: EvidenceIndex, anyCase: boolean): Mention[] {
  const mention = (kind: "city" | "carrier", name: string, span: Span): Mention[] => {
    const written = words.slice(span.first, span.next);
    if (!(anyCase || written.some(({ capital }) => capital))) return [];
    const text = nameWords(name).map(nameKey).join(" ");
    return [{
      kind,
      first: span.first,
      next: span.next,
      value: 0,
      tolerance: 0,
      text,
      data: heldNames(index).get(`${kind} ${name}`) ?? [],
    }];
  };
  return [
    ...findPhrases(CARRIER_NAMES, words).flatMap((carrier) => mention("carrier", carrier.value, carrier)),
    ...findKnownPlaces(words).flatMap((city) =>
      city.place.name === city.place.city && !isQuoted(words, city.first)
        ? mention("city", city.place.name, city)
        : []
    ),
  ];
}

function heldNames(index: EvidenceIndex): ReadonlyMap<string, readonly Datum[]> {
  const cached = held.get(index);
  if (cached) return cached;
  const names = new Map<string, Datum[]>();
  for (const kind of ["city", "carrier"] as const) {
    for (const [text, data] of Map.groupBy(index.values.get(kind) ?? [], (datum) => datum.text!)) {
      const key = `${kind} ${kind === "city" ? placeNamed(text)?.city : carrierNamed(text)?.name}`;
      names.set(key, [...names.get(key) ?? [], ...data]);
    }
  }
  held.set(index, names);
  return names;
}
