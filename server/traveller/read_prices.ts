import type { TokenSpan } from "../language/text/find_name.ts";
import { phraseGroups, phraseSet } from "../language/text/phrase_table.ts";
import type { MoneyReading } from "../language/entities/read_money.ts";
import { readPlainNumber } from "../language/entities/read_number.ts";
import { asideAt } from "./asides/aside_at.ts";
import { isCorrected, withoutCorrected } from "./corrections.ts";
import { isOtherSum } from "./is_other_sum.ts";
import { boundBefore } from "./price_bound.ts";
import { type Change, changeOf, readFactor } from "./price_change.ts";
import { readAmount } from "./read_amount.ts";
import type { Scope, Scopes } from "./scopes.ts";
import { stanceOf } from "./stance.ts";
import { type Utterance, wordSet } from "./utterance.ts";

/** `stay` is the whole of the trip; a price for the `party` may still be for one night. `each` is «по 3000», a share or not. */
export type PriceBasis = "night" | "person" | "each" | "stay" | "party" | "both_ways" | "one_way";

export interface PriceMention extends TokenSpan {
  /** `none` is «цена не важна»; `floor` is «от 3000», which is no cap. */
  readonly bound: "cap" | "about" | "floor" | "none";
  readonly amount: number;
  readonly foreign: boolean;
  /** Only its size makes it a price: it has no currency, scale or word such as «до», and no aside explains it. */
  readonly bare?: boolean;
  /** The amount is added to the budget before, taken from it, or is its factor. */
  readonly change?: Change;
  readonly per: ReadonlySet<PriceBasis>;
  readonly scope: Scope;
}

const BASES = phraseGroups<PriceBasis>({
  night: "за|в|на|/ одну|1? ночь|сутки|день|сут, посуточно, ночь, per|a|/|each night|day, nightly",
  person:
    "за|на|с|/ человека|чел|каждого|одного|персону|нос|носа|брата|пассажира|гостя|билет|место, каждый, " +
    "per|a|/ person|head|passenger|ticket|seat|guest, each, pp",
  stay:
    "за|на все|весь|всю|проживание|поездку|период|отпуск|отдых, за|на неделю|выходные, всего, итого, суммарно, " +
    "в сумме, общ~, целиком, отложил*|накопил*, за _|2|3|4|5|6|7|8|9|10 ночи|ночей|дня|дней|суток, total, overall, altogether, in all, " +
    "for the? whole|entire|all|stay|trip|everything",
  party: "за|на всех|двоих|троих|четверых|обоих|семью|оба, for both|everyone, for all of us",
  both_ways: "туда и? обратно, в обе стороны, round trip",
  one_way: "в одну сторону, в один конец, one|each way",
});
const PRICE_WORD = phraseSet("цен~, стоимост~, бюджет~, деньги, price*, budget, cost, money");
const NO_LIMIT = phraseSet(
  "подороже, more expensive, люб~ цен~|бюджет~|деньги, бюджет|цена любой|любая, бюджет не ограничен*, бюджет неограничен*, " +
    "без ограничени* по цене|бюджету, убери*|сними* лимит*|ограничени*|потолок, цену|бюджет не огранич*, any price|budget, no price|budget limit|cap",
);
const BEFORE_NEW_CAP = wordSet("давай давайте лучше можно нет ладно тогда пусть");
const NEW_CAP_REACH = 7;
const RANGE_LINKS = wordSet("- до to and или or");
const SMALLEST_BARE_PRICE = 100;
const LAST_DAY = 31;
const TOO_DEAR = phraseSet("уже|это дорого*, дорого");
const BASIS_REACH = 5;

export function readPrices(utterance: Utterance, scopes: Scopes): PriceMention[] {
  let previous: PriceMention | undefined;
  const mentions = utterance.scan((first) => {
    const mention = readPrice(utterance, scopes, first) ?? readSumless(utterance, scopes, first) ??
      (previous && readNewThousands(utterance, previous, first));
    previous = mention ?? previous;
    return mention;
  });
  const kept = mentions.filter((mention) =>
    mention.bound === "none" || !(isTakenBack(utterance, mention) || isOtherSum(utterance, mention))
  );
  return withoutCorrected(utterance, kept, ({ scope }) => scope.domain);
}

/** «не 3000, а 5000», «вместо 3000». */
function isTakenBack(utterance: Utterance, { first }: PriceMention): boolean {
  const at = utterance.text(first - 1) === "до" ? first - 2 : first - 1;
  return ["не", "вместо", "not"].includes(utterance.text(at));
}

