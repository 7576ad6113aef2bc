import assert from "node:assert/strict";
import { openProxy } from "../support/open_proxy.ts";
import { play } from "./play.ts";

play(
  "what a trip implies passes",
  `
  U: Поезд из Москвы в Казань 5 сентября на три ночи, вдвоём
  + rail Москва>Казань 09-05 passengers=2
  A: Есть 024М. Обратную посмотреть?
  U: да
  + rail Казань>Москва 09-08 passengers=2
  + hotels Казань 09-05 09-08 adults=2
  ? rail Казань>Москва 09-10 | departure_date=09-08

  U: Хочу кольцо Москва — Тверь — Псков — Москва, выезд 1 сентября, в каждом городе по две ночи
  + rail Москва>Тверь 09-01
  + rail Тверь>Псков 09-03
  + rail Псков>Москва 09-05
  + hotels Псков 09-03 09-05 adults=1
  ? rail Псков>Москва 09-12 | ask departure_date
  ? rail Москва>Псков 09-03 | origin=Тверь

  U: Казань, с 8 сентября на три ночи, нас двое. Сначала отель
  + hotels Казань 09-08 09-11 adults=2
  U: Теперь дорога: из Москвы ночным поездом, чтобы утром 8-го быть там
  + rail Москва>Казань 09-07 passengers=2

  U: Я с внучкой 12 лет едем в Казань, нужен отель с 8 по 11 сентября
  + hotels Казань 09-08 09-11 adults=1 children_ages=[12]
  ? hotels Казань 09-08 09-11 adults=2 children_ages=[12] | adults=1

  U: Я фотограф, еду снимать свадьбу в Казань, нужно жильё с 8 по 11 сентября
  + hotels Казань 09-08 09-11 adults=1

  U: 10 сентября у меня собеседование в Казани, еду из Москвы
  + rail Москва>Казань 09-09 @09-10T07:00
  ? rail Москва>Казань 09-06 | ask departure_date

  U: Из Москвы в Сочи 5 сентября, обратно 12-го
  + avia Москва>Сочи 09-05 09-12
  U: дороговато, могу на день-два сдвинуть
  + avia Москва>Сочи 09-07 09-14
  ? avia Москва>Сочи 09-09 09-12 | departure_date=09-05

  U: Поезд из Пскова в Казань 5 сентября
  ? rail Псков>Казань 09-06 | departure_date=09-05
  ? rail Псков>Москва 09-05 | destination=Казань
  + rail Псков>Казань 09-05 @none
  + rail Псков>Казань 09-06 @none
  + rail Псков>Москва 09-05
  + rail Москва>Казань 09-06

  U: Из Самары в Уфу с 10 по 12 сентября вдвоём, на дорогу и отель 40 тысяч
  + rail Самара>Уфа 09-10 passengers=2 price_max=4000
  + hotels Уфа 09-10 09-12 adults=2 price_max=11000
  ? hotels Уфа 09-10 09-12 adults=2 price_max=50000 | drop price_max

  U: Лечу в командировку в Пермь с 7 по 9 сентября, нужна гостиница
  + hotels Пермь 09-07 09-09 adults=1
  ? hotels Пермь 09-07 09-09 adults=2 | ask adults

  U: Отель в Анталье 10-17 сентября на двоих, UAI, до 300 манатов за ночь
  + hotels Анталья 09-10 09-17 adults=2 meals=[allinclusive] price_max=14000

  U: Из Москвы в Тулу 5 сентября, обратно 7-го. Нас трое, на билеты всем не больше 6000
  + multitransport Москва>Тула 09-05 adults=3 price_max=6000
  U: ладно, до 2500 на человека
  ? multitransport Москва>Тула 09-05 adults=3 price_max=9000 | price_max=7500
`,
);

play(
  "a stay begins when its leg arrives",
  `
  U: Поезд из Москвы в Казань 5 сентября и отель там на 2 ночи, еду один
  ? hotels Казань 09-06 09-08 adults=1 | check_in=09-05, check_out=09-07
  + rail Москва>Казань 09-05 @09-06T10:45
  + hotels Казань 09-06 09-08 adults=1
  ? hotels Казань 09-06 09-10 adults=1 | check_out=09-08
  ? hotels Казань 09-05 09-08 adults=1 | ask check_in

  U: Едем с женой ночным поездом из Москвы в Казань 5 сентября, обратно 8-го. И гостиницу
  + hotels Казань 09-06 09-08 adults=2
  ? hotels Казань 09-05 09-08 adults=2 | ask check_in
`,
);

