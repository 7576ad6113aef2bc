import { DISTANCE as LENGTH, LANDMARK } from "../../language/entities/read_measure.ts";
import { grammar, rule } from "../../language/text/grammar.ts";
import { anyOf } from "../../language/text/readers.ts";
import { isOfHotel } from "../binding/clause.ts";
import type { Datum } from "../evidence/datum.ts";
import { saysOf, sortsOf } from "../match/cues.ts";
import type { ValueKind } from "../match/mention.ts";
import { roughly } from "../match/qualifiers.ts";
import { eachValue, type Judge } from "./claim.ts";
import { judgeMeasure } from "./measure.ts";

/** Tutu measures a hotel only from the centre and the metro, so a rough distance to these is the assistant's own. */
const OTHER_PLACE = anyOf("до|от аэропорта|вокзала, airport, station");

export const DISTANCE: ValueKind = {
  read: grammar([rule({
    name: "distance of a hotel",
    pattern: "<length>",
    parts: { length: LENGTH },
    yields: (
      { length: { value, step, from } },
      { first, next },
    ) => [{ kind: "distance" as const, first, next, value, step, role: from }],
    examples: { "в 450 м от центра": [{ value: 450, role: "centre" }] },
  })]),
  tolerance: (written) =>
    Math.max(roughly(written), written.step! >= 1000 ? 500 : 0, written.approximate ? written.value / 8 : 0),
};

export const judgeDistances: Judge = eachValue({ distance: "distance" }, (mention, clause, court) => {
  const { sentence, subjects } = clause;
  const from = mention.role ?? sortsOf(sentence, mention, LANDMARK)[0];
  const isMeasured = isOfHotel(clause) ||
    (from !== undefined && subjects.size === 0 && court.index.domains.has("hotel"));
  const asserted = isMeasured && !saysOf(sentence, mention, OTHER_PLACE) &&
    (sentence.words[mention.first - 1]?.text !== "на" || clause.references.length === 2) &&
    (from !== undefined || !mention.approximate);
  return judgeMeasure(mention, clause, court, {
    asserted,
    fits: ({ role }: Datum) => !from || !role || role === from,
  });
});
