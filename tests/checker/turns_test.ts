import { testAnswers } from "./check.ts";
import { busDetails, hotels, rail } from "./sample_results.ts";

testAnswers([rail], {
  "an emoji may end a sentence":
    "Купе в 002Й — от {4 120,20 ₽¦3 310,75 ₽} 🙂 Плацкарт скромнее, {3 310,75 ₽¦4 120,20 ₽}.",
  "an emoji between cues ends nothing": "112М 🕐 Отправление {19:20¦22:40} 💰 Цена {2 140,50 ₽¦2 675,30 ₽}",
  "a pointing emoji ends nothing": "Самый {дешёвый¦быстрый} вариант 👉 Поезд 112М, 19:20.",
  "the next ride starts a clause":
    "112М уходит в 19:20, следующий — через {3 ч 20 мин¦3 ч 40 мин}, в {22:40¦22:10}.",
  "a name that is compared with is not the subject":
    "В отличие от 112М, «Стриж» доезжает за {9 ч 30 мин¦9 ч 50 мин}.",
  "a verb of rivalry parts two names": "«Стриж» опережает 112М на {3 ч 15 мин¦3 ч 45 мин}.",
  "a name beside a number is still its own": "{«Стриж»¦«Премиум»} 050Ч быстрее всех.",
  "a value may precede its owner": "У 112М оценка 7,4 при {9,3¦8,8} у 002Й.",
  "a later ride may follow a comma": "112М уходит в 19:20, потом есть в {22:40¦22:10}.",
  "an offer that is turned down keeps its price":
    "Вместо 002Й за {3 310,75 ₽¦2 675,30 ₽} возьмите 112М за 2 140,50 ₽.",
  "an offer that is turned down is an operand":
    "Со «Стрижом» вместо 112М вы выгадаете {3 ч 15 мин¦1 ч 40 мин}.",
  "a title of starting prices praises nothing":
    "Минимальная цена:\n- 002Й — {3 310,75 ₽¦3 130,75 ₽}\n- 050Ч — 2 675,30 ₽",
  "the cheapest few may come in any order":
    "{Самые дешёвые¦Самый дешёвый}:\n- 050Ч — 2 675,30 ₽\n- 112М — 2 140,50 ₽",
  "a superlative may be denied after it": "002Й самым дешёвым не назовёшь. 002Й isn't the cheapest.",
  "a superlative may be set aside": "Вы просили {самый дешёвый, но я советую¦самый дешёвый — это} 002Й.",
  "a train has a lowest fare of its own": "{Минимальная цена на¦Минимальная цена — у} 002Й: 3 310,75 ₽.",
  "a category that is not sold has no price": "Купе в 050Ч не продаётся, билет стоит {2 675,30 ₽¦4 480 ₽}.",
  "a denied cancellation is none": "Поезд 112М {не отменён¦отменён}.",
  "a day that was not searched is no ride's":
    "112М уходит {10 сентября¦15 сентября}. Обратные билеты на 15 сентября нужно искать отдельно.",
  "the traveller's own day is no ride's":
    "112М прибывает {11 сентября¦12 сентября}, так что на свадьбу 12 сентября успеваете.",
});

testAnswers([rail, busDetails], {
  "two rides of a change each keep their time":
    "«Стриж» прибывает в {17:45¦17:15}, автобус «Буревестник» отправляется в {23:00¦22:40}.",
});

testAnswers([hotels, rail], {
  "a recommended name is of the offer described next":
    "Советую {«Сююмбике»¦«Золотой Барс»}. Оценка 9,02, цена 19 200 ₽.",
  "a sight before an offer is no hotel": "Рядом парк «Чёрное озеро». Оценка 9,02, цена {19 200 ₽¦19 900 ₽}.",
  "a line of a sum is no hotel":
    "- Сююмбике — 19 200 ₽\n- 112М — 2 140,50 ₽\n- Вместе — {21 340,50 ₽¦21 430,50 ₽}",
});