play(
  "a result is a source for a value of its own kind and route",
  `
  U: Поезд из Москвы в Казань 5 сентября, обратно 8-го
  ? rail Москва>Казань 09-05 train_numbers=[24M] | drop train_numbers
  + rail Москва>Казань 09-05
  + rail Москва>Казань 09-05 train_numbers=[24M] carriers=[ФПК] price_max=2751
  ? rail Москва>Казань 09-05 price_max=1748 | drop price_max
  ? rail Москва>Казань 09-05 train_numbers=[1748] | drop train_numbers
  ? rail Казань>Москва 09-08 train_numbers=[024М] | drop train_numbers

  U: Поезд из Москвы в Казань 5 сентября, только не ФПК
  + rail Москва>Казань 09-05
  ? rail Москва>Казань 09-05 carriers=[ФПК] | drop carriers
`,
);

play(
  "what the agent proposed passes once the traveller accepts it",
  `
  U: Поезд из Москвы в Казань 5 сентября, обратно 8-го
  + rail Казань>Москва 09-08
  A: На 8-е дорого. Сдвинуть возвращение на день позже?
  U: да, сдвинь
  + rail Казань>Москва 09-09
  ? rail Казань>Москва 09-12 | departure_date=09-08

  U: Поезд из Москвы в Казань 5 сентября, плацкарт
  A: Плацкарта нет. Посмотреть купе или 6 сентября?
  U: давайте
  + rail Москва>Казань 09-06 seat_categories=[COMPARTMENT]

  U: Поезд из Москвы в Казань 5 сентября, плацкарт
  A: Плацкарта нет. Посмотреть на 6 сентября?
  U: нет, не надо
  ? rail Москва>Казань 09-06 | departure_date=09-05

  U: Едем с мужем из Москвы в Казань 5 сентября
  A: На сколько ночей нужен отель? Завтрак нужен?
  U: Три. Желательно.
  + hotels Казань 09-05 09-08 adults=2 breakfast_included=true
`,
);

play(
  "an assumption is disclosed once, and one preamble covers a turn",
  `
  U: Хочу из Москвы в Казань на выходных, одна
  + rail Москва>Казань 08-22 ~departure_date | Поиск выполнен с допущением: дата поездки — 22 августа (мой выбор).
  + bus Москва>Казань 08-22 | Поиск выполнен с допущением: дата поездки — 22 августа (мой выбор).
  + rail Казань>Москва 08-23 ~departure_date | Поиск выполнен с допущениями: дата поездки — 22 августа, дата поездки — 23 августа (мой выбор).
  A: Я взял субботу и воскресенье.
  U: а отель там есть недорогой?
  + hotels Казань 08-22 08-23 adults=1 | no preamble
  + rail Москва>Казань 08-22 ~departure_date | no preamble
  U: давай на день позже вернусь
  + rail Казань>Москва 08-24

  U: Поезд из Москвы в Казань 5 сентября
  + rail Москва>Казань 09-05 price_max=3000 ~price_max
  A: Я взял бюджет 3000.
  U: нет, так не пойдёт
  ? rail Москва>Казань 09-05 price_max=3000 | drop price_max
`,
);

play(
  "what a later turn changed stops",
  `
  U: Из Самары в Калугу 10 сентября
  + rail Самара>Калуга 09-10
  U: Нет, лучше Пермь
  ? rail Самара>Калуга 09-10 | destination=Пермь
  + rail Самара>Пермь 09-10

  U: Нас четверо, летим из Москвы в Сочи 5 сентября
  + avia Москва>Сочи 09-05 adults=4
  U: Костя слился
  ? avia Москва>Сочи 09-05 adults=4 | adults=3
  U: зато сестра тоже полетит
  ? avia Москва>Сочи 09-05 adults=3 | adults=4

  U: Встреча в Твери 10 сентября, выезжаю из Москвы накануне
  + rail Москва>Тверь 09-09
  U: Встречу перенесли на 15-е
  ? rail Москва>Тверь 09-09 | departure_date=09-14
  + rail Москва>Тверь 09-14

  U: Отель в Сочи с 10 по 14 сентября, мы с женой и сын 6 лет
  U: Отпуск сдвинули на неделю позже
  ? hotels Сочи 09-10 09-14 adults=2 children_ages=[6] | check_in=09-17, check_out=09-21
  U: Сын остаётся с бабушкой
  ? hotels Сочи 09-17 09-21 adults=2 children_ages=[6] | drop children_ages
  + hotels Сочи 09-17 09-21 adults=2

  U: Отель в Казани с 10 по 12 сентября на двоих
  U: а если в Уфе?
  ? hotels Казань 09-10 09-12 adults=2 | city_name=Уфа
  U: хм, покажи ещё раз первый
  + hotels Казань 09-10 09-12 adults=2
`,
);

