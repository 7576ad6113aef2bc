import { checkAnswer, type Evidence } from "../../server/checker/check_answer.ts";
import { parseResult, type RawResult } from "../../server/tutu/parse_result.ts";
import { callText, ROUTE, STAY } from "../demo/call_demo.ts";
import { turnsOf } from "../checker/check.ts";
import { fieldsOf, LAYOUTS } from "../checker/render_offer.ts";

const USUAL_EVIDENCE = 300_000;

/** Searches of the demo upstream for one day after another, until they fill `characters`. */
async function searches(characters: number): Promise<RawResult[]> {
  const results: RawResult[] = [];
  for (let day = 0, size = 0; size < characters; day++) {
    const date = (offset: number) =>
      new Date(Date.UTC(2026, 7, 25 + day + offset)).toISOString().slice(0, 10);
    const route = { ...ROUTE, departure_date: date(0), page_size: 30 };
    const stay = { ...STAY, check_in: date(0), check_out: date(2), page_size: 30 };
    for (
      const [tool, args] of [["search_rail", route], ["search_hotels", stay], ["search_avia", route]] as const
    ) {
      if (size >= characters) break;
      results.push({ tool, arguments: args, text: await callText(tool, args) });
      size += results.at(-1)!.text.length;
    }
  }
  return results;
}

const parsed = (results: RawResult[]): Evidence[] =>
  results.map((raw, slot) => ({ call: slot + 1, result: parseResult(raw), assumptions: [] }));

const usualRaw = await searches(USUAL_EVIDENCE);
const usual = parsed(usualRaw);
const tenfold = parsed(await searches(10 * USUAL_EVIDENCE));

/** A table of five trains, three hotels under headings, and a closing remark with a superlative and a sum. */
const offers = (slot: number, count: number) =>
  usual[slot]!.result.offers.slice(0, count).map((offer) => ({ ...fieldsOf(offer, 0), link: undefined }));
const [train, hotel] = [usual[0]!.result.offers[0]!, usual[1]!.result.offers[0]!];
const answer = [
  "Вот поезда и отели на 25 августа.",
  LAYOUTS[3]!(offers(0, 5)),
  LAYOUTS[2]!(offers(1, 3)),
  `### Итог\nСамый дешёвый поезд — ${fieldsOf(train, 0).name}, отель — ${fieldsOf(hotel, 0).name}. ` +
  `Вместе около ${Math.round((train.price!.value + hotel.price!.value) / 100) * 100} ₽.`,
].join("\n\n");

function check(text: string, evidence: Evidence[]) {
  const { verdict, claims } = checkAnswer({
    answer: text,
    turns: turnsOf("Поезд и отель в Петербурге 25 августа"),
    today: "2026-08-19",
    evidence,
  });
  if (verdict !== "grounded") {
    throw new Error(`${verdict}: ${claims.filter(({ reason }) => reason).map(({ text }) => text)}`);
  }
}

// The first group would otherwise measure the compiler, which a running server has behind it.
for (let run = 0; run < 300; run++) check(answer, usual);

const tenAnswers = Array(10).fill(answer).join("\n\n");
const hundredAnswers = Array(10).fill(tenAnswers).join("\n\n").slice(
  0,
  Math.floor(100_000 / (answer.length + 2)) * (answer.length + 2),
);

Deno.bench(
  "a usual answer, 300 KB of indexed evidence",
  { group: "check", baseline: true },
  () => check(answer, usual),
);
Deno.bench("ten times the answer", { group: "check" }, () => check(tenAnswers, usual));
Deno.bench("ten times the evidence", { group: "check" }, () => check(answer, tenfold));
Deno.bench("the longest answer allowed", { group: "check" }, () => check(hundredAnswers, usual));

/** Nothing but claims, which is the most work that an answer of this length can ask for. */
for (const piece of ["1 ₽ ", "1 ч ", "23:05 ", "на 5 ₽ дороже. ", "Москва ", "«А", "самый дешёвый ФПК "]) {
  const repeated = (length: number) => () => {
    const text = piece.repeat(length / piece.length);
    checkAnswer({
      answer: text,
      turns: turnsOf(text.slice(0, length / 25)),
      today: "2026-08-19",
      evidence: usual,
    });
  };
  const options = { group: `«${piece}» repeated`, n: 3, warmup: 1 };
  Deno.bench("10,000 characters", { ...options, baseline: true }, repeated(10_000));
  Deno.bench("100,000 characters", options, repeated(100_000));
}

Deno.bench("JSON.parse of 300 KB", { group: "first use", baseline: true }, () => {
  for (const { text } of usualRaw) JSON.parse(text);
});
Deno.bench("parse into typed offers", { group: "first use" }, () => {
  for (const raw of usualRaw) parseResult(raw).offers;
});
Deno.bench("parse, index and check", { group: "first use" }, () => check(answer, parsed(usualRaw)));
