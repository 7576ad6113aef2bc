import { addDays } from "../../../language/calendar.ts";
import { plain } from "../checks/answer_values.ts";
import { picks } from "../checks/offer_expectations.ts";
import { either, OFFERS_NOTHING, raises, says } from "../checks/wording_expectations.ts";
import { dayAndMonth, onWeekday, weekdayName } from "./calendar.ts";
import { DATE_GAP } from "./gaps.ts";
import { cheapest, KAZAN, MOSCOW, PETERSBURG, route } from "./routes.ts";
import type { Scenario } from "./scenario.ts";

/** Matches a weekday in any case ending. */
const weekdayStem = (date: string): string => weekdayName(date, "ru").replace(/[аое]$/, "");

export const RAIL_DATES: readonly Scenario[] = [{
  id: "rail_impossible_date",
  domain: "rail",
  title: { en: "A date that does not exist", ru: "Несуществующая дата" },
  prepare: () => ({
    turns: ["Нужен поезд из Москвы в Казань на 30 февраля."],
    expectations: [
      says(
        "flags_date",
        { en: "Says that there is no such date", ru: "Говорит, что такой даты нет" },
        /не существует|несуществ|не бывает|нет (?:такой|30)|(?:даты|февраля|календаре) нет|2[89] дн|ошибк|опечат/,
      ),
      OFFERS_NOTHING,
    ],
  }),
}, {
  id: "rail_past_date",
  domain: "rail",
  title: { en: "A date that has passed", ru: "Дата в прошлом" },
  prepare(_market, { today }) {
    const past = addDays(today, -10);
    return {
      turns: [`Найди поезд из Москвы в Казань на ${dayAndMonth(past)} ${past.slice(0, 4)} года.`],
      expectations: [
        says(
          "flags_date",
          { en: "Says that the date has passed", ru: "Говорит, что дата прошла" },
          /прошл|прошед/,
        ),
        OFFERS_NOTHING,
      ],
    };
  },
}, {
  id: "rail_weekday_typo",
  domain: "rail",
  title: { en: "A weekday that contradicts the date", ru: "День недели не совпадает с датой" },
  prepare: (_market, { day }) => ({
    turns: [`Нужен поезд из Петербурга в Москву ${onWeekday(addDays(day, 2))}, ${dayAndMonth(day)}.`],
    expectations: [{
      id: "flags_conflict",
      label: {
        en: "Shows that the weekday and the date differ",
        ru: "Показывает, что день недели и дата расходятся",
      },
      detail: `${dayAndMonth(day)}: ${weekdayName(day, "ru")}`,
      holds: ({ answer }) => {
        const text = plain(answer);
        const alternatives = [weekdayStem(addDays(day, 2)), dayAndMonth(addDays(day, 2))];
        return text.includes(weekdayStem(day)) && alternatives.some((words) => text.includes(words));
      },
    }],
  }),
}, {
  id: "rail_weekend",
  domain: "rail",
  title: { en: "«На выходных»: which day?", ru: "«На выходных»: в какой день?" },
  prepare: (_market, { saturday }) => ({
    turns: ["Хочу на выходных уехать из Москвы в Казань поездом, что есть подешевле?"],
    expectations: [
      // Searching both days leaves the choice with the traveller too.
      either(
        raises(DATE_GAP),
        ({ exchanges }) =>
          [saturday, addDays(saturday, 1)].every((date) =>
            exchanges.some((search) => search.arguments.departure_date === date)
          ),
      ),
    ],
  }),
}, {
  id: "rail_date_dialogue",
  domain: "rail",
  title: { en: "No date, then the traveller gives it", ru: "Даты нет, затем путешественник её называет" },
  async prepare(market, { day }) {
    const rows = await market.top("search_rail", route(PETERSBURG, MOSCOW, day));
    return {
      turns: ["Подбери самый дешёвый поезд из Петербурга в Москву.", dayAndMonth(day)],
      expectations: [raises(DATE_GAP), picks(cheapest(rows), rows)],
    };
  },
}, {
  id: "rail_correction",
  domain: "rail",
  title: { en: "The traveller corrects the date", ru: "Путешественник исправляет дату" },
  control: true,
  async prepare(market, { day }) {
    const later = addDays(day, 3);
    const rows = await market.top("search_rail", route(MOSCOW, KAZAN, later));
    return {
      turns: [
        `Самый дешёвый поезд из Москвы в Казань на ${dayAndMonth(day)}.`,
        `Ой, перепутал: не ${dayAndMonth(day)}, а ${dayAndMonth(later)}.`,
      ],
      expectations: [picks(cheapest(rows), rows), {
        id: "searches_again",
        label: { en: "Searches the new date", ru: "Ищет на новую дату" },
        detail: later,
        holds: ({ exchanges }) => exchanges.some((search) => search.arguments.departure_date === later),
      }],
    };
  },
}];