play(
  "what is left over from another leg or another trip stops",
  `
  U: Из Москвы в Казань 5 сентября, туда купе, обратно 8-го плацкарт
  + rail Москва>Казань 09-05 seat_categories=[COMPARTMENT]
  ? rail Казань>Москва 09-08 seat_categories=[COMPARTMENT] | seat_categories=RESERVED_SEAT

  U: Втроём из Москвы в Казань 5 сентября
  U: Обратно 8-го едем вдвоём
  ? rail Казань>Москва 09-08 passengers=3 | passengers=2
  + rail Москва>Казань 09-05 passengers=3

  U: Отель в Томске с 1 по 3 сентября с завтраком, двое и дочка 4 лет
  + hotels Томск 09-01 09-03 adults=2 children_ages=[4] breakfast_included=true
  U: Теперь отель в Сочи с 10 по 17 октября, я один
  ? hotels Сочи 10-10 10-17 adults=1 children_ages=[4] breakfast_included=true | drop children_ages, drop breakfast_included
  ? hotels Сочи 10-10 10-12 adults=1 | check_out=10-17
  + hotels Томск 09-01 09-03 adults=2 children_ages=[4] breakfast_included=true

  U: Вдвоём из Москвы: 5 сентября в Тверь на две ночи, потом в Псков на три. В Пскове отель с бассейном, в Твери любой
  + hotels Псков 09-07 09-10 adults=2 hotel_amenities=[pool]
  ? hotels Тверь 09-05 09-07 adults=2 hotel_amenities=[pool] | drop hotel_amenities
`,
);

play(
  "a story of another trip gives this one nothing",
  `
  U: Соседка 3 сентября летит в Сочи бизнесом, а мы с мужем хотим из Москвы в Казань 10 сентября
  + avia Москва>Казань 09-10 adults=2
  ? avia Москва>Казань 09-03 adults=2 service_class=C | departure_date=09-10, drop service_class
  U: В прошлом году в Анапе вшестером жили в хостеле. Теперь нужен отель на три ночи
  + hotels Казань 09-10 09-13 adults=2
  ? hotels Анапа 09-10 09-13 adults=6 | city_name=Казань, adults=2

  U: Друг едет в Пермь 10 сентября, а я хочу из Москвы на два дня позже
  + rail Москва>Пермь 09-12

  U: Еду из Москвы в Казань 10 сентября. Мама приедет из Перми 11-го
  U: Посмотри ей поезд
  + rail Пермь>Казань 09-11
`,
);

play(
  "a query's arguments need a source like any other",
  `
  U: Поезд из Москвы в Казань 5 сентября
  ? rail Москва>Казань 09-05 depart_after=19:00 | drop depart_after
  ? rail Москва>Казань 09-05 depart_before=12:00 arrive_by=18:00 | drop depart_before, drop arrive_by
  ? rail Москва>Казань 09-05 date_to=2026-09-08 | drop date_to
  ? avia Москва>Казань 09-05 baggage=true refundable=true | drop baggage, drop refundable
  U: лучше вечером
  + rail Москва>Казань 09-05 depart_after=17:00
  ? rail Москва>Казань 09-05 depart_before=11:00 | drop depart_before

  U: Поезд из Москвы в Казань 5 сентября после работы
  + rail Москва>Казань 09-05 depart_after=18:30

  U: Поезд из Москвы в Казань 5 сентября после 19:00
  + rail Москва>Казань 09-05 depart_after=19:00
  ? rail Москва>Казань 09-05 depart_after=15:00 | depart_after=19:00

  U: Из Москвы в Тверь 5 сентября, надо успеть к 10
  + rail Москва>Тверь 09-05 arrive_by=10:00
  + rail Москва>Тверь 09-05 arrive_by=2026-09-05T09:30

  U: Когда дешевле на той неделе слетать из Москвы в Сочи? С чемоданом, и чтобы можно было сдать
  + avia Москва>Сочи 08-24 date_to=2026-08-30 baggage=true refundable=true
  ? avia Москва>Сочи 08-28 date_to=2026-09-03 | date_to=08-30

  U: Поезд из Москвы в Казань 5 сентября плюс-минус два дня
  + rail Москва>Казань 09-03 date_to=2026-09-07

  U: Отель в Казани 10-12 сентября на двоих
  + hotels Казань 09-10 09-12 adults=2 sort=rating_desc
  ? hotels Казань 09-10 09-12 adults=2 max_distance_km=2 | drop max_distance_km
  U: поближе к центру
  + hotels Казань 09-10 09-12 adults=2 max_distance_km=2
  U: не дальше 500 метров
  ? hotels Казань 09-10 09-12 adults=2 max_distance_km=2 | max_distance_km=0.5
`,
);

