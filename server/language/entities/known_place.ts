import { matchName, nameKeys, type TokenSpan } from "../text/find_name.ts";
import type { Found, Reader } from "../text/pattern.ts";
import { findAll } from "../text/readers.ts";
import { textAt, type Token, tokenize } from "../text/tokenize.ts";
import { wordKey } from "../text/word_key.ts";
import { AIRPORTS, CITY_NAMES, NEIGHBOURS } from "../lexicon/place_names.ts";

export interface KnownPlace {
  readonly name: string;
  /** Its own name for a city; the city's for an airport. */
  readonly city: string;
  /** False where we know of none, so that a flight from a nearby city is no mistake. */
  readonly hasAirport: boolean;
}

interface Spelling {
  readonly keys: readonly string[];
  readonly isAdjective: boolean;
  readonly place: KnownPlace;
}

/** Codes that are also English words count as an argument's value, never in a sentence. */
const WORD_LIKE_CODES: ReadonlySet<string> = new Set("mow saw sip pee par beg ala ist".split(" "));

const ADJECTIVE_ENDING = /(?:ого|кому|ий|ая|ое|ие|их|им|ую|ском|ской)$/;
/** Common words and first names that share a key with a place: «нижняя» is a berth, and «дело» is not Delhi. */
const NO_NAME =
  /^(?:нижн(?:яя|юю|ее|ие|их|ей|ими)|дел(?!и$).*|чита[юяей].*|бак(?!у$).*|нин(?!о$).*|иван(?:а|у|ом|е|ов)?|для|дол[яюие]|жен(?:[аыеуяию]|ой|ей)|вне|вон|горько)$/;

const ADJECTIVE_NAME = /(?:ий|ый|ая|ые|ие)(?: |$)/;
const TITLE = /^\s*(?:г\.?|город|аэропорт)\s+/i;

const GROUPS = NEIGHBOURS.map((group) => group.split(", "));
const BY_FIRST_KEY = new Map<string, Spelling[]>();

function register(row: string, city?: string): void {
  const names = row.split(", ");
  const hasAirport = names.some((name) => /^[A-Z]{3}$/.test(name));
  const place = { name: names[0]!, city: city ?? names[0]!, hasAirport };
  for (const name of names) {
    const spelling = { keys: nameKeys(name), place, isAdjective: ADJECTIVE_NAME.test(name) };
    const same = [...BY_FIRST_KEY.get(spelling.keys[0]!) ?? [], spelling];
    BY_FIRST_KEY.set(spelling.keys[0]!, same.sort((a, b) => b.keys.length - a.keys.length));
  }
}

for (const row of CITY_NAMES) register(row);
for (const [city, rows] of Object.entries(AIRPORTS)) for (const row of rows) register(row, city);

export function isCommonWord(word: string): boolean {
  return NO_NAME.test(word);
}

function knownAt(tokens: readonly Token[], first: number): Found<KnownPlace> | undefined {
  const token = tokens[first];
  if (token?.kind !== "word" || isCommonWord(token.text)) return undefined;
  for (const { keys, place, isAdjective } of BY_FIRST_KEY.get(wordKey(token.text)) ?? []) {
    const next = matchName(tokens, first, keys);
    // «с Курского» is a station in Moscow.
    if (next !== undefined && (isAdjective || keys.length > 1 || !ADJECTIVE_ENDING.test(token.text))) {
      return { first, next, value: place };
    }
  }
  return undefined;
}

/** The longest known name that starts here. */
export const KNOWN_PLACE: Reader<KnownPlace> = (tokens, first) =>
  WORD_LIKE_CODES.has(textAt(tokens, first)) ? undefined : knownAt(tokens, first);

export function findKnownPlaces(tokens: readonly Token[]): (TokenSpan & { readonly place: KnownPlace })[] {
  return findAll(KNOWN_PLACE, tokens).map(({ first, next, value }) => ({ first, next, place: value }));
}

/** The place that a value such as «Питер», "MOW" or «Москва (Внуково)» stands for, when it is a known one. */
export function placeNamed(name: string): KnownPlace | undefined {
  const tokens = tokenize(name.replace(TITLE, ""));
  const leading = knownAt(tokens, 0);
  if (!leading) return undefined;
  const airport = tokens.map((_, index) => knownAt(tokens, index)?.value)
    .find((place) => place?.city === leading.value.city && place.name !== place.city);
  // «Нижний Ломов» is not Nizhny Novgorod, but «Москва Казанская» is in Moscow.
  const isOwnName = nameKeys(leading.value.name).length === leading.next;
  const endsThere = tokens[leading.next]?.kind !== "word";
  return airport ?? (isOwnName || endsThere ? leading.value : undefined);
}

export function areNeighbours(a: KnownPlace | undefined, b: KnownPlace | undefined): boolean {
  return a !== undefined && b !== undefined &&
    GROUPS.some((group) => group.includes(a.city) && group.includes(b.city));
}

/** The place of its group that the trains and flights from afar go to. */
export function isHub(place: KnownPlace | undefined): boolean {
  return GROUPS.some(([hub]) => hub === place?.city);
}
