import { testAnswers } from "./check.ts";
import { avia, hotelDetails, hotels, rail } from "./sample_results.ts";

testAnswers([rail], {
  "a time may be written in hours and minutes":
    "112М отправляется в {19 ч 20 мин¦19 ч 40 мин}, прибывает в {8 часов 05 минут¦12 часов 45 минут}.",
  "hours and minutes after a role are a time": "112М: отправление {19 ч 20 мин¦12 ч 45 мин}.",
  "hours and minutes may have a half of the day": "112М уходит в 7 часов 20 минут {вечера¦утра}.",
  "a ride does not last as long as its time of day": "112М идёт {12 ч 45 мин¦19 ч 20 мин}.",
  "a length of time may follow «в»":
    "050Ч укладывается в {9 ч 30 мин¦8 ч 15 мин}. Разница в {1 ч 40 мин¦8 ч 15 мин} с 002Й.",
  "a bare hour after a word of leaving is a time": "112М уходит около {19 часов¦13 часов}.",
  "the time left until a departure is no time of day": [
    "Выйду из дома в 18:00",
    "До отправления 112М останется 1 ч 20 мин.",
  ],
  "a cue after «и» is not the time's": "Можно сесть в {19:20¦19:25} и утром быть на месте.",
  "a wait may run to a time that the sentence names":
    "112М прибывает в 08:05, до встречи в 10:00 будет {1 ч 55 мин¦1 ч 35 мин}.",
  "a wait may run to noon": "112М прибывает в 08:05, до полудня останется почти {4 часа¦6 часов}.",
  "a shift may be in the instrumental":
    "002Й уходит в 22:40. Тремя часами и двадцатью минутами ранее уходит 112М в {19:20¦19:10}.",
  "sleep is no ride": "112М идёт {12 ч 45 мин¦8 часов} — успеете поспать 8 часов.",
  "a ride goes by its departure":
    "Поезд в {22:40¦22:10} приходит утром. The 19:20 arrives earlier than the 22:40.",
  "a verb before the noun still gives the role": "Прибывает поезд в {09:50¦22:40}.",
  "a cue is spent on a part of the day": "Уезжаете вечером и в {09:50¦09:10} уже в Казани.",
  "two roles named together give neither": "112М. Время отправления и прибытия: 19:20 и {08:05¦08:25}.",
  "Tutu's time is the local one":
    "112М прибывает в {08:05¦09:05} по местному времени, а уходит в {19:20¦20:20} (UTC+3).",
  "a long span is no lead time":
    "112М начинает путь вечером и за {12 ч 45 мин¦11 ч 45 мин} оказывается в Казани.",
  "a point may follow the hours": "112М отправляется в {19 час. 20 мин¦19 час. 40 мин}.",
  "a spoken time is no duration":
    "112М уходит в двадцать минут восьмого и идёт {12 ч 45 мин¦двадцать минут}.",
  "two dotted figures are times": "112М: {19.20¦19.40} – {08.05¦09.50}.",
  "two dotted dates stay dates": "112М: 10.09 – {11.09¦12.09}.",
  "a clock's figure after a word of riding is a duration": "050Ч доезжает за {9:30¦8:15}.",
  "both sides of a comparison are durations": "050Ч быстрее 002Й ({9:30¦8:15} против 11:10 в пути).",
  "a figure that is only a duration in the results is one": "050Ч идёт {9:30¦9:40}, а 002Й — {11:10¦12:45}.",
  "a duration is no departure": "050Ч уходит в {08:15¦9:30}. Отправление: {08:15¦9:30}.",
  "a difference may be written as a clock's figure": "050Ч быстрее 002Й на {1:40¦1:20}.",
  "Moscow time is checked":
    "112М отправляется в {19:20¦20:20} мск, прибывает в {08:05¦08:25} по московскому времени.",
  "a time may be given in another zone": "112М отправляется в 19:20 (это {21:20¦21:40} по Екатеринбургу).",
  "a recommended train's time is checked":
    "Рекомендую поезд 112М в {19:20¦19:40}. Лучше приехать к 112М в 18:50.",
  "the traveller's own appointment is no ride":
    "112М прибывает в 08:05, на встречу в 10:00 успеете. Кремль открывается в 9:00.",
  "a ride to an appointment is still a ride":
    "Для встречи подойдёт поезд в {19:20¦19:30}. На концерт приедете в {08:05¦08:30}.",
});

testAnswers([avia], {
  "what closes ahead of a flight is not its length":
    "SU-1192 долетает за {1 ч 40 мин¦40 минут}. Выход, как правило, закрывается за 20 минут.",
});

testAnswers([hotels, hotelDetails], {
  "a hotel's name may stand between a role and its time":
    "Выехать из «Белой Юрты» нужно до {12:00¦14:00}. Заселиться в «Белую Юрту» можно с {14:00¦12:00}.",
  "the day to pay is not the day to cancel":
    "«Белую Юрту» можно отменить до {8 сентября¦7 сентября}. Оплатить можно 7 сентября.",
  "the guest's arrival is no check-in hour":
    "«Белая Юрта»: заезд в {14:00¦16:00}, так что ваш приезд в 19:00 — не проблема. Заселят и в 23:00.",
  "the hour to come from is check-in": "В «Белую Юрту» можно прибыть с {14:00¦16:00}.",
  "the reckoning hour is check-out": "Расчётный час в «Белой Юрте» — {12:00¦14:00}.",
});
