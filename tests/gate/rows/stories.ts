import { probe } from "../probe.ts";

probe(
  "the story around a journey stops nothing",
  ["из москвы в казань 5 сентября", "Москва>Казань 09-05"],
  `
  мы с мужем давно хотели в казань, но всё не получалось. теперь решили: 5 сентября поездом из москвы | rail $ passengers=2
  хотела 5 сентября поехать из москвы в казань, но не знаю на чем, 6-го там встреча | multitransport $
  думали про купе, но не знаем цен, плацкарт жене не нравится. $ | rail $ seat_categories=[COMPARTMENT]
  обычно летаю аэрофлотом, посмотри его и s7. $ | avia $ carriers=[Аэрофлот,S7+Airlines]
  друг посоветовал купе, $, посмотри | rail $ seat_categories=[COMPARTMENT]
  коллега летит 5 сентября из москвы в казань, найди ему рейс, я полечу 7-го | avia $
  конференция 7 сентября, $, поезд | rail $
  экзамен 5 сентября вечером, еду из москвы в казань утром, результаты 9 сентября | rail $
  концерт 5 сентября в казани, билеты на него купил 10 августа, нужен поезд из москвы | rail $
  у меня отпуск с 1 по 14 сентября, хочу из москвы в казань 5-го | rail $
  $, хочу успеть к понедельнику | rail $
  $ потому что в понедельник на работу | rail $
  $, в воскресенье там забег | rail $
  $, в пятницу не могу | rail $
  в воскресенье марафон, поэтому $ | rail $
  $, кроме купе ничего не рассматриваю | rail $ seat_categories=[COMPARTMENT]
  $, ничего кроме прямых рейсов | avia $ direct_only=true
  $, никем кроме аэрофлота не летаю | avia $ carriers=[Аэрофлот]
  $, не летаю ничем кроме s7 | avia $ carriers=[S7+Airlines]
  $, плацкарта хватит | rail $ seat_categories=[RESERVED_SEAT]
  $, хватит и сидячего | rail $ seat_categories=[SEDENTARY]
  $, купе не важно верх или низ | rail $ seat_categories=[COMPARTMENT]
  $, все равно какой поезд главное купе | rail $ seat_categories=[COMPARTMENT]
  $, все равно купе возьму | rail $ seat_categories=[COMPARTMENT]
  $, пересадки выматывают | avia $ direct_only=true
  $, с ребенком пересадки это ад | avia $ direct_only=true
  $, пересадок не хотелось бы | avia $ direct_only=true
  $, не хочу возиться с пересадками | avia $ direct_only=true
  $, не хочется никаких стыковок | avia $ direct_only=true
  $, не готов бегать по пересадкам | avia $ direct_only=true
  $, 0 пересадок | avia $ direct_only=true
  $, без промежуточных посадок | avia $ direct_only=true
  $, с пересадками отпадает | avia $ direct_only=true
  Moscow to Kazan Sep 5, I can't stand layovers | avia $ direct_only=true
  Moscow to Kazan Sep 5, I don't want to deal with connections | avia $ direct_only=true
  Moscow to Kazan Sep 5, zero stops | avia $ direct_only=true
  Moscow to Kazan Sep 5, nothing except Aeroflot | avia $ carriers=[Аэрофлот]
  $, премию дали, могу потратить 8000 | rail $ price_max=8000
  $, от зарплаты осталось 3000 на билет | rail $ price_max=3000
  $, фирма оплачивает максимум 12000 | avia $ price_max=12000
  $, больше четырех тысяч не дам | rail $ price_max=4000
  $, от силы 3000 | rail $ price_max=3000
  $, всё что выше 5000 не показывай | rail $ price_max=5000
  $, плюс 5000 на билет есть | rail $ price_max=5000
  $, хочу сэкономить, поэтому эконом | avia $ service_class=Y
  $, лечу делать бизнес | avia $ service_class=Y
  $, премиум карта тинькофф | avia $ service_class=Y
  $, сын идет в 1 класс | avia $ service_class=Y
  были в казани, теперь из казани в уфу 5 сентября | rail Казань>Уфа 09-05
  у меня отпуск с 1 по 14 сентября, хочу улететь из москвы в сочи в первый день и вернуться в последний | avia Москва>Сочи 09-01 09-14
  паспорт получу 3 сентября, на следующий день лечу из москвы в минск | avia Москва>Минск 09-04
  работаю до пятницы, в субботу из москвы в казань | rail Москва>Казань 08-22
  в понедельник на работу, так что из казани в москву надо в воскресенье | rail Казань>Москва 08-23
  сегодня 19 августа, через 2 дня нужен поезд из москвы в казань | rail Москва>Казань 08-21
  до 5 сентября я занят, а 6-го из москвы в казань | rail Москва>Казань 09-06
  срок визы до 30 декабря, лечу из москвы в пекин 5 сентября | avia Москва>Пекин 09-05
  лечу из москвы в пекин 5 сентября, виза до 1 сентября 2027 | avia Москва>Пекин 09-05
`,
);

