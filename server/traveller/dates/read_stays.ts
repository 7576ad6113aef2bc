import type { TokenSpan } from "../../language/text/find_name.ts";
import { phraseGroups, phraseSet, phraseTable } from "../../language/text/phrase_table.ts";
import { isGlued } from "../../language/text/tokenize.ts";
import { withoutCorrected } from "../corrections.ts";
import { expandRun, readNumberRun } from "../number_run.ts";
import type { Utterance } from "../utterance.ts";

/** How long the traveller stays: each number of nights that the words can mean, the likeliest first. */
export interface StayMention extends TokenSpan {
  readonly nights: readonly number[];
}

type Unit = "night" | "day" | "week" | "month";

const UNITS = phraseGroups<Unit>({
  night: "ноч~, ночк~|ночек, ночевк*|ночевок, сутки|суток|сут, н, night|nights",
  day: "день|дня|дней|дн|денек|денька|деньков, day|days",
  week: "недел*, week|weeks",
  month: "месяц~, month|months",
});
const IDIOMS = phraseTable<readonly number[]>([
  [[1], "переночевать, с ночевкой, ночевк~, на эту|ту ночь, overnight, for the|that night"],
  [[2, 3, 1], "пару|couple of? дней|деньков|days"],
  [[2], "пару|couple of? ночей|суток|nights"],
  [[14, 13], "пару|couple of? недель|weeks, fortnight"],
]);
const CUES = phraseSet("на|там, пробуд*|пробыть|побуд*|побыть|пожив*|пожить|погост*|погощу, for|a");
const LONGEST_STAY = 366;

function nightsIn(count: number, unit: Unit): number[] {
  if (unit === "night") return [count];
  // «На три дня» is three nights to some people and two to others.
  if (unit === "day") return [count, count - 1];
  if (unit === "week") return [Math.floor(count * 7), Math.ceil(count * 7), Math.floor(count * 7) - 1];
  return [0, 1, -1, -2].map((slack) => Math.round(count * 30) + slack);
}

export function readStays(utterance: Utterance): StayMention[] {
  const stays = utterance.scan((first) => readStay(utterance, first));
  const kept = stays.filter(({ first }) =>
    utterance.text(first - (utterance.text(first - 1) === "на" ? 2 : 1)) !== "не"
  );
  return withoutCorrected(utterance, kept);
}

function readStay(utterance: Utterance, first: number): StayMention | undefined {
  const idiom = utterance.at(IDIOMS, first);
  if (idiom) return { first, next: idiom.next, nights: idiom.value };
  const run = readNumberRun(utterance, first);
  const at = run ? run.next + (isGlued(utterance.tokens, run.next, "-") ? 1 : 0) : first;
  const unit = utterance.at(UNITS, at);
  if (!unit || (run && (run.values.length > 2 || utterance.text(first + 1) === ","))) return undefined;
  // «дня на три», «ночей 5»
  const inverted = run
    ? undefined
    : readNumberRun(utterance, unit.next + (utterance.text(unit.next) === "на" ? 1 : 0));
  const isInverted = inverted && /^(?:дня|дней|ночи|ночей|суток|недели)$/.test(utterance.text(first)) &&
    !utterance.isWord(inverted.next) && inverted.values[0]! <= 31;
  const counted = run ?? (isInverted ? inverted : undefined);
  const isCued = utterance.before(CUES, first) && !isRate(utterance, first);
  if (!counted && !isCued) return undefined;
  const nights = (counted ? expandRun(counted) : [1]).flatMap((count) => nightsIn(count, unit.value))
    .filter((count) => Number.isInteger(count) && count >= 0 && count <= LONGEST_STAY);
  return { first, next: isInverted ? inverted.next : unit.next, nights: [...new Set(nights)] };
}

/** "5000 a night" is a price, and «на день рождения» an occasion. */
function isRate(utterance: Utterance, unit: number): boolean {
  if (utterance.text(unit - 1) === "a") return utterance.text(unit - 2) !== "for";
  return utterance.text(unit) === "день" && /(?:ия|ы|а)$/.test(utterance.text(unit + 1));
}
