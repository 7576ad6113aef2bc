/** What a price is said to cover. */
import { LARGEST_PARTY } from "../../../language/entities/party.ts";
import { readCount } from "../../../language/entities/read_number.ts";
import { grammar, type Rule, rule } from "../../../language/text/grammar.ts";
import type { Found } from "../../../language/text/pattern.ts";
import { anyOf, entity, token } from "../../../language/text/readers.ts";
import { textAt } from "../../../language/text/tokenize.ts";
import { beside, cuesIn, labelOf, NO_WORD, pieceOf } from "../../match/cues.ts";
import { type Mention, type Sentence, type Span, within } from "../../match/mention.ts";

export interface Basis {
  readonly heads?: number | "all";
  /** What is counted is tickets, which may be one traveller's for several legs. */
  readonly ofTickets?: true;
  readonly nights?: number | "all";
  readonly rooms?: number;
  readonly ways?: 1 | 2;
  /** Every berth of a compartment. */
  readonly compartment?: true;
  /** A number of days or rides, or a bare multiplier. */
  readonly times?: number;
  /** The words count something near the price, and may not say what it covers. */
  readonly loose?: true;
}

const COUNT = entity(readCount);
const PEOPLE = anyOf(
  "человек~, чел, пассажир~, взросл*, гост~, билет~, мест~, полк~, плацкарт*, people, persons, passengers, adults, guests, " +
    "tickets, seats, berths, travel*, of you|us",
);
const NIGHTS = anyOf("ночь, ночи, ночей, сутки, суток, night, nights");
const ROOMS = anyOf("номер|номера|номеров, отдельных|одноместных|двухместных|таких номера|номеров?, rooms");
const TIMES = anyOf(
  "дня, дней, рабочих|будних дня|дней, поездки, поездок, раза, раз, недели, days, working days, rides, trips",
);

/** A rule of plain phrases. */
function fixed(name: string, basis: Basis, phrases: string, example: string): Rule<Basis> {
  return rule({ name, pattern: phrases.split(", "), yields: () => basis, examples: { [example]: basis } });
}

const heads = (count: number, loose?: true): Basis | undefined =>
  count <= LARGEST_PARTY ? { heads: count, loose } : undefined;