probe(
  "the story around a stay stops nothing",
  ["отель в сочи 10-14 сентября", "hotels Сочи 09-10 09-14"],
  `
  в прошлом году отдыхали в сочи, хотим туда же 10-14 сентября, вдвоем, а заодно заедем в адлер | $ adults=2
  отель в сочи с 10 сентября на 4 ночи, вдвоем, заезд до 12 | $ adults=2
  отель в сочи с 10 сентября на 4 ночи, вдвоем, до 8 за ночь | $ adults=2 price_max=8000
  отель в сочи с 10 сентября на 4 ночи, вдвоем, отмена до 5 сентября | $ adults=2 free_cancellation=true
  $, вдвоем, бесплатная отмена до 5 сентября | $ adults=2 free_cancellation=true
  $, вдвоем, у жены день рождения 12 сентября | $ adults=2
  $, вдвоем, в субботу у нас годовщина | $ adults=2
  отель в сочи с 10 сентября на 4 ночи вдвоем в субботу у нас годовщина | $ adults=2
  $, вдвоем, у меня трое детей но они остаются с бабушкой | $ adults=2
  $, вдвоем, наконец-то без ребенка | $ adults=2
  $, я одна, еду к сыну, ему 15 лет, он там в лагере | $ adults=1
  $, я одна, сыну 10 лет, он остается с папой | $ adults=1
  $, вдвоем с мужем, я на 6 месяце | $ adults=2
  $, вдвоем, женаты 10 лет | $ adults=2
  $, вдвоем, собаке 3 года | $ adults=2 hotel_amenities=[pets]
  $, вдвоем, отмечаем 5 лет | $ adults=2
  $, мы с подругой, у нее сын 5 лет, но он не едет | $ adults=2
  $, еду с мамой, папа не смог | $ adults=2
  $, я и коллега, каждому свой номер | $ adults=1
  $, 3 сотрудника | $ adults=3
  $, нас пятеро взрослых и двое детей 3 и 6 лет | $ adults=5 children_ages=[3,6]
  $, двое мужчин и одна женщина | $ adults=3
  $, я, жена, теща и тесть | $ adults=4
  $, наша семья: я, муж, двое сыновей 9 и 14 | $ adults=2 children_ages=[9,14]
  $, вдвоем, тихий, чтобы не у дороги, с парковкой | $ adults=2 hotel_amenities=[parking]
  $, вдвоем, завтрак хотелось бы но не критично | $ adults=2 breakfast_included=true
  $, вдвоем, главное бассейн остальное не важно | $ adults=2 hotel_amenities=[pool]
  $, вдвоем, с завтраком цена не важна | $ adults=2 breakfast_included=true
  $, вдвоем, с бассейном район без разницы | $ adults=2 hotel_amenities=[pool]
  $, вдвоем, с бассейном не важно каким | $ adults=2 hotel_amenities=[pool]
  $, вдвоем, с парковкой не обязательно бесплатной | $ adults=2 hotel_amenities=[parking]
  $, вдвоем, не важно какой главное с завтраком | $ adults=2 breakfast_included=true
  $, вдвоем, кроме завтрака ничего не нужно | $ adults=2 breakfast_included=true
  $, вдвоем, кроме бассейна нужна сауна | $ adults=2 hotel_amenities=[pool,sauna]
  $, вдвоем, завтрака хватит | $ adults=2 meals=[breakfast]
  $, вдвоем, жена не может без спортзала | $ adults=2 hotel_amenities=[fitness]
  $, вдвоем, мама на коляске, нужен лифт | $ adults=2 hotel_amenities=[accessible,elevator]
  $, вдвоем, не переношу жару, номер должен охлаждаться | $ adults=2 room_amenities=[air_conditioner]
  $, вдвоем, буду работать из номера | $ adults=2 room_amenities=[workspace]
  $, вдвоем, берем нашего четвероногого | $ adults=2 hotel_amenities=[pets]
  $, вдвоем, хотим сами готовить | $ adults=2 room_amenities=[room_kitchen]
  $, вдвоем, чтобы кормили три раза в день | $ adults=2 meals=[fullboard]
  $, вдвоем, чтобы можно было снять бронь без потери денег | $ adults=2 free_cancellation=true
`,
);

