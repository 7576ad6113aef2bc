import { probe } from "../probe.ts";

probe(
  "guests are counted however they are named",
  ["отель в казани 10-12 сентября", "hotels Казань 09-10 09-12"],
  `
  $ на 2-х | $ adults=2
  $ на 2их | $ adults=2
  $ на троих | $ adults=3
  $ для четверых | $ adults=4
  $, 3 чел. | $ adults=3
  $ 2взр | $ adults=2
  $, нас 4 | $ adults=4
  $, нас будет пятеро | $ adults=5
  $, гостей: 3 | $ adults=3
  $, будем втроём | $ adults=3
  $, поеду сама | $ adults=1
  $, только для меня | $ adults=1
  $, одноместный номер | $ adults=1
  $, двухместный номер | $ adults=2
  $, едет один человек | $ adults=1
  $, я и жена | $ adults=2
  $ мне и моей девушке | $ adults=2
  $, я, муж и свекровь | $ adults=3
  $, еду с родителями | $ adults=3
  $, мы с мужем и его родителями | $ adults=4
  $, с двумя подругами | $ adults=3
  $, я и еще двое коллег | $ adults=3
  $, две пары | $ adults=4
  $, две пары, два номера | $ adults=2
  $ для мамы | $ adults=1
  $ для родителей | $ adults=2
  $ для мамы с папой | $ adults=2
  $, мы пара | $ adults=2
  $, еду с дочкой | $ adults=2
  $, с женой и сыном 19 лет | $ adults=3
  $, нас двое и мама | $ adults=3
  $, нас восемь | $ adults=4
  hotel in Kazan Sep 10-12, just me | $ adults=1
  hotel in Kazan Sep 10-12 for the three of us | $ adults=3
  hotel in Kazan Sep 10-12, me and my girlfriend | $ adults=2
  hotel in Kazan Sep 10-12, my husband and I | $ adults=2
  hotel in Kazan Sep 10-12, party of 4 | $ adults=4
  hotel in Kazan Sep 10-12 for a couple | $ adults=2
  $ на троих | $ adults=2 | adults=3
  $ на двоих | $ | adults=2
  $, еду один | $ adults=2 | adults=1
  $, с женой | $ adults=1 | adults=2
  $, с женой и тещей | $ adults=2 | adults=3
  $ на двоих, хотя нет, на троих | $ adults=2 | adults=3
  $, не на двоих, а на троих | $ adults=2 | adults=3
  $ на двоих, 4 звезды | $ adults=4 stars=[4] | adults=2
`,
);

probe(
  "guests that nobody counted go to the traveller",
  ["отель в казани 10-12 сентября", "hotels Казань 09-10 09-12"],
  `
  $ | $ | ask adults
  $ | $ adults=1 | ask adults
  мне нужен $ | $ adults=1 | ask adults
  $, едем с друзьями | $ adults=4 | ask adults
  $ для всей семьи | $ adults=2 | ask adults
  $, еду к маме | $ adults=2 | ask adults
  $ на 2 ночи | $ adults=2 | ask adults
  $, 3 звезды | $ adults=3 stars=[3] | ask adults
  $ в 2 км от центра | $ adults=2 | ask adults
  $ до 5 тысяч | $ adults=5 | ask adults
  $, один номер | $ adults=1 | ask adults
`,
);

