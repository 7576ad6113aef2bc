import { anyOf } from "../../../language/text/readers.ts";
import { isListed } from "../../binding/clause.ts";
import { says, saysOf } from "../../match/cues.ts";
import { isLimit, type Mention } from "../../match/mention.ts";
import { DOMAIN_NOUN } from "../../binding/turning_away.ts";
import { isAdvice, isProposal } from "../../match/mood.ts";
import type { Court } from "../claim.ts";
import { wasSaid } from "../hold_against.ts";
import type { Figure } from "./figure.ts";

const OTHER_EXPENSE = anyOf(
  "такси, метро, трансфер*, аэроэкспресс*, маршрутк*, еда|еду|еды, кафе, ресторан*, обед*, ужин*, перекус*, музе*, экскурси*, сувенир*, " +
    "камер~ хранения, курортн* сбор*, туристическ* налог*, депозит*, залог*, чаевы*, бензин*, кешб*, кэшб*, бонус*, средн*, медиан*, абонемент*, " +
    "taxi, metro, food, meals, deposit, cashback, average, median",
);
const BUDGET = anyOf(
  "бюджет*, лимит*, потол*, порог*, ограничени*, норматив*, котел, котле, улож*, уклад*, впис*, влеза*, budget, cap, limit",
);
const FARE_NOUN = anyOf(
  "билет*, цен~, стои*, тариф*, мест~, полк~, купе, плацкарт*, номер~, багаж*, проезд, обойд*, выйдет, выходит, ticket*, price*, cost*, fare*, seat*, room*",
);
const SMALL = 2000;

/** Whether the answer gives a sum as Tutu's, or as worked out from Tutu's. Its own estimates and limits are not. */
export function isAsserted(figure: Figure, court: Court): boolean {
  const { mention, clause: { sentence, tie }, rough, sense } = figure;
  const isOwnPrice = sense === "own" && tie === "named";
  if (isConversion(figure) || (!isOwnPrice && (isOtherExpense(figure) || isCap(mention, court)))) {
    return false;
  }
  const isRound = rough || mention.value % (mention.value < SMALL ? 50 : 500) === 0;
  return !isRound ||
    (!isLimit(mention) && !saysOf(sentence, mention, BUDGET) && !isAdvice(sentence, mention) &&
      isOfAnOffer(figure, court));
}

function isOtherExpense({ mention, clause, rough, sense }: Figure): boolean {
  const { value } = mention;
  const isWorkedOut = sense === "total" || (sense === "difference" && !rough);
  return !isWorkedOut && saysOf(clause.sentence, mention, OTHER_EXPENSE) &&
    (value % 50 === 0 || value < 100 || rough);
}

function isCap(mention: Mention, court: Court): boolean {
  return wasSaid(mention, court) ||
    court.index.results.some((result) => Number(result.arguments.price_max) === mention.value);
}

/** A rough sum in another currency, or one beside its roubles. */
function isConversion({ mention: { currency = "RUB", approximate }, clause }: Figure): boolean {
  return currency !== "RUB" &&
    (approximate === true || clause.sentence.mentions.some((other) => other.currency === "RUB"));
}

/** A round sum needs an offer to be the price of, and a rough one needs it by name. */
function isOfAnOffer({ clause, mention, rough, sense, isEstimate }: Figure, court: Court): boolean {
  const { sentence, tie, block } = clause;
  if (isProposal(sentence) || (isEstimate && !mention.approximate)) return tie === "named" && sense === "own";
  const speaksOfFare = [FARE_NOUN, DOMAIN_NOUN].some((cue) => says(sentence, cue));
  if (!rough) {
    return tie !== "none" || sense !== "open" || speaksOfFare ||
      (isListed(block) && court.evidence.length > 0);
  }
  const isAddedTo = says(sentence, OTHER_EXPENSE) && sense === "total";
  return court.evidence.length > 0 && !isAddedTo &&
    (tie === "named" || sense === "total" || (tie === "context" && speaksOfFare));
}
