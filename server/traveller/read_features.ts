import { CARRIERS } from "../language/lexicon/carriers.ts";
import type { TokenSpan } from "../language/text/find_name.ts";
import { phraseSet, type PhraseTable, phraseTable } from "../language/text/phrase_table.ts";
import { isBackground, outdone } from "./background.ts";
import { isCorrected } from "./corrections.ts";
import { type FeatureKind, type FeatureMention, type Meaning, parseMeanings } from "./feature.ts";
import { FEATURE_WORDS } from "./feature_words.ts";
import { isOnlyTold } from "./asides/is_only_told.ts";
import { isRefusedLater } from "./is_refused_later.ts";
import { readParaphrases } from "./read_paraphrases.ts";
import { stancesOf } from "./stance.ts";
import type { Stance } from "./stance_words.ts";
import type { Utterance } from "./utterance.ts";

export const FEATURES = phraseTable<readonly Meaning[]>([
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
const ACCEPTS_OUTRIGHT = phraseSet("не против, не больше|более, dont mind, do not mind, no more than");
const ACCEPTS = phraseSet(
  "можно, готов*, соглас*, допуст*, пусть, хоть, даже, максимум, ок, норм*, подойд*, устро*, пережив*, потерп*, любые, " +
    "fine|ok|okay|allowed|acceptable|max|happy, at most",
);
const WITH_CHANGES = phraseSet("с|со|with одной|двумя|1|2|one|a?, одна|две|1|2|one");
const NEGATIVE = phraseSet("не, нет, ад, ужас*, кошмар*, тяжело, сложно, неудобно, dont, not, cant, no");
const OR_BETTER = phraseSet("и|или выше|лучше|круче, or|and better|above|higher|up");
const AT_LEAST = phraseSet("не хуже|ниже, минимум, от, хотя бы, at least");

export function readFeatures(utterance: Utterance): FeatureMention[] {
  const matches = utterance.find(FEATURES).filter(({ value, next }) =>
    // A carrier's code is also part of a flight number, and «1 класс» begins with a claimed digit.
    value.length > 0 &&
    (value[0]!.kind === "carrier" ? !qualifiesNoun(utterance, next) : utterance.isFree(next - 1))
  );
  const mentions = LISTS.flatMap((kinds) => {
    const spans = matches.filter(({ value }) => kinds.includes(value[0]!.kind));
    const stances = stancesOf(utterance, spans).map((stance, index): Stance => {
      const span = spans[index]!;
      if (stance === "refused" || stance === "waived") return stance;
      if (isRefusedLater(utterance, span, spans[index + 1])) return "refused";
      return isOnlyTold(utterance, span, span.value[0]!) ? "told" : stance;
    });
    // Amenities add up, so a new one says nothing against the one in a story.
    const choices = spans.filter(({ value }, index) =>
      stances[index] === "wanted" && value[0]!.kind !== "amenity" && value[0]!.name !== "hotel"
    );
    const told = outdone(utterance, choices, ({ value }) => value[0]!.kind);
    return spans.flatMap((span, index) => {
      const following = spans[index + 1];
      const corrected = following !== undefined && following.value[0]!.kind === span.value[0]!.kind &&
        stances[index + 1] === "wanted" && isCorrected(utterance, span, following);
      const isWanted = stances[index] === "wanted";
      const mayComplain = isWanted && span.value[0]!.name === "transfer" && span.value[0]!.kind === "route" &&
        !acceptsChanges(utterance, span);
      const stance = isWanted && (corrected || told.has(span))
        ? "waived"
        : mayComplain
        ? "unclear"
        : stances[index]!;
      return withBetterSeats(utterance, span, span.value).flatMap(
        ({ kind, name, implied }): FeatureMention[] => {
          // «Не сапсан» says nothing against seats, but «не лоукостер» rules its carriers out.
          const rulesOut = stance === "refused" && span.value[0]!.kind === "carrier";
          if (implied && !rulesOut && stance !== "wanted" && stance !== "unclear") return [];
          return [{
            first: span.first,
            next: span.next,
            kind,
            name,
            implied,
            stance: implied && !rulesOut ? "unclear" : stance,
          }];
        },
      );
    });
  });
  for (const match of matches) if (match.value[0]!.kind !== "carrier") utterance.claim(match);
  return [...mentions, ...readParaphrases(utterance, mentions.filter(({ stance }) => stance !== "told"))];
}

/** People complain about changes in many words and accept them in few, so it is the few that are listed. */
function acceptsChanges(utterance: Utterance, { first, next }: TokenSpan): boolean {
  const has = (table: PhraseTable<true>): boolean =>
    utterance.find(table, first - 5, next + 3).some((cue) => utterance.sameClause(cue.first, first));
  if (has(ACCEPTS_OUTRIGHT)) return true;
  return !has(NEGATIVE) && !isBackground(utterance, { first, next }) &&
    (has(ACCEPTS) || utterance.before(WITH_CHANGES, first) !== undefined);
}

/** «Уральские» is an airline; «уральские самоцветы» are not. */
function qualifiesNoun(utterance: Utterance, next: number): boolean {
  return /ски[ех]$/.test(utterance.text(next - 1)) && /^.{3,}(?:ы|и|ов|ах)$/.test(utterance.text(next));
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