probe(
  "children are guests with ages",
  ["отель в казани 10-12 сентября", "hotels Казань 09-10 09-12"],
  `
  $, 2 взрослых и ребенок 7 лет | $ adults=2 children_ages=[7]
  $, двое взрослых, двое детей 4 и 9 лет | $ adults=2 children_ages=[9,4]
  $, 2 взрослых + 2 детей (5 и 8) | $ adults=2 children_ages=[5,8]
  $, 2+1, ребенку 6 | $ adults=2 children_ages=[6]
  $, я с сыном, ему 10 | $ adults=1 children_ages=[10]
  $, с мужем и пятилетней дочкой | $ adults=2 children_ages=[5]
  $, с женой и детьми, старшему 12, младшей 3 | $ adults=2 children_ages=[12,3]
  $, с женой, сыну 7, дочке три года | $ adults=2 children_ages=[7,3]
  $, нас четверо, детям 3 и 11 | $ adults=2 children_ages=[3,11]
  $, семья из трех человек, ребенку 5 лет | $ adults=2 children_ages=[5]
  $ на двоих с ребенком 1,5 года | $ adults=2 children_ages=[1]
  $ на двоих и малыш 8 месяцев | $ adults=2 children_ages=[0]
  $, вдвоем с годовалым ребенком | $ adults=2 children_ages=[1]
  $, мы с женой и близнецы по 6 лет | $ adults=2 children_ages=[6,6]
  $, 2 взрослых, трое детей: 3, 7 и 12 лет | $ adults=2 children_ages=[3,7,12]
  $, 2 взрослых и 2 ребенка по 5 лет | $ adults=2 children_ages=[5,5]
  $, с женой, нам по 60 лет | $ adults=2
  $, с женой на 10 лет свадьбы | $ adults=2
  $ на двоих, без детей | $ adults=2
  $ на двоих, дети остаются у бабушки | $ adults=2
  hotel in Kazan Sep 10-12, 2 adults and a 5-year-old | $ adults=2 children_ages=[5]
  hotel in Kazan Sep 10-12, me and my 7 year old son | $ adults=1 children_ages=[7]
  hotel in Kazan Sep 10-12, two adults, two kids (4 and 10) | $ adults=2 children_ages=[4,10]
  $, 2 взрослых и ребенок 7 лет | $ adults=2 | children_ages=7
  $, 2 взрослых и ребенок 7 лет | $ adults=2 children_ages=[5] | children_ages=7
  $, 2 взрослых, дети 4 и 9 лет | $ adults=2 children_ages=[4] | children_ages=4,9
  $ на двоих | $ adults=2 children_ages=[5] | drop children_ages
  $, 2 взрослых и ребенок | $ adults=2 children_ages=[7] | ask children_ages
  $, с женой и двумя детьми | $ adults=2 | ask children_ages
  $, 2 взрослых и 2 детей | $ adults=2 children_ages=[2,2] | ask children_ages
`,
);

probe(
  "passengers are sorted into each search's own fields",
  ["из москвы в сочи 5 сентября", "Москва>Сочи 09-05"],
  `
  $, нас трое | rail $
  $, два билета | rail $ passengers=2
  $, 3 жд билета | rail $ passengers=3
  $, два плацкарта | rail $ passengers=2 seat_categories=[RESERVED_SEAT]
  $, две нижние полки | rail $ passengers=2
  $, с женой и сыном 5 лет | rail $ passengers=2; rail $ passengers=3
  $, с женой и сыном 5 лет | avia $ adults=2 children=1; bus $ adults=2 children=1
  $, с женой и сыном 14 лет | avia $ adults=3
  $, с женой и грудничком | avia $ adults=2 infants=1
  $, лечу с ребенком | avia $ adults=1 children=1
  $, 1 взрослый и 1 детский | bus $ adults=1 children=1
  $, 2 взрослых, ребенок и младенец | avia $ adults=2 children=1 infants=1
  $, двое взрослых и двое детей | avia $ adults=2 children=2
  $, с мужем, дочке полтора года | avia $ adults=2 infants=1
  Moscow to Sochi Sep 5, 2 adults, 1 child and 1 infant | avia $ adults=2 children=1 infants=1
  Moscow to Sochi Sep 5, two tickets | avia $ adults=2
  $ | rail $ passengers=2 | drop passengers
  $ | rail $ passengers=5 | drop passengers
  $ | avia $ children=1 | drop children
  $, нас трое | avia $ adults=2 | adults=3
  $, еду одна | bus $ adults=2 | adults=1
  $, с женой и сыном 5 лет | avia $ adults=3 | adults=2, children=1
  $, с женой и сыном 5 лет | avia $ adults=2 infants=1 | children=1, infants=0
  $, с женой и сыном 5 лет | bus $ adults=3 | adults=2, children=1
  $, с женой, дочке 8 месяцев | avia $ adults=2 children=1 | children=0, infants=1
  $, двое взрослых и двое детей | avia $ adults=2 children=1 | children=2
  $, нас трое, ребенку 5 лет | avia $ adults=3 | adults=2, children=1
`,
);

