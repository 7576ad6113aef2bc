import { findPhrases, phraseSet } from "../../language/text/phrase_table.ts";
import type { PlacedBinding } from "../binding/bind_answer.ts";
import type { Stated } from "../mentions/read_cues.ts";
import { travellerSaid } from "../traveller.ts";
import { contradictsLimit } from "./contradicts_limit.ts";
import type { Court } from "./court.ts";
import { DOMAIN_NOUNS, PLURAL } from "../binding/binding_words.ts";
import { isAnchor } from "../binding/split_clauses.ts";

const BESIDE_THE_FARE = phraseSet(
  "такси, скидк*, залог*, депозит*, cab, deposit, discount*, аэроэкспресс*, на метро, жетон*, кафе, трансфер*, парковк*, metro|subway ride|ticket|fare, transfer, cafe, сбор~, налог~, корзин~, cart, комисси*, страховк*, средн*, медиан*, median, taxi, fee, fees, average",
);

const FARE = phraseSet(
  "билет*, цен~, стои*, обойд*, выйд*, выход*, получ*, заплат*, отда*, тариф*, мест~, номер~, проезд*, поездк*, дорог~, всего, от, за, " +
    "ticket*, price*, cost*, fare*, seat*, room*, trip, pay, comes, from, for, at",
);
const BUDGET = phraseSet("бюджет~, лимит~, budget, limit");
/** In fewer words a figure needs no word to be the offer's. */
const SHORTEST_REMARK = 7;

/** Whether a price that no offer has is an estimate, a limit or a suggestion. `isAside` is a question or a denial. */
export function isPriceExcused(
  price: Stated,
  binding: PlacedBinding,
  court: Court,
  isAside: boolean,
): boolean {
  const { value, bound, difference } = price;
  if (
    isEstimate(price, binding, court) || isConverted(price, binding) || isBudgetInAll(price, binding, court)
  ) return true;
  // A title such as «Премиум (от 20 000 ₽)» draws a band.
  if (binding.block.form === "heading" && !binding.single && (bound || price.range) && value % 1000 === 0) {
    return true;
  }
  if (value % (difference && bound ? 10 : 100) !== 0) return false;
  return bound === "below" || bound === "above"
    ? difference !== undefined || !contradictsLimit(price, binding)
    : isAside && !binding.single && !difference && bound !== "from";
}

/** A rough figure that no result could state: it is said to be for a taxi or a fee, or is far below every fare, or has no word of one. */
function isEstimate(
  price: Stated,
  { clause: { sentence: { words, parts } }, by }: PlacedBinding,
  { index }: Court,
): boolean {
  const { approximate, range, first, value, difference, basis, terms } = price;
  if (!approximate && !range) return false;
  if (findPhrases(BESIDE_THE_FARE, words, first - 8, first + 6).length > 0) return true;
  const isOfFare = Object.values(basis).some(Boolean) || difference === "certain" || difference === "likely";
  if (isOfFare || value % 50 !== 0 || by === "anchor" || by === "values") return false;
  const lowest = index.values.get("price")?.find((datum) => datum.lowest);
  if (price.advised || (lowest && value * 2 * (lowest.nights ?? lowest.party ?? 1) < lowest.value)) {
    return true;
  }
  const part = parts[first]!;
  return words.filter(({ kind }) => kind === "word").length >= SHORTEST_REMARK && !difference &&
    !words[first - 1]?.label &&
    [...terms?.keys() ?? []].every((dimension) => dimension === "name") &&
    [FARE, DOMAIN_NOUNS, PLURAL].every((cues) =>
      findPhrases<unknown>(cues, words, part.first, part.next).length === 0
    );
}

/** «2 890 ₽ (около $35)»: no result has a rate of exchange. */
function isConverted({ currency, first }: Stated, { clause: { sentence } }: PlacedBinding): boolean {
  return currency !== undefined && currency !== "RUB" &&
    sentence.mentions.some((other) => other.currency === "RUB" && Math.abs(other.first - first) <= 10);
}

/** «3 000 ₽ за ночь, то есть 6 000 ₽ за две»: the traveller's own limit, multiplied or shared out. */
function isBudgetInAll(
  { value, basis, first }: Stated,
  { clause, by }: PlacedBinding,
  { traveller }: Court,
): boolean {
  const isBudget =
    findPhrases(BUDGET, clause.sentence.words, clause.sentence.parts[first]!.first, first).length > 0;
  const isMultiple = (limit: number): boolean => limit * (basis.nights ?? basis.party ?? NaN) === value;
  if (isBudget && traveller.limits.get("price")?.some(isMultiple)) return true;
  const isShare = Boolean(basis.person || basis.night);
  return (by !== "anchor" || (isShare && clause.mentions.find(isAnchor)!.first > first)) &&
    clause.sentence.mentions.some((limit) =>
      limit.kind === "price" && value !== limit.value &&
      (value % limit.value === 0 || (isShare && limit.value % value === 0)) &&
      travellerSaid(traveller, limit)
    );
}