export const BASIS = grammar<Basis>([
  rule({
    name: "an allowance for each",
    pattern: "<allowance> included? for? <each> !way",
    parts: {
      allowance: anyOf(
        "багаж~, чемодан~, сумк~, кладь|кладью|клади, кг, bag, bags, baggage, luggage, suitcase*, kg, piece, pieces, a|one room|bed",
      ),
      each: anyOf("на каждого|каждую|человека|пассажира, каждому, each, apiece, per person|passenger"),
    },
    yields: () => ({ loose: true as const }),
    examples: { "with a bag each": { heads: undefined }, "23 кг на человека": { heads: undefined } },
  }),
  fixed(
    "for one",
    { heads: 1 },
    "за|на|с человека|одного|одну|каждого|каждой|каждую|каждый|пассажира|гостя|взрослого|чел, за одно? место|билет|полку, с носа, на брата|нос, " +
      "/ чел|место|person, каждому, каждая, каждое, per person|seat|passenger|head|ticket|berth|adult, a head|person|seat|ticket, pp, apiece",
    "с человека",
  ),
  rule({
    name: "for each",
    pattern: ["each <end>", "each for|and|with|in|on|or|if|pay*"],
    parts: { end: NO_WORD },
    yields: () => ({ heads: 1 }),
    examples: { "2,140 RUB each": { heads: 1 }, "each price is for two": undefined },
  }),
  fixed("one seat's", { heads: 1 }, "место|полка от|стоит", "место от"),
  fixed(
    "one night's",
    { nights: 1 },
    "ночь|сутки стоит|стоят|выходит|обойдется|обходится|обходятся",
    "ночь выходит",
  ),
  fixed(
    "for all",
    { heads: "all" },
    "за|на вас? всех, за|на всю? семью|компанию|группу, for all|everyone, for the whole? family|party|group",
    "на всю семью",
  ),
  rule({
    name: "for so many tickets",
    pattern: ["за|на <count> билет~", "за|на оба билета", "for both tickets", "for the? <count> tickets"],
    parts: { count: COUNT },
    yields: ({ count }) => ({ heads: count?.value ?? 2, ofTickets: true as const }),
    examples: { "за 2 билета": { heads: 2, ofTickets: true } },
  }),
  fixed(
    "for both",
    { heads: 2 },
    "за|на оба|обе места|полки, за обоих|обеих, на обоих|обеих !от|рейсах|поездах|автобусах|тарифах|направлениях|участках, for both of you, for the two|pair",
    "за оба места",
  ),
  fixed("halved", { heads: 2, loose: true }, "пополам, вдвоем, split", "пополам"),
  rule({
    name: "for so many",
    pattern: [
      "за|на вас? <count> <people>",
      "за|на вас? двоих|троих|четверых|пятерых|шестерых|семерых|восьмерых",
      "for the? <count> <people>",
      "for two|three|four|five|six !<nights> !rooms|days",
    ],
    parts: { count: COUNT, people: PEOPLE, nights: NIGHTS },
    yields: ({ count }, { tokens, next }) => heads((count ?? readCount(tokens, next - 1))?.value ?? Infinity),
    examples: {
      "на троих": { heads: 3 },
      "за 2 места": { heads: 2 },
      "for two": { heads: 2 },
      "for two nights": undefined,
    },
  }),
  rule({
    name: "so many people",
    pattern: "<count> _? <people>",
    parts: { count: COUNT, people: PEOPLE },
    yields: ({ count }) => heads(count.value, true),
    examples: { "четыре места": { heads: 4, loose: true }, "группа из 12 человек": { heads: 12 } },
  }),
  fixed(
    "a night",
    { nights: 1 },
    "за|в ночь|сутки, за каждую ночь, / ночь|сутки|сут|night, посуточно, per|a night, nightly",
    "4 200 ₽/ночь",
  ),
  fixed(
    "the whole stay",
    { nights: "all" },
    "за все|весь|обе время|проживание|срок|период|ночи, for the whole|entire? stay, for both nights",
    "за весь срок",
  ),
  rule({
    name: "for so many nights",
    pattern: ["за|for все|обе|the|all? <count> <nights>", "за|for a? неделю|week !до|before"],
    parts: { count: COUNT, nights: NIGHTS },
    yields: ({ count }) => ({ nights: count?.value ?? 7 }),
    examples: { "за три ночи": { nights: 3 }, "за неделю": { nights: 7 }, "за неделю до заезда": undefined },
  }),
  rule({
    name: "so many nights",
    pattern: ["<count> <nights>", "неделя|неделю|week"],
    parts: { count: COUNT, nights: NIGHTS },
    yields: ({ count }) => ({ nights: count?.value ?? 7, loose: true }),
    examples: { "4 ночи": { nights: 4, loose: true } },
  }),
  rule({
    name: "nights with no noun",
    pattern: "за две|три|четыре|пять|шесть|семь !<people> !<nights> !<rooms> !<times>",
    parts: { people: PEOPLE, nights: NIGHTS, rooms: ROOMS, times: TIMES },
    yields: (_, { tokens, next }) => ({ nights: readCount(tokens, next - 1)!.value, loose: true }),
    examples: { "за две было бы": { nights: 2 } },
  }),
  rule({
    name: "so many rooms",
    pattern: ["за|for <count> <rooms>", "<count> <rooms>", "за оба номера"],
    parts: { count: COUNT, rooms: ROOMS },
    yields: ({ count }, { first, at }) => ({
      rooms: count?.value ?? 2,
      loose: at.count?.first === first || undefined,
    }),
    examples: { "за два номера": { rooms: 2 }, "три таких номера": { rooms: 3, loose: true } },
  }),
  fixed(
    "a compartment",
    { compartment: true },
    "купе|св целиком, все|целое купе, whole|entire compartment|cabin",
    "купе целиком",
  ),
  fixed(
    "one way",
    { ways: 1 },
    "в|за одну|каждую сторону, в|за один конец, each|per|one way, per leg",
    "в одну сторону",
  ),
  fixed(
    "both ways",
    { ways: 2 },
    "туда и? обратно, в|за обе стороны, в|за оба конца|направления, round trip, there and back, both ways",
    "туда-обратно",
  ),
  rule({
    name: "a count before its multiplication sign",
    pattern: "<count> ×|x|х|*",
    parts: { count: token("digits", /^\d\d?$/) },
    yields: ({ count }) => ({ times: Number(count), loose: true }),
    examples: { "2 × 4 120": { times: 2 }, "2 675 × 4": undefined },
  }),
  rule({
    name: "a count before its price",
    pattern: "два|две|три|четыре по",
    yields: (_, { tokens, first }) => ({ times: readCount(tokens, first)!.value, loose: true }),
    examples: { "два по 3 905 ₽": { times: 2 } },
  }),
  rule({
    name: "so many times",
    pattern: ["×|x|х|*|/ <count> !<people> !<nights>", "<count> <times>"],
    parts: { count: COUNT, people: PEOPLE, nights: NIGHTS, times: TIMES },
    yields: ({ count }) => ({ times: count.value, loose: true }),
    examples: { "2 675 × 4": { times: 4 }, "за пять рабочих дней": { times: 5 } },
  }),
]);

/** «Три ночи по 4 200 ₽» prices each of them. */
const EACH = anyOf("по, at");
const ON = anyOf("на, еще, by");

/** The words that say what this very price covers: those right after it, those of its piece, and its column's. */
export function basisOf(price: Mention, sentence: Sentence, cues: readonly Found<Basis>[]): Found<Basis>[] {
  const piece = pieceOf(sentence, price);
  const prices = beside(sentence, price, "price");
  const [before, after] = [prices[prices.indexOf(price) - 1], prices[prices.indexOf(price) + 1]];
  const spoken = cues.filter(({ first }) => !sentence.words[first]!.label);
  const taken = before ? chainAfter(before, spoken) : [];
  const ahead = within(spoken, { first: before?.next ?? piece.first, next: price.first })
    .filter((cue) => !taken.includes(cue) && !(EACH(sentence.words, price.first - 1) && isPlural(cue.value)));
  const behind = after ? chainAfter(price, spoken) : within(spoken, { first: price.next, next: piece.next });
  const own = [...behind, ...ahead].filter(({ value, first, next }) =>
    !value.loose ||
    (value.nights && price.first - next <= 2 && textAt(sentence.words, next) === "-" &&
      !ON(sentence.words, first - 1))
  );
  const isFirstOfCell = !before && !"(,".includes(textAt(sentence.words, piece.first));
  return [
    ...own,
    ...isFirstOfCell ? cuesIn(BASIS, sentence.words, labelOf(sentence.words, price.first)) : [],
  ];
}

/** The nearest word for each thing that a price covers. */
export function merged(cues: readonly Found<Basis>[]): Basis {
  return Object.assign({}, ...cues.toReversed().map(({ value }) => value));
}

function chainAfter(span: Span, cues: readonly Found<Basis>[]): Found<Basis>[] {
  const cue = cues.find(({ first }) => first === span.next);
  return cue ? [cue, ...chainAfter(cue, cues)] : [];
}

function isPlural({ heads, nights, rooms }: Basis): boolean {
  return [heads, nights, rooms].some((count) => count !== undefined && count !== 1);
}
