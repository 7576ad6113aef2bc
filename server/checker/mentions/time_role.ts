import { findPhrases, matchPhraseBefore, phraseSet } from "../../language/text/phrase_table.ts";
import { textAt } from "../../language/text/tokenize.ts";
import type { Words } from "../answer/words.ts";
import type { Role } from "../evidence/datum.ts";
import { IN_TIME, MOVEMENT } from "./cue_words.ts";
import type { Mention } from "./mention.ts";
import { FROM, nearestCue, type Scene, titleCue } from "./nearest_cue.ts";

const RIDE_BY_TIME = phraseSet("поезд|рейс|автобус|электричка|тот|та|что в|на, the");

export function timeRole(scene: Scene, mention: Mention): Role | undefined {
  const { words, parts, mentions } = scene;
  const part = parts[mention.first]!;
  const cue = nearestCue(scene, mention, MOVEMENT) ?? titleCue(scene, mention, MOVEMENT);
  if (cue) return cue === "arrival" && namesRide(words, mention) ? undefined : cue;
  if (
    mentions.some((other) =>
      other.kind === "time" && other.first !== mention.first && parts[other.first] === part
    )
  ) return undefined;
  for (let index = mention.first - 1; index > part.first; index--) {
    const role = scene.cityRole(index);
    const preposition = textAt(words, index - 1);
    if (role === "departure" && FROM.has(preposition)) return role;
    const isThere = ["в", "во", "in"].includes(preposition) &&
      (words[index]!.label || textAt(words, index).endsWith("е") || /[ая]х$/.test(textAt(words, index)));
    if (role === "arrival" && isThere) return role;
  }
  // «Выезд в 16:20, на Ладожском в 00:30».
  const isAtPlace = mentions.some(({ kind, first, next }) =>
    (kind === "station" || kind === "city") && next === mention.first - 1 && parts[first] === part &&
    ["в", "на"].includes(textAt(words, first - 1)) && /(?:ом|е)$/.test(textAt(words, first))
  );
  if (isAtPlace && findPhrases(MOVEMENT, words, 0, part.first).at(-1)?.value === "departure") {
    return "arrival";
  }
  return isListedTime(scene, mention) ? "departure" : undefined;
}

/** «Поезд в 22:40 приходит утром», "the 22:40 gets in later": a ride goes by its departure, whatever is said of it. */
function namesRide(words: Words, { first, next }: Mention): boolean {
  const ride = matchPhraseBefore(RIDE_BY_TIME, words, first, 2);
  return ride !== undefined && !matchPhraseBefore(MOVEMENT, words, ride.first, 2) &&
    textAt(words, next) !== "arrival";
}

/** An offer listed with one time and a price, as in «025А — 23:05, от 1 302 ₽», is listed by its departure. */
function isListedTime({ words, mentions, aboutArrival }: Scene, time: Mention): boolean {
  const count = (kind: string): number => mentions.filter((other) => other.kind === kind).length;
  const name = mentions.findLast(({ kind, next }) =>
    ["number", "carrier", "vehicle"].includes(kind) && next <= time.first
  );
  const isBeside = name !== undefined &&
    words.slice(name.next, time.first).every(({ kind, text }) =>
      kind === "mark" || text === "в" || text === "at"
    );
  return isBeside && !aboutArrival && count("time") <= count("price") && !speaksOfArrival(words);
}

export function speaksOfArrival(words: Words): boolean {
  return findPhrases(MOVEMENT, words).some(({ value }) => value === "arrival") ||
    findPhrases(IN_TIME, words).length > 0;
}
