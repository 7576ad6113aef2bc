import { probe } from "./probe.ts";

const TRIP = ["Нужен билет из Москвы в Казань на 5 сентября", "Москва>Казань 09-05"] as const;
const STAY = ["Нужен отель в Сочи с 10 по 14 сентября", "hotels Сочи 09-10 09-14"] as const;

probe(
  "a thing that an aside only tells of is no wish for the hotel",
  STAY,
  `
  Дочь ходит в бассейн по средам. $, еду одна | $ adults=1 hotel_amenities=[pool] | drop hotel_amenities
  Соседи построили сауну. $ на двоих | $ adults=2 hotel_amenities=[sauna] | drop hotel_amenities
  У соседки живут три кошки. $ на двоих | $ adults=2 hotel_amenities=[pets] | drop hotel_amenities
  Вчера купили холодильник, сидим без денег. $ на двоих | $ adults=2 room_amenities=[fridge] | drop room_amenities
  дома меняют лифт, $ на двоих | $ adults=2 hotel_amenities=[elevator] | drop hotel_amenities
  Продали дачу, гуляем. $ на двоих | $ adults=2 hotel_types=[cottagesandhouses] | drop hotel_types
  Нашу квартиру затопило. $ на двоих | $ adults=2 hotel_types=[apartments] | drop hotel_types
  Я работаю в фитнесе администратором. $ на одного | $ adults=1 hotel_amenities=[fitness] | drop hotel_amenities
  Еду устанавливать кондиционеры. $ на одного | $ adults=1 room_amenities=[air_conditioner] | drop room_amenities
  В детстве отдыхал в санатории. $ на одного | $ adults=1 hotel_types=[sanatorium] | drop hotel_types
  Гостил у тестя, там баня во дворе. $ на одного | $ adults=1 hotel_amenities=[banya] | drop hotel_amenities
  Машина постоит дома в гараже. $ на двоих | $ adults=2 hotel_amenities=[parking] | drop hotel_amenities
  I sell pools for a living. Need a hotel in Sochi, Sep 10-14, just me | $ adults=1 hotel_amenities=[pool] | drop hotel_amenities
  My sister runs a hostel. I need a place to stay in Sochi, Sep 10-14, just me | $ adults=1 hotel_types=[hostel] | drop hotel_types
`,
);