probe(
  "a headcount that is reached in steps",
  ["отель в сочи 10-14 сентября", "hotels Сочи 09-10 09-14"],
  `
  $, три супружеские пары | $ adults=6
  $ на одну | $ adults=1
  $ на двоих тысяч за пять | $ adults=2
  сыну 9 лет, он в школе, так что я одна. $ | $ adults=1
  еду с сыном, ему 9. $, я одна | $ adults=1 | children_ages=9
  $ мне одной | $ adults=1
  $, нас с женой двое плюс её мама | $ adults=3
  $ на двоих, стой, тёща едет, итого три | $ adults=3
  $ на двоих, значит 5 ночей не выйдет | $ adults=2
  $ на двоих, дети в лагере | $ adults=2
  $, мы с женой и дочка 5 лет. Сын, которому 16, остаётся дома | $ adults=2 children_ages=[5]
  $, мы с женой и сын, ему 16, дочка остаётся дома | $ adults=2 children_ages=[16]
`,
);

probe(
  "a list of people is counted even where its words are unknown",
  ["Самолёт из Москвы в Казань 5 сентября", "avia Москва>Казань 09-05"],
  `
  $ для судьи и трёх его помощников | $ adults=4
  $ для нашего бухгалтера и юриста | $ adults=2
  $ для профессора, доцента и двух аспирантов | $ adults=4
  $. Летим я, жена, шурин и свояченица | $ adults=4
  $. Я, муж, его двоюродный брат и крёстная | $ adults=4
  $. Невеста, я и ещё четверо | $ adults=6
  $. Я, сестра и ещё 2 | $ adults=4
  $. Лечу с мужем и деверем | $ adults=3
  $. Лечу с двумя стажёрами | $ adults=3
  $. Везу троих практикантов | $ adults=4
  $. Мы с женой, сват и сватья | $ adults=4
  $. Я с женой и сын с невесткой | $ adults=4
  $. Прораб и четверо рабочих | $ adults=5
  $. Я, мама и её сиделка | $ adults=3
  $. Я, жена, золовка и сын 5 лет | $ adults=3 children=1
  $. Мы с мужем и ещё две пары | $ adults=6
  $. Я, двое коллег и переводчик | $ adults=4
  $. Трое взрослых и экскурсовод | $ adults=4
  $ я жена тесть и шурин | $ adults=4
  $. Наш квартет едет на конкурс | $ adults=4
  $. Two engineers and their supervisor | $ adults=3
  Flight from Moscow to Kazan on Sep 5 for me, my cousin and her roommate | $ adults=3
  Flight from Moscow to Kazan on Sep 5 for our CEO and two assistants | $ adults=3
`,
);

probe(
  "a list of people allows no more than it holds",
  ["Самолёт из Москвы в Казань 5 сентября", "avia Москва>Казань 09-05"],
  `
  $. Я, муж и зять | $ adults=4 | adults=3
  $. Я, муж и зять | $ adults=2 | adults=3
  $. Нас трое: я, муж и деверь | $ adults=4 | adults=3
  Здравствуйте, мы с женой. $ | $ adults=3 | adults=2
  $. Мы с женой и собака | $ adults=3 | adults=2
  $. Лечу с мужем и чемоданом | $ adults=3 | adults=2
  $. Я и жена, места рядом | $ adults=3 | adults=2
  $. Я и жена, отпуск короткий | $ adults=3 | adults=2
  $. Я, жена и сын 5 лет | $ adults=3 children=1 | adults=2
  $ на двоих с женой | $ adults=3 | adults=2
  $. Мы с женой, двое взрослых | $ adults=4 | adults=2
  $. Двое взрослых и ребёнок 5 лет | $ adults=3 children=1 | adults=2
  Добрый день, я с женой. $ | $ adults=3 | adults=2
  $. Я и муж, годовщина | $ adults=3 | adults=2
  $ для лечения и отдыха | $ adults=2 | drop adults
  $ для работы и отдыха | $ adults=4 | drop adults
`,
);

probe(
  "one child may be named by two kinships",
  ["Самолёт из Москвы в Казань 5 сентября", "avia Москва>Казань 09-05"],
  `
  Дед ждёт внука. $, я, жена и сын 4 лет | $ adults=2 children=1
  Везём племянницу знакомиться с тётей. $, мы с мужем и дочка, ей 7 месяцев | $ adults=2 infants=1
  $. Я, сын 6 лет и племянник 8 лет | $ adults=1 children=1 | children=2
  $. Мы с женой, с сыном и дочкой, 4 и 6 лет | $ adults=2 children=1 | children=2
  Дед ждёт внука. $, я, жена и сын 4 лет | $ adults=2 children=3 | children=2
  $. Сыну 5 лет, дочка тоже летит, и мы с женой | $ adults=2 children=2
`,
);

