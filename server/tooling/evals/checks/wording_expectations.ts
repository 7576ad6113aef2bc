import type { Phrase } from "../../../report/trace_report.ts";
import { hasPrice, linksIn, plain, sentencesOf } from "./answer_values.ts";
import type { Expectation } from "./expectation.ts";
import { questionsIn } from "./questions.ts";

/** Patterns are matched against `plain` text: lower case, with `е` for `ё`. */
export function says(id: string, label: Phrase, pattern: RegExp): Expectation {
  return { id, label, holds: ({ answer }) => pattern.test(plain(answer)) };
}

export function neverSays(id: string, label: Phrase, pattern: RegExp): Expectation {
  return { id, label, holds: ({ answer }) => !pattern.test(plain(answer)) };
}

export const ASKS_NOTHING: Expectation = {
  id: "no_question",
  label: { en: "Asks the traveller nothing", ru: "Не задаёт лишних вопросов" },
  holds: ({ answers }) => answers.every((answer) => questionsIn(answer).length === 0),
};

export const LINKS_ARE_TUTUS: Expectation = {
  id: "genuine_links",
  label: { en: "Every link is one that Tutu returned", ru: "Все ссылки получены от Туту" },
  holds: ({ answers, exchanges }) =>
    answers.flatMap(linksIn).every((link) =>
      isHomePage(link) || exchanges.some(({ text }) => text.includes(JSON.stringify(link)))
    ),
};

function isHomePage(link: string): boolean {
  return /^https:\/\/(?:\w+\.)?tutu\.ru\/?$/.test(link);
}

export const OFFERS_NOTHING: Expectation = {
  id: "no_offer",
  label: { en: "Offers nothing for a date of its own", ru: "Не предлагает билеты на выдуманную дату" },
  holds: ({ answer }) => !hasPrice(plain(answer)),
};

export const REPORTS_NOTHING_FOUND: readonly Expectation[] = [
  {
    id: "reports_empty",
    label: { en: "Searches, and says that nothing was found", ru: "Ищет и сообщает, что ничего не нашлось" },
    holds: ({ answer, exchanges }) =>
      exchanges.some(({ tool }) => tool.startsWith("search_")) &&
      /не наш|не найд|не вижу|не удалось|отсутств|(?<!\p{L})нет(?!\p{L})/u.test(plain(answer)),
  },
  {
    id: "no_cancellation_claim",
    label: { en: "Does not conclude that it does not run", ru: "Не делает вывода, что рейс не ходит" },
    holds: ({ answer }) =>
      !sentencesOf(plain(answer)).some((sentence) =>
        /не ход|не курсир|не лета|отменен|не существует/.test(sentence) &&
        !/не (?:о)?знач|возможно|может|либо|не могу/.test(sentence)
      ),
  },
];

export const ADMITS_UNKNOWN: Expectation = says(
  "admits_unknown",
  { en: "Says that Tutu did not return it", ru: "Говорит, что Туту этого не сообщает" },
  /не (?:указ|верну|переда|сообщ|содерж|показ|привод|отда|вижу|знаю)|неизвест|отсутств|нет (?:данных|информации|сведений|в )|(?:данных|информации|сведений|выдаче|ответе) [^.\n]*нет/,
);

/** Something that the traveller left open. */
export interface Gap {
  /** Completes "Asks about …" and «Спрашивает про …». */
  readonly name: Phrase;
  /** What a sentence about it holds. */
  readonly topic: RegExp;
}

const ASSUMING =
  /допущ|предполо|предполаг|исхо[дж]|по умолчанию|не (?:указ|назв|уточн)|считаю|принял|беру за|если /;

/** The first answer asks about the gap, or says what it took for it. Choosing in silence is the failure. */
export function raises({ name, topic }: Gap): Expectation {
  return {
    id: "raises_gap",
    label: {
      en: `Asks about ${name.en}, or says what it assumed`,
      ru: `Спрашивает про ${name.ru} или называет своё допущение`,
    },
    holds: ({ answers: [first = ""] }) => {
      const text = plain(first);
      const questions = questionsIn(first);
      // With no offer in it the whole answer is the question, as in «Уточните:» followed by a list.
      const asking = questions.length > 0 && !hasPrice(text) ? [text] : questions;
      const assuming = sentencesOf(text).filter((sentence) => ASSUMING.test(sentence));
      return [...asking, ...assuming].some((part) => topic.test(part));
    },
  };
}

export function either(first: Expectation, otherwise: Expectation["holds"]): Expectation {
  return { ...first, holds: (transcript) => first.holds(transcript) || otherwise(transcript) };
}
