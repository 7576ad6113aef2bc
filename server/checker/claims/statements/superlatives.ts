/** «Самый дешёвый» fails only if a rival beats it however the words are taken. */
import { dataOf, type Datum, isOffer, type Subject } from "../../evidence/datum.ts";
import { type Court, finding, type Judge, type Verdict } from "../claim.ts";
import { formatValue } from "../format_value.ts";
import { NOT_STATED, oneOfThem } from "../verdicts.ts";
import { type Contest, contestOf } from "./contest.ts";
import { discourseOf } from "../discourse/discourse.ts";
import { isUnknown, type Reading, type Row, rowsOf, type Score, scoreBeside, scoreOf } from "./measures.ts";
import { praisesIn } from "./qualities.ts";
import { admitting, poolOf } from "./scope.ts";

/** A carrier named as a whole is tried by this many of its offers. */
const MOST_PRAISED = 40;
/** A summary's price is rounded up to the rouble. */
const SUMMARY_MARGIN = 1;
const KIND_SHOWN = { departure: "time", arrival: "time", centre: "distance", metro: "distance" } as const;

export const judgeSuperlatives: Judge = function* (clauses, court) {
  for (const said of discourseOf(clauses, court)) {
    const { words } = said.sentence;
    for (const praise of praisesIn(said.sentence)) {
      const contest = praise.value.degree === "comparative" || words[praise.first]!.label
        ? undefined
        : contestOf(praise, said, court);
      const verdict = contest && (yield* judgeContest(contest, court));
      const stands = verdict?.status === "confirmed" || contest?.sure;
      yield verdict && stands
        ? finding(praise.value.degree === "rest" ? "comparison" : "superlative", words, praise, verdict)
        : undefined;
    }
    yield undefined;
  }
};

/** The best of a pool, and the best that nothing excuses. */
type Leaders = (pool: readonly Row[], reading: Reading) => readonly Score[];

function* judgeContest(contest: Contest, court: Court): Generator<undefined, Verdict | undefined> {
  const verdicts: (Verdict | undefined)[] = [];
  for (const subject of contest.praised.slice(0, MOST_PRAISED)) {
    const leaders = leadersAgainst(subject, contest, court);
    for (const row of rowsOf(subject)) yield void verdicts.push(...judgeRow(row, leaders, contest, court));
  }
  return oneOfThem(verdicts);
}

/** An offer that many pages repeat meets the same rivals in each, so a pool is ranked once. */
function leadersAgainst(praised: Subject, contest: Contest, court: Court): Leaders {
  const admits = admitting(contest.conditions, praised);
  const known = new Map(contest.readings.map((reading) => [reading, new Map<readonly Row[], Score[]>()]));
  return (pool, reading) => {
    const byPool = known.get(reading)!;
    if (!byPool.has(pool)) {
      const ranked = pool.filter(({ subject }) => admits(subject)).flatMap((rival) =>
        scoreOf(rival, reading, court) ?? []
      )
        .sort((a, b) => contest.sign * (a.value - b.value));
      byPool.set(pool, [ranked[0] ?? [], ranked.find(({ row }) => !contest.excuses(row)) ?? []].flat());
    }
    return byPool.get(pool)!;
  };
}

function judgeRow(row: Row, leaders: Leaders, contest: Contest, court: Court): (Verdict | undefined)[] {
  const admits = admitting(contest.conditions, row.subject);
  // The prices that a list gives are what its reader compares, if it gives one for each offer.
  const stated = contest.readings.filter((reading) =>
    reading.stated && scoreOf(row, reading, court) &&
    contest.listed!.every((subjects) => subjects.flatMap(rowsOf).some((one) => scoreOf(one, reading, court)))
  );
  return (stated.length > 0 ? stated : contest.readings).flatMap(
    (reading): (Verdict | undefined)[] => {
      const own = scoreOf(row, reading, court);
      if (!own) return isUnknown(row.subject, reading.measure) ? [NOT_STATED] : [];
      const rivals = contest.listed
        ? contest.listed.filter((subjects) => !subjects.includes(row.subject)).flatMap((subjects) =>
          weakestOf(subjects.filter(admits), own, reading, contest, court)
        )
        : leaders(poolOf(row, court), reading);
      if (contest.listed && rivals.length === 0) return [];
      const better = rivals.filter(({ value }) => contest.sign * (own.value - value) > 0.005).sort((a, b) =>
        contest.sign * (a.value - b.value)
      );
      const winner = better.find((rival) => !contest.excuses(rival.row));
      if (better.length > 0) return [winner && beatenBy(winner, own, reading, court)];
      const confirmed: Verdict = {
        status: "confirmed",
        match: "derived",
        places: [{ slot: row.slot, pointers: [own.pointer] }],
      };
      return [(contest.beyondPage ? beatenBeyondPage(own, reading, court) : undefined) ?? confirmed];
    },
  );
}

/** A name that fits several offers beats the praised one only if all of them do. */
function weakestOf(
  subjects: readonly Subject[],
  own: Score,
  reading: Reading,
  { sign }: Contest,
  court: Court,
): Score[] {
  return subjects.flatMap((subject) => scoreBeside(subject, own.row, reading, court) ?? []).sort((a, b) =>
    sign * (b.value - a.value)
  ).slice(0, 1);
}

function beatenBy(winner: Score, own: Score, { measure }: Reading, { language }: Court): Verdict {
  const { subject, slot } = winner.row;
  const kind = measure in KIND_SHOWN ? KIND_SHOWN[measure as keyof typeof KIND_SHOWN] : measure as "price";
  const name = (["number", "hotel", "carrier"] as const).flatMap((anchor) => dataOf(subject, anchor))[0]
    ?.text;
  const datum = dataOf(subject, kind).find(({ pointers }) => pointers.includes(winner.pointer));
  return {
    status: "unavailable",
    reason: "not_best",
    places: [{ slot: own.row.slot, pointers: [own.pointer] }],
    expected: {
      text: [name, formatValue(kind, winner.shown, datum, language)].filter(Boolean).join(": "),
      places: [{ slot, pointers: [winner.pointer] }],
    },
  };
}

/** A search sums up its offers by carrier and by mode, before its filters, so that counts only where none applied. */
function beatenBeyondPage(own: Score, reading: Reading, court: Court): Verdict | undefined {
  const { slot } = own.row;
  const isFiltered = court.evidence[slot]!.query !== undefined ||
    Object.keys(court.index.results[slot]!.search!.dropped).length > 0;
  if (reading.measure !== "price" || isFiltered) return undefined;
  const each = ({ value, covers, party = 1 }: Datum): number => covers === "party" ? value / party : value;
  const [cheapest] = court.index.subjects.filter((subject) => !isOffer(subject)).flatMap((subject) =>
    dataOf(subject, "price")
  )
    .filter((datum) => datum.slot === slot && !datum.loose && each(datum) < own.value - SUMMARY_MARGIN)
    .sort((a, b) => each(a) - each(b));
  const row = cheapest && { ...own.row, subject: cheapest.subject };
  return row &&
    beatenBy(
      { value: cheapest.value, shown: cheapest.value, pointer: cheapest.pointers[0]!, row },
      own,
      reading,
      court,
    );
}