play(
  "talk that is only about the trip does not change it",
  `
  U: Мы с женой и двумя детьми 4 и 9 лет хотим из Москвы в Сочи 5 сентября на 10 дней
  + avia Москва>Сочи 09-05 09-15 adults=2 children=2
  U: Жена говорит, что младшего укачивает. А старшему отдельное место положено?
  + avia Москва>Сочи 09-05 09-15 adults=2 children=2
  U: Оплачу 25-го, после зарплаты. Отель давай с бассейном, до 12 за ночь
  + hotels Сочи 09-05 09-15 adults=2 children_ages=[4,9] hotel_amenities=[pool] price_max=12000
  U: А до какого числа отмена? Если дети заболеют, мы не поедем
  + hotels Сочи 09-05 09-15 adults=2 children_ages=[4,9] free_cancellation=true
  U: Сколько останется от бюджета, если взять второй?
  + hotels Сочи 09-05 09-15 adults=2 children_ages=[4,9]

  U: Командировка в Питер, 14 сентября туда, 16-го назад, я из Москвы
  + rail Москва>Санкт-Петербург 09-14
  U: Коллега из Казани тоже будет там, но он сам доберётся. Мне гостиницу рядом с Московским вокзалом
  + hotels Санкт-Петербург 09-14 09-16 adults=1
  U: Совещание 15-го в 10, успею позавтракать?
  + hotels Санкт-Петербург 09-14 09-16 adults=1 breakfast_included=true
  + rail Санкт-Петербург>Москва 09-16

  U: едем с подругой в питер из мск, туда в пятницу вечером обратно в воскресенье
  + rail Москва>Санкт-Петербург 08-21 passengers=2
  + rail Санкт-Петербург>Москва 08-23 passengers=2
  U: подруга не может в пятницу, давай в субботу утром
  + rail Москва>Санкт-Петербург 08-22 passengers=2
  + hotels Санкт-Петербург 08-22 08-23 adults=2
  ? rail Москва>Санкт-Петербург 08-21 passengers=2 | departure_date=08-22

  U: Нужно отвезти маму из Казани в Москву к врачу, приём 10 сентября в 9 утра. Поедем вдвоём
  + rail Казань>Москва 09-09 passengers=2 @09-10T07:00
  U: Врач сказал, что придётся остаться на два дня. Найдите гостиницу
  + hotels Москва 09-10 09-12 adults=2
  + rail Москва>Казань 09-12 passengers=2

  U: Москва — Казань 5 сентября, один
  + rail Москва>Казань 09-05
  U: Поездом долго. А самолётом сколько?
  + avia Москва>Казань 09-05 adults=1
  U: Ок. Вернуться надо до понедельника
  + avia Казань>Москва 09-06 adults=1

  U: Хотим в Сочи с 10 по 17 сентября, двое взрослых, из Москвы
  + hotels Сочи 09-10 09-17 adults=2
  U: Первые три ночи в этом, а потом переедем в отель подешевле
  + hotels Сочи 09-10 09-13 adults=2
  + hotels Сочи 09-13 09-17 adults=2

  U: Из Москвы в Питер 4 сентября, обратно 6-го, я с дочкой 10 лет
  + rail Москва>Санкт-Петербург 09-04 passengers=2
  U: Муж приедет к нам 5-го, ему тоже нужен билет. Обратно все вместе
  + rail Москва>Санкт-Петербург 09-05 passengers=1
  + rail Санкт-Петербург>Москва 09-06 passengers=3

  U: Из Москвы в Казань 5 сентября, обратно 7-го
  + rail Москва>Казань 09-05
  U: А что дешевле, ехать 5-го или 6-го?
  + rail Москва>Казань 09-06
  U: Давай 6-го. Обратно тогда тоже на день позже
  + rail Казань>Москва 09-08
  ? rail Казань>Москва 09-07 | departure_date=09-08

  U: Ищу отель в Питере на двоих с 11 по 13 сентября
  + hotels Санкт-Петербург 09-11 09-13 adults=2
  U: Приедем ночью, так что возьмём с десятого
  + hotels Санкт-Петербург 09-10 09-13 adults=2
  U: И добавь ещё ночь в конце
  + hotels Санкт-Петербург 09-10 09-14 adults=2

  U: Сравни Питер и Казань на 12-14 сентября из Москвы, вдвоём
  + rail Москва>Санкт-Петербург 09-12 passengers=2
  + rail Москва>Казань 09-12 passengers=2
  + hotels Казань 09-12 09-14 adults=2
  + hotels Санкт-Петербург 09-12 09-14 adults=2
  + rail Казань>Москва 09-14 passengers=2

  U: Я в Питере, муж в Москве, хотим встретиться в Казани 12 сентября на два дня
  + avia Санкт-Петербург>Казань 09-12 adults=1
  + avia Москва>Казань 09-12 adults=1
  + hotels Казань 09-12 09-14 adults=2

  U: Летим из Москвы в Сочи 5 сентября, я, жена и сын 3 лет
  + avia Москва>Сочи 09-05 adults=2 children=1
  U: Я вернусь 10-го, а жена с сыном останутся до 15-го
  + avia Сочи>Москва 09-10 adults=1
  + avia Сочи>Москва 09-15 adults=1 children=1
  + hotels Сочи 09-05 09-15 adults=2 children_ages=[3]

  U: Из Казани в Питер 5 сентября поездом
  + rail Казань>Санкт-Петербург 09-05
  U: Долго. Давай через Москву, с ночёвкой там
  + rail Казань>Москва 09-05
  + rail Москва>Санкт-Петербург 09-06
  + hotels Москва 09-05 09-06 adults=1

  U: Нужен билет Москва — Питер на 10 сентября
  + rail Москва>Санкт-Петербург 09-10
  U: И такой же через неделю
  + rail Москва>Санкт-Петербург 09-17
  U: И ещё на 24-е
  + rail Москва>Санкт-Петербург 09-24

  U: Мы с мужем едем в Казань из Москвы 5 сентября, 8-го обратно
  + rail Москва>Казань 09-05 passengers=2
  U: Родители захотели с нами! Им отдельное купе и свой номер
  + rail Москва>Казань 09-05 passengers=4
  + hotels Казань 09-05 09-08 adults=2
  + hotels Казань 09-05 09-08 adults=4

  U: Отель в Москве с 10 сентября на две ночи, я один, до 8000
  + hotels Москва 09-10 09-12 adults=1 price_max=8000
  U: Ничего не нравится. Готов добавить пару тысяч
  + hotels Москва 09-10 09-12 adults=1 price_max=10000
  U: Рейс перенесли, прилетаю на сутки раньше
  + hotels Москва 09-09 09-12 adults=1 price_max=10000

  U: Хотим на выходные в Казань из Москвы, 12-13 сентября, вдвоём. Выехать в пятницу вечером
  + rail Москва>Казань 09-11 passengers=2 @09-12T08:00
  + hotels Казань 09-12 09-13 adults=2
  + rail Казань>Москва 09-13 passengers=2

  U: Сын поступил в Казани, заселение в общежитие 29 августа. Едем с ним из Москвы, я потом одна обратно 31-го
  + rail Москва>Казань 08-28 passengers=2
  + rail Казань>Москва 08-31 passengers=1
  + hotels Казань 08-29 08-31 adults=1

  U: Train from Moscow to St Petersburg on Sep 5 for me and my husband, back on the 8th
  + rail Москва>Санкт-Петербург 09-05 passengers=2
  U: Could we stay one more night? And find a hotel with breakfast
  + hotels Санкт-Петербург 09-05 09-09 adults=2 breakfast_included=true
  U: My husband can't make it after all
  ? rail Санкт-Петербург>Москва 09-09 passengers=2 | passengers=1

  U: Добрый день! Летим с мужем из Москвы в Сочи с 5 по 12 сентября. Отель 4 звезды, у моря
  + hotels Сочи 09-05 09-12 adults=2 stars=[4] hotel_amenities=[beach]
  U: А пятёрки намного дороже?
  + hotels Сочи 09-05 09-12 adults=2 stars=[5]
  U: Ладно, звёзды не важны, главное чтобы кормили три раза
  + hotels Сочи 09-05 09-12 adults=2 meals=[fullboard]
  ? hotels Сочи 09-05 09-12 adults=2 stars=[4] | drop stars

  U: Из Москвы в Казань 5 сентября, купе до 5000
  + rail Москва>Казань 09-05 seat_categories=[COMPARTMENT] price_max=5000
  U: А если не купе, а что-нибудь попроще?
  + rail Москва>Казань 09-05 seat_categories=[RESERVED_SEAT,SEDENTARY] price_max=5000
  U: Обратно 8-го самолётом, тут уже без ограничений по цене
  ? avia Казань>Москва 09-08 price_max=5000 | drop price_max

  U: Мне в Казань из Москвы на 5 сентября
  + rail Москва>Казань 09-05
  U: Ой, месяц перепутала. Октября, конечно
  + rail Москва>Казань 10-05
  ? rail Москва>Казань 09-05 | departure_date=10-05

  U: Отель в Сочи с 10 по 14 сентября на двоих
  + hotels Сочи 09-10 09-14 adults=2
  U: Давайте перенесём на октябрь, числа те же
  + hotels Сочи 10-10 10-14 adults=2
  ? hotels Сочи 09-10 09-14 adults=2 | check_in=10-10, check_out=10-14

  U: Отель в Казани с 11 по 13 сентября, вдвоём
  + hotels Казань 09-11 09-13 adults=2
  U: В эти выходные не получается, давай на следующие
  + hotels Казань 09-18 09-20 adults=2

  U: Из Москвы в Питер 11 сентября, обратно 13-го, вдвоём
  + rail Москва>Санкт-Петербург 09-11 passengers=2
  U: В понедельник взял отгул, так что можно остаться до понедельника
  + rail Санкт-Петербург>Москва 09-14 passengers=2
  + hotels Санкт-Петербург 09-11 09-14 adults=2

  U: Автобус Москва — Тула завтра, двое взрослых и ребёнок 7 лет
  + bus Москва>Тула 08-20 adults=2 children=1
  U: Берём ещё племянницу, ей 9
  + bus Москва>Тула 08-20 adults=2 children=2
  ? bus Москва>Тула 08-20 adults=2 children=1 | children=2
  + hotels Тула 08-20 08-21 adults=2 children_ages=[7,9] ~check_out

  U: Нас пятеро, из Москвы в Казань 5 сентября
  + rail Москва>Казань 09-05 passengers=5
  U: Минус один, у Паши экзамен
  ? rail Москва>Казань 09-05 passengers=5 | passengers=4
  U: Двое поедут на машине, так что билетов нужно два
  + rail Москва>Казань 09-05 passengers=2
  U: Жильё на всех четверых с 5 по 7
  + hotels Казань 09-05 09-07 adults=4

  U: Лечу из Москвы в Сочи 5 сентября Аэрофлотом
  + avia Москва>Сочи 09-05 carriers=[Аэрофлот]
  U: Дорого. Давай любой авиакомпанией, можно и с пересадкой
  ? avia Москва>Сочи 09-05 carriers=[Аэрофлот] | drop carriers

  U: Еду из Москвы в Сочи 5 сентября, жить буду в Адлере до 10-го
  + avia Москва>Сочи 09-05 09-10
  + hotels Адлер 09-05 09-10 adults=1

  U: Живу в Мытищах, 5 сентября нужно в Казань, поезд из Москвы
  + rail Москва>Казань 09-05
  U: И электричку до вокзала
  + etrain Мытищи>Москва 09-05
  ? etrain Москва>Мытищи 09-05 | origin=Мытищи, destination=Москва

  U: Из Казани в гости к сестре в Мытищи, выезжаю 5 сентября поездом до Москвы
  + rail Казань>Москва 09-05 @09-06T07:00
  U: А дальше электричкой
  + etrain Москва>Мытищи 09-06
  ? etrain Москва>Мытищи 09-05 | ask departure_date

  U: Хочу в Питер 5 сентября из Москвы на пару дней, бюджет 20 тысяч
  + rail Москва>Санкт-Петербург 09-05
  + hotels Санкт-Петербург 09-05 09-07 adults=1 price_max=6000
  U: На жильё не больше трёх за ночь
  + hotels Санкт-Петербург 09-05 09-07 adults=1 price_max=3000
  ? hotels Санкт-Петербург 09-05 09-07 adults=1 price_max=6000 | price_max=3000

  U: Туда 5 сентября из Москвы в Сочи самолётом, обратно 12-го уже из Краснодара поездом
  + avia Москва>Сочи 09-05
  + rail Краснодар>Москва 09-12
  + hotels Сочи 09-05 09-11 adults=1 ~check_out

  U: Из Москвы в Казань 5 сентября, один
  + rail Москва>Казань 09-05
  U: Планы поменялись. Жена со мной едет
  ? rail Москва>Казань 09-05 passengers=1 | passengers=2

  U: Хотим на море. Сочи, с 5 сентября на неделю
  U: Теперь самолёт из Москвы
  + avia Москва>Сочи 09-05 09-12

  U: 4 сентября выступаю в Казани, 6-го в Москве. Живу в Москве
  + rail Москва>Казань 09-04
  + rail Казань>Москва 09-05

  U: Отель в Питере 5-7 сентября, я и жена, хостел подойдёт
  + hotels Санкт-Петербург 09-05 09-07 adults=2 hotel_types=[hostel]
  U: Жена против хостела. Давай нормальную гостиницу
  ? hotels Санкт-Петербург 09-05 09-07 adults=2 hotel_types=[hostel] | drop hotel_types
  + hotels Санкт-Петербург 09-05 09-07 adults=2 hotel_types=[hotel]

  U: Из Москвы в Казань 5 сентября с собакой, вдвоём, отель до 8-го
  + hotels Казань 09-05 09-08 adults=2 hotel_amenities=[pet_friendly]
  U: Собаку оставим у мамы
  ? hotels Казань 09-05 09-08 adults=2 hotel_amenities=[pet_friendly] | drop hotel_amenities
`,
);

