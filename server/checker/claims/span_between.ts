import { readCount } from "../../language/entities/read_number.ts";
import { readTime } from "../../language/entities/read_time.ts";
import { anyOf } from "../../language/text/readers.ts";
import { areRivals, type Clause, mentionsIn, subjectsIn } from "../binding/clause.ts";
import { type Datum, heldBy, isHotel } from "../evidence/datum.ts";
import { leadsIn, type Mention, ofKind, type Sentence } from "../match/mention.ts";
import type { Court, Place } from "./claim.ts";

interface Operand {
  readonly value: number;
  readonly places: readonly Datum[];
}

const AT_HOUR = anyOf("в, к, с, до, at, by");
const DAY = 1440;
const CLAUSES_AROUND = 12;
const MOST_OFFERS = 6;
const MOST_STATED = 24;

/**
 * A duration as the time between two times, or as the difference or the sum of two durations. One of the two must be
 * of its own paragraph, where that has any times. With `isCued` the other may be of the lines around, or the traveller's.
 */
export function spanBetween(
  mention: Mention,
  clause: Clause,
  court: Court,
  { isCued, isWait }: { isCued: boolean; isWait: boolean },
): readonly Place[] | undefined {
  const own = around(clause, clause.block.clauses);
  const hasRide = own.some(({ subjects, mentions }) =>
    subjects.size === 1 || ofKind(mentions, "time").length > 0
  );
  const before = hasRide ? court.earlier.at(-1) ?? [] : [];
  const lines = isCued ? [...around(clause, court.clauses), ...before] : [];
  const said = isCued ? court.turns.flat().flatMap(valuesSaid) : [];
  const isNear = (value: number): boolean => Math.abs(value - mention.value) <= mention.tolerance;
  for (const kind of ["time", "duration"] as const) {
    const near = operandsIn(own, kind, mention);
    const given = said.filter((one) => one.kind === kind).map(({ value }) => ({ value, places: [] }));
    const far = [...near, ...operandsIn(lines, kind, mention), ...given];
    const spans = (a: Operand, b: Operand): number[] =>
      kind === "time"
        ? [...timeFrom(a, b, isWait), ...timeFrom(b, a, isWait)]
        : [Math.abs(a.value - b.value), a.value + b.value];
    for (
      const a of near.length > 0 && !clause.block.sentences.some(leadsIn)
        ? [...near, ...clause.tie === "named" ? [] : given]
        : far
    ) {
      const b = far.find((other) => other !== a && spans(a, other).some(isNear));
      if (b) return [...a.places, ...b.places];
    }
  }
  return undefined;
}

/** Two departures, or two arrivals, are compared only between rivals. A wait does not run from a departure to an arrival. */
function timeFrom(from: Operand, to: Operand, isWait: boolean): number[] {
  const [[a], [b]] = [from.places, to.places];
  const span = (to.value - from.value + DAY) % DAY;
  if (!a?.role || !b?.role || isHotel(a.subject) || isHotel(b.subject)) {
    return [span, span + DAY];
  }
  const fits = a.role === b.role ? areRivals(a.subject, b.subject) : !isWait || a.role === "arrival";
  return fits ? [span, span + DAY] : [];
}

/** With the bare hours of «к одиннадцати» and «с 9», which may be of the morning or of the evening. */
function valuesSaid({ words, mentions }: Sentence): Pick<Mention, "kind" | "value">[] {
  const hours = words.flatMap((_, at) =>
    AT_HOUR(words, at) && !readTime(words, at + 1) ? readCount(words, at + 1)?.value ?? [] : []
  ).filter((hour) => hour <= 24);
  return [
    ...mentions,
    ...hours.flatMap((hour) => [hour, hour + 12]).filter((hour) => hour <= 24).map((hour) => ({
      kind: "time" as const,
      value: hour * 60,
    })),
  ];
}

function operandOf({ value, data }: Mention): Operand {
  const isClear = data.every(({ role, subject }) =>
    role === data[0]!.role && subject.domain === data[0]!.subject.domain
  );
  return { value, places: data.slice(0, 1).map((datum) => isClear ? datum : { ...datum, role: undefined }) };
}

function operandsIn(clauses: readonly Clause[], kind: "time" | "duration", except: Mention): Operand[] {
  const stated = ofKind(mentionsIn(clauses), kind).filter((one) => one !== except);
  const held = heldBy(subjectsIn(clauses.filter(({ subjects }) => subjects.size <= MOST_OFFERS)), kind);
  return [
    ...stated.slice(-MOST_STATED).map(operandOf),
    ...new Map(held.map((datum) => [datum.value, { value: datum.value, places: [datum] }])).values(),
  ];
}

function around(clause: Clause, clauses: readonly Clause[]): Clause[] {
  const at = clauses.indexOf(clause);
  return clauses.slice(Math.max(0, at - CLAUSES_AROUND), at + CLAUSES_AROUND);
}
