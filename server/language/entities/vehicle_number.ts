import { toCyrillicLookAlikes, toLatinLookAlikes } from "../text/look_alikes.ts";
import { grammar, rule } from "../text/grammar.ts";
import { optional, reading, token } from "../text/readers.ts";

/** A train's or a flight's number. */
export interface VehicleNumber {
  /** Without leading zeros. */
  readonly digits: string;
  /** A train's letter in lower-case Cyrillic, or an airline's code in lower-case Latin; "" when not given. */
  readonly letters: string;
}

const withoutZeros = (digits: string): string => digits.replace(/^0+(?=\d)/, "");

/** From a value such as «025А», "752A", «136*С» or "6214". */
export function parseTrainNumber(text: string): VehicleNumber | undefined {
  const match = /^№?(\d{1,7})(\p{L}{0,2})$/u.exec(text.toLowerCase().replace(/[\s*-]/g, ""));
  return match ? { digits: withoutZeros(match[1]!), letters: toCyrillicLookAlikes(match[2]!) } : undefined;
}

/** From a value such as "SU-6004", "su 6004", "S7 2045", "5N-501" or "6004". */
export function parseFlightNumber(text: string): VehicleNumber | undefined {
  const match = /^(\p{L}{2,3}|\p{L}\d|\d\p{L})?(\d{1,5})$/u.exec(
    text.toLowerCase().replace(/[\s\p{Pd}]/gu, ""),
  );
  return match ? { digits: withoutZeros(match[2]!), letters: toLatinLookAlikes(match[1] ?? "") } : undefined;
}

/** The digits agree, and so do the letters where both have them. */
export function sameVehicleNumber(a: VehicleNumber, b: VehicleNumber): boolean {
  return a.digits === b.digits && (a.letters === b.letters || a.letters === "" || b.letters === "");
}

const DIGITS = token("digits", /^\d{1,4}$/);
const LETTER = token("word", /^.$/);

/** «500р» fits too: the caller tells them apart. */
export const readTrainNumber = reading(grammar([rule({
  name: "train's number",
  pattern: ["<digits> +* +<starred>", "<digits> +<letter>"],
  parts: { digits: DIGITS, starred: LETTER, letter: optional(LETTER) },
  yields: ({ digits, starred, letter }) => ({
    digits: withoutZeros(digits),
    letters: toCyrillicLookAlikes(starred ?? letter ?? ""),
  }),
  examples: { "025A": { digits: "25", letters: "а" }, "159*А": { digits: "159" }, "6214": { letters: "" } },
})]));

function flight(code: string, digits: string): VehicleNumber {
  return { letters: toLatinLookAlikes(code), digits: withoutZeros(digits) };
}

/** «до 3000» and "at 10" fit too: the caller checks the code. */
export const readFlightNumber = reading(grammar([
  rule({
    name: "flight with a code of two letters",
    pattern: "<code> +-? <digits>",
    parts: { code: token("word", /^..$/), digits: DIGITS },
    yields: ({ code, digits }) => flight(code, digits),
    examples: { "SU 6004": { letters: "su", digits: "6004" }, "DP-311": { digits: "311" } },
  }),
  rule({
    name: "flight with a digit in its code",
    pattern: ["<letter> +<digit> +-? <digits>", "<digit> +<letter> +-? <digits>"],
    parts: { letter: LETTER, digit: token("digits", /^\d$/), digits: DIGITS },
    yields: ({ letter, digit, digits }, { first, at }) =>
      flight(at.letter.first === first ? letter + digit : digit + letter, digits),
    examples: { "S7 2049": { letters: "s7" }, "5N-501": { letters: "5n" } },
  }),
  rule({
    name: "flight run into its code",
    pattern: "<letter> +<digits>",
    parts: { letter: LETTER, digits: token("digits", /^\d{2,5}$/) },
    yields: ({ letter, digits }) => flight(letter + digits[0], digits.slice(1)),
    examples: { "s72045": { letters: "s7", digits: "2045" } },
  }),
]));
