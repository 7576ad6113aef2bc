import { monthOf } from "../language/lexicon/calendar_words.ts";
import { phraseSet } from "../language/text/phrase_table.ts";
import { CUES } from "./asides/aside_words.ts";
import type { PlaceMention } from "./read_places.ts";
import type { Utterance } from "./utterance.ts";

const GOES_HOME = phraseSet("домой, обратн*, вернуться, возвраща*, home|back");
const ARRIVED = phraseSet("приехал*|прилетел*|добрал*|прибыл*, came|arrived");
const LIVES = phraseSet("живу|живем, live");
const STAYS = phraseSet("сейчас|щас|нахожусь|находимся|гощу|гостим, now|currently|visiting");
const REACH = 6;

/**
 * «Приехал из Орла в Тулу, пора домой» and «живу в Орле, сейчас в Туле, пора домой» both ask for Тула — Орёл.
 * Gives the two places with those directions, or nothing when the message is not of that kind.
 */
export function turnHomeward(
  utterance: Utterance,
  places: readonly PlaceMention[],
): PlaceMention[] | undefined {
  if (places.length !== 2) return undefined;
  const [a, b] = places as [PlaceMention, PlaceMention];
  const [cue] = utterance.find(GOES_HOME, b.next);
  // A day or a wish beside the places makes them a journey still to come.
  if (
    !cue ||
    utterance.tokens.slice(b.next, cue.first).some(({ kind, text }) => kind === "digits" || monthOf(text)) ||
    utterance.near(CUES, b, REACH).some(({ value }) => value === "wish")
  ) return undefined;
  const cameFrom = (home: PlaceMention, here: PlaceMention): boolean =>
    home.direction === "from" && here.direction === "to" &&
    [home, here].every((place) => utterance.near(ARRIVED, place, REACH).length > 0);
  const livesIn = (home: PlaceMention, here: PlaceMention): boolean =>
    utterance.near(LIVES, home, REACH).length > 0 && utterance.near(STAYS, home, REACH).length === 0 &&
    utterance.near(STAYS, here, REACH).length > 0;
  const home = cameFrom(a, b) || livesIn(a, b) ? a : cameFrom(b, a) || livesIn(b, a) ? b : undefined;
  return home && places.map((place) => ({ ...place, direction: place === home ? "to" : "from" }));
}
