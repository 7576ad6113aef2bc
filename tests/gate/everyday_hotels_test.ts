import { probe } from "./probe.ts";

const HOTEL = ["отель в сочи 10-14 сентября", "hotels Сочи 09-10 09-14"] as const;

probe(
  "a hotel search as people type it passes",
  HOTEL,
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
  $ 2 взрослых, сын первоклассник | $ adults=2 children_ages=[7]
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
  HOTEL,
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
