/** A train's or a flight's number. */
import { readMoney } from "../../language/entities/read_money.ts";
import {
  readFlightNumber,
  readTrainNumber,
  type VehicleNumber,
} from "../../language/entities/vehicle_number.ts";
import { grammar, rule } from "../../language/text/grammar.ts";
import { toCyrillicLookAlikes } from "../../language/text/look_alikes.ts";
import { anyOf, entity, readBefore, token } from "../../language/text/readers.ts";
import { soundKey } from "../../language/text/sound_key.ts";
import { isGlued, textAt, type Token } from "../../language/text/tokenize.ts";
import { type Clause, mentionsIn, shareSearch, subjectsIn } from "../binding/clause.ts";
import { singleOut } from "../binding/single_out.ts";
import { ADDRESS, isTitled, wordAt } from "../match/cues.ts";
import type { Span, Value, ValueKind } from "../match/mention.ts";
import { eachValue, flagged, type Judge } from "./claim.ts";
import { holdAgainst, wasSaid } from "./hold_against.ts";

const VEHICLE = anyOf(
  "поезд~ №|#|номер?, рейс~ №|#|номер?, электричк~ №|#|номер?, экспресс~ №?, №, номером, train|flight #|number|no? .?, no ., numbered",
);
const NUMBER_TITLE = anyOf("№, #, поезд~, рейс~, электричк~, train, flight");
const COUNTED = anyOf("отзыв*, оценок, мест, места, свободн*, км, минут*, мин, reviews, seats, km, minutes");
const COUNT_BEFORE = anyOf("мест в поезде, за, от, по");
/** Two capitals that stand before a number and are no airline. */
const NOT_AIRLINES: ReadonlySet<string> = new Set(["cb", "am", "pm", "id", "tv", "no", "ok", "pф", "жд"]);

function number({ first, next }: Span, { digits, letters }: VehicleNumber, isSure: boolean): Value[] {
  return [{
    kind: "number",
    first,
    next,
    value: 0,
    text: digits,
    letters,
    doubt: isSure ? undefined : "possible",
  }];
}

/** Whether the digits just before `next` go on as a price, a time or a decimal. */
function runsOn(tokens: readonly Token[], next: number): boolean {
  const isFraction = isGlued(tokens, next) && ".,:".includes(textAt(tokens, next)) &&
    isGlued(tokens, next + 1) && tokens[next + 1]!.kind === "digits";
  const money = readMoney(tokens, next - 1);
  return isFraction || money?.currency !== undefined ||
    (textAt(tokens, next - 1).length < 3 && (money?.next ?? 0) > next);
}

export const NUMBER: ValueKind = {
  read: grammar([
    rule({
      name: "flight",
      pattern: "<flight> !+_",
      parts: { flight: entity(readFlightNumber) },
      yields: ({ flight }, match) => {
        const { tokens, first, next } = match;
        const code = wordAt(tokens, tokens[first]!.kind === "word" ? first : first + 1);
        if (
          runsOn(tokens, next) ||
          (isGlued(tokens, first) && (tokens[first - 1]?.kind ?? "mark") !== "mark") ||
          code.capital === false
        ) return undefined;
        // "A320" and "B46" are an aircraft and a name, so a code with a digit must stand apart from its number.
        const isApart = !/\d/.test(flight.letters) || next - first >= 3;
        const isFull = isGlued(tokens, next - 2, "-") || flight.digits.length >= 3;
        return number(
          match,
          flight,
          code.allCapitals === true && /^[a-z\d]+$/.test(flight.letters) &&
            !NOT_AIRLINES.has(flight.letters) && isApart && isFull,
        );
      },
      examples: {
        "SU 6004": [{ text: "6004", letters: "su" }],
        "S7-2049": [{ letters: "s7" }],
        "до 3000 ₽": undefined,
      },
    }),
    rule({
      name: "train with a letter",
      pattern: "<train> !+<digits>",
      parts: { train: entity(readTrainNumber), digits: token("digits") },
      notAfter: ADDRESS,
      yields: ({ train }, match) => {
        const { length } = textAt(match.tokens, match.first);
        const isCapital = wordAt(match.tokens, match.next - 1).capital ?? true;
        if (train.letters === "" || length < 2 || (!isCapital && length !== 3)) return undefined;
        return number(match, train, isCapital);
      },
      examples: { "025А": [{ text: "25", letters: "а" }], "159*А": [{ text: "159" }], "д. 44А": undefined },
    }),
    rule({
      name: "train by its digits",
      pattern: ["<digits> !<counted> !+_", "<digits> +/ +<pair>"],
      parts: { digits: token("digits", /^\d{3,7}$/), pair: token("digits", /^\d{3,4}$/), counted: COUNTED },
      notAfter: COUNT_BEFORE,
      yields: ({ digits }, match) => {
        const { tokens, first, next } = match;
        const isCued = readBefore(VEHICLE, tokens, first) !== undefined ||
          (isTitled(NUMBER_TITLE, tokens, first) && tokens[first - 1]?.kind === "mark");
        if (runsOn(tokens, next) || !(isCued || digits.length === 4 || digits.startsWith("0"))) {
          return undefined;
        }
        return number(match, { digits: digits.replace(/^0+/, ""), letters: "" }, isCued);
      },
      examples: {
        "№ 6214": [{ text: "6214" }],
        "электричка 6157/6158": [{ text: "6157" }],
        "у поезда 412 отзывов": undefined,
      },
    }),
  ]),
  /** A train's letter may be typed as its Latin look-alike or by its sound: «160В» as "160B" or "160V". */
  find: ({ text, letters }, index) =>
    (index.numbers.get(text!) ?? []).filter(({ letters: held }) =>
      letters === "" || held === letters ||
      (held.length === 1 && toCyrillicLookAlikes(soundKey(held)) === letters)
    ).map(({ datum }) => datum),
};

export const judgeNumbers: Judge = eachValue({ number: "number" }, (mention, clause, court) => {
  if (mention.data.length === 0 && wasSaid(mention, court)) return { status: "user_stated" };
  return isDisowned(clause)
    ? flagged("other_offer", mention.data)
    : holdAgainst(mention, clause, court, { asserted: true, isUnclear: clause.tie === "context" });
});

/** Where none of the values is this ride's and they agree on another, the number is as likely the slip as they are. */
function isDisowned(clause: Clause): boolean {
  const clauses = clause.block.form === "row" ? clause.block.clauses : [clause];
  const [mentions, named] = [mentionsIn(clauses), subjectsIn(clauses)];
  const other = singleOut(mentions);
  return clause.tie === "named" && other.held.length > 1 && singleOut(mentions, named).held.length === 0 &&
    other.subjects.some((rival) => named.some((own) => shareSearch(own, rival)));
}
