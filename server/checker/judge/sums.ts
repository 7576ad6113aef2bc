import type { Stated } from "../mentions/read_cues.ts";
import type { Operand, Operands } from "./arithmetic.ts";
import { pairs } from "./pairs.ts";

const MOST_TERMS = 4;
const SUMMED = 8;

/** «Выйдет 695 ₽ (по 139 ₽)»: the nearest price, taken for the whole party. */
export function multiples({ basis }: Stated, { alike, parties }: Operands): Operand[] {
  if (basis.party || basis.person) return [];
  return alike.slice(0, 2).filter(isForOne).flatMap(({ value, data }) =>
    parties.map((size) => ({ value: value * size, data }))
  );
}

/** «Итого 25 200 ₽», where two rooms were spoken of: the nearest price of a stay, taken for each of them. */
export function forAllRooms({ basis }: Stated, { alike, rooms }: Operands): Operand[] {
  if (basis.person || !(basis.total || basis.times || basis.party !== undefined)) return [];
  return alike.slice(0, 2).filter(({ data }) => data.length === 1 && data[0]!.covers === "stay")
    .flatMap(({ value, data }) => rooms.map((count) => ({ value: value * count, data })));
}

/** Sums of two to four operands, also with each per-seat price taken for the whole party. */
export function sums(claim: Stated, { alike, parties }: Operands): Operand[] {
  const terms = alike.slice(0, SUMMED);
  const groups = claim.kind !== "price" ? [] : claim.basis.party ? [claim.basis.party] : parties;
  const results: Operand[] = [];
  const grow = (from: number, chosen: readonly Operand[]): void => {
    if (chosen.length >= 2) {
      const data = chosen.flatMap((term) => term.data);
      for (const size of [1, ...groups]) {
        results.push({
          value: chosen.reduce((sum, term) => sum + term.value * (isForOne(term) ? size : 1), 0),
          data,
        });
      }
      if (claim.basis.person) {
        results.push(...groups.map((size) => ({ value: results.at(-1)!.value / size, data })));
      }
    }
    if (chosen.length < MOST_TERMS) {
      for (let at = from; at < terms.length; at++) {
        if (chosen.every((term) => goTogether(term, terms[at]!))) grow(at + 1, [...chosen, terms[at]!]);
      }
    }
  };
  grow(0, []);
  // Two adults and a child, or two berths and a seat: one fare taken several times, and another once.
  const mixed = groups.flatMap((size) =>
    pairs(terms.filter(isForOne)).flatMap(([a, b]) => [[a, b], [b, a]] as const).flatMap(([many, one]) =>
      [size - 1, size].map((count) => ({
        value: many.value * count + one.value,
        data: [...many.data, ...one.data],
      }))
    ).filter(({ data }) =>
      data.some(({ fare }) => fare?.role === "child") ||
      (claim.step! < 1 && data[0]!.subject === data[1]!.subject)
    )
  );
  return [...results, ...mixed];
}

/** Two rows of one search are alternatives, and nobody buys both. Two fares of one train may be two travellers'. */
function goTogether({ data: [a] }: Operand, { data: [b] }: Operand): boolean {
  return a?.subject === b?.subject ? a?.kind === "price" : a?.slot !== b?.slot;
}

function isForOne({ value, data: [datum] }: Operand): boolean {
  return datum?.value === value &&
    (datum.covers === "seat" || (datum.covers === "party" && datum.party === 1));
}
