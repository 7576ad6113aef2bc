/** Terms that carry a small figure of their own: a terminal, a room's area, a cabin bag's size, a number of bags. */
import { type Grammar, grammar, rule } from "../../../language/text/grammar.ts";
import type { Reader } from "../../../language/text/pattern.ts";
import { anyOf, findAll, oneOf, optional, token } from "../../../language/text/readers.ts";
import { tokenize } from "../../../language/text/tokenize.ts";
import { type Fact, type Fare, segmentsOf } from "../../../tutu/offer.ts";
import { LABEL_MARK } from "../../answer/table_rows.ts";
import { wordAt } from "../../match/cues.ts";
import type { Domain, Term } from "./term.ts";

/** Terminals are lettered in Latin and typed in either alphabet. */
const LATIN: Readonly<Record<string, string>> = { а: "a", в: "b", б: "b", с: "c", д: "d", е: "e" };
const digits = token("digits");
const GUESTS = oneOf({
  3: "3, троих, трех",
  4: "4, четверых, четырех",
  5: "5, пятерых, пяти",
  6: "6, шестерых, шести",
});
/** «Первое» and «второе» may also be two that the answer lists. */
const ORDINALS = oneOf({
  3: "третье|третьем",
  4: "четверт~",
  5: "пят~",
  6: "шест~",
  7: "седьм~",
  8: "восьм~",
  9: "девят~",
});
const TIMES = "×|x|х|*";

const terminalCode: Reader<string> = (tokens, first) => {
  const { text = "", kind, capital } = wordAt(tokens, first);
  const isCode = text.length === 1 && (kind === "digits" || capital) && tokens[first + 1]?.text !== ":";
  return isCode ? { value: LATIN[text] ?? text, first, next: first + 1 } : undefined;
};

function ofFare<T>(
  name: string,
  of: readonly Domain[],
  field: (fare: Fare) => Fact<T> | undefined,
  fits: (value: T) => boolean,
): Term {
  const says: Term["says"] = (_, fare) => {
    const fact = fare && field(fare);
    return fact && { holds: fits(fact.value), pointer: fact.pointer };
  };
  return { name, of, words: {}, says };
}

export function baggageOf(leastKg: number): Term {
  return ofFare(`baggage ${leastKg}`, ["avia"], (fare) => fare.baggageKg, (kg) => kg >= leastKg);
}

/** The hotel's own rule is read by the same grammar. */
function freeUnder(age: number): Term & { readonly age: number } {
  const says: Term["says"] = ({ texts = [] }) =>
    texts.flatMap(({ value, pointer }) =>
      findAll(MEASURED, tokenize(value)).flatMap(({ value: own }) =>
        "age" in own ? [{ pointer, holds: age <= Number(own.age) }] : []
      )
    )[0];
  return {
    name: `free under ${age}`,
    age,
    of: ["hotel"],
    usualIn: ["hotel"],
    ofOffer: true,
    words: {},
    says,
  };
}

function terminal(code: string, leaving: boolean): Term {
  const says: Term["says"] = (offer) => {
    const segments = offer.kind === "transport" ? segmentsOf(offer) : [];
    const places = segments.flatMap(({ from, to }) => leaving ? [from] : [from, to]).filter((place) =>
      place?.terminal
    );
    const place = places.find((one) => one!.terminal!.toLowerCase() === code);
    // Tutu names the terminal at some ends only, and the one meant may be another.
    if (!place && places.length < segments.length * (leaving ? 1 : 2)) return undefined;
    return places[0] && { holds: place !== undefined, pointer: (place ?? places[0]).pointer };
  };
  return { name: `terminal ${code}`, of: ["avia"], words: {}, ofOffer: true, says };
}

const sides = (size: string): string => (size.match(/\d+/g) ?? []).sort().join();