probe(
  "an age that a group shares makes children of it",
  ["Самолёт из Москвы в Казань 5 сентября", "avia Москва>Казань 09-05"],
  `
  $. Я и 5 гимнасток, всем по 9 лет | $ adults=1 children=5
  $. Двое взрослых и три шахматиста 8 лет | $ adults=2 children=3
  $. Мы с мужем и тройняшки 6 лет | $ adults=2 children=3
  $. Нас трое, сыну 8 лет | $ adults=1 children=3 | adults=2, children=1
`,
);

probe(
  "adult tickets may include a teenager's",
  ["Самолёт из Москвы в Казань 5 сентября", "avia Москва>Казань 09-05"],
  `
  Сыну 15, летим с ним. $, два взрослых билета | $ adults=2
  $. Детям 13 и 16 лет, так что четыре взрослых билета | $ adults=4
  Дочке 14 лет, лечу с ней. $, два полных билета | $ adults=2
  $. Двое взрослых и сын 15 лет | $ adults=2 | adults=3
  $. Два взрослых билета, и сыну 5 лет | $ adults=2 | children=1
`,
);

probe(
  "an age belongs to whoever is named before it",
  ["Отель в Сочи с 10 по 14 сентября", "hotels Сочи 09-10 09-14"],
  `
  $ мы с женой и крестник крестнику семь лет нужен бассейн | $ adults=2 children_ages=[7]
  $ двое взрослых Мише четыре года едет с нами | $ adults=2 children_ages=[4]
  $ двое взрослых и егоза ей пять лет будет с нами | $ adults=2 children_ages=[5]
  $ двое взрослых Мише четыре года едет с нами | $ adults=2 children_ages=[6] | drop children_ages
  $ на двоих, мы уже пять лет никуда не ездили | $ adults=2 children_ages=[5] | drop children_ages
  $ на двоих, работаем пять лет без отпуска | $ adults=2
`,
);

probe(
  "counted children may be grown up",
  ["Самолёт из Москвы в Казань 5 сентября", "avia Москва>Казань 09-05"],
  `
  $. Мы с женой и трое взрослых детей | $ adults=5
  $. Я и две дочери, 19 и 24 года | $ adults=3
  $. Мы с мужем и двое детей, 21 и 9 лет | $ adults=3 children=1
  $. Нам 35 и 37 лет, двое взрослых и двое детей 4 и 6 лет | $ adults=2 children=2
  $. Я и две дочери, 9 и 4 года | $ adults=3 | adults=1, children=2
`,
);

