/** The part of a price that is returned or kept, where the rules of a refund give it in per cent. */
import { anyOf, token } from "../../language/text/readers.ts";
import { textAt } from "../../language/text/tokenize.ts";
import type { Clause } from "../binding/clause.ts";
import type { Datum } from "../evidence/datum.ts";
import { cuesIn, says, saysOf } from "../match/cues.ts";
import { isUnasserted } from "../match/mood.ts";
import { type Court, derived, type Finding, finding, flagged } from "./claim.ts";

const WHOLE_NUMBER = token("digits", /^[1-9]\d?$/);
const REFUNDING = anyOf("верн*, возвра*, отдад*, удерж*, штраф*, refund*");
const OTHER_SHARE = anyOf(
  "кешб*, кэшб*, бонус*, балл*, скидк*, дороже, дешевле, примерно, около, cashback, about",
);
const REFUND_RULES = /\/refund\//;

export function* judgeRefundShares(clauses: readonly Clause[], court: Court): Iterable<Finding | undefined> {
  for (const clause of clauses) {
    const { sentence } = clause;
    const { words } = sentence;
    for (const number of cuesIn(WHOLE_NUMBER, words, clause)) {
      const span = { first: number.first, next: number.next + 1 };
      if (textAt(words, number.next) !== "%" || !saysOf(sentence, span, REFUNDING)) continue;
      const rules = rulesFor(clause, court);
      if (rules.length === 0 || says(sentence, OTHER_SHARE) || isUnasserted(sentence, span)) continue;
      const right = rules.filter(({ value }) => [value, 100 - value].includes(Number(number.value)));
      yield finding("term", words, span, right.length > 0 ? derived(right) : flagged("contradicted", rules));
    }
  }
}

/** A clause that names no offer is held against the rules only while they are the latest result. */
function rulesFor({ subjects }: Clause, { index }: Court): Datum[] {
  const rules = (index.values.get("plain") ?? []).filter(({ role, pointers }) =>
    role === "percent" && REFUND_RULES.test(pointers[0]!)
  );
  if (subjects.size > 0) return rules.filter(({ subject }) => subjects.has(subject));
  return rules.some(({ slot }) => slot === index.results.length - 1) ? rules : [];
}