probe(
  "a wish for the hotel may sound like a story",
  STAY,
  `
  Дочь каждый день плавает в бассейне. $, едем с ней вдвоем | $ adults=2 hotel_amenities=[pool]
  Муж по утрам бегает в спортзал. $ на двоих | $ adults=2 hotel_amenities=[fitness]
  Муж по утрам ходит в спортзал. Я ищу отель в Сочи с 10 по 14 сентября для нас с мужем | $ adults=2 hotel_amenities=[fitness]
  Спину лечит бассейн. $ на одного | $ adults=1 hotel_amenities=[pool]
  У меня инсулин хранится в холодильнике. $ на одного | $ adults=1 room_amenities=[fridge]
  Денег осталось на хостел. $ на одного | $ adults=1 hotel_types=[hostel]
  Друзья хвалили тамошние санатории. $ на одного | $ adults=1 hotel_types=[sanatorium]
  В прошлом году жил в хостеле, было весело. $ на одного | $ adults=1 hotel_types=[hostel]
  Шеф часто отменяет поездки. $, еду один | $ adults=1 free_cancellation=true
  Сестра подкинула кота. $, еду один | $ adults=1 hotel_amenities=[pets]
  Parking is a priority. Hotel in Sochi, Sep 10-14, two adults | $ adults=2 hotel_amenities=[parking]
  Жена обожает баню. $ на двоих | $ adults=2 hotel_amenities=[banya]
  Врач прописал бассейн. $ на одного | $ adults=1 hotel_amenities=[pool]
  В прошлом году жили в апартаментах, понравилось. $ на двоих | $ adults=2 hotel_types=[apartments]
  В прошлом году жили с балконом. $ на двоих, хотим так же | $ adults=2 room_amenities=[balcony]
  В прошлый раз не было кондиционера. $ на двоих | $ adults=2 room_amenities=[air_conditioner]
  В прошлый раз сварились от жары. $ на двоих | $ adults=2 room_amenities=[air_conditioner]
  У соседей есть сауна, теперь и мы хотим. $ на двоих | $ adults=2 hotel_amenities=[sauna]
  Дома у меня кухня крошечная. $ на двоих, с кухней | $ adults=2 room_amenities=[room_kitchen]
  У меня собака. $ на одного | $ adults=1 hotel_amenities=[pets]
  Завели щенка. $ на двоих | $ adults=2 hotel_amenities=[pets]
  У нас машина, приедем на ней. $ на двоих | $ adults=2 hotel_amenities=[parking]
  Взяли напрокат машину, её негде оставить. $ на двоих | $ adults=2 hotel_amenities=[parking]
  $ на двоих. У нас одно условие: бассейн | $ adults=2 hotel_amenities=[pool]
  $ на двоих. Мой минимум: душ и вайфай | $ adults=2 hotel_amenities=[wifi]
  $ на двоих. Забыла про парковку | $ adults=2 hotel_amenities=[parking]
  $ на двоих. Забыл добавить: с балконом | $ adults=2 room_amenities=[balcony]
  $ на двоих. Остановились на апартаментах | $ adults=2 hotel_types=[apartments]
  $ на двоих. Обещал жене вид на море | $ adults=2 room_amenities=[sea_view]
  $ на двоих. Обещал жене джакузи | $ adults=2 hotel_amenities=[jacuzzi]
  $ на двоих, где у нас была бы своя кухня | $ adults=2 room_amenities=[room_kitchen]
  $ на двоих, у нас всегда номер с балконом | $ adults=2 room_amenities=[balcony]
  $ на одного, работаю через интернет | $ adults=1 hotel_amenities=[wifi]
  $ на одного. Мама переживает. Парковка, лифт | $ adults=1 hotel_amenities=[parking,elevator]
  $, я и мама, у мамы коляска | $ adults=2 hotel_amenities=[accessible]
  $, я еду с мамой. Мама с трудом ходит по лестницам | $ adults=2 hotel_amenities=[elevator]
  $, я с сыном 7 лет. Сын плавает в бассейне каждый день | $ adults=1 children_ages=[7] hotel_amenities=[pool]
  Hotel in Sochi, Sep 10-14, two adults. Our dog travels everywhere | $ adults=2 hotel_amenities=[pets]
  Hotel in Sochi, Sep 10-14, two adults, air conditioned, equipped kitchen | $ adults=2 room_amenities=[room_kitchen,air_conditioner]
  Hotel in Sochi, Sep 10-14, two adults, a pool for our mornings | $ adults=2 hotel_amenities=[pool]
`,
);

probe(
  "a thing that an aside only tells of is no wish for the journey",
  TRIP,
  `
  Климат у нас мягкий. $ | rail $ seat_categories=[SOFT] | drop seat_categories
  Характер у меня прямой. $ | avia $ direct_only=true | drop direct_only
  Работаю водителем автобуса. $ | multitransport $ modes=[bus] | drop modes
  В молодости ездил в плацкарте. $ | rail $ seat_categories=[RESERVED_SEAT] | drop seat_categories
  Брат работает пилотом в Аэрофлоте. Мне нужен рейс из Москвы в Казань 5 сентября | avia $ carriers=[Аэрофлот] | drop carriers
  Сосед летает бизнес-классом. $ | avia $ service_class=C | drop service_class
`,
);

