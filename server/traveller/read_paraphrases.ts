import { phraseSet } from "../language/text/phrase_table.ts";
import { type FeatureMention, parseMeanings } from "./feature.ts";
import { isOnlyTold } from "./asides/is_only_told.ts";
import { PARAPHRASES } from "./paraphrase_words.ts";
import type { Utterance } from "./utterance.ts";

const TABLES = PARAPHRASES.map(([features, topic, ...details]) => ({
  meanings: parseMeanings(features),
  topic: phraseSet(topic!),
  details: details.map((phrases) => phraseSet(phrases)),
}));
const REACH = 9;

/** The features that a message describes in other words. What it says of one by name comes first. */
export function readParaphrases(utterance: Utterance, named: readonly FeatureMention[]): FeatureMention[] {
  return TABLES.flatMap(({ meanings, topic, details }) => {
    const span = utterance.find(topic).find(({ first, next }) =>
      details.every((detail) =>
        utterance.find(detail, first - REACH, next + REACH).some((cue) =>
          utterance.sameSentence(cue.first, first)
        )
      ) && !isOnlyTold(utterance, { first, next }, { ...meanings[0]!, implied: true })
    );
    if (!span) return [];
    return meanings
      .filter(({ kind, name }) => !named.some((other) => other.kind === kind && other.name === name))
      .map(({ kind, name }) => ({
        first: span.first,
        next: span.next,
        kind,
        name,
        stance: "unclear",
        implied: true,
      }));
  });
}