probe(
  "a value taken from the story and not from the request stops",
  ["из москвы в казань 5 сентября", "Москва>Казань 09-05"],
  `
  в прошлый раз брал плацкарт, теперь только купе, $ | rail $ seat_categories=[RESERVED_SEAT] | seat_categories=COMPARTMENT
  думал ехать 3 сентября, но теперь $ | rail Москва>Казань 09-03 | departure_date=09-05
  конференция 7 сентября, еду $ | rail Москва>Казань 09-07 | departure_date=09-05
  4 сентября не выйдет, так что $ | rail Москва>Казань 09-04 | departure_date=09-05
  сестра летала за 12000, а у меня максимум 8000, $ | avia $ price_max=12000 | price_max=8000
  подруга летит победой, а мне аэрофлот, $ | avia $ carriers=[Победа] | carriers=Аэрофлот
`,
);

probe(
  "a wish for the hotel may sound like a story",
  ["Нужен отель в Сочи с 10 по 14 сентября", "hotels Сочи 09-10 09-14"],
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
  "a wish for the journey may sound like a story",
  ["Нужен билет из Москвы в Казань на 5 сентября", "Москва>Казань 09-05"],
  `
  Сын оплатил купе, еду одна. $ | rail $ seat_categories=[COMPARTMENT]
  Контора раскошелилась на бизнес. $ | avia $ service_class=C
  Летал Аэрофлотом много раз, претензий нет. $ | avia $ carriers=[Аэрофлот]
  Накопил на купе. $ | rail $ seat_categories=[COMPARTMENT]
  Дорос до бизнес-класса, заработал. $ | avia $ service_class=C
  Премию дали, замахнулся на мягкий вагон. $ | rail $ seat_categories=[SOFT]
  У меня золотая карта Аэрофлота. $ | avia $ carriers=[Аэрофлот]
  Начальник летает бизнес-классом. Я его помощник, ищу ему рейс из Москвы в Казань на 5 сентября | avia $ service_class=C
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
  ["Нужен билет из Москвы в Казань на 5 сентября", "Москва>Казань 09-05"],
  `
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
  ["Нужен отель в Сочи с 10 по 14 сентября", "hotels Сочи 09-10 09-14"],
  `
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
  ["Нужен билет из Москвы в Казань на 5 сентября", "Москва>Казань 09-05"],
  `
  Купе в самый раз, а верхнюю полку, её не предлагайте. $ | rail $ seat_categories=[COMPARTMENT]
  Поезд из Москвы в Казань 5 сентября, фирменный дорогой, его не предлагай | multitransport $ modes=[railway]
  Аэрофлот из Москвы в Казань 5 сентября, есть утренний рейс, но его не хочу | avia $ carriers=[Аэрофлот]
  Аэрофлот подойдёт, а Победа подвела, с ними больше не полечу. $ | avia $ carriers=[Аэрофлот]
`,
);

probe(
  "a number in an aside is no argument",
  ["Нужен билет из Москвы в Казань на 5 сентября", "Москва>Казань 09-05"],
  `
  В прошлый раз ехал поездом 102. $ | rail $ train_numbers=[102] | drop train_numbers
  В прошлый раз ехал поездом 102. $, на тот же | rail $ train_numbers=[102]
  В прошлый раз ехал поездом 102. $, на него | rail $ train_numbers=[102]
  Друг едет поездом 102, а я к нему присоединюсь. $ | rail $ train_numbers=[102]
  я работаю в банке поезд 102 из москвы в казань 5 сентября. найди | rail $ train_numbers=[102]
  $, желательно № 318 | rail $ train_numbers=[318]
  $, поезд Волга № 318 | rail $ train_numbers=[318]
  Поезд из Москвы в Казань 5 сентября, ночной № 318 | rail $ train_numbers=[318]
  Аренда оплачена, билет 4000. $ | rail $ price_max=4000
  Взнос уплачен, могу 4000. $ | rail $ price_max=4000
  Начальник сказал до 9000 на билет, а отель до 5000. $ | rail $ price_max=9000
  $ до трёх тысяч, ой, и приехать до шести | rail $ price_max=3000
  В прошлом году ездили вчетвером. $ | rail $ passengers=4 | drop passengers
  В прошлом году ездили вчетвером. $, тем же составом | rail $ passengers=4
  В прошлом году ездили вчетвером. $, состав прежний | rail $ passengers=4
  Трое друзей рассказали про Казань и едут со мной. $ | rail $ passengers=4
  Там нас встретят двое друзей. $ | rail $ passengers=3 | ask passengers
  Собрались вчетвером. $ | rail $ passengers=4
  Соседка едет с нами, итого трое. $ | rail $ passengers=3
  $, я и двое знакомых | rail $ passengers=3
  $, два билета соседка и её муж | rail $ passengers=2
  Собирались впятером ещё весной, но поедем только теперь с сестрой и её детьми. $ | rail $ passengers=5
  Однажды жил в отеле пять звёзд. Нужен отель в Сочи с 10 по 14 сентября на одного | hotels Сочи 09-10 09-14 adults=1 stars=[5] | drop stars
`,
);

probe(
  "a place in an aside is no origin",
  ["Нужен билет из Москвы в Казань на 5 сентября", "Москва>Казань 09-05"],
  `
  Мама летит из Перми в Казань 5 сентября. Подскажите мне рейс | avia Пермь>Казань 09-05
  Мама летит из Перми в Казань 5 сентября, а я встречу. Нужен рейс | avia Пермь>Казань 09-05
  Мама летит из Перми. Нужен один билет в Казань на 5 сентября | avia Пермь>Казань 09-05
  Сын улетает из Перми, а я остаюсь. Нужен билет в Казань на 5 сентября | avia Пермь>Казань 09-05
  Соседка едет из Перми. Нужен билет в Казань на 5 сентября | rail Пермь>Казань 09-05
  Дочь живёт в Перми, я у неё. Найди мне поезд в Казань на 5 сентября | rail Пермь>Казань 09-05
  Дочь живёт в Перми. Найди мне поезд оттуда в Казань на 5 сентября | rail Пермь>Казань 09-05
  Дочь живёт в Перми. Найди мне поезд из Казани на 5 сентября | rail Казань>Пермь 09-05
  Я работаю в Перми. Найди мне поезд в Казань на 5 сентября | rail Пермь>Казань 09-05
  Прилетела из Перми в Казань на свадьбу. Нужен рейс обратно на 5 сентября | avia Казань>Пермь 09-05
  Живём в Перми, сейчас в Казани. Нужен поезд домой на 5 сентября | rail Казань>Пермь 09-05
  Живу в Перми, сейчас надо в Казань 5 сентября, обратно 9-го | rail Пермь>Казань 09-05; rail Казань>Пермь 09-09
  Хочу, чтобы мама приехала из Перми в Казань 5 сентября, обратно 9-го | rail Пермь>Казань 09-05; rail Казань>Пермь 09-09
  Место назначения: Казань, место отправления: Пермь. Поезд 5 сентября | rail Казань>Пермь 09-05 | origin=Пермь, destination=Казань
`,
);

probe(
  "the day of something else is no day of travel",
  ["Нужен билет из Москвы в Казань на 5 сентября", "Москва>Казань 09-05"],
  `
  Утренник у дочки 3 сентября. Лечу из Москвы в Казань 5 сентября | avia Москва>Казань 09-03 | departure_date=09-05
  Отель в Сочи с 10 по 14 сентября на двоих. Концерт у нас 12-го | hotels Сочи 09-10 09-12 adults=2 | check_out=09-14
  Лечу из Москвы в Казань 5 сентября, туда и обратно. Форум кончается 9-го | avia $ 09-09
  Лечу из Москвы в Казань 5 сентября. 9-го меня ждут дома | avia $ 09-09
  Лечу из Москвы в Казань 5 сентября. Командировка заканчивается 9-го | avia $ 09-09
  Лечу из Москвы в Казань 5 сентября. Либо 6-го, как получится | avia Москва>Казань 09-06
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
  ["Нужен билет из Москвы в Казань на 5 сентября", "Москва>Казань 09-05"],
  `
  Дочка окончила первый класс. $ | avia $ service_class=F | drop service_class
  Дочка окончила первый класс. $, первым классом | avia $ service_class=F
  За завтраком люблю посидеть подольше. Отель в Сочи с 10 по 14 сентября на двоих | hotels Сочи 09-10 09-14 adults=2 breakfast_included=true
  $, вылет до 2100 рублей | avia $ price_max=2100
  $, рейс 1945 | avia $ flight_numbers=["1945"]
`,
);
