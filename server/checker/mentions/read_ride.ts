import { findPhrases, phraseSet } from "../../language/text/phrase_table.ts";
import { textAt } from "../../language/text/tokenize.ts";
import type { Datum } from "../evidence/datum.ts";
import { LEGS } from "./cue_words.ts";
import type { Mention } from "./mention.ts";
import { AT, FROM, type Scene } from "./nearest_cue.ts";

/** The text has moved on from the flight that it named. */
const ONWARD = phraseSet(
  "дальше, далее, затем, потом, втор~, пересад*, стыков*, через, then, next, second, onward, connect*, layover, change, via",
);
const TOWARDS: ReadonlySet<string> = new Set(["в", "во", "до", "на", "to", "for", "in"]);
const BETWEEN_NUMBERS = 3;

/** Says which way of a round trip, and which flight of a connection, each time, date and duration is of. */
export function withRides(scene: Scene): Mention[] {
  const cues = findPhrases(LEGS, scene.words);
  const hasChanges = scene.mentions.some(({ data }) => data?.some(({ ride }) => ride !== undefined));
  return scene.mentions.map((mention) => {
    if (mention.kind !== "time" && mention.kind !== "date" && mention.kind !== "duration") return mention;
    const leg = legOf(scene, mention, cues) ?? legOfNumber(scene, mention);
    const beside = hasChanges && mention.kind !== "date"
      ? placeOf(scene, mention) ?? flightOf(scene, mention)
      : undefined;
    return leg === undefined && !beside ? mention : { ...mention, leg, beside };
  });
}

/** The one direction named in the value's own part, or in a sentence that opens with it. */
function legOf(
  { words, parts }: Scene,
  { first }: Mention,
  all: readonly { first: number; value: string }[],
): number | undefined {
  // A remark in brackets goes with the words before it: «обратно в 15:50 (прилёт 19:25)».
  const isRemark = textAt(words, parts[first]!.first - 1) === "(" &&
    !all.some((cue) => parts[cue.first] === parts[first]);
  const part = parts[isRemark ? parts[first]!.first - 2 : first];
  const own = all.filter((cue) => parts[cue.first] === part && cue.first < first);
  const isSole = all.filter((cue) => parts[cue.first] === part).length === 1;
  const cue = own.length === 1 && isSole
    ? own[0]
    : all.length === 1 && all[0]!.first <= 1
    ? all[0]
    : undefined;
  return cue?.value === "there" ? 0 : cue?.value === "back" ? 1 : undefined;
}

/** A time just after a flight's number is of that flight, and not of the flight back. */
function legOfNumber({ words, mentions }: Scene, { kind, first }: Mention): number | undefined {
  const number = mentions.findLast((other) => other.kind === "number" && other.next <= first);
  if (!number || kind === "date") return undefined;
  const times = mentions.filter((other) =>
    other.kind === "time" && other.first > number.first && other.first < first
  );
  // A duration is the flight's when it follows the flight's two times.
  const end = kind === "time" ? first : times[0]?.first;
  const isOwn = end !== undefined && (kind === "time" ? times.length < 2 : times.length === 2) &&
    words.slice(number.next, end).every((word) => word.kind !== "word" || word.text === "в");
  const legs = new Set(number.data!.map(({ leg }) => leg));
  return isOwn && legs.size === 1 ? [...legs][0] : undefined;
}

/** «Москва 15:10», «вылет из Шереметьево в 18:25». «Вылет в Казань в 10:00» and «Москва → Казань 10:00» name a direction. */
function placeOf({ words, mentions }: Scene, { kind, first, role }: Mention): readonly Datum[] | undefined {
  const end = AT.has(textAt(words, first - 1)) ? first - 1 : first;
  const isPlace = (other?: Mention): boolean => other?.kind === "city" || other?.kind === "station";
  const at = mentions.findIndex((other) => other.next === end && isPlace(other));
  if (kind !== "time" || at < 0) return undefined;
  const [earlier, place] = [mentions[at - 1], mentions[at]!];
  const preposition = textAt(words, place.first - 1);
  const isDirection = (isPlace(earlier) && earlier!.next === place.first - 1) ||
    ["через", "via"].includes(preposition) ||
    (role === "arrival" ? FROM : TOWARDS).has(preposition);
  return isDirection || !role ? undefined : place.data;
}

/** The flight named last, for the first value of its kind and role after it. */
function flightOf({ words, mentions }: Scene, value: Mention): readonly Datum[] | undefined {
  const [number, earlier] = mentions.filter(({ kind, next }) => kind === "number" && next <= value.first)
    .reverse();
  if (!number || (earlier && number.first - earlier.next <= BETWEEN_NUMBERS)) return undefined;
  const said = mentions.filter(({ kind, first }) =>
    kind === value.kind && first > number.first && first < value.first
  );
  const isNext = said.length === 0 ||
    (said.length === 1 && value.role === "arrival" && said[0]!.role !== "arrival");
  // A journey goes by its first flight's number, so that number may stand with the last arrival.
  const mayBeJourney = value.kind === "time" && value.role !== "departure" &&
    number.data!.some(({ ride }) => ride === 0);
  return isNext && !mayBeJourney && findPhrases(ONWARD, words, number.next, value.first).length === 0
    ? number.data
    : undefined;
}
