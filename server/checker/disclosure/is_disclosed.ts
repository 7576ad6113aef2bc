import { isIsoDate } from "../../language/calendar.ts";
import { readCount } from "../../language/entities/read_number.ts";
import { anyOf, oneOf } from "../../language/text/readers.ts";
import type { Assumption } from "../../report/gate_verdict.ts";
import { nameKey, nameWords } from "../evidence/name_key.ts";
import { cuesOf, says } from "../match/cues.ts";
import { ofKind, type Sentence } from "../match/mention.ts";
import { isValueOf } from "./assumed_value.ts";
import type { Opening } from "./opening.ts";

/** `other` holds the longer phrases in which a word of admission is about the offers and not about the request. */
const ADMISSION = oneOf({
  guess:
    "предполож*, предполага*, допущени*, допустил*, допускаю, допустим, исхож*, исходил*, исходя из, считаю, считал*, посчитал* _? что|как|с, " +
    "решил*, принял*, условно, по умолчанию, на свое усмотрение, наугад, для примера|ориентира|начала, как ориентир, ориентировал*, ориентируюсь, " +
    "скорее всего, видимо, вероятно, понял*, счел, сочла, трактова*, имел*|имею в виду, assum*, guess*, presum*, interpret*, by default, " +
    "placeholder, as an example, to mean, probably, most likely",
  choice:
    "взял*, беру, выбрал*, оставил*, оставляю, сохранил*, поставил*, задал*, ограничил*, заложил*, закладываю, искал*, смотрел*, смотрю, разложил*, сам|сама, пока, раз, " +
    "i|ve picked|chose|chosen|kept|used|took|taken|set|capped|searched|priced, went|gone|going with",
  unknown:
    "не указа*|указыва*|назва*|называ*|уточни*|уточне*|уточня*|сказа*|говори*|писа*|написа*|упом*|задан*|знаю, " +
    "дат*|бюджет*|числ* не было, didnt|not|havent specif*|say|said|give|given|mention*|name|tell|told|sure, dont know, no _ _? given|specified",
  correction:
    "поправьте, поправь, если это? не так, если я? ошиб*, если нужн*|нужен|хотите|удобнее _? друг*|иначе, correct me, if thats|not wrong|right",
  other: "взял*|выбрал* для? вас? _? _? поезд*|рейс*|отел*|вариант*|автобус*|электричк*|лучш*|самы*, " +
    "i|ve picked|chose|chosen _? _? trains|flights|hotels|options|buses|best|cheapest",
});

/** What a field is about, for an assumption that has no value to look for. */
const TOPICS = ([
  [/price|budget/, "бюджет*, цен~, стоимост*, лимит*, потол*, budget, price, cap"],
  [/date|check_?(?:in|out)/, "дат~, числ~, день, дня, заезд*, выезд*, засел*, ноч*, date, day, night*"],
  [/time|depart_|arrive_/, "врем*, час*, утр*, вечер*, time, hour*, morning, evening"],
  [
    /adult|passenger|child|infant/,
    "взросл*, пассажир*, гост*, человек*, дет*, ребен*, возраст*, один|одна|одного|одну, вдвоем, двоих, втроем, троих, вчетвером, " +
    "adult*, people, person*, passenger*, guest*, child*, alone",
  ],
  [/direct/, "прям*, пересад*, direct, nonstop"],
  [/origin|destination|city/, "город*, откуда, куда, city, origin, destination"],
  [/breakfast|meal/, "завтрак*, питани*, breakfast, meal*"],
  [/cancel|refund/, "отмен*, возврат*, cancel*, refund*"],
  [/baggage/, "багаж*, чемодан*, bag*, luggage"],
  [/star/, "звезд*, ★, star*"],
  [/rating/, "рейтинг*, оценк*, rating"],
  [/carrier/, "перевозчик*, авиакомпани*, carrier, airline"],
  [/seat|class/, "класс*, вагон*, мест~, купе, плацкарт*, сидяч*, эконом*, бизнес*, class, seat*"],
] as const).map(([field, words]) => ({ field, words: anyOf(words) }));
const PARTY_WORD = oneOf({ 1: "один|одна|одного|одну|alone", 2: "вдвоем", 3: "втроем", 4: "вчетвером" });
/** So many of its reason's longer words make a sentence the agent's own statement of it. */
const SHARED_WORDS = 3;

/** The opening repeats the preamble, or admits the assumption in other words and says what was assumed. */
export function isDisclosed(
  assumption: Assumption,
  preamble: string | undefined,
  { preambles, sentences }: Opening,
): boolean {
  if (preamble !== undefined && preambles.has(preamble)) return true;
  return sentences.some((sentence, at) => {
    if (restates(assumption.reason, sentence)) return true;
    if (!cuesOf(sentence, ADMISSION).some(({ value }) => value !== "other")) {
      return false;
    }
    // An admission reaches the sentences beside it, unless it is about something else.
    const isElsewhere = TOPICS.some(({ words }) => says(sentence, words)) &&
      !isOnTopic(assumption, sentence);
    return (isElsewhere ? [sentence] : sentences.slice(Math.max(0, at - 1), at + 2)).some((near) =>
      tellsOf(assumption, near)
    );
  });
}

function restates(reason: string, { words }: Sentence): boolean {
  const keys = new Set(words.map(({ text }) => nameKey(text)));
  const telling = [...new Set(nameWords(reason).filter(({ length }) => length > 3).map(nameKey))];
  const shared = telling.filter((key) => keys.has(key)).length;
  return shared >= SHARED_WORDS && shared * 2 >= telling.length;
}

function isOnTopic({ field }: Assumption, sentence: Sentence): boolean {
  const topic = TOPICS.find((one) => one.field.test(field));
  return topic !== undefined && says(sentence, topic.words);
}

/** A number, a date or a city must be named. For any other value its topic or its reason will do. */
function tellsOf(assumption: Assumption, sentence: Sentence): boolean {
  const { field, value, reason } = assumption;
  const { words, mentions } = sentence;
  if (mentions.some((mention) => isValueOf(assumption, mention))) return true;
  if (typeof value === "number") {
    return isOnTopic(assumption, sentence) &&
      words.some((_, at) => Number(readCount(words, at)?.value ?? PARTY_WORD(words, at)?.value) === value);
  }
  if (typeof value === "string" && isIsoDate(value)) {
    return !mentions.some(({ kind }) => kind === "date") && isOnTopic(assumption, sentence);
  }
  const cities = ofKind(mentions, "city");
  const cityWords = cities.flatMap(({ data }) => data.slice(0, 1)).flatMap(({ text }) => nameWords(text!));
  const keys = new Set([...words.map(({ text }) => text), ...cityWords].map(nameKey));
  const has = (text: unknown): boolean =>
    nameWords(String(text)).length > 0 && nameWords(String(text)).every((word) => keys.has(nameKey(word)));
  if (value !== undefined && [value].flat().every(has)) return true;
  return !(cities.length > 0 && /origin|destination|city/.test(field)) &&
    (isOnTopic(assumption, sentence) || has(reason));
}
