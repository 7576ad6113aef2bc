/**
 * A traveller who books types a passport into the chat, and the agent passes every message on. These are the
 * parts of it that have a form of their own; a name or a birth date has none.
 */
import { findPhoneNumbersInText } from "libphonenumber-js/max";

const NUMBER_SIGN = String.raw`[\s,:/–—-]{0,3}(?:(?:№|#|ном(?:ер|\.)?|н\.?|n[o°]?\.?|number)[\s:]{0,2})?`;
const SIX_DIGITS = String.raw`(?:\d{6}|\d{3}[ -]\d{3}|\d\d[ -]\d\d[ -]\d\d)`;
const DOCUMENT_WORD = String.raw`(?:паспорт|загран|сери[яи]|сер\.|документ|свидетельств|passport|series)`;

/** After a document's name, nine or ten digits are its number however they are grouped. */
const NAMED_DOCUMENT = String.raw`(?<=${DOCUMENT_WORD}[^\d\n]{0,25})` +
  String.raw`\d(?:${NUMBER_SIGN}(?:сери[яи][\s:]{0,2})?\d){8,9}?`;
const SERIES_LAST = String.raw`\d{6}[\s,]{1,2}сери[яи][\s:]{0,2}\d\d\s?\d\d`;
const DOCUMENTS = [
  // A card.
  String.raw`\d{4}(?:[\s-]?\d{4}){3}`,
  // Russia's two passports, a birth certificate, a foreign passport.
  String.raw`\d\d[\s-]?\d\d${NUMBER_SIGN}\d{6}`,
  String.raw`\d\d${NUMBER_SIGN}\d{7}`,
  String.raw`[IVXLC]{1,6}[\s-]?\p{L}{2}${NUMBER_SIGN}${SIX_DIGITS}`,
  String.raw`[A-Z]{1,2}\d{7,8}`,
];

/** Digits inside a word, a link or a date are no one's number, and «в августе 2026 150000» is a budget. */
const START = String.raw`(?<![\p{L}\d=/_]|\d[.:-])`;
const END = String.raw`(?![\p{L}\d])(?!\s?(?:₽|руб|rub))`;
const EMAIL = String.raw`(?<![\w.+-])[\w.+-]{1,64}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63})+`;
const SURE = new RegExp(String.raw`${EMAIL}|(?=\d)${START}(?:${NAMED_DOCUMENT}|${SERIES_LAST})${END}`, "giu");
const DOCUMENT = new RegExp(String.raw`${START}(?:${DOCUMENTS.join("|")})${END}(?<!000)`, "giu");
/** Only stretches with enough digits go to the library, which is slow over a page of prices. */
const PHONE_LIKE = new RegExp(String.raw`${START}[+(]{0,2}\d(?:[\s().–-]{0,3}\d){9,24}${END}`, "giu");
const BUDGET = /^\d{1,3}(?:\s?\d)?00\s?[-–—]\s?\d[\d\s]{2,6}0$/;
const DATE = /\d\d\.\d\d\.\d{4}|\d{4}-\d\d-\d\d/;

const blank = (found: string): string => "•".repeat(found.length);

/** The text with document, card and phone numbers and e-mail addresses blanked. Its offsets stay as they were. */
export function maskIdentifiers(text: string): string {
  return text.replace(SURE, blank)
    .replace(
      PHONE_LIKE,
      (stretch) => BUDGET.test(stretch) || DATE.test(stretch) ? stretch : maskPhones(stretch),
    )
    .replace(DOCUMENT, (found) => BUDGET.test(found) ? found : blank(found));
}

function maskPhones(stretch: string): string {
  return findPhoneNumbersInText(stretch, "RU").reduce(
    (rest, { startsAt, endsAt }) =>
      rest.slice(0, startsAt) + blank(rest.slice(startsAt, endsAt)) + rest.slice(endsAt),
    stretch,
  );
}