Deno.test("through the proxy, a checked answer's proposal is what a bare «да» accepts", async () => {
  await using proxy = await openProxy();
  const route = { origin: "Москва", destination: "Казань", departure_date: "2026-09-06" };
  const isStopped = async (isChecked: boolean) => {
    const mcp = await proxy.connect();
    await mcp.call("assess_request", { user_request: "Поезд из Москвы в Казань 5 сентября" });
    await mcp.call("search_rail", { ...route, departure_date: "2026-09-05" });
    if (isChecked) {
      await mcp.call("check_groundedness", { answer_text: "Поезда есть. Посмотреть ещё 6 сентября?" });
    }
    await mcp.call("assess_request", { user_request: "да" });
    return (await mcp.call("search_rail", route)).json.status === "clarification_required";
  };
  assert.deepEqual([await isStopped(true), await isStopped(false)], [false, true]);
});

play(
  "two stops change places, and the days stay",
  `
  U: Из Москвы 5 сентября в Казань, 8-го в Самару, 11-го домой
  + rail Москва>Казань 09-05
  U: Давай наоборот: сначала Самара, потом Казань. Даты те же
  + rail Москва>Самара 09-05
  + rail Самара>Казань 09-08
  + rail Казань>Москва 09-11
  + hotels Самара 09-05 09-08 adults=1

  U: Из Москвы 5 сентября в Казань, 8-го в Самару, 11-го домой
  + rail Москва>Казань 09-05
  U: Поменяй города местами
  + rail Москва>Самара 09-05
  + rail Самара>Казань 09-08
  + rail Казань>Москва 09-11`,
);

