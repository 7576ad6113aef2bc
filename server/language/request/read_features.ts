import { CARRIERS } from "../carriers.ts";
import type { TokenSpan } from "../find_name.ts";
import { phraseSet, phraseTable } from "../phrase_table.ts";
import { isCorrected } from "./corrections.ts";
import { FEATURE_WORDS } from "./feature_words.ts";
import { type Stance, stancesOf } from "./stance.ts";
import type { Utterance } from "./utterance.ts";

export type FeatureKind =
  | "seat"
  | "cabin"
  | "mode"
  | "route"
  | "carrier"
  | "meal"
  | "terms"
  | "type"
  | "amenity";

/** Something that a filter can select. One that the words only make plausible has the stance `unclear`. */
export interface FeatureMention extends TokenSpan {
  readonly kind: FeatureKind;
  /** "*" when any of the kind will do. */
  readonly name: string;
  readonly stance: Stance;
  readonly implied: boolean;
}

interface Meaning {
  readonly kind: FeatureKind;
  readonly name: string;
  readonly implied: boolean;
}

function parseMeanings(key: string): Meaning[] {
  return [...key.matchAll(/(\+?)(\w+):(\S+)/g)].map(([, plus, kind, name]) => ({
    kind: kind as FeatureKind,
    name: name!,
    implied: plus === "+",
  }));
}

const FEATURES = phraseTable<readonly Meaning[]>([
  ...Object.entries(FEATURE_WORDS).map(([key, phrases]) => [parseMeanings(key), phrases] as const),
  ...CARRIERS.map(({ name, phrases }) => [[{ kind: "carrier", name, implied: false }], phrases] as const),
], { typos: true });

/** Kinds that stand in one list and share its negation. */
const LISTS: readonly (readonly FeatureKind[])[] = [
  ["seat", "cabin"],
  ["mode"],
  ["route"],
  ["carrier"],
  ["type"],
  ["meal", "terms", "amenity"],
];

const SEATS_BY_COMFORT: readonly string[] = [
  "SHARED",
  "SEDENTARY",
  "RESERVED_SEAT",
  "COMPARTMENT",
  "LUX",
  "SOFT",
];
/** «Раньше ездил плацкартом, теперь купе.» */
const IN_THE_PAST = phraseSet("раньше ездил*|летал*|брал*, прошлый раз, last time, used to");
const OR_BETTER = phraseSet("и|или выше|лучше|круче, or|and better|above|higher|up");
const AT_LEAST = phraseSet("не хуже|ниже, минимум, от, хотя бы, at least");

export function readFeatures(utterance: Utterance): FeatureMention[] {
  const matches = utterance.find(FEATURES).filter(({ value, next }) =>
    // A carrier's code is also part of a flight number, and «1 класс» begins with a claimed digit.
    value.length > 0 && (value[0]!.kind === "carrier" || utterance.isFree(next - 1))
  );
  const mentions = LISTS.flatMap((kinds) => {
    const spans = matches.filter(({ value }) => kinds.includes(value[0]!.kind));
    const stances = stancesOf(utterance, spans);
    return spans.flatMap((span, index) => {
      const following = spans[index + 1];
      const corrected = following !== undefined && following.value[0]!.kind === span.value[0]!.kind &&
        stances[index + 1] === "wanted" && isCorrected(utterance, span, following);
      const isHistory = following !== undefined && utterance.has(IN_THE_PAST, span.first - 5, span.first) &&
        !utterance.sameClause(span.first, following.first);
      const stance = (corrected || isHistory) && stances[index] === "wanted" ? "waived" : stances[index]!;
      return withBetterSeats(utterance, span, span.value).flatMap(
        ({ kind, name, implied }): FeatureMention[] => {
          if (implied && stance !== "wanted" && stance !== "unclear") return [];
          return [{
            first: span.first,
            next: span.next,
            kind,
            name,
            implied,
            stance: implied ? "unclear" : stance,
          }];
        },
      );
    });
  });
  for (const match of matches) if (match.value[0]!.kind !== "carrier") utterance.claim(match);
  return mentions;
}

/** «купе или лучше» */
function withBetterSeats(
  utterance: Utterance,
  span: TokenSpan,
  meanings: readonly Meaning[],
): readonly Meaning[] {
  const { kind, name } = meanings[0]!;
  if (kind !== "seat" || !(utterance.at(OR_BETTER, span.next) ?? utterance.before(AT_LEAST, span.first))) {
    return meanings;
  }
  const better = SEATS_BY_COMFORT.slice(SEATS_BY_COMFORT.indexOf(name) + 1);
  return [...meanings, ...better.map((seat) => ({ kind, name: seat, implied: true }))];
}
