import { findPhrases } from "../../language/text/phrase_table.ts";
import { textAt } from "../../language/text/tokenize.ts";
import type { Role } from "../evidence/datum.ts";
import { MOVEMENT, STAY_ENDS, WEIGHT_ROLES } from "./cue_words.ts";
import type { Mention } from "./mention.ts";
import { dateRole, timeOf } from "./date_role.ts";
import { FROM, nearestCue, type Scene, titleCue } from "./nearest_cue.ts";
import { timeRole } from "./time_role.ts";
import { withRides } from "./read_ride.ts";
import { withRanges } from "./with_ranges.ts";

const INTO: ReadonlySet<string> = new Set(["на", "в", "во", "до", "to", "into", "at", "in"]);
const STATION_NOUNS = /^(?:станци|аэропорт|автовокзал|вокзал|[«"“„])/;

/** Tells departures from arrivals and cabin bags from checked ones. A value with no cue keeps no role. */
export function readRoles(scene: Scene): Mention[] {
  const ranged = withRanges(scene);
  const timed = ranged.map((mention) =>
    mention.kind === "time" && !mention.role ? { ...mention, role: timeRole(scene, mention) } : mention
  );
  const stays = findPhrases(STAY_ENDS, scene.words).length > 0;
  const mentions = timed.map((read) => {
    const mention = (read.kind === "time" || read.kind === "date") && (stays || read.range)
      ? { ...read, stayRole: stayRole(scene, read) ?? titleCue(scene, read, STAY_ENDS) }
      : read;
    if (mention.role) return mention;
    if (mention.kind === "date") {
      return { ...mention, role: dateRole(scene, mention, timed), time: timeOf(scene, mention) };
    }
    if (mention.kind === "station") return { ...mention, role: stationRole(scene, mention) };
    if (mention.kind === "baggage") return { ...mention, role: nearestCue(scene, mention, WEIGHT_ROLES) };
    return mention;
  });
  return withRides({ ...scene, mentions });
}

/** Only a cue just before the value counts: «с 14:00 до 23:00» after «заезд» are both about checking in. */
function stayRole(
  { words, parts, mentions }: Scene,
  { first, kind, range, role }: Mention,
): Role | undefined {
  if (range) return kind === "date" ? role : undefined;
  const cues = findPhrases(STAY_ENDS, words, parts[first]!.first, first);
  const cue = cues.at(-1);
  if (!cue) return undefined;
  const isPaired = cues.length > 1 && cue.first - cues.at(-2)!.next <= 1;
  // The hotel's name puts no distance between them: «выехать из „Белой Юрты“ нужно до 12:00».
  const hotel = mentions.find((name) =>
    name.kind === "hotel" && name.first >= cue.next && name.next <= first
  );
  const distance = hotel
    ? words.slice(hotel.next, first).filter(({ kind }) => kind !== "mark").length
    : first - cue.next;
  return !isPaired && distance <= 3 && (hotel?.first ?? cue.next) - cue.next <= 3 &&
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