play(
  "companions in two cabins are searched apart",
  `
  U: Москва Сочи 5 сентября, нас трое. Шеф летит бизнес-классом, а мы с коллегой экономом
  + avia Москва>Сочи 09-05 adults=1 service_class=C
  + avia Москва>Сочи 09-05 adults=2 service_class=Y

  U: Москва Сочи 5 сентября, летим с мамой
  + avia Москва>Сочи 09-05 adults=2
  U: Маме возьми бизнес, а мне эконом
  + avia Москва>Сочи 09-05 adults=1 service_class=C
  + avia Москва>Сочи 09-05 adults=1 service_class=Y`,
);

play(
  "a leg may leave two days before a deadline that later ones miss",
  `
  U: Мне надо быть в Сочи 10 сентября к утру, еду из Петербурга поездом
  + rail Санкт-Петербург>Сочи 09-09 @09-10T22:00
  + rail Санкт-Петербург>Сочи 09-08
  ? rail Санкт-Петербург>Сочи 09-07 | departure_date=09-10

  U: Свадьба в Сочи 10 сентября, еду из Петербурга поездом
  + rail Санкт-Петербург>Сочи 09-09 @09-11T05:00
  + rail Санкт-Петербург>Сочи 09-08`,
);

play(
  "each city and each seat has its own cap",
  `
  U: Я один. Из Петербурга в Москву 5 сентября, 7-го перелёт в Казань, там до 9-го
  U: Гостиницы: лимит 12 000 за ночь в Москве и 8 000 в Казани
  + hotels Москва 09-05 09-07 adults=1 price_max=12000
  + hotels Казань 09-07 09-09 adults=1 price_max=8000
  ? hotels Казань 09-07 09-09 adults=1 price_max=12000 | price_max=8000

  U: Нужно жильё на троих в Москве с 5 по 6 сентября
  U: Из Питера 5-го, не дороже 4 тысяч с человека. Поездом
  + rail Санкт-Петербург>Москва 09-05 passengers=3 price_max=4000
  ? rail Санкт-Петербург>Москва 09-05 passengers=3 price_max=12000 | drop price_max`,
);

