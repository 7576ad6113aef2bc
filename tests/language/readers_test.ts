import assert from "node:assert/strict";
import { addDays, addMonths, isIsoDate, nextWeekday, weekdayOf } from "../../server/language/calendar.ts";
import { detectLanguage } from "../../server/language/text/detect_language.ts";
import { findName } from "../../server/language/text/find_name.ts";
import { findPhrases, phraseGroups } from "../../server/language/text/phrase_table.ts";
import { readDate } from "../../server/language/entities/read_date.ts";
import { readMoney } from "../../server/language/entities/read_money.ts";
import { readOrdinal } from "../../server/language/entities/read_number.ts";
import { soundKey } from "../../server/language/text/sound_key.ts";
import { tokenize } from "../../server/language/text/tokenize.ts";
import {
  parseFlightNumber,
  parseTrainNumber,
  readFlightNumber,
  sameVehicleNumber,
} from "../../server/language/entities/vehicle_number.ts";
import { sameWord } from "../../server/language/text/word_key.ts";

Deno.test("tokens are normalized and keep their UTF-16 offsets", () => {
  const source = "🎒 Ещё 2500р — don’t, Мoсква";
  const tokens = tokenize(source);
  assert.deepEqual(tokens.map(({ text }) => text), ["🎒", "еще", "2500", "р", "-", "dont", ",", "москва"]);
  assert.equal(source.slice(tokens[1]!.start, tokens[1]!.end), "Ещё");
  assert.equal(tokens[3]!.gap, 0);
});

Deno.test("money is read in digits and words, with the precision that it shows", () => {
  const rows: [string, number, number, string?][] = [
    ["1\u202f301,88\u00a0₽", 1301.88, 0.01, "RUB"],
    ["3,192.96 RUB", 3192.96, 0.01, "RUB"],
    ["11 148.23", 11148.23, 0.01],
    ["RUB 4,000", 4000, 1, "RUB"],
    ["5.000 р.", 5000, 1, "RUB"],
    ["7,5 тыс. руб", 7500, 100, "RUB"],
    ["3к", 3000, 1000],
    ["3 к морю", 3, 1],
    ["5 т.р.", 5000, 1000, "RUB"],
    ["семисот рублей", 700, 1, "RUB"],
    ["две с половиной тысячи", 2500, 100],
    ["полторы тыщи", 1500, 100],
    ["три тысячи пятьсот", 3500, 1],
    ["двадцати пяти тысяч", 25000, 1000],
    ["$40", 40, 1, "USD"],
  ];
  for (const [text, value, step, currency] of rows) {
    const money = readMoney(tokenize(text), 0);
    assert.deepEqual([money?.value, money?.step, money?.currency], [value, step, currency], text);
  }
});

Deno.test("ordinals are read in digits and words", () => {
  for (const text of ["23-го", "23го", "23rd", "двадцать третьего", "twenty-third"]) {
    assert.equal(readOrdinal(tokenize(text), 0)?.value, 23, text);
  }
  assert.equal(readOrdinal(tokenize("23"), 0), undefined);
});

Deno.test("dates are read as written", () => {
  const rows: [string, number, number, number?][] = [
    ["25 августа 2026 г.", 25, 8, 2026],
    ["5 сент", 5, 9],
    ["5 сентебря", 5, 9],
    ["пятого мая", 5, 5],
    ["August 25th, 2026", 25, 8, 2026],
    ["3rd of May", 3, 5],
    ["25.08", 25, 8],
    ["25/08/26", 25, 8, 2026],
    ["2026-08-25", 25, 8, 2026],
    ["31 сентября", 31, 9],
    ["5 мая 2030 руб", 5, 5],
  ];
  for (const [text, day, month, year] of rows) {
    const date = readDate(tokenize(text), 0);
    assert.deepEqual([date?.day, date?.month, date?.year], [day, month, year], text);
  }
  for (const text of ["18.30", "10-12", "2 ночи"]) assert.equal(readDate(tokenize(text), 0), undefined, text);
});

Deno.test("the calendar knows month ends and weekdays", () => {
  assert.equal(addDays("2027-02-26", 3), "2027-03-01");
  assert.equal(addMonths("2027-01-31", 1), "2027-02-28");
  assert.equal(weekdayOf("2026-08-23"), 7);
  assert.equal(nextWeekday("2026-08-19", 1), "2026-08-24");
  assert.deepEqual(["2028-02-29", "2027-02-29", "soon"].map(isIsoDate), [true, false, false]);
});

Deno.test("a name matches in any case ending, and no other name does", () => {
  const same =
    "орел:орла елец:ельце муром:мурома ростов:ростове уфа:уфой тверь:твери нижний:нижнего челны:челнов";
  for (const pair of same.split(" ")) assert.ok(sameWord(...pair.split(":") as [string, string]), pair);
  for (const pair of "омск:томск самара:саратов пермь:пенза курск:курган".split(" ")) {
    assert.ok(!sameWord(...pair.split(":") as [string, string]), pair);
  }
  assert.deepEqual(findName(tokenize("до Ростова на Дону"), "Ростов-на-Дону"), [{ first: 1, next: 4 }]);
});

Deno.test("transliterations share a key", () => {
  const pairs =
    "ярославль:yaroslavl екатеринбург:yekaterinburg нижний:nizhny хабаровск:khabarovsk тюмень:tyumen";
  for (const pair of pairs.split(" ")) {
    const [russian, latin] = pair.split(":");
    assert.equal(soundKey(russian!), soundKey(latin!));
  }
});

Deno.test("a phrase table takes the longest phrase, endings, hyphens and typos", () => {
  const table = phraseGroups({ pool: "бассейн~", kids: "детск~ бассейн~", wifi: "wi fi", spa: "спа" }, {
    typos: true,
  });
  const found = findPhrases(table, tokenize("спасибо, с басейном, детским бассейном и Wi-Fi"));
  assert.deepEqual(found.map(({ value }) => value), ["pool", "kids", "wifi"]);
});

Deno.test("train and flight numbers ignore separators, zeros and look-alike letters", () => {
  assert.ok(sameVehicleNumber(parseTrainNumber("25A")!, parseTrainNumber("025А")!));
  assert.ok(!sameVehicleNumber(parseTrainNumber("025У")!, parseTrainNumber("025А")!));
  for (const [text, value] of [["su 6004", "SU-6004"], ["S7-2045", "s72045"], ["5N501", "5N 501"]] as const) {
    const { digits, letters } = readFlightNumber(tokenize(text), 0)!;
    assert.deepEqual({ digits, letters }, parseFlightNumber(value));
  }
});

Deno.test("the language is that of the latest turn that shows one", () => {
  assert.equal(detectLanguage([]), "ru");
  assert.equal(detectLanguage(["a train from Москва to Казань", "2"]), "en");
  assert.equal(detectLanguage(["a train to Kazan", "нет, лучше S7 Airlines"]), "ru");
});
