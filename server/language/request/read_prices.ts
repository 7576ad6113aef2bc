import type { TokenSpan } from "../find_name.ts";
import { phraseGroups, phraseSet, type PhraseTable, phraseTable } from "../phrase_table.ts";
import { type MoneyReading, readMoney } from "../read_money.ts";
import { readNumber, readPlainNumber } from "../read_number.ts";
import { asideAt } from "./asides/aside_at.ts";
import { isCorrected, withoutCorrected } from "./corrections.ts";
import { type Change, changeOf, readFactor } from "./price_change.ts";
import { DOMAIN_WORDS, type Scope, type Scopes } from "./scopes.ts";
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

const BOUNDS = phraseGroups<"cap" | "about" | "floor">({
  cap:
    "до, не дороже|больше|более|выше|свыше, дешевле|меньше|менее|ниже, максимум|макс|потолок|лимит*|предел*, " +
    "бюджет*, уложить*|уложимся|уложусь, могу|можем, за, <|≤, under|below|within|max|maximum|budget|cap|limit, up to, " +
    "at most, less|cheaper than, no|not more than, no|not|nothing over|above",
  about:
    "около, примерно, приблизительно, порядка, районе, где то, ~, ±, плюс минус, around|about|roughly|approx*",
  floor: "от, не дешевле|меньше|менее|ниже, минимум, from, at least",
});
/** «Больше двушки не дам» and «дороже 5000 не надо» are caps too. */
const OVER = wordSet("больше дороже выше свыше");
const BEFORE_AMOUNT = wordSet(": - = . в чем у меня нас на всего is of");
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
const SLANG = phraseTable<number>([
  [500, "пятихат*|пятисотк*"],
  [1000, "косар~|штук~"],
  [1500, "полторашк~|полторушк~"],
  [2000, "двушк~, пар~ тысяч|тыщ|тыс"],
  [3000, "трешк~|трех|треш~"],
  [4000, "четверк~"],
  [5000, "пятерк~|пятак~|пятер~"],
  [6000, "шестерк~"],
  [7000, "семерк~"],
  [8000, "восьмерк~"],
  [10_000, "десятк~|червон*|чирик~"],
  [15_000, "пятнашк~"],
  [20_000, "двадцатк~"],
  [30_000, "тридцатк~"],
  [40_000, "сороковник~|сорокет~"],
  [50_000, "полтинник~|полтос~"],
]);
const THOUSANDS_FIRST = phraseSet("тысяч|тысячи|тыщ|тыщи за|до|на|в|по?");
const SLANG_THOUSANDS = phraseSet("штук~, кусков|куска, кэс");
const PRICE_WORD = phraseSet("цен~, стоимост~, бюджет~, деньги, price*, budget, cost, money");
const NO_LIMIT = phraseSet(
  "подороже, more expensive, люб~ цен~|бюджет~|деньги, бюджет|цена любой|любая, бюджет не ограничен*, бюджет неограничен*, " +
    "без ограничени* по цене|бюджету, убери*|сними* лимит*|ограничени*|потолок, цену|бюджет не огранич*, any price|budget, no price|budget limit|cap",
);
const OTHER_SUMS = phraseSet(
  "везу|везем|отвезти|передать|подар*|наличн*, зарплат*, зп, получк~, преми~, пенси~, стипенди~, аванс~, кредит~, ипотек~, долг~, штраф~, кешб*|кэшб*, заказ~, телефон~, " +
    "индекс~, прошл~ раз|году, брал|брала|брали, стоил|стоила|стоило|стоили, заплатил*|платил*|отдал*|потратил*|купил*|уплач*|оплачен*|оплатил*|обош*|ушло|заломил*|проиграл*|выиграл*, зарабатыва*|получаю, взнос~|коммунал*|госпошлин~|аренд~|квартплат~, " +
    "salary, paycheck, order, last time|year, paid|spent|bought",
);
const LIMITS = phraseSet(
  "бюджет*, максимум, потолок, предел*, улож*, не дороже|больше, дороже, чтоб*, отдам, могу|можем|готов* потратить|отдать, остал*, на билет*|дорогу|поездку|отель|жилье, так же, столько же, budget, max*, limit, same",
);
const BEFORE_NEW_CAP = wordSet("давай давайте лучше можно нет ладно тогда пусть");
const CONTEXT_REACH = 7;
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

/** A salary, an order's number or what was paid last time, with no word to make it a limit. */
function isOtherSum(utterance: Utterance, { first, next }: PriceMention): boolean {
  const word = utterance.text(first - 1);
  if (OVER.has(word) || (boundBefore(utterance, first) && word !== "за")) return false;
  // «Взнос уплачен, гостиница 4000»
  const span = { first, next };
  const hasOwnSubject = utterance.near(DOMAIN_WORDS, span, CONTEXT_REACH).length > 0 &&
    utterance.near(OTHER_SUMS, span, CONTEXT_REACH).length === 0;
  if (hasOwnSubject) return false;
  const around = (table: PhraseTable<true>): boolean =>
    utterance.find(table, first - CONTEXT_REACH, next + 3).some((cue) =>
      utterance.sameSentence(cue.first, first)
    );
  return around(OTHER_SUMS) && !around(LIMITS);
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
  return first - previous.next <= CONTEXT_REACH && isCorrected(utterance, previous, mention)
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

function boundBefore(utterance: Utterance, first: number): "cap" | "about" | "floor" | undefined {
  return utterance.before(BOUNDS, utterance.skip(BEFORE_AMOUNT, first - 1, -1, 3) + 1)?.value;
}

/** «3-4 тыс.» and «от 3000 до 5000» are ranges; in «нас 2 до 5000» the 2 is something else. */
function opensRange(utterance: Utterance, first: number, low: MoneyReading, high: MoneyReading): boolean {
  if (low.value >= SMALLEST_BARE_PRICE) return low.value < high.value;
  const linked = utterance.text(low.next) === "-" ||
    ["от", "from", "between"].includes(utterance.text(first - 1));
  return linked && low.value * high.scale < high.value && (high.scale > 1 || low.value * 1000 < high.value);
}

function readAmount(utterance: Utterance, first: number): MoneyReading | undefined {
  const { tokens } = utterance;
  // «тысяч пять»
  const thousands = utterance.at(THOUSANDS_FIRST, first);
  const inverted = thousands && readNumber(tokens, thousands.next);
  if (inverted && inverted.value < 100 && utterance.isFree(first, inverted.next)) {
    return { ...inverted, value: inverted.value * 1000, scale: 1000 };
  }
  const money = readMoney(tokens, first);
  // «две девятьсот»
  const hundreds =
    money && money.value < 10 && money.scale === 1 && !money.currency && utterance.isWord(first) &&
      utterance.isWord(money.next)
      ? readMoney(tokens, money.next)
      : undefined;
  if (money && hundreds && hundreds.value >= 100 && hundreds.value < 1000) {
    return { ...hundreds, value: money.value * 1000 + hundreds.value };
  }
  const slangScale = money && utterance.at(SLANG_THOUSANDS, money.next);
  const cued = boundBefore(utterance, first) !== undefined || OVER.has(utterance.text(first - 1));
  if (money && slangScale && cued) {
    return { ...money, value: money.value * 1000, scale: 1000, next: slangScale.next };
  }
  const slang = !money && cued ? utterance.at(SLANG, first) : undefined;
  return slang ? { value: slang.value, step: 1, scale: 1000, next: slang.next } : money;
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
