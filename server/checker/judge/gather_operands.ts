import { phraseSet, phraseTable } from "../../language/text/phrase_table.ts";
import { phrasesIn } from "../answer/phrases_in.ts";
import { isNamed } from "../binding/binding.ts";
import { roomsIn } from "../mentions/read_rooms.ts";
import type { Operand, Operands } from "./arithmetic.ts";
import type { Court } from "./court.ts";
import { type Checked, operandsFor } from "./operands_for.ts";

const CASHBACK = phraseSet("кешб*, кэшб*, бонус*, балл~, cashback, points");
const NOON_OR_MIDNIGHT = phraseTable([[720, "полудня, noon, midday"], [0, "полуночи, midnight"]]);
const MOST_TIMES = 12;
const REACH = 20;
const PRICES_BACK = 3;

/** All that the claim at `position` may have been computed from. */
export function gatherOperands(checked: readonly Checked[], position: number, court: Court): Operands {
  const { kind } = checked[position]!.mention;
  const { limits } = court.traveller;
  return {
    alike: operandsFor(kind, checked, position, court),
    earlier: checked.slice(Math.max(0, position - PRICES_BACK), position)
      .flatMap(({ mention, support }) => mention.kind === kind && support || []),
    rates: cashbackRates(checked[position]!, court),
    times: kind === "duration"
      ? [
        ...operandsFor("time", checked, position, court).slice(0, MOST_TIMES),
        ...deadlines(checked, position, court),
      ]
      : [],
    isOfNamedOffer: isNamed(checked[position]!.binding),
    budgets: limits.get(kind) ?? [],
    parties: court.parties,
    rooms: kind === "price" && court.index.domains.has("hotel")
      ? [...court.traveller.rooms, ...roomsIn(checked[position]!.binding.clause.sentence.words)]
      : [],
  };
}

/** The times that are no ride's: the traveller's, and those of «до встречи в 10:00» or «до полуночи» beside the claim. */
function deadlines(checked: readonly Checked[], position: number, { traveller }: Court): Operand[] {
  const { binding: { clause: { sentence } }, mention: { first } } = checked[position]!;
  const part = sentence.parts[first]!;
  const stated = checked.slice(Math.max(0, position - 2), position + 3).filter((
    { binding, mention, support },
  ) =>
    binding.clause.sentence.parts[mention.first] === part && mention.kind === "time" && !support &&
    mention.value % 15 === 0
  ).map(({ mention }) => mention);
  const named = [...stated, ...phrasesIn(NOON_OR_MIDNIGHT, sentence.words, part.first, part.next)].map((
    { value },
  ) => value);
  return [...traveller.limits.get("time") ?? [], ...named].map((value) => ({ value, data: [] }));
}

/** Tutu's cashback, in per cent, where the sentence speaks of it. */
function cashbackRates({ binding, mention }: Checked, { index }: Court): Operand[] {
  if (
    mention.kind !== "price" ||
    phrasesIn(CASHBACK, binding.clause.sentence.words, mention.first - REACH, mention.next + REACH)
        .length === 0
  ) {
    return [];
  }
  const rates =
    index.values.get("plain")?.filter(({ pointers }) => pointers[0]!.endsWith("/cashback/rate_pct")) ?? [];
  return rates.slice(-1).map((datum) => ({ value: datum.value, data: [datum] }));
}