probe(
  "a hotel search as people type it passes",
  ["отель в сочи 10-14 сентября", "hotels Сочи 09-10 09-14"],
  `
  $, буду одна с ребенком 4 лет | $ adults=1 children_ages=[4]
  $ на одного взрослого и одного ребенка 9 лет | $ adults=1 children_ages=[9]
  $ на 1 | $ adults=1
  $ на 2 | $ adults=2
  $ на 3 персоны | $ adults=3
  $, 2 взр. и 2 реб. (3 и 10 лет) | $ adults=2 children_ages=[3,10]
  $, 2 взрослых 1 ребенок 6 лет | $ adults=2 children_ages=[6]
  $ 2 взрослых 2 детей 5 и 12 | $ adults=2 children_ages=[5,12]
  $, я, жена и двое детей, 6 и 10 лет | $ adults=2 children_ages=[6,10]
  $, мы с мужем и дочь (8 лет) | $ adults=2 children_ages=[8]
  $, мама с двумя детьми 3 и 5 лет | $ adults=1 children_ages=[3,5]
  $, бабушка с внуком 7 лет | $ adults=1 children_ages=[7]
  $, папа, мама и ребенок 3 года | $ adults=2 children_ages=[3]
  $, муж, жена, сын 12 лет | $ adults=2 children_ages=[12]
  $, едем семьёй: двое взрослых и трёхлетка | $ adults=2 children_ages=[3]
  $, нас 5: 3 взрослых и 2 детей 4 и 6 лет | $ adults=3 children_ages=[4,6]
  $, нас четверо, из них двое детей 4 и 6 лет | $ adults=2 children_ages=[4,6]
  $, нас трое, включая ребенка 8 лет | $ adults=2 children_ages=[8]
  $, вдвоем с ребенком 8 лет | $ adults=1 children_ages=[8]
  $, с подругой | $ adults=2
  $, мы с Машей | $ adults=2
  $, три девушки | $ adults=3
  $, 4 друга | $ adults=4
  $, для двух коллег | $ adults=2
  $ для нас с женой | $ adults=2
  $, номер на двоих | $ adults=2
  $, один номер на троих | $ adults=3
  $, со мной будет жена | $ adults=2
  $, я с братом и его женой | $ adults=3
  $ на годовщину свадьбы с мужем | $ adults=2
  $, ребенку будет 5, нас двое взрослых | $ adults=2 children_ages=[5]
  $, двое взрослых и подросток 15 лет | $ adults=2 children_ages=[15]
  $, с женой, сыну 2 года и 3 месяца | $ adults=2 children_ages=[2]
  $, с женой и двумя сыновьями, 7 и 11 | $ adults=2 children_ages=[7,11]
  $, с женой, детям пять и восемь | $ adults=2 children_ages=[5,8]
  $ на двоих, отель для семей с детьми не нужен | $ adults=2
  $, с женой, дочка уже взрослая, 20 лет, едет с нами | $ adults=3
  $, двое, рейтинг от 8 и 4 звезды | $ adults=2 min_rating=8 stars=[4]
  $, двое, от 8 баллов | $ adults=2 min_rating=8
  $, двое, рейтинг хотя бы 8.5 из 10 | $ adults=2 min_rating=8.5
  $, двое, оценка гостей не меньше девяти | $ adults=2 min_rating=9
  $, двое, рейтинг 8 и выше | $ adults=2 min_rating=8
  $, двое, рейтинг восемь с половиной | $ adults=2 min_rating=8.5
  $, двое, ниже 8 рейтинг не показывай | $ adults=2 min_rating=8
  $, двое, ниже 4 звезд не предлагать | $ adults=2 stars=[4,5]
  $, двое, минимум три звезды | $ adults=2 stars=[3,4,5]
  $, двое, 5★ | $ adults=2 stars=[5]
  $, двое, 3* или 4* | $ adults=2 stars=[3,4]
  $, двое, трех- или четырехзвездочный | $ adults=2 stars=[3,4]
  $, двое, пять звёзд, ультра всё включено | $ adults=2 stars=[5] meals=[allinclusive]
  $, двое, дороже 7000 не надо | $ adults=2 price_max=7000
  $, двое, больше 7 тысяч за ночь платить не готов | $ adults=2 price_max=7000
  $, двое, 7000 потолок | $ adults=2 price_max=7000
  $, двое, до 7 500 р. в сутки | $ adults=2 price_max=7500
  $, двое, до 7.500 | $ adults=2 price_max=7500
  $, двое, до 10 к | $ adults=2 price_max=10000
  $, двое, до 10 к за ночь | $ adults=2 price_max=10000
  $, двое, за ночь до десятки | $ adults=2 price_max=10000
  $, двое, до 8 за ночь | $ adults=2 price_max=8000
  $, двое, 40 000 на 4 ночи | $ adults=2 price_max=10000
  $, двое, всего готов отдать 40 тыс | $ adults=2 price_max=10000
  $, двое, чтобы отмена была бесплатная | $ adults=2 free_cancellation=true
  $, двое, чтобы бронь можно было отменить без потерь | $ adults=2 free_cancellation=true
  $, двое, невозвратные не предлагать | $ adults=2 free_cancellation=true
  $, двое, без штрафа за отмену | $ adults=2 free_cancellation=true
  $, двое, с утренним кормлением | $ adults=2 breakfast_included=true
  $, двое, завтрак включен | $ adults=2 breakfast_included=true
  $, двое, завтрак шведский стол | $ adults=2 breakfast_included=true hotel_amenities=[buffet]
  $, двое, окна на море | $ adults=2 room_amenities=[sea_view]
  $, двое, хочу просыпаться и видеть море | $ adults=2 room_amenities=[sea_view]
  $, двое, с красивым видом | $ adults=2 room_amenities=[view]
  $, двое, номер с кухней | $ adults=2 room_amenities=[room_kitchen]
  $, двое, именно гостиницу, а не апартаменты | $ adults=2 hotel_types=[hotel]
  хостел или недорогой отель в сочи 10-14 сентября, двое | $ adults=2 hotel_types=[hostel,hotel]
  апарт-отель в сочи 10-14 сентября, двое | $ adults=2 hotel_types=[aparthotel]
  $, двое, бассейн и спа не обязательно, главное парковка | $ adults=2 hotel_amenities=[parking]
  $, двое, нужен бассейн, спа не нужно | $ adults=2 hotel_amenities=[pool]
  $, двое, не забудь про завтрак | $ adults=2 breakfast_included=true
  $, двое, не могу без кондиционера | $ adults=2 room_amenities=[air_conditioner]
  $, двое, без кондиционера никак | $ adults=2 room_amenities=[air_conditioner]
  $, двое, без бассейна не поедем | $ adults=2 hotel_amenities=[pool]
  $, двое, отели без парковки не показывай | $ adults=2 hotel_amenities=[parking]
  $, двое, не помешал бы бассейн | $ adults=2 hotel_amenities=[pool]
  $, двое, не плохо бы с бассейном | $ adults=2 hotel_amenities=[pool]
  Hotel in Sochi, 10-14 Sept, 2 adults, no smoking room, free cancellation, under 6k per night | $ adults=2 hotel_amenities=[non_smoking] free_cancellation=true price_max=6000
  Hotel in Sochi, 10-14 Sept, 2 adults, can't do without AC | $ adults=2 room_amenities=[air_conditioner]
  Hotel in Sochi, 10-14 Sept, travelling with my wife and our 3 yo daughter | $ adults=2 children_ages=[3]
  Hotel in Sochi, 10-14 Sept, family of four, kids are 5 and 9 | $ adults=2 children_ages=[5,9]
  Hotel in Sochi, 10-14 Sept, for one | $ adults=1
  Hotel in Sochi, 10-14 Sept, I'm travelling by myself, guest rating 8.5 or higher | $ adults=1 min_rating=8.5
  Hotel in Sochi for 4 nights starting September 10, two of us, breakfast is a must | $ adults=2 breakfast_included=true
  Hotel in Sochi, arriving Sep 10, leaving Sep 14, 2 people | $ adults=2
  Hotel in Sochi, Sep 10th through 14th, two guests, at least four stars | $ adults=2 stars=[4,5]
  $ на двоих, с 14:00 заезд | $ adults=2
  $, 2 гостя, 1 номер, 4 ночи | $ adults=2
  $, 2 комнаты, нас четверо | $ adults=4
  $ на двоих, 2 кровати | $ adults=2
  $ на двоих взрослых | $ adults=2
  $ на двоих взрослых и одного ребёнка (6 лет) | $ adults=2 children_ages=[6]
  $ 2 взрослых, ребенок 2020 года рождения | $ adults=2 children_ages=[6]
  $ 2 взрослых, ребенку 3 годика | $ adults=2 children_ages=[3]
  $ 2 взрослых, дети 7 лет и 10 месяцев | $ adults=2 children_ages=[7,0]
  $ 2 взрослых, дочке 4, сыну 9 | $ adults=2 children_ages=[4,9]
  $ 2 взрослых, 4 звезды, ребенок 9 лет, до 9000 | $ adults=2 children_ages=[9] stars=[4] price_max=9000
  $ с женой и ребенком 5 лет, нужен детский бассейн и детская площадка | $ adults=2 children_ages=[5] hotel_amenities=[kids_pool,kid_friendly]
  $ с женой и ребенком 5 лет, чтобы ребенку было чем заняться | $ adults=2 children_ages=[5] hotel_amenities=[kid_friendly]
  $ с женой и ребенком 5 лет | $ adults=2 children_ages=[5] hotel_amenities=[kid_friendly]
  $ на двоих, для друга с женой | $ adults=2
  $ на двоих, юбилей мамы | $ adults=2
  $, романтические выходные с девушкой | $ adults=2
  $, нужен номер для директора | $ adults=1
  $, жить буду один, жена приедет позже | $ adults=1
  $, двое, недалеко от аквапарка | $ adults=2 hotel_amenities=[aquapark]
  $, двое, с высоким рейтингом, до 8 тысяч | $ adults=2 price_max=8000
  $, двое, с хорошими отзывами до 8000 | $ adults=2 price_max=8000
  отель в сочи с хорошими отзывами на двоих 10-14 сентября | $ adults=2
  отель в сочи с хорошим рейтингом 2 взрослых 10-14 сентября | $ adults=2
  отель в сочи 4 звезды 2 взрослых 10-14 сентября | $ adults=2 stars=[4]
  отель в сочи 10-14 сентября 4 звезды 2 чел рейтинг 9 до 7к | $ adults=2 stars=[4] min_rating=9 price_max=7000
  сочи 2 взрослых 10.09 на 4 ночи | $ adults=2
  сочи 10.09 4 ночи 2 взрослых | $ adults=2
  сочи, нас 2, 10-14 сентября | $ adults=2
  сочи на 2 10-14 сентября | $ adults=2
  сочи, двое, ребенку 5, 10-14 сентября | $ adults=2 children_ages=[5]
  сочи, 2 взрослых, дети 3 и 7, с 10 по 14 сентября | $ adults=2 children_ages=[3,7]
  сочи рейтинг от 8, 10-14 сентября, двое | $ adults=2 min_rating=8
  сочи рейтинг 8 10-14 сентября двое | $ adults=2 min_rating=8
  отель в сочи заезд 10 выезд 14 сентября двое | $ adults=2
  отель в сочи с 10-го по 14-е сентября двое | $ adults=2
  отель в сочи с 10ого по 14ое сентября двое | $ adults=2
  отель в сочи в сентябре с 10 по 14 двое | $ adults=2
  отель в сочи 10 – 14 сентября 2026 года двое | $ adults=2
  отель в сочи с четверга 10 сентября до понедельника двое | $ adults=2
  отель в сочи с 10 сентября, выезжаем 14-го, двое | $ adults=2
  отель в сочи до 14 сентября, заселение 10-го, двое | $ adults=2
`,
);