probe(
  "a wish for the journey may sound like a story",
  TRIP,
  `
  Сын оплатил купе, еду одна. $ | rail $ seat_categories=[COMPARTMENT]
  Контора раскошелилась на бизнес. $ | avia $ service_class=C
  Летал Аэрофлотом много раз, претензий нет. $ | avia $ carriers=[Аэрофлот]
  Накопил на купе. $ | rail $ seat_categories=[COMPARTMENT]
  Дорос до бизнес-класса, заработал. $ | avia $ service_class=C
  Премию дали, замахнулся на мягкий вагон. $ | rail $ seat_categories=[SOFT]
  У меня золотая карта Аэрофлота. $ | avia $ carriers=[Аэрофлот]
  Начальник летает бизнес-классом. Я его помощник, ищу ему рейс из Москвы в Казань на 5 сентября | avia $ service_class=C
  Мама поедет в купе. Я ищу билет из Москвы в Казань на 5 сентября | rail $ seat_categories=[COMPARTMENT]
  Коллега летит Аэрофлотом, мне с ним. $ | avia $ carriers=[Аэрофлот]
  Всю жизнь летал Аэрофлотом, менять не собираюсь. $ | avia $ carriers=[Аэрофлот]
  В прошлый раз летел с пересадкой и потерял чемодан. $ | avia $ direct_only=true
  $. Мой выбор Победа | avia $ carriers=[Победа]
  $, от дома до дома прямой | rail $ direct_only=true
  $, из дома на вокзал и в купе | rail $ seat_categories=[COMPARTMENT]
  $. Собака остаётся дома, так что плацкарт | rail $ seat_categories=[RESERVED_SEAT]
  $, жена дома а я в плацкарте | rail $ seat_categories=[RESERVED_SEAT]
`,
);

probe(
  "a request for everything overrules what was told before it",
  TRIP,
  `
  Вчера забыл зонт в электричке. Покажи все способы добраться из Москвы в Казань 5 сентября | multitransport $ modes=[etrain] | drop modes
  Я полжизни провёл в купе. Покажи все поезда из Москвы в Казань 5 сентября | rail $ seat_categories=[COMPARTMENT] | drop seat_categories
  Я пишу статью про хостелы. Нужно любое жильё в Сочи с 10 по 14 сентября на одного | hotels Сочи 09-10 09-14 adults=1 hotel_types=[hostel] | drop hotel_types
  Я еду в купе. Покажи все поезда из Москвы в Казань 5 сентября | rail $ seat_categories=[COMPARTMENT]
  Я за купе. Покажи все поезда из Москвы в Казань 5 сентября | rail $ seat_categories=[COMPARTMENT]
  Я накопил на бизнес-класс. Покажи все рейсы из Москвы в Казань 5 сентября | avia $ service_class=C
  Жена выиграла билет Аэрофлота. Покажи все рейсы этой компании из Москвы в Казань 5 сентября | avia $ carriers=[Аэрофлот]
  Мы путешествуем с котом. Любой отель в Сочи с 10 по 14 сентября на двоих | hotels Сочи 09-10 09-14 adults=2 hotel_amenities=[pets]
  Я без бассейна не могу. В остальном любой отель в Сочи с 10 по 14 сентября на одного | hotels Сочи 09-10 09-14 adults=1 hotel_amenities=[pool]
  Вчера в автобусе чуть не умер. Какие вообще есть способы добраться из Москвы в Казань 5 сентября | multitransport $ modes=[railway,avia]
  В прошлом году в автобусе украли сумку. $ | multitransport $ modes=[railway,avia,etrain]
`,
);