/** «до пяти тысяч, нет, давай до восьми» */
function readNewThousands(
  utterance: Utterance,
  previous: PriceMention,
  first: number,
): PriceMention | undefined {
  const isCap = utterance.text(first - 1) === "до" &&
    (!utterance.isWord(first - 2) || BEFORE_NEW_CAP.has(utterance.text(first - 2)));
  const count = previous.amount >= 1000 && isCap ? readPlainNumber(utterance.tokens, first) : undefined;
  if (!count || utterance.isWord(count.next) || utterance.text(count.next) === "-") return undefined;
  const mention = { ...previous, first, next: count.next, amount: count.value * 1000 };
  return first - previous.next <= NEW_CAP_REACH && isCorrected(utterance, previous, mention)
    ? mention
    : undefined;
}

/** «цена не важна», «вдвое дороже» */
function readSumless(utterance: Utterance, scopes: Scopes, first: number): PriceMention | undefined {
  const word = utterance.at(PRICE_WORD, first);
  const factor = readFactor(utterance, first);
  const span = factor ?? utterance.at(NO_LIMIT, first) ??
    (word && stanceOf(utterance, word) === "waived" ? word : undefined);
  if (!span) return undefined;
  const mention = {
    first,
    next: span.next,
    foreign: false,
    per: new Set<PriceBasis>(),
    scope: scopes.of({ first, next: span.next }),
  };
  return factor
    ? { ...mention, bound: "cap", amount: factor.value, change: "times" }
    : { ...mention, bound: "none", amount: 0 };
}

function readPrice(utterance: Utterance, scopes: Scopes, first: number): PriceMention | undefined {
  const low = readAmount(utterance, first);
  if (!low) return undefined;
  const upper = RANGE_LINKS.has(utterance.text(low.next)) ? readAmount(utterance, low.next + 1) : undefined;
  const isRange = upper !== undefined && utterance.isFree(low.next, upper.next) &&
    opensRange(utterance, first, low, upper);
  let money = isRange ? upper : low;
  const cue = boundBefore(utterance, first);
  if (
    cue === "cap" && !money.currency && money.value < SMALLEST_BARE_PRICE &&
    (!Number.isInteger(money.value) || money.value > LAST_DAY)
  ) {
    // «до 3,5» and «до 80» leave the thousands unsaid.
    money = { ...money, value: money.value * 1000, scale: 1000 };
  }
  const marked = money.currency !== undefined || money.scale > 1;
  if (!marked && money.value < SMALLEST_BARE_PRICE) return undefined;
  const span = { first, next: money.next };
  const per = readBases(utterance, span);
  return {
    ...span,
    bound: (isRange && cue !== "about") || utterance.at(TOO_DEAR, money.next) ? "cap" : cue ?? "cap",
    amount: money.value,
    foreign: (money.currency ?? low.currency ?? "RUB") !== "RUB",
    bare: !marked && !cue && !asideAt(utterance, first),
    change: changeOf(utterance, span),
    per,
    scope: per.has("night") ? { domain: "hotel", sure: true } : scopes.of(span),
  };
}

/** «3-4 тыс.» and «от 3000 до 5000» are ranges; in «нас 2 до 5000» the 2 is something else. */
function opensRange(utterance: Utterance, first: number, low: MoneyReading, high: MoneyReading): boolean {
  if (low.value >= SMALLEST_BARE_PRICE) return low.value < high.value;
  const linked = utterance.text(low.next) === "-" ||
    ["от", "from", "between"].includes(utterance.text(first - 1));
  return linked && low.value * high.scale < high.value && (high.scale > 1 || low.value * 1000 < high.value);
}

function readBases(utterance: Utterance, { first, next }: TokenSpan): ReadonlySet<PriceBasis> {
  const after = utterance.text(next) === "." ? next + 1 : next;
  const following = utterance.find(BASES, after, after + BASIS_REACH).filter((basis) =>
    utterance.sameClause(basis.first, after)
  );
  const leading = following.length > 0
    ? []
    : utterance.find(BASES, first - BASIS_REACH, first).filter((basis) =>
      utterance.sameClause(basis.first, first)
    );
  // «на одну ночь» is the length of a stay, which another reader has claimed.
  const bases = [...following, ...leading].filter((basis) =>
    basis.value !== "night" || utterance.isFree(basis.next - 1)
  );
  const per = new Set(bases.map(({ value }) => value));
  return [first - 1, first + 1].some((at) => at < next && utterance.text(at) === "по")
    ? per.add("each")
    : per;
}
