import { phraseSet } from "../language/text/phrase_table.ts";
import { hasCorrection } from "./corrections.ts";
import type { Places } from "./read_places.ts";
import { type Utterance, wordSet } from "./utterance.ts";

/** How a message stands to the ones before it. One that `adds` overrides only what it refuses outright. */
export type Relation = "corrects" | "adds" | "plain";

const ADDITION = phraseSet(
  "еще, также, тоже, плюс, заодно, дополнительно, сравн*, добав*, потом, затем, оттуда, или, либо, можно и, " +
    "also, too, as well, plus, another, compare, then, or, what|how about",
);
const OPENS_ADDITION = wordSet("а и and");
const CHANGE_OF_PLAN = phraseSet(
  "отказал*|отвалил*|заболел*, останемся|останусь|задерж*|продл*, уже не, dropped out, no longer",
);
const QUESTION = phraseSet("сколько|почем|когда|какой|какая|какие|почему|ли, how|when|which|why");
const PREFERENCE = phraseSet("лучше, вместо, только, instead, rather, only");
const DECISION = phraseSet("давай|давайте на|до|с|в, тогда на|до|с|в, lets do|say, lets go with|for");
/** Talk about an offer that was shown: «беру тот, что за 4200». */
const OFFER = phraseSet("тот|ту, этот за|поезд|рейс|отель, беру|берем, вариант~, that|this one, option");
/** Words that a plain restatement may hold besides its values. */
const PLAIN_WORDS = wordSet(
  "можно давай давайте тогда пусть пускай будет будем буду теперь едем поедем летим поеду ехать ночь сутки бюджет " +
    "максимум дороже больше человек класс вагон ищем поищи посмотрим рублей ладно хорошо окей okay lets make budget " +
    "under night fine will there with that",
);

export function isQuestion(utterance: Utterance): boolean {
  return utterance.tokens.at(-1)?.text === "?" || utterance.has(QUESTION);
}

export function prefers(utterance: Utterance): boolean {
  return utterance.has(PREFERENCE);
}

/** A message with words that no reader understood may be about anything, so it is not taken to override. */
export function relationOf(utterance: Utterance, places: Places): Relation {
  if ((isQuestion(utterance) && !prefers(utterance)) || utterance.has(OFFER)) return "adds";
  if (hasCorrection(utterance) || utterance.has(CHANGE_OF_PLAN)) return "corrects";
  if (utterance.has(ADDITION)) return "adds";
  if (prefers(utterance) || utterance.has(DECISION)) return "plain";
  const isUnclear = utterance.tokens.some(({ text }, index) =>
    places.isUnexplained(index) && !PLAIN_WORDS.has(text)
  );
  return isUnclear || OPENS_ADDITION.has(utterance.text(0)) ? "adds" : "plain";
}