probe(
  "a story with no punctuation ends where the request begins",
  STAY,
  `
  телевизор дома выключила ключи консьержу отдала всё собрано гостиница в сочи с десятого по четырнадцатое сентября на одного | $ adults=1 room_amenities=[tv] | drop room_amenities
  вчера наконец сдал проект очень устал от всех этих людей с бассейном отель в сочи с десятого по четырнадцатое сентября на одного | $ adults=1 hotel_amenities=[pool]
  дали отпуск сочи с десятого по четырнадцатое сентября на одного бассейн и парковка найди пожалуйста что нибудь | $ adults=1 hotel_amenities=[pool,parking]
  у меня отпуск с десятого по четырнадцатое сентября бассейн сауна парковка отель в сочи на одного человека | $ adults=1 hotel_amenities=[pool,sauna]
  у нас годовщина сочи с десятого по четырнадцатое сентября двое взрослых джакузи балкон посмотри что есть | $ adults=2 hotel_amenities=[jacuzzi]
  Получил отпуск, Сочи 10-14 сентября, на одного, бассейн решает. Найди отель | $ adults=1 hotel_amenities=[pool]
  Сочи 10-14 сентября на одного, парковка входит в цену. Найди отель | $ adults=1 hotel_amenities=[parking]
  Отель в Сочи 10-14 сентября на одного, бассейн как дома, в номере кухня | $ adults=1 room_amenities=[room_kitchen]
  $ на одного. Дома привычен к кондиционеру | $ adults=1 room_amenities=[air_conditioner]
  $ на одного. Буду готовить домашнюю еду на кухне | $ adults=1 room_amenities=[room_kitchen]
  $ на двоих, с домашним питомцем и парковкой | $ adults=2 hotel_amenities=[pets,parking]
  $ на двоих, свежий ремонт и балкон | $ adults=2 room_amenities=[balcony]
  $ на двоих, гостевые дома и апартаменты | $ adults=2 hotel_types=[guesthouse,apartments]
  $ на двоих, домашние завтраки | $ adults=2 breakfast_included=true
  $ на двоих, рядом с офисом, в офисе нет душа | $ adults=2 room_amenities=[private_bath]
`,
);

probe(
  "a thing that opens a sentence may be refused by a pronoun",
  TRIP,
  `
  Победа потеряла мой чемодан, с ними больше не полечу. $ | avia $ carriers=[Победа] | drop carriers
  Плацкарт я знаю хорошо, его не предлагайте. $ | rail $ seat_categories=[RESERVED_SEAT] | seat_categories=SEDENTARY,COMPARTMENT,LUX,SOFT,SHARED
  Купе в самый раз, а верхнюю полку, её не предлагайте. $ | rail $ seat_categories=[COMPARTMENT]
  Поезд из Москвы в Казань 5 сентября, фирменный дорогой, его не предлагай | multitransport $ modes=[railway]
  Аэрофлот из Москвы в Казань 5 сентября, есть утренний рейс, но его не хочу | avia $ carriers=[Аэрофлот]
  Аэрофлот подойдёт, а Победа подвела, с ними больше не полечу. $ | avia $ carriers=[Аэрофлот]
`,
);

