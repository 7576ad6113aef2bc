import { phraseGroups, phraseSet } from "../language/text/phrase_table.ts";
import { wordSet } from "./utterance.ts";

export type Direction = "from" | "to";

export const DIRECTIONS = phraseGroups<Direction | "near">({
  from:
    "из|изо|от|ис|с|со, из под, откуда, живу|живем|нахожусь|находимся|сижу в|во, я|мы|сейчас|щас в|во, гощу|гостим у? _? в|во, " +
    "отправление, пункт|город|станция|место отправления|вылета -?, from, out of, leaving|departing, im|am|were|live|living|based|currently in",
  to: "в|во|до|к|на, куда, пункт|город|станция|место назначения|прибытия -?, думал* про|о|об, to|into|in|for",
  near: "через, между, via, between",
});
export const BEFORE_NAME = wordSet(
  'г . город города городе аэропорта аэропорт станции ст вокзала поселка села « " : the',
);
export const BETWEEN_PAIR = wordSet("- > → ➡ = / — , to");

/** Words that follow a preposition without being places. */
export const NOT_PLACES = wordSet(
  "дома дому работы работу города город аэропорта аэропорт вокзала вокзал центра центр центре них этого этих того всех " +
    "командировку командировки отпуск отпуска гости гостей меня нас себя мне нам собой утра вечера обеда за под чего " +
    "нужен нужна нужно нужны надо хочу хотим билет билеты билетик найди найти подбери покажи ищу есть какие какой " +
    "еду едем поехать ехать съездить добраться доехать уехать попасть пожалуйста привет срочно только просто тоже туда " +
    "обратно назад сколько стоит цена цены дешевый дешевые самый расписание варианты места посмотри глянь купить купи " +
    "here there home work me us my our the a an go get travel need want find book ticket tickets trip way like going " +
    "how have cheap cheapest please be see visit stay says said thinks говорит говорят and or i we it",
);
export const VERB_ENDING = /(?:[аеиуя]ть|ся|сь|[аеиу]ем|аю|ую|ите|айте|ing)$/;
/** «я москвич», «мы питерские» */
export const SPEAKERS = wordSet("я мы");
export const RESIDENT_ENDING = /(?:ич|ичи|ичка|ец|цы|анин|анка|ане|ский|ская|ские)$/;
/** «из возможных», «из вещей» */
export const PLURAL_ENDING = /(?:ых|их|щей|сей)$/;
export const TELLS = phraseSet(
  "рассказ*|сказал*|говорит|говорил*|посоветовал*|советует|хвалил*, told|says|said|recommended",
);
/** «Сестра летит из Казани, а мне нужен билет в Сочи.» */
export const SOMEONE_ELSE = phraseSet(
  "сестра|брат|друг|подруга|коллега|мама|папа|жена|муж|сын|дочь|родители|друзья, sister|brother|friend|colleague",
);
export const BUT_ME = phraseSet("а мне нуж*|надо, but i need");
export const THITHER = phraseSet("туда, there");
/** Without these, «были в Казани, теперь в Уфу» may be a route. */
export const BYGONE = phraseSet("прошл~, хотел*|думал*|собирал*|планировал*, last, planned|originally");
export const NEGATION = phraseSet("не, кроме, вместо, not, except, instead of");

/** «с багажом» and «на машине» are far commoner than «с Урала» and «на Алтай». */
export const LOOSE_PREPOSITIONS = wordSet("с со на к for in");
export const GENITIVE_ENDING = /(?:[аы]|[^м]и|ого)$/;
/** «Нижний» alone is a city only where a berth or a floor is not meant. */
export const LOWER_THINGS = phraseSet(
  "нижн* мест*|этаж*|ярус*|полк*, нижняя|нижнюю|нижнее|нижние|нижних|нижней",
);
