import { dataOf } from "../../evidence/datum.ts";
import type { Court } from "../claim.ts";
import { plain, subjectsOf } from "./amount.ts";
import { isDigitSlip } from "./derive.ts";
import type { Figure } from "./figure.ts";
import { isAsserted } from "./is_asserted.ts";
import { listedParts } from "./itemised.ts";
import { type Ledger, nearest, startOf } from "./ledger.ts";
import { settleAsDerived, settleAsPrice, type Settlement } from "./settle_figure.ts";

/** Candidates for one figure, and for each of an answer that has used up its share on figures that follow from nothing. */
const EFFORT = { usual: 40_000, least: 400, failures: 12 };

/**
 * Enters an answer's figures in the ledger. The results' own prices come first, since a total may stand before its
 * parts; and one that stands before its subtotals is tried twice.
 */
export function* settleAll(
  figures: readonly Figure[],
  ledger: Ledger,
  court: Court,
): Generator<undefined, Map<Figure, Settlement>> {
  const settled = new Map<Figure, Settlement>();
  const enter = (figure: Figure, { found, miscast = settled.get(figure)?.miscast }: Settlement): void => {
    settled.set(figure, { found, miscast });
    const after = ledger.entries.findLastIndex((entry) => startOf(entry.figure) < startOf(figure));
    if (found) {
      ledger.entries.splice(after + 1, 0, { figure, amount: { ...found, shown: figure.mention.value } });
    }
  };
  for (const figure of figures) yield void enter(figure, settleAsPrice(figure, ledger, court));
  // A total that is only one of its parts is no price after all.
  for (const entry of ledger.entries.filter(({ figure }) => listedParts(figure, ledger).length > 0)) {
    ledger.entries.splice(ledger.entries.indexOf(entry), 1);
    settled.set(entry.figure, {});
  }
  let failures = 0;
  for (const isLast of [false, true]) {
    for (const figure of figures.filter((one) => !settled.get(one)!.found)) {
      const isOwnSum = !isAsserted(figure, court);
      const effort = isOwnSum || failures > EFFORT.failures ? EFFORT.least : EFFORT.usual;
      const derived = settleAsDerived(figure, ledger, court, effort, settled.get(figure)!.miscast);
      const isBeyondUs = isLast && !derived.miscast && !derived.isSuspect && isIntricate(figure, ledger);
      if (!derived.found && !isOwnSum) failures++;
      yield void enter(figure, {
        ...derived,
        found: derived.found ?? (isOwnSum || isBeyondUs ? plain(figure.mention.value) : undefined),
      });
    }
  }
  return settled;
}

/**
 * Where a party sits on berths and children's fares, its totals have too many forms to try. Failing to find one
 * then proves nothing, unless the answer lists its parts, or gives the figure as a fare.
 */
function isIntricate(figure: Figure, ledger: Ledger): boolean {
  const { sense, clause, fare } = figure;
  const isFare = (sense === "own" || sense === "open") && clause.tie !== "none" &&
    (clause.tie !== "context" || fare.sides.size > 0);
  const inPlay = new Set([...nearest(figure, ledger), ...ledger.earlier].flatMap(subjectsOf));
  const hasBerths = [...inPlay].some((subject) =>
    dataOf(subject, "seat").length > 0 && dataOf(subject, "price").some((price) => price.fare?.berth)
  );
  return hasBerths && ledger.counts.heads.some((size) => size > 2) && !isFare &&
    listedParts(figure, ledger).length === 0 && !isSlipInRemainder(figure, ledger);
}

/** It is one digit off what a price of its answer leaves of the budget. */
function isSlipInRemainder(figure: Figure, ledger: Ledger): boolean {
  const [budget] = ledger.budgets;
  return figure.sense === "difference" && !figure.rough && budget !== undefined &&
    nearest(figure, ledger).some(({ value }) =>
      isDigitSlip(budget.value - value, figure.mention.value.toFixed(2))
    );
}