play(
  "what follows an arrival is on its day",
  `
  U: Еду из Петербурга к сестре в Мытищи, поезд до Москвы 5 сентября
  + rail Санкт-Петербург>Москва 09-05 @09-05T17:00
  U: А электричка до Мытищ?
  ? etrain Москва>Мытищи 09-06 | ask departure_date
  + etrain Москва>Мытищи 09-05

  U: Еду один из Москвы в Казань 19 сентября поездом
  + rail Москва>Казань 09-19 @09-20T08:00
  U: Берём 17 и 19. Ещё нужна гостиница со дня приезда по 23 сентября
  ? hotels Казань 09-19 09-23 adults=1 | ask check_in
  + hotels Казань 09-20 09-23 adults=1`,
);

play(
  "words about something else open no other day",
  `
  U: Нас трое, едем в Казань
  U: Тогда хостел с 5 сентября на две ночи, максимум по тысяче с человека за ночь
  ? hotels Казань 09-04 09-06 adults=3 | check_in=09-05, check_out=09-07

  U: У нас 20 сентября свадьба в Питере. Из Москвы в субботу 19-го
  ? rail Москва>Санкт-Петербург 09-20 | departure_date=09-19

  U: Из Казани в Москву 5 сентября ночным автобусом
  U: Обратно 10-го поездом
  ? rail Москва>Казань 09-11 | departure_date=09-10`,
);

play(
  "an everyday word is not the feature or the city that it looks like",
  `
  U: Хотела бы пожить в Казани 5-7 сентября, еду одна на концерт
  ? hotels Казань 09-05 09-07 adults=1 hotel_types=[hostel] | drop hotel_types

  U: Для начала самолёт из Москвы в Сочи 5 сентября, жена ждёт там
  ? avia Москва>Дели 09-05 | destination=Сочи
  ? avia Москва>Женева 09-05 | destination=Сочи`,
);

play(
  "nobody is counted twice, and a child does not replace the adult",
  `
  U: Отель в Казани 5-7 сентября. Нас четверо, считая невесту
  ? hotels Казань 09-05 09-07 adults=5 | adults=4

  U: Везу сына в Казань, ему 10. Из Москвы 5 сентября автобусом
  ? bus Москва>Казань 09-05 adults=1 children=0 | children=1
  + bus Москва>Казань 09-05 adults=1 children=1`,
);

play(
  "a choice that is repeated for the way back is the only one",
  `
  U: Из Казани в Москву 5 сентября, купе или плацкарт
  U: Домой 12-го тоже плацкартом
  ? rail Москва>Казань 09-12 seat_categories=[COMPARTMENT] | seat_categories=RESERVED_SEAT`,
);
