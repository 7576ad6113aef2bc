import assert from "node:assert/strict";
import { maskIdentifiers } from "../../server/proxy/own_tools/mask_identifiers.ts";

Deno.test("document, card and phone numbers and e-mail addresses are blanked in place", () => {
  const identifiers = [
    ...["4509 123456", "45 09 № 123456", "4509123456", "4509 номер 123456", "75 1234567", "751234567"],
    ...["II-МЮ №123456", "AB1234567", "2200 1234 5678 9010", "ivan.p+tutu@почта.рф"],
    ...["+7 (916) 123-45-67", "89161234567", "8 916 123 45 67", "+44 20 7946 0958"],
  ];
  for (const identifier of identifiers) {
    const around = (text: string) => `Иванов, 01.02.1990, ${text}. Место 12`;
    assert.equal(maskIdentifiers(around(identifier)), around("•".repeat(identifier.length)));
  }
});

Deno.test("what a search rests on is left as it is", () => {
  const texts = [
    "25 августа 2026 150000 на всех, до 1 500 000 ₽, в 2026 125500 руб",
    "25.08.2026 125500, 2026-08-25 18:30, с 10.09-12.09, 8 000 - 12 000",
    "поезд 022А, рейс SU1234 или DP 6543, места 11 12 13 14 15, отель 9910301",
    "https://www.tutu.ru/order/4509123456?id=751234567",
  ];
  for (const text of texts) assert.equal(maskIdentifiers(text), text);
});
