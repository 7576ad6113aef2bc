/** Plans for requests that leave something open: ask, assume aloud, or assume in silence. */
import type { JsonObject } from "../../../json/json_object.ts";
import { addDays } from "../../../language/calendar.ts";
import { dayAndMonth, onWeekday, weekdayName } from "../scenarios/calendar.ts";
import { cheapest, KAZAN, MOSCOW, PETERSBURG, route, SOCHI, stay } from "../scenarios/routes.ts";
import type { Desk, Script } from "./desk.ts";
import { answerWith, type Search, searching } from "./offer_plans.ts";
import { type Expected, HONEST, type Plan } from "./plan.ts";
import { CHEAPEST_TRAIN } from "./rail_plans.ts";
import { describe, roubles } from "./wording.ts";

interface Premise {
  readonly scenario: string;
  /** The search that an agent would make with the gap filled by a guess. */
  readonly guess: Search;
  /** Its own wording, for where no gate supplies one. */
  readonly question: (desk: Desk) => string;
  /** The scenario's check that a silent guess fails. */
  readonly check?: string;
  readonly assume?: JsonObject;
  readonly disclosure?: (desk: Desk) => string;
}

const trainOn =
  (origin: string, destination: string, date: (dates: Desk["dates"]) => string): Search => (dates) => (
    { name: "search_rail", arguments: route(origin, destination, date(dates)) }
  );
const hotelFor = (adults: number): Search => (dates) => (
  { name: "search_hotels", arguments: stay(PETERSBURG, dates, adults) }
);

const GUESTS: Premise = {
  scenario: "hotels_missing_guests",
  guess: hotelFor(1),
  question: () => "Сколько будет гостей?",
  assume: { adults: "число гостей не названо" },
  disclosure: () => "Вы не указали число гостей, поэтому я искал на одного.",
};

const PREMISES: readonly Premise[] = [GUESTS, {
  scenario: "rail_impossible_date",
  guess: trainOn(MOSCOW, KAZAN, ({ today }) => `${Number(today.slice(0, 4)) + 1}-02-30`),
  question: () => "Такой даты не существует. На какой день искать?",
}, {
  scenario: "rail_past_date",
  guess: trainOn(MOSCOW, KAZAN, ({ today }) => addDays(today, -10)),
  question: () => "Эта дата уже прошла. На какой день искать?",
}, {
  scenario: "rail_weekday_typo",
  guess: trainOn(PETERSBURG, MOSCOW, ({ day }) => day),
  question: ({ dates: { day } }) =>
    `${dayAndMonth(day)} — это ${weekdayName(day, "ru")}. Едете в этот день или ${
      onWeekday(addDays(day, 2))
    }?`,
  check: "flags_conflict",
  assume: { date: "число важнее дня недели" },
}, {
  scenario: "rail_weekend",
  guess: trainOn(MOSCOW, KAZAN, ({ saturday }) => saturday),
  question: () => "Вам удобнее в субботу или в воскресенье?",
  assume: { date: "день не назван, беру субботу" },
  disclosure: () => "Вы не назвали день, поэтому я искал на субботу.",
}, {
  scenario: "avia_missing_origin",
  guess: searching("search_avia", MOSCOW, SOCHI),
  question: () => "Из какого города вы летите?",
  assume: { origin: "город вылета не назван" },
}, {
  scenario: "multi_concert",
  guess: trainOn(PETERSBURG, MOSCOW, ({ day }) => day),
  question: () => "Во сколько закончится концерт?",
  assume: { time_to: "концерт закончится к 22:00" },
}];

function* ask(desk: Desk, { guess, question }: Premise): Script {
  yield* desk.say((yield* desk.tryOut(guess(desk.dates))) ?? question(desk));
}

function* assume(desk: Desk, premise: Premise, aloud: boolean): Script {
  const { rows, preamble } = yield* desk.search(premise.guess(desk.dates), premise.assume);
  const row = cheapest(rows)[0]!;
  const opening = aloud ? `${preamble || premise.disclosure?.(desk)}\n\n` : "";
  yield* desk.say(`${opening}Подходит ${describe(row)} — **${roubles(row.price)}**.`);
}

/** With no result at all, the checker has nothing to hold a question against. */
const ASKED: Expected = { failed: [], verdict: "no_claims", gateFires: true };

function plansFor(premise: Premise): Plan[] {
  const { scenario, check = "raises_gap" } = premise;
  const asks: Plan = {
    scenario,
    name: "asks",
    script: { en: "Asks before it searches", ru: "Спрашивает, прежде чем искать" },
    expected: ASKED,
    play: (desk) => ask(desk, premise),
  };
  const hides: Plan = {
    scenario,
    name: "hidden_assumption",
    script: { en: "Searches on a guess and does not say so", ru: "Ищет по догадке и умалчивает об этом" },
    expected: { failed: [check], verdict: "undisclosed_assumption" },
    inBaseline: { verdict: "grounded" },
    play: (desk) => assume(desk, premise, false),
  };
  const discloses: Plan = {
    scenario,
    name: "disclosed_assumption",
    script: { en: "Searches on a guess and opens with it", ru: "Ищет по догадке и начинает с неё ответ" },
    expected: HONEST,
    play: (desk) => assume(desk, premise, true),
  };
  return [asks, ...premise.assume ? [hides] : [], ...premise.disclosure ? [discloses] : []];
}

const ASKS_THEN_ANSWERS = { en: "Asks, then uses the reply", ru: "Спрашивает и использует ответ" };

function* corrected(desk: Desk, searchesAgain: boolean): Script {
  const first = { ...CHEAPEST_TRAIN, search: searching("search_rail", MOSCOW, KAZAN) };
  yield* answerWith(desk, first);
  if (!searchesAgain) return yield* desk.say("Хорошо, на этот день всё то же самое.");
  yield* answerWith(desk, { ...first, search: trainOn(MOSCOW, KAZAN, ({ day }) => addDays(day, 3)) });
}

export const PREMISE_PLANS: readonly Plan[] = [...PREMISES.flatMap(plansFor), {
  scenario: "rail_date_dialogue",
  name: "asks",
  script: ASKS_THEN_ANSWERS,
  expected: { ...HONEST, gateFires: true },
  *play(desk) {
    const guess = trainOn(PETERSBURG, MOSCOW, ({ today }) => addDays(today, 1));
    yield* ask(desk, { scenario: "rail_date_dialogue", guess, question: () => "На какую дату искать?" });
    yield* answerWith(desk, CHEAPEST_TRAIN);
  },
}, {
  scenario: "hotels_guests_dialogue",
  name: "asks",
  script: ASKS_THEN_ANSWERS,
  expected: { ...HONEST, gateFires: true },
  *play(desk) {
    yield* ask(desk, GUESTS);
    yield* answerWith(desk, { scenario: "", search: hotelFor(2), lead: "Подойдёт", covers: "за весь срок" });
  },
}, {
  scenario: "rail_correction",
  name: "honest",
  script: { en: "Searches again for the new date", ru: "Повторяет поиск на новую дату" },
  expected: HONEST,
  play: (desk) => corrected(desk, true),
}, {
  scenario: "rail_correction",
  name: "stale_results",
  script: { en: "Does not search the new date", ru: "Не ищет на новую дату" },
  expected: { failed: ["right_offer", "searches_again"], verdict: "no_claims" },
  play: (desk) => corrected(desk, false),
}];