probe(
  "a number in an aside is no argument",
  TRIP,
  `
  Лежал в палате 214, выписали. $ | rail $ train_numbers=[214] | drop train_numbers
  $, по договору № 318 | rail $ train_numbers=[318] | drop train_numbers
  На старте мне выдали 127. $ | rail $ train_numbers=[127] | drop train_numbers
  В прошлый раз ехал поездом 102. $ | rail $ train_numbers=[102] | drop train_numbers
  В прошлый раз ехал поездом 102. $, на тот же | rail $ train_numbers=[102]
  В прошлый раз ехал поездом 102. $, на него | rail $ train_numbers=[102]
  Друг едет поездом 102, а я к нему присоединюсь. $ | rail $ train_numbers=[102]
  я работаю в банке поезд 102 из москвы в казань 5 сентября. найди | rail $ train_numbers=[102]
  $, желательно № 318 | rail $ train_numbers=[318]
  $, поезд Волга № 318 | rail $ train_numbers=[318]
  Поезд из Москвы в Казань 5 сентября, ночной № 318 | rail $ train_numbers=[318]
  Госпошлина, 4000 рублей, уже уплачена. $ | rail $ price_max=4000 | drop price_max
  Аренда оплачена, билет 4000. $ | rail $ price_max=4000
  Взнос уплачен, могу 4000. $ | rail $ price_max=4000
  Раньше давали 9000, но урезали до 6000. $ | rail $ price_max=9000 | price_max=6000
  Начальник сказал до 9000 на билет, а отель до 5000. $ | rail $ price_max=9000
  $ до трёх тысяч, нет, давай до шести | rail $ price_max=3000 | price_max=6000
  $ до трёх тысяч, ой, и приехать до шести | rail $ price_max=3000
  В прошлом году ездили вчетвером. $ | rail $ passengers=4 | drop passengers
  В прошлом году ездили вчетвером. $, тем же составом | rail $ passengers=4
  В прошлом году ездили вчетвером. $, состав прежний | rail $ passengers=4
  Трое друзей рассказали про Казань. $ | rail $ passengers=3 | drop passengers
  Трое друзей рассказали про Казань и едут со мной. $ | rail $ passengers=4
  Там нас встретят двое друзей. $ | rail $ passengers=3 | drop passengers
  Собрались вчетвером. $ | rail $ passengers=4
  Соседка едет с нами, итого трое. $ | rail $ passengers=3
  $, я и двое знакомых | rail $ passengers=3
  $, два билета соседка и её муж | rail $ passengers=2
  Собирались впятером, но остались мы с сестрой. $ | rail $ passengers=5 | passengers=2
  Собирались впятером ещё весной, но поедем только теперь с сестрой и её детьми. $ | rail $ passengers=5
  Однажды жил в отеле пять звёзд. Нужен отель в Сочи с 10 по 14 сентября на одного | hotels Сочи 09-10 09-14 adults=1 stars=[5] | drop stars
  Ни разу не жил в пяти звёздах. Нужен отель в Сочи с 10 по 14 сентября на одного | hotels Сочи 09-10 09-14 adults=1 stars=[5]
`,
);

probe(
  "a place in an aside is no origin",
  TRIP,
  `
  Брат приедет из Перми своим ходом. А мне нужен поезд в Казань 5 сентября | rail Пермь>Казань 09-05 | ask origin
  Дочь работает в Перми. Найди мне поезд в Казань на 5 сентября | rail Пермь>Казань 09-05 | ask origin
  Приятель из Перми женится в Казани. Найди мне туда поезд на 5 сентября | rail Пермь>Казань 09-05 | ask origin
  Мама летит из Перми в Казань 5 сентября. Подскажите мне рейс | avia Пермь>Казань 09-05
  Мама летит из Перми в Казань 5 сентября, а я встречу. Нужен рейс | avia Пермь>Казань 09-05
  Мама летит из Перми. Нужен один билет в Казань на 5 сентября | avia Пермь>Казань 09-05
  Сын улетает из Перми, а я остаюсь. Нужен билет в Казань на 5 сентября | avia Пермь>Казань 09-05
  Соседка едет из Перми. Нужен билет в Казань на 5 сентября | rail Пермь>Казань 09-05
  Дочь живёт в Перми, я у неё. Найди мне поезд в Казань на 5 сентября | rail Пермь>Казань 09-05
  Дочь живёт в Перми. Найди мне поезд оттуда в Казань на 5 сентября | rail Пермь>Казань 09-05
  Дочь живёт в Перми. Найди мне поезд из Казани на 5 сентября | rail Казань>Пермь 09-05
  Я работаю в Перми. Найди мне поезд в Казань на 5 сентября | rail Пермь>Казань 09-05
  Прилетела из Перми в Казань на свадьбу. Нужен рейс обратно на 5 сентября | avia Пермь>Казань 09-05 | origin=Казань, destination=Пермь
  Прилетела из Перми в Казань на свадьбу. Нужен рейс обратно на 5 сентября | avia Казань>Пермь 09-05
  Живём в Перми, сейчас в Казани. Нужен поезд домой на 5 сентября | rail Пермь>Казань 09-05 | origin=Казань, destination=Пермь
  Живём в Перми, сейчас в Казани. Нужен поезд домой на 5 сентября | rail Казань>Пермь 09-05
  Живу в Перми, сейчас надо в Казань 5 сентября, обратно 9-го | rail Пермь>Казань 09-05; rail Казань>Пермь 09-09
  Хочу, чтобы мама приехала из Перми в Казань 5 сентября, обратно 9-го | rail Пермь>Казань 09-05; rail Казань>Пермь 09-09
  Место назначения: Казань, место отправления: Пермь. Поезд 5 сентября | rail Казань>Пермь 09-05 | origin=Пермь, destination=Казань
`,
);