export const MEASURED: Grammar<Term> = grammar<Term>([
  rule({
    name: "terminal",
    pattern: [`терминал~|терм|terminal .|${LABEL_MARK}? <code>`, "нужен|need терминал|terminal <code>"],
    parts: { code: terminalCode },
    yields: ({ code }, { tokens, first }) => terminal(code, FROM(tokens, first - 1) !== undefined),
    examples: { "прилёт в терминал 1": { name: "terminal 1" }, "терминал в данных не указан": undefined },
  }),
  rule({
    name: "room's area",
    pattern: [
      "<whole> <fraction> м|m +²|2",
      "<whole> <fraction> кв|sq .? м|m",
      "<whole> <fraction> квадрат*|sqm",
    ],
    parts: {
      whole: digits,
      fraction: optional(
        grammar([
          rule({
            name: "fraction of an area",
            pattern: "+,|. +<digits>",
            parts: { digits },
            yields: () => true,
            examples: { "24,8": true },
          }),
        ]),
      ),
    },
    yields: ({ whole }) =>
      ofFare(
        `area ${whole}`,
        ["hotel"],
        (fare) => fare.squareMetres,
        (area) => Math.abs(area - Number(whole)) < 1,
      ),
    examples: { "стандарт, 18 м²": { name: "area 18" }, "24,8 кв. м": { name: "area 24" } },
  }),
  rule({
    name: "cabin bag's size",
    pattern: `<a> ${TIMES} <b> ${TIMES} <c>`,
    parts: { a: digits, b: digits, c: digits },
    yields: ({ a, b, c }) =>
      ofFare(
        `size ${a} ${b} ${c}`,
        ["avia"],
        (fare) => fare.cabinSize,
        (size) => sides(size) === sides(`${a} ${b} ${c}`),
      ),
    examples: { "ручная кладь 36 × 30 × 27 см": { name: "size 36 30 27" } },
  }),
  rule({
    name: "how many a room sleeps",
    pattern: ["рассчитан* на <guests>", "вмещает|вместит|sleeps до|up? to? <guests>"],
    parts: { guests: GUESTS },
    yields: ({ guests }) => ({
      ...ofFare(`sleeps ${guests}`, ["hotel"], (fare) => fare.mostGuests, (most) => most >= Number(guests)),
      usualIn: ["hotel" as const],
    }),
    examples: { "Номер рассчитан на четверых": { name: "sleeps 4" } },
  }),
  rule({
    name: "compartment by its number",
    pattern: ["<nth> купе|отсек~", "купе|отсек № <digits>"],
    parts: { nth: ORDINALS, digits },
    yields: ({ nth, digits }): Term => {
      const ofSeat: Term["ofSeat"] = ({ compartment }) =>
        compartment === undefined ? undefined : compartment === Number(nth ?? digits);
      return { name: `compartment ${nth ?? digits}`, of: ["rail"], usualIn: ["rail"], words: {}, ofSeat };
    },
    examples: { "это пятое купе": { name: "compartment 5" } },
  }),
  rule({
    name: "children who stay free",
    pattern: "ребенка|ребенок|дети|детей|малыш~ младше|до <age> лет|года <free>",
    parts: {
      age: digits,
      free: anyOf("платить не нужно|надо|придется, живут|живет|прожива*|размеща* бесплатно"),
    },
    yields: ({ age }) => freeUnder(Number(age)),
    examples: { "за ребёнка младше 3 лет платить не нужно": { name: "free under 3" } },
  }),
  rule({
    name: "two bags",
    pattern: "<two> <bags>",
    parts: {
      two: oneOf({ 2: "2, два, двумя, two" }),
      bags: anyOf("мест~ багажа, багажн~ мест~, checked bags"),
    },
    yields: () => ofFare("two bags", ["avia"], (fare) => fare.baggagePieces, (pieces) => pieces >= 2),
    examples: { "два места багажа": { name: "two bags" } },
  }),
]);
const FROM = anyOf("из, from");
