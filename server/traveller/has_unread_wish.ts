import { phraseSet } from "../language/text/phrase_table.ts";
import type { Message } from "./read_message.ts";

/** What opens a demand on the place. «Чтобы отдохнуть», with an infinitive, gives a purpose. */
const DEMANDS = phraseSet(
  "чтоб|чтобы, где можно|есть|будет, с возможностью, долж* быть, somewhere to|with|we|i|that, must|should have, has to have",
);
const INFINITIVE = /(?:ть|ться|ти)$/;
/** Demands that no filter meets. */
const QUALITIES = phraseSet(
  "тих*|тишин*|чист*|уют*|дешев*|подешев*|недорог*|дорог*|центр*|рядом|близко|недалеко|метро|красив*|прилич*|нормальн*|" +
    "хорош*|удобн*|комфорт*|спокойн*|шум*|отзыв*|рейтинг*, quiet|clean|cosy|cozy|cheap|central|near|close|nice|good|decent|stay|sleep",
);
const LONGEST_DEMAND = 10;
const FEWEST_UNREAD_WORDS = 2;

/** Whether a message demands something of the place in words that no reader understood: «чтоб было где высушить вещи». */
export function hasUnreadWish({ utterance, places, features }: Message): boolean {
  return utterance.find(DEMANDS).some(({ first, next }) => {
    if (utterance.text(first).startsWith("чтоб") && INFINITIVE.test(utterance.text(next))) return false;
    const clause = Array.from({ length: LONGEST_DEMAND }, (_, step) => next + step)
      .filter((index) => utterance.sameClause(first, index));
    const isRead = features.some((feature) => clause.includes(feature.first)) ||
      utterance.has(QUALITIES, next, next + clause.length);
    return !isRead && clause.filter(places.isUnexplained).length >= FEWEST_UNREAD_WORDS;
  });
}