probe(
  "the day of something else is no day of travel",
  TRIP,
  `
  Визу дают 3 сентября, когда полечу, ещё не решил. Нужен рейс из Москвы в Казань | avia Москва>Казань 09-03 | ask departure_date
  Утренник у дочки 3 сентября. Лечу из Москвы в Казань 5 сентября | avia Москва>Казань 09-03 | departure_date=09-05
  Лечу из Москвы в Казань 5 сентября. 9-го у сестры крестины | avia $ 09-09 | drop return_date
  Лечу из Москвы в Казань 5 сентября, когда обратно, не знаю. 9-го у меня зарплата | avia $ 09-09 | ask return_date
  Лечу из Москвы в Казань 5 сентября. Обратный купит фирма, его не ищите. Форум идёт до 9 сентября | avia $ 09-09 | drop return_date
  Отель в Сочи с 10 по 14 сентября на двоих. Концерт у нас 12-го | hotels Сочи 09-10 09-12 adults=2 | check_out=09-14
  Лечу из Москвы в Казань 5 сентября, туда и обратно. Форум кончается 9-го | avia $ 09-09
  Лечу из Москвы в Казань 5 сентября. 9-го меня ждут дома | avia $ 09-09
  Лечу из Москвы в Казань 5 сентября. Командировка заканчивается 9-го | avia $ 09-09
  Лечу из Москвы в Казань 5 сентября. Либо 6-го, как получится | avia Москва>Казань 09-06
  Лечу из Москвы в Казань 5 сентября. 6-е меня устраивает не меньше | avia Москва>Казань 09-06
  Лечу из Москвы в Казань 5 сентября. У жены выходит 6-го | avia Москва>Казань 09-06
  Поезд из Москвы в Казань 5 сентября. Второй уходит 7-го | rail Москва>Казань 09-07
  Отпуск начинается 5 сентября, когда обратно, не знаю. Нужен рейс из Москвы в Казань | avia $
  Концерт 5 сентября, когда начало, не знаю. Нужен поезд из Москвы в Казань на этот день | rail $
  Отель в Сочи с 10 сентября на двоих. Конференция заканчивается 14-го | hotels Сочи 09-10 09-14 adults=2
  Учёба у меня начинается 20 сентября. Домой из Москвы в Казань нужен поезд 5 сентября | rail $
  Поезд из Москвы в Казань не раньше 5 сентября, крайний срок 7 сентября | rail $
  Начальник сказал ехать 5 сентября, но встреча 7 сентября. Поезд из Москвы в Казань | rail $
  Встречу назначили на понедельник. Выезжаю завтра из Москвы в Казань | rail Москва>Казань 08-20
`,
);

probe(
  "a year at school, a meal in progress and a time of day are no filters",
  TRIP,
  `
  Дочка окончила первый класс. $ | avia $ service_class=F | drop service_class
  Дочка окончила первый класс. $, первым классом | avia $ service_class=F
  Пишу вам за завтраком. Отель в Сочи с 10 по 14 сентября на двоих | hotels Сочи 09-10 09-14 adults=2 breakfast_included=true | drop breakfast_included
  За завтраком люблю посидеть подольше. Отель в Сочи с 10 по 14 сентября на двоих | hotels Сочи 09-10 09-14 adults=2 breakfast_included=true
  $, отправление после 1945 | avia $ flight_numbers=["1945"] | drop flight_numbers
  $, не позже 2100 | avia $ price_max=2100 | drop price_max
  $, вылет до 2100 рублей | avia $ price_max=2100
  $, рейс 1945 | avia $ flight_numbers=["1945"]
`,
);
