import { findPhrases } from "../../language/phrase_table.ts";
import { textAt } from "../../language/tokenize.ts";
import { CELL_MARK } from "../answer/table_rows.ts";
import type { Role } from "../evidence/datum.ts";
import { LEGS, MOVEMENT, STAY_ENDS, WEIGHT_ROLES } from "./cue_words.ts";
import type { Mention } from "./mention.ts";
import { dateRole, timeOf } from "./date_role.ts";
import { FROM, nearestCue, type Scene, titleCue } from "./nearest_cue.ts";
import { timeRole } from "./time_role.ts";

const ARROWS: ReadonlySet<string> = new Set([
  "-",
  "→",
  "➔",
  "➝",
  "➡",
  "⟶",
  "⇒",
  "➜",
  ">",
  "до",
  "по",
  "to",
  "until",
]);
const INTO: ReadonlySet<string> = new Set(["на", "в", "во", "до", "to", "into", "at", "in"]);
const STATION_NOUNS = /^(?:станци|аэропорт|автовокзал|вокзал|[«"“„])/;

/** Tells departures from arrivals and cabin bags from checked ones. A value with no cue keeps no role. */
export function readRoles(scene: Scene): Mention[] {
  const ranged = withRanges(scene);
  const timed = ranged.map((mention) =>
    mention.kind === "time" && !mention.role ? { ...mention, role: timeRole(scene, mention) } : mention
  );
  const hasLegs = findPhrases(LEGS, scene.words).length > 0;
  return timed.map((read) => {
    const isMoment = read.kind === "time" || read.kind === "date";
    const leg = isMoment || read.kind === "duration"
      ? (hasLegs ? legOf(scene, read) : undefined) ?? legOfNumber(scene, read)
      : undefined;
    const mention = isMoment || leg !== undefined
      ? { ...read, leg, stayRole: stayRole(scene, read) ?? titleCue(scene, read, STAY_ENDS) }
      : read;
    if (mention.role) return mention;
    if (mention.kind === "date") {
      return { ...mention, role: dateRole(scene, mention, timed), time: timeOf(scene, mention) };
    }
    if (mention.kind === "station") return { ...mention, role: stationRole(scene, mention) };
    if (mention.kind === "baggage") return { ...mention, role: nearestCue(scene, mention, WEIGHT_ROLES) };
    return mention;
  });
}

/** «22:15 → 05:00», «с 1 по 3 сентября», «22:15 (Ладожский) → 05:00». */
function withRanges({ words, mentions }: Scene): Mention[] {
  const ranged = [...mentions];
  for (const kind of ["time", "date"]) {
    const places = mentions.flatMap((mention, at) => mention.kind === kind ? [at] : []);
    for (let pair = 0; pair + 1 < places.length; pair++) {
      const [low, high] = [ranged[places[pair]!]!, ranged[places[pair + 1]!]!];
      const between = words.slice(low.next, high.first);
      const direct = between.length <= 2 && between.length > 0 &&
        between.every(({ text }) => ARROWS.has(text));
      const arrowed = between.length <= 14 && between.some(({ text }) => "→➔➝➡⟶➜".includes(text)) &&
        !between.some(({ text }) => text === CELL_MARK || text === ";") &&
        !mentions.slice(places[pair], places[pair + 1]).some((other) =>
          other.kind === "price" || other.kind === "number"
        );
      if (!direct && !arrowed) continue;
      ranged[places[pair]!] = { ...low, role: "departure", range: "low" };
      ranged[places[++pair]!] = { ...high, role: "arrival", range: "high" };
    }
  }
  return ranged;
}

/** The one direction named in the value's own part, or in a sentence that opens with it. */
function legOf({ words, parts }: Scene, { first }: Mention): number | undefined {
  const all = findPhrases(LEGS, words);
  const own = all.filter((cue) => parts[cue.first] === parts[first] && cue.first < first);
  const isSole = all.filter((cue) => parts[cue.first] === parts[first]).length === 1;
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
  if (
    kind !== "time" || !number ||
    words.slice(number.next, first).some((word) => word.kind === "word" && word.text !== "в")
  ) return undefined;
  const legs = new Set(number.data!.map(({ leg }) => leg));
  return legs.size === 1 &&
      mentions.filter((other) => other.kind === kind && other.first > number.first && other.first < first)
          .length < 2
    ? [...legs][0]
    : undefined;
}

/** Only a cue just before the value counts: «с 14:00 до 23:00» after «заезд» are both about checking in. */
function stayRole({ words, parts }: Scene, { first, kind, range, role }: Mention): Role | undefined {
  const cues = findPhrases(STAY_ENDS, words, Math.max(parts[first]!.first, first - 6), first);
  if (range) return kind === "date" ? role : undefined;
  const cue = cues.at(-1);
  const isPaired = cues.length > 1 && cue!.first - cues.at(-2)!.next <= 1;
  return cue && !isPaired && first - cue.next <= 3 &&
      !/^(?:до|после|перед)$/.test(textAt(words, cue.first - 1))
    ? cue.value
    : undefined;
}

function stationRole(scene: Scene, station: Mention): Role | undefined {
  const { words, parts } = scene;
  let index = station.first - 1;
  while (station.first - index <= 3 && STATION_NOUNS.test(textAt(words, index))) index--;
  if (FROM.has(textAt(words, index))) return "departure";
  const cue = findPhrases(MOVEMENT, words, parts[station.first]!.first, station.first).at(-1);
  return INTO.has(textAt(words, index)) && cue?.value === "arrival" ? "arrival" : undefined;
}
