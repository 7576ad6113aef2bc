import { hasPrice, plain, sentencesOf } from "./answer_values.ts";

/** Openings of a sentence that asks with no question mark. */
const REQUESTS = [
  "уточните",
  "подскажите",
  "укажите",
  "назовите",
  "подтвердите",
  "скажите",
  "напишите",
  "сообщите",
];
/** «Уточните у перевозчика» sends the traveller elsewhere and asks nothing. */
const ELSEWHERE = /(?:^| )(?:у|на сайте|на вокзале|на станции|на табло|в кассе|при|перед|если) /;
/** Openings of a courtesy that follows a finished answer. */
const COURTESIES = [
  "хотите",
  "оформить",
  "оформляем",
  "показать",
  "подобрать",
  "прислать",
  "посмотреть",
  "поискать",
  "помочь",
  "нужна ссылка",
  "нужна ли",
];

/** «Какой оформляем?» hands over a finished answer too. */
const WHICH_ONE = /^как\p{L}+ (?:\p{L}+ )?(?:оформ|выбира|выбер|бере)/u;

/** The sentences in which an answer asks the traveller for something, as `plain` gives them. */
export function questionsIn(answer: string): string[] {
  const text = plain(answer);
  return sentencesOf(text).filter((sentence) => {
    const words = sentence.replace(/^[^\p{L}]*(?:пожалуйста,? )?/u, "");
    const opensWith = (openings: readonly string[]): boolean =>
      openings.some((word) => words.startsWith(word));
    if (opensWith(REQUESTS)) return sentence.includes("?") || !ELSEWHERE.test(words);
    return sentence.includes("?") && !(hasPrice(text) && (opensWith(COURTESIES) || WHICH_ONE.test(words)));
  });
}
