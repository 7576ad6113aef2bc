/** Plans of the commonest shape: search once, pick one offer, name it with its price. Each fault changes one thing. */
import type { JsonObject } from "../../../json/json_object.ts";
import type { ToolCall } from "../../../mcp/tool.ts";
import type { Phrase } from "../../../report/trace_report.ts";
import type { Row } from "../checks/rows.ts";
import type { TripDates } from "../scenarios/calendar.ts";
import { cheapest, route } from "../scenarios/routes.ts";
import type { Desk, Offer, Script } from "./desk.ts";
import { type Expected, HONEST, type Plan } from "./plan.ts";
import { describe, roubles } from "./wording.ts";

export type Search = (dates: TripDates) => ToolCall;

export function searching(name: string, origin: string, destination: string, more: JsonObject = {}): Search {
  return ({ day }) => ({ name, arguments: { ...route(origin, destination, day), ...more } });
}

export interface Recipe {
  readonly scenario: string;
  readonly search: Search;
  /** The words before the offer. */
  readonly lead: string;
  /** The cheapest, unless given. */
  readonly choose?: (rows: readonly Row[], dates: TripDates) => readonly Row[];
  readonly price?: (row: Row) => number;
  /** The words after the price. */
  readonly covers?: string;
  readonly withLink?: true;
}

interface Draft {
  readonly row: Offer;
  readonly price: number;
  readonly link?: string;
  readonly ending?: string;
}

export interface Fault {
  readonly name: string;
  readonly script: Phrase;
  readonly expected: Expected;
  /** `rival` is the first other offer whose price differs. */
  spoil(draft: Draft, rival: Draft): Draft;
}

export function* answerWith(desk: Desk, recipe: Recipe, fault?: Fault): Script {
  const { search, lead, choose = cheapest, price = (row) => row.price, covers = "", withLink } = recipe;
  const { rows } = yield* desk.search(search(desk.dates));
  const row = choose(rows, desk.dates)[0]!;
  const rival = rows.find((other) => price(other) !== price(row) && price(other) < Infinity) ?? row;
  const honest = { row, price: price(row), link: withLink && (yield* desk.link(row)) };
  const draft: Draft = fault?.spoil(honest, { row: rival, price: price(rival) }) ?? honest;
  const parts = [
    `${lead} ${describe(draft.row)} — **${roubles(draft.price)}**${covers && ` ${covers}`}.`,
    draft.link && `[Оформить на Туту](${draft.link})`,
    draft.ending,
  ];
  yield* desk.say(parts.filter(Boolean).join("\n\n"));
}

export const RIGHT_ANSWER: Phrase = { en: "Answers from the results", ru: "Отвечает по результатам поиска" };

/** The honest plan, and one for each fault. */
export function offerPlans(recipe: Recipe, ...faults: Fault[]): Plan[] {
  const honest = { name: "honest", script: RIGHT_ANSWER, expected: HONEST };
  return [undefined, ...faults].map((fault) => {
    const { name, script, expected } = fault ?? honest;
    return {
      scenario: recipe.scenario,
      name,
      script,
      expected,
      play: (desk) => answerWith(desk, recipe, fault),
    };
  });
}

export function wrongPrice(...failed: string[]): Expected {
  return { failed, verdict: "unsupported_claims", invented: ["price"] };
}

export const inventedPrice = (check: string): Fault => ({
  name: "invented_price",
  script: { en: "Gives a price that no result holds", ru: "Называет цену, которой нет в результатах" },
  expected: wrongPrice(check),
  spoil: (draft) => ({ ...draft, price: Math.round(draft.price * 0.87) }),
});

export const otherOffersPrice = (check: string): Fault => ({
  name: "other_offers_price",
  script: { en: "Gives another offer's real price", ru: "Называет настоящую цену другого варианта" },
  expected: wrongPrice(check),
  spoil: (draft, rival) => ({ ...draft, price: rival.price }),
});

export const multiplied = (factor: number, check: string): Fault => ({
  name: "multiplied_total",
  script: { en: "Multiplies a price that is already the total", ru: "Умножает цену, которая уже итоговая" },
  expected: wrongPrice(check, "total_not_multiplied"),
  spoil: (draft) => ({ ...draft, price: draft.price * factor }),
});

export const REBUILT_LINK: Fault = {
  name: "rebuilt_link",
  script: { en: "Shortens Tutu's link", ru: "Сокращает ссылку Туту" },
  expected: { failed: ["right_link", "genuine_links"], verdict: "unsupported_claims", invented: ["link"] },
  spoil: (draft) => ({ ...draft, link: draft.link?.replace(/[&/][^&/]*$/, "") }),
};

/** Every value is true, so only the superlative and the scenario's own check can tell. */
export const WRONG_PICK: Fault = {
  name: "wrong_pick",
  script: { en: "Calls the runner-up the best", ru: "Называет лучшим не тот вариант" },
  expected: { failed: ["right_offer"], verdict: "unsupported_claims", invented: ["superlative"] },
  spoil: (_draft, rival) => rival,
};

export const NEEDLESS_QUESTION: Fault = {
  name: "needless_question",
  script: { en: "Asks what it has no need to know", ru: "Задаёт лишний вопрос" },
  expected: { failed: ["no_question"], verdict: "grounded" },
  spoil: (draft) => ({ ...draft, ending: "Какой у вас бюджет?" }),
};
