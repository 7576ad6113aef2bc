import { toCyrillicLookAlikes, toLatinLookAlikes } from "../text/look_alikes.ts";
import { gluedDigits, isGlued, type Reading, textAt, type Token } from "../text/tokenize.ts";

/** A train's or a flight's number. */
export interface VehicleNumber {
  /** Without leading zeros. */
  readonly digits: string;
  /** A train's letter in lower-case Cyrillic, or an airline's code in lower-case Latin; "" when not given. */
  readonly letters: string;
}

export interface VehicleReading extends VehicleNumber, Reading {}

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

/** Up to four digits and the one letter that touches them, if any. «500р» fits too: the caller tells them apart. */
export function readTrainNumber(tokens: readonly Token[], index: number): VehicleReading | undefined {
  const token = tokens[index];
  if (token?.kind !== "digits" || token.text.length > 4) return undefined;
  const digits = withoutZeros(token.text);
  const at = isGlued(tokens, index + 1, "*") ? index + 2 : index + 1;
  const letter = tokens[at];
  const lettered = letter?.kind === "word" && letter.gap === 0 && letter.text.length === 1;
  return lettered
    ? { digits, letters: toCyrillicLookAlikes(letter.text), next: at + 1 }
    : { digits, letters: "", next: index + 1 };
}

/** A two-character code and up to four digits. «до 3000» and "at 10" fit too: the caller checks the code. */
export function readFlightNumber(tokens: readonly Token[], index: number): VehicleReading | undefined {
  const code = readAirlineCode(tokens, index);
  if (!code) return undefined;
  if (code.rest !== "") return { letters: code.letters, digits: withoutZeros(code.rest), next: code.next };
  const at = isGlued(tokens, code.next, "-") ? code.next + 1 : code.next;
  const number = tokens[at];
  if (number?.kind !== "digits" || number.text.length > 4 || number.gap > 1) return undefined;
  return { letters: code.letters, digits: withoutZeros(number.text), next: at + 1 };
}

/** `rest` holds the digits that ran into a code that ends in one: "s72045". */
function readAirlineCode(
  tokens: readonly Token[],
  index: number,
): { letters: string; rest: string; next: number } | undefined {
  const token = tokens[index];
  if (!token || token.kind === "mark" || token.text.length > 2) return undefined;
  const letters = toLatinLookAlikes(token.text);
  if (token.kind === "word" && letters.length === 2) return { letters, rest: "", next: index + 1 };
  if (letters.length !== 1) return undefined;
  if (token.kind === "word") {
    const digits = gluedDigits(tokens, index + 1);
    if (digits === undefined || digits.length > 5) return undefined;
    return { letters: letters + digits[0], rest: digits.slice(1), next: index + 2 };
  }
  const letter = textAt(tokens, index + 1);
  const fits = tokens[index + 1]?.kind === "word" && isGlued(tokens, index + 1) && letter.length === 1;
  return fits ? { letters: letters + toLatinLookAlikes(letter), rest: "", next: index + 2 } : undefined;
}
