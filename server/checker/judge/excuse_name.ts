import { matchPhrase, matchPhraseBefore, phraseSet } from "../../language/text/phrase_table.ts";
import type { PlacedBinding } from "../binding/bind_answer.ts";
import { dataOf } from "../evidence/datum.ts";
import type { Stated } from "../mentions/read_cues.ts";
import type { Court } from "./court.ts";
import { isNameInEvidence } from "./name_in_evidence.ts";
import { INTO_TOWN } from "../mentions/cue_words.ts";

const DIRECTION = phraseSet("в, во, до, из, →, to, from");
const NEIGHBOUR = phraseSet(
  "рядом|соседству с|со, напротив, недалеко|неподалеку от, путать|путайте|перепута* его? с|со, next to, opposite, confus* it? with",
);
const CHOOSING = phraseSet(
  'советую|рекомендую|предлагаю|берите|выбирайте|бронируйте|подойдет|recommend|suggest «|"|“?',
);
const DESCRIBING: ReadonlySet<string> = new Set(["price", "time", "rating", "stars"]);
const NAMING: ReadonlySet<string> = new Set(["hotel", "carrier", "number"]);

/** Whether a name that the described offer does not have is no claim about it: a landmark, a room, a suggestion. */
export function isNameExcused(
  name: Stated,
  binding: PlacedBinding,
  court: Court,
  aboutHotel: boolean,
): boolean {
  const { clause: { mentions, sentence }, by, single } = binding;
  const hasTrains = court.index.domains.has("rail") || court.index.domains.has("etrain");
  if (
    (aboutHotel && name.kind !== "hotel") ||
    (name.kind === "vehicle" && !hasTrains && binding.by !== "values")
  ) return true;
  if (name.kind === "station" && isNeighbour(name, binding)) return true;
  if (name.data!.length > 0) {
    const isOnTheWay = name.advised || matchPhrase(INTO_TOWN, sentence.words, name.next) !== undefined;
    return name.negated !== undefined || (name.kind === "station" && isOnTheWay);
  }
  // Tutu names no airport for some cities, and «Адлер» is no invention for Сочи.
  if (name.kind === "station" && single && lacksStation(name, binding)) return true;
  const describes = mentions.some(({ kind, bound }) =>
    DESCRIBING.has(kind) && bound !== "below" && bound !== "above"
  );
  if (name.kind === "city") {
    const isEnd = single && by !== "focus" &&
      matchPhraseBefore(DIRECTION, sentence.words, name.first, 1) !== undefined;
    return !isEnd || name.proposed || name.negated !== undefined ||
      isNameInEvidence(name, binding, court.index);
  }
  if ((name.proposed || name.negated || name.advised) && !describes) return true;
  if (name.tentative) {
    const isNamedOtherwise = mentions.some((other) =>
      other !== name && !other.hint && other.data?.length && NAMING.has(other.kind)
    );
    const standsForOffer = name.listed
      ? binding.amongNames && describes && (by === "values" || sentence.words[name.next]?.text !== ":")
      : describes && by !== "focus" || binding.amongNames ||
        (binding.beforeUnnamed && matchPhraseBefore(CHOOSING, sentence.words, name.first) !== undefined);
    if (isNamedOtherwise || !standsForOffer) return true;
  }
  return isNameInEvidence(name, binding, court.index);
}

/** «Рядом с Ленинградским и Ярославским», «не перепутайте с Курским». */
function isNeighbour(
  { first }: Stated,
  { clause: { sentence: { words, mentions } } }: PlacedBinding,
): boolean {
  const listed = mentions.find(({ kind, next }) =>
    kind === "station" && next === first - 1 && words[next]!.text === "и"
  );
  return matchPhraseBefore(NEIGHBOUR, words, listed?.first ?? first) !== undefined;
}

function lacksStation({ role }: Stated, { subjects }: PlacedBinding): boolean {
  const stops = subjects.flatMap((subject) => dataOf(subject, "station")).filter((stop) =>
    stop.role === role
  );
  return stops.length > 0 && stops.every(({ text }) => /^[A-Z]{3}$/.test(text!));
}
