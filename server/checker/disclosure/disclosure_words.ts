import { phraseGroups } from "../../language/text/phrase_table.ts";

/** `other` holds the longer phrases in which a word of admission is about the offers and not about the request. */
export const ADMISSIONS = phraseGroups({
  guess:
    "предполож*, предполага*, допущени*, допустил*, допускаю, допустим, исхож*, исходил*, исходя из, считаю, посчитал*|решил* _? что, " +
    "принял*, условно, по умолчанию, на свое усмотрение, наугад, для примера|ориентира, как ориентир, скорее всего, видимо, вероятно, " +
    "понял*, счел, сочла, трактова*, имел*|имею в виду, assum*, guess*, presum*, interpret*, by default, placeholder, as an example, " +
    "to mean, probably, most likely",
  choice:
    "взял*, выбрал*, поставил*, задал*, ограничил*, заложил*, i|ve picked|chose|chosen|used|took|set|capped, went|gone|going with",
  unknown:
    "не указа*|указыва*|назва*|называ*|уточни*|уточне*|уточня*|сказа*|говори*|писа*|написа*|упом*|задан*|знаю, " +
    "дат*|бюджет*|числ* не было, didnt|not|havent specif*|say|said|give|given|mention*|name|tell|told|sure, dont know, no _ _? given|specified",
  correction: "поправьте, если это? не так, если я? ошиб*, correct me, if thats|not wrong|right",
  other: "взял*|выбрал* для? вас? _? _? поезд*|рейс*|отел*|вариант*|автобус*|электричк*|лучш*|сам*, " +
    "i|ve picked|chose|chosen _? _? trains|flights|hotels|options|buses|best|cheapest",
});

/** What a field is about, for an assumption that has no value to look for. */
export const FIELD_WORDS: readonly (readonly [RegExp, RegExp])[] = [
  [/price|budget/, /^(?:бюджет|цен|стоимост|лимит|потол|budget|price|cap)/],
  [/date|check_?(?:in|out)/, /^(?:дат|числ|день|дня|date|day)/],
  [/time/, /^(?:врем|час|утр|вечер|time|hour|morning|evening)/],
  [
    /adult|passenger|child|infant/,
    /^(?:взросл|пассажир|гост|человек|дет|ребен|adult|people|person|passenger|guest|child|travel)/,
  ],
  [/direct/, /^(?:прям|пересад|direct|nonstop)/],
  [/origin|destination|city/, /^(?:город|откуда|куда|city|origin|destination)/],
  [/breakfast|meal/, /^(?:завтрак|питани|breakfast|meal)/],
  [/cancel/, /^(?:отмен|cancel)/],
  [/star/, /^(?:звезд|star)/],
  [/rating/, /^(?:рейтинг|оценк|rating)/],
  [/carrier/, /^(?:перевозчик|авиакомпани|carrier|airline)/],
  [/seat|class/, /^(?:класс|вагон|мест|купе|плацкарт|сидяч|class|seat)/],
];
