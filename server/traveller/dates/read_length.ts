import { phraseTable } from "../../language/text/phrase_table.ts";
import { expandRun, readNumberRun } from "../number_run.ts";
import type { Utterance } from "../utterance.ts";

/** «3 дня», «пару недель», «месяц». */
export interface Length {
  readonly counts: readonly number[];
  /** In days. */
  readonly unit: number;
  /** The unit stood alone, as in «через неделю». */
  readonly bare: boolean;
  readonly next: number;
}

export const WEEK = 7;
export const MONTH = 30;
const LARGEST_ROUGH_COUNT = 20;
const UNITS = phraseTable<number>([
  [1, "день|дня|дней|дн|сутки|суток|денька, day|days"],
  [WEEK, "недел*, week|weeks"],
  [MONTH, "месяц~, month|months"],
]);
const VAGUE_COUNTS = phraseTable<readonly number[]>([[[2, 3], "пару, a couple of?"], [[1], "a|an"]]);

export function readLength(utterance: Utterance, index: number, units = UNITS): Length | undefined {
  const run = readNumberRun(utterance, index);
  const vague = utterance.at(VAGUE_COUNTS, index);
  const unit = utterance.at(units, run?.next ?? vague?.next ?? index);
  const counts = run ? expandRun(run) : vague?.value;
  return unit && { counts: counts ?? [1], unit: unit.value, bare: !counts, next: unit.next };
}

/** «дня за три», «недели через две»: the unit comes first when the count is rough. */
export function readRoughLength(
  utterance: Utterance,
  index: number,
  preposition: string,
): Length | undefined {
  const unit = utterance.text(index + 1) === preposition ? utterance.at(UNITS, index) : undefined;
  const run = unit && readNumberRun(utterance, index + 2);
  if (!unit || !run || run.values[0]! > LARGEST_ROUGH_COUNT || utterance.at(UNITS, run.next)) {
    return undefined;
  }
  return { counts: expandRun(run), unit: unit.value, bare: false, next: run.next };
}

export function inDays({ counts, unit }: Length): number[] {
  return counts.map((count) => Math.round(count * unit));
}