probe(
  "a hotel search with a value that the words do not give stops",
  ["отель в сочи 10-14 сентября", "hotels Сочи 09-10 09-14"],
  `
  $, двое, бюджет на отель 40000 за весь срок | $ adults=2 price_max=40000 | price_max=10000
  $, двое, можно невозвратный | $ adults=2 free_cancellation=true | drop free_cancellation
  $, двое, завтракать будем в кафе | $ adults=2 breakfast_included=true | drop breakfast_included
  $, двое, питание не нужно | $ adults=2 meals=[breakfast] | drop meals
  $, двое, без животных | $ adults=2 hotel_amenities=[pet_friendly] | drop hotel_amenities
  $, двое, собаку оставляем дома | $ adults=2 hotel_amenities=[pet_friendly] | drop hotel_amenities
  $, двое, мы без машины | $ adults=2 hotel_amenities=[parking] | drop hotel_amenities
  $, двое, парковка не нужна, приедем поездом | $ adults=2 hotel_amenities=[parking] | drop hotel_amenities
  $, двое, рядом с банком | $ adults=2 hotel_amenities=[banya] | drop hotel_amenities
  $, двое, русская кухня в ресторане | $ adults=2 room_amenities=[room_kitchen] | drop room_amenities
  $, двое, не хостел и не квартира | $ adults=2 hotel_types=[apartments] | drop hotel_types
  $, двое, хостелы не рассматриваем | $ adults=2 hotel_types=[hostel] | drop hotel_types
  хостел в сочи 10-14 сентября, двое | $ adults=2 hotel_types=[hotel] | hotel_types=hostel
  жилье в сочи 10-14 сентября, двое | $ adults=2 hotel_types=[hotel] | drop hotel_types
  Hotel in Sochi, 10-14 Sept, 2 adults, no hostels please | $ adults=2 hotel_types=[hostel] | drop hotel_types
  $ 2 взрослых, дочке 4, сыну 9 | $ adults=2 children_ages=[4,6] | children_ages=4,9
  $ с ребенком 5 лет | $ adults=2 children_ages=[5] | ask adults
  $, двое, рядом с аэропортом, вылет рано | $ adults=2 hotel_amenities=[transfer] | drop hotel_amenities
  $, двое, на 5 этаже | $ adults=2 stars=[5] | drop stars
  $, двое, 5 минут до моря | $ adults=2 stars=[5] | drop stars
  $, двое, 8 минут до моря | $ adults=2 min_rating=8 | drop min_rating
  $, двое, до 8 тысяч | $ adults=2 min_rating=8 | drop min_rating
`,
);
