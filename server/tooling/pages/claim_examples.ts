import type { ClaimExamples } from "../../../site/widgets/claim_example.ts";
import { checkAnswer } from "../../checker/check_answer.ts";
import { payloadText } from "../../mcp/tool_result.ts";
import type { CallStep } from "../../report/trace_report.ts";
import type { Offer } from "../../tutu/offer.ts";
import { parseResult } from "../../tutu/parse_result.ts";
import { demoUpstream } from "../../demo/demo_upstream.ts";

const TODAY = "2026-10-05";
const TOOL = "search_rail";
const SEARCH = {
  origin: "Москва",
  destination: "Санкт-Петербург",
  departure_date: "2026-10-20",
  price_max: 4000,
};

interface Wording {
  readonly locale: string;
  readonly request: string;
  readonly opening: string;
  readonly columns: string;
  readonly closing: (train: string, total: string) => string;
}

const EN: Wording = {
  locale: "en-US",
  request: "Trains from Moscow to St Petersburg on 20 October, under 4,000 ₽ a seat. There are two of us.",
  opening: "Here are trains on 20 October under 4,000 ₽:",
  columns: "| Train | Departs | Price |",
  closing: (train, total) => `Two seats on train ${train} come to **${total}** in total.`,
};

const RU: Wording = {
  locale: "ru-RU",
  request: "Поезда из Москвы в Петербург на 20 октября, до 4 000 ₽ за место. Нас двое.",
  opening: "Вот поезда на 20 октября до 4 000 ₽:",
  columns: "| Поезд | Отправление | Цена |",
  closing: (train, total) => `На двоих в поезде ${train} выйдет **${total}**.`,
};

/** The manual's live example: an answer on demo data with one train's price under another, through the real checker. */
export async function claimExamples(): Promise<ClaimExamples> {
  const reply = await demoUpstream({ today: () => TODAY }).callTool({ name: TOOL, arguments: SEARCH }, {
    readOnly: true,
  });
  const result = parseResult({ tool: TOOL, arguments: SEARCH, text: payloadText(reply) ?? "" });
  const turn = (wording: Wording): ClaimExamples["turns"]["en"] => {
    const { request } = wording;
    const text = answerText(result.offers, wording);
    const evidence = [{ call: 1, result, assumptions: [] }];
    const turns = [{ text: request, today: { date: TODAY, candidates: [TODAY] }, asked: [] }];
    const grounding = checkAnswer({ answer: text, turns, today: TODAY, evidence });
    return { request, answer: { type: "answer", text, grounding } };
  };
  const call: CallStep = { type: "call", number: 1, tool: TOOL, arguments: SEARCH, outcome: "ok", result: 0 };
  return {
    evidence: { trace: { id: "example", steps: [call] }, results: [result.text] },
    turns: { en: turn(EN), ru: turn(RU) },
  };
}

function answerText(offers: readonly Offer[], { locale, opening, columns, closing }: Wording): string {
  const trains = offers.filter((offer) => offer.kind === "transport");
  const price = (row: number, seats = 1): string =>
    `${(trains[row]!.price!.value * seats).toLocaleString(locale, { minimumFractionDigits: 2 })} ₽`;
  const line = (row: number, pricedAs = row): string => {
    const { number, departure } = trains[row]!.identity;
    return `| ${number} | ${departure!.slice(11, 16)} | ${price(pricedAs)} |`;
  };
  const table = [columns, "|---|---|--:|", line(0), line(1), line(2, 4), line(3)].join("\n");
  return [opening, table, closing(trains[0]!.identity.number!, price(0, 2))].join("\n\n");
}
