import { findPhrases, phraseSet } from "../../language/phrase_table.ts";
import type { PlacedBinding } from "../binding/bind_answer.ts";
import { dataOf } from "../evidence/datum.ts";
import type { Stated } from "../mentions/read_cues.ts";
import { travellerSaid } from "../traveller.ts";
import type { Court } from "./court.ts";

const BESIDE_THE_FARE = phraseSet(
  "такси, аэроэкспресс*, на метро, жетон*, кафе, трансфер*, парковк*, metro|subway ride|ticket|fare, transfer, cafe, сбор~, налог~, корзин~, cart, комисси*, страховк*, средн*, taxi, fee, fees, average",
);

/** Whether a price that no offer has is an estimate, a limit or a suggestion. `isAside` is a question or a denial. */
export function isPriceExcused(
  price: Stated,
  binding: PlacedBinding,
  court: Court,
  isAside: boolean,
): boolean {
  const { value, bound, difference } = price;
  if (isEstimate(price, binding) || isBudgetInAll(price, binding, court)) return true;
  if (value % 100 !== 0) return false;
  return bound === "below" || bound === "above"
    ? !contradictsLimit(price, binding)
    : isAside && !binding.single && !difference && bound !== "from";
}

/** A rough figure for a taxi or a fee, or an average, which no result could state. */
function isEstimate({ approximate, range, first }: Stated, { clause: { sentence } }: PlacedBinding): boolean {
  return (approximate || range !== undefined) &&
    findPhrases(BESIDE_THE_FARE, sentence.words, first - 8, first + 6).length > 0;
}

/** «3 000 ₽ за ночь, то есть 6 000 ₽ за две»: the traveller's own limit, multiplied. */
function isBudgetInAll({ value }: Stated, { clause, by }: PlacedBinding, { traveller }: Court): boolean {
  return by !== "anchor" &&
    clause.sentence.mentions.some((limit) =>
      limit.kind === "price" && value > limit.value && value % limit.value === 0 &&
      travellerSaid(traveller, limit)
    );
}

/** «025А дешевле 1 000 ₽» when it costs more, even for one night or one traveller. */
function contradictsLimit(
  { bound, value, proposed, negated }: Stated,
  { by, single, subjects, clause }: PlacedBinding,
): boolean {
  if (bound !== "below" || by !== "anchor" || !single || proposed || negated) return false;
  if (clause.mentions.filter(({ kind }) => kind === "price").length > 1) return false;
  const prices = subjects.flatMap((subject) => dataOf(subject, "price"));
  return prices.length > 0 &&
    prices.every(({ value: price, nights = 1, party = 1 }) => price / nights / party > value);
}
