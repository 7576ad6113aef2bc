/**
 * A traveller who books types a passport into the chat, and the agent passes every message on. These are the
 * parts of it that have a form of their own; a name or a birth date has none.
 */
const NUMBER_SIGN = String.raw`[ ,-]{0,2}(?:№|номер|no\.?)? ?`;

const NUMBERS = [
  // A card, a phone.
  String.raw`\d{4}(?:[ -]?\d{4}){3}`,
  String.raw`(?:\+7|8)[ (-]{0,2}\d{3}[ )-]{0,2}\d{3}[ -]?\d\d[ -]?\d\d`,
  String.raw`\+\d(?:[ ()-]{0,2}\d){9,14}`,
  // Russia's two passports, a birth certificate, a foreign passport.
  String.raw`\d\d ?\d\d${NUMBER_SIGN}\d{6}`,
  String.raw`\d\d${NUMBER_SIGN}\d{7}`,
  String.raw`[IVXLC]{1,6}[ -]?\p{L}{2}${NUMBER_SIGN}\d{6}`,
  String.raw`[A-Z]{1,2}\d{7,8}`,
];

/** «в августе 2026 150000» is a year and a budget. Digits inside a link or a date are no one's number. */
const NOT_MONEY = String.raw`(?<!000)(?! ?(?:₽|руб|rub))`;
const NUMBER = String.raw`(?<![\p{L}\d=/_]|\d[.:-])(?:${NUMBERS.join("|")})(?![\p{L}\d])${NOT_MONEY}`;
const EMAIL = String.raw`(?<![\w.+-])[\w.+-]{1,64}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63})+`;
const IDENTIFIER = new RegExp(`${EMAIL}|${NUMBER}`, "giu");

/** The text with document, card and phone numbers and e-mail addresses blanked. Its offsets stay as they were. */
export function maskIdentifiers(text: string): string {
  return text.replace(IDENTIFIER, (found) => "•".repeat(found.length));
}
