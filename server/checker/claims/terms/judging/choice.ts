/** Some of an offer's fares, of which one must bear a term out. */
import type { Span } from "../../../match/mention.ts";
import type { Pin } from "./pins.ts";
import type { Sale } from "./stance.ts";

/** The term must hold for one of `sales`. They are `pinned` when the answer has singled them out. */
export interface Choice {
  readonly sales: readonly Sale[];
  readonly pinned: boolean;
  /** The words that name it as one of several, in the term's own sentence. */
  readonly named?: Span;
}

/** A search's summary of a kind of car stands for the fares that details give of it, if none has its very price. */
export function choiceOf(pins: readonly Pin[], all: readonly Sale[]): Choice {
  const sales = pins.flatMap((pin) => pin.sales);
  if (sales.length === 0) return { sales: all, pinned: false };
  const isSummary = sales.every(({ fare }) => fare?.summary && !fare.conditions);
  const detailed = isSummary
    ? all.filter(({ fare }) => !fare?.summary && sales.some((one) => one.fare!.category === fare?.category))
    : [];
  return {
    sales: [...sales, ...detailed],
    pinned: pins.every(({ priced }) => priced) && detailed.length === 0,
  };
}

/** «В обоих номерах», of a hotel that has two, whatever their rates; «оба бизнес-тарифа» likewise. */
export function namedFares(sales: readonly Sale[]): Choice[] {
  const byName = Map.groupBy(sales, ({ fare }) => fare?.name?.value);
  return byName.has(undefined) ? [] : [...byName.values()].map((own) => ({ sales: own, pinned: false }));
}
