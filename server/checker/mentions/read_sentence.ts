import type { Language } from "../../language/text/detect_language.ts";
import { toCyrillicLookAlikes } from "../../language/text/look_alikes.ts";
import { soundKey } from "../../language/text/sound_key.ts";
import type { Word, Words } from "../answer/words.ts";
import type { Datum, Role } from "../evidence/datum.ts";
import { type EvidenceIndex, valuesNear } from "../evidence/evidence_index.ts";
import { linkKey } from "../evidence/link_key.ts";

import type { Known, Mention } from "./mention.ts";
import { partsOf, type Span } from "./parts.ts";
import { readCues, type Stated } from "./read_cues.ts";
import { readRoles } from "./read_roles.ts";
import { withTerms } from "./read_terms.ts";
import { scanKnownNames } from "./scan_known_names.ts";
import { scanNames } from "./scan_names.ts";
import { scanUnknownNames } from "./scan_unknown_names.ts";
import { scanValues } from "./scan_values.ts";

export interface Sentence {
  readonly words: Words;
  /** For each word, the stretch between commas that it stands in. */
  readonly parts: readonly Span[];
  readonly mentions: readonly Stated[];
}

export interface ReadingOptions {
  readonly speaksOfRatings: boolean;
  readonly language?: Language;
  readonly afterQuestion?: boolean;
  /** The title above says that prices are rounded. */
  readonly rounded?: boolean;
  readonly aboutArrival?: boolean;
  /** The terms of sale that the title above sets. */
  readonly inherited?: readonly string[];
  /** A traveller's turn, whose names may be in lower case. */
  readonly typed?: boolean;
}

export function readSentence(words: Words, index: EvidenceIndex, options: ReadingOptions): Sentence {
  const known: Known = {
    isNumber: (digits, letters) => numbered(index, digits, letters).length > 0,
    holds: (kind, value) => valuesNear(index, kind, value, 0).length > 0,
    hasTrains: !index.domains.has("hotel") || index.domains.has("rail"),
    speaksOfRatings: options.speaksOfRatings,
  };
  const held = scanNames(words, index.names, options.typed);
  // A well-known name counts where no name of the results covers it: «Ростов Великий» is more than «Ростов».
  const wellKnown = scanKnownNames(words, index, options.typed ?? false)
    .filter((name) =>
      !held.some((other) =>
        overlap(name, other) && !other.hint &&
        (other.kind !== "city" || other.next - other.first >= name.next - name.first)
      )
    );
  const names = [...held.filter((name) => !wellKnown.some((other) => overlap(name, other))), ...wellKnown];
  const values = scanValues(words, known, names.filter(({ hint }) => !hint)).map((mention) =>
    resolved(mention, index)
  );
  const taken = [...values, ...names.filter((name) => !values.some((value) => overlap(name, value)))];
  const unknown = options.typed ? [] : scanUnknownNames(
    words,
    taken,
    options.language !== "en",
    index.domains.has("hotel") ? "hotel" : "carrier",
  );
  const mentions = [...taken, ...unknown].sort((a, b) => a.first - b.first);
  const parts = partsOf(words, mentions);
  const cityRole = (at: number): Role | undefined =>
    words[at]!.capital ? roleOfCity(index, words[at]!) : undefined;
  const stated = readCues(
    words,
    readRoles({ words, mentions, parts, cityRole, aboutArrival: options.aboutArrival ?? true }),
    parts,
    options,
  );
  return { words, parts, mentions: withTerms({ words, parts, mentions: stated }, options.inherited) };
}

function overlap(a: Span, b: Span): boolean {
  return a.first < b.next && b.first < a.next;
}

function resolved(mention: Mention, index: EvidenceIndex): Mention {
  if (mention.kind === "number") {
    return { ...mention, data: numbered(index, mention.text!, mention.letters!) };
  }
  return mention.kind === "link"
    ? { ...mention, data: index.links.get(linkKey(mention.text!)) ?? [] }
    : mention;
}

/** A train's letter may be typed as its Latin look-alike or by its sound: «160В» as "160B" or "160V". */
function numbered(index: EvidenceIndex, digits: string, letters: string): Datum[] {
  const fits = (held: string): boolean =>
    letters === "" || held === letters ||
    (held.length === 1 && letters.length === 1 && toCyrillicLookAlikes(soundKey(held)) === letters);
  return (index.numbers.get(digits) ?? []).filter((number) => fits(number.letters)).map(({ datum }) => datum);
}

/** A city has a role only where every result agrees on it, which a trip there and back does not. */
function roleOfCity(index: EvidenceIndex, written: Word): Role | undefined {
  const word = { ...written, label: false };
  const cities = scanKnownNames([word], index, false).concat(scanNames([word], index.names)).filter((
    { kind },
  ) => kind === "city");
  const roles = new Set(cities.flatMap(({ data }) => data!.map(({ role }) => role)));
  return roles.size === 1 ? [...roles][0] : undefined;
}
