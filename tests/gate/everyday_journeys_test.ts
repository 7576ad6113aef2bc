import { probe } from "./probe.ts";

const TRIP = ["из москвы в казань 5 сентября", "Москва>Казань 09-05"] as const;

probe(
  "a journey as people type it passes",
  TRIP,
  `
  $, самолет не предлагай | multitransport $ modes=[railway,bus,etrain]
  $, в автобусе укачивает | multitransport $ modes=[avia,railway]
  $ что быстрее, поезд или самолет? | multitransport $ modes=[railway,avia] optimize_for=time
  $ электричкой или автобусом | multitransport $ modes=[etrain,bus]
  $ поездом, самолеты не люблю | multitransport $ modes=[railway]
  $, сидеть всю ночь не хочу | rail $ seat_categories=[RESERVED_SEAT,COMPARTMENT]
  $ нижнюю полку в купе | rail $ seat_categories=[COMPARTMENT]
  $ в спальном вагоне | rail $ seat_categories=[LUX]
  $ эконом-класс | avia $ service_class=Y
  $ не эконом, а бизнес | avia $ service_class=C
  $, хочу долететь с комфортом | avia $ service_class=Y
  $ эконом или бизнес | avia $ service_class=Y; avia $ service_class=C
  $, аэрофлот или россия | avia $ carriers=[Аэрофлот,Россия]
  $, а/к Россия | avia $ carriers=[Россия]
  $ смартавиа | avia $ carriers=[Smartavia]
  $ nordwind | avia $ carriers=[Северный+ветер]
  $ поезд РЖД | rail $ carriers=[ФПК]
  $, лучше без пересадки | avia $ direct_only=true
  $, только не с пересадками | avia $ direct_only=true
  $, с пересадкой не вариант | avia $ direct_only=true
  $, одним перелетом | avia $ direct_only=true
  $, чтоб сел и приехал | rail $ direct_only=true
  Moscow to Kazan Sep 5, no transfers | rail $ direct_only=true
  Moscow to Kazan Sep 5, without a transfer | rail $ direct_only=true
  Moscow to Kazan Sep 5, I'd rather not change trains | rail $ direct_only=true
  Moscow to Kazan Sep 5, flight SU1190 | avia $ flight_numbers=[SU1190]
  Moscow to Kazan Sep 5, train no. 24 | rail $ train_numbers=[024М]
  Moscow to Kazan Sep 5, second class sleeper | rail $ seat_categories=[COMPARTMENT]
  $, поезд номер 2 | rail $ train_numbers=[2]
  $, 50й поезд | rail $ train_numbers=[050Й]
  $, поезд 002 Й | rail $ train_numbers=[002Й]
  $, сапсан 754 | rail $ train_numbers=[754А]
  $, на 752-м сапсане | rail $ train_numbers=[752А]
  $, поезд 104В до 4000 | rail $ train_numbers=[104В] price_max=4000
  $, поезд 102К | rail $ train_numbers=[102К]
  $, маме 65 лет, билет ей | rail $ passengers=1
  $ нам с мужем | rail $ passengers=2
  $ для меня и коллеги | rail $ passengers=2
  $ пару билетов | rail $ passengers=2
  $ на 3-х человек | bus $ adults=3
  $ нас шестеро | bus $ adults=6
  $ нас трое взрослых | bus $ adults=3
  $ 2 взрослых + ребенок 5 лет | bus $ adults=2 children=1
  $ я и трое детей: 1, 5 и 13 лет | avia $ adults=2 children=1 infants=1
  $ с младенцем на руках | avia $ adults=1 infants=1
  $ двое взрослых и малыш до года | avia $ adults=2 infants=1
  $ двое взрослых и ребенок до 2 лет | avia $ adults=2 infants=1
  $ двое взрослых и ребенок до 12 лет | avia $ adults=2 children=1
  $ двое взрослых и малыш | avia $ adults=2 infants=1
  $ с женой и ребенком 2 лет | avia $ adults=2 children=1
  $, 2 взрослых, 1 детский билет | avia $ adults=2 children=1
  поезд москва казань 5 сентября до 15000 на всех, двое взрослых и ребенок 7 лет | rail $ passengers=2 price_max=5000
  $, обратно поеду поездом 10-го | avia $; rail Казань>Москва 09-10
  $ на 3 дня | avia $
  $, там пробуду до 9-го | avia $ 09-09
  $, пробуду там неделю | avia $ 09-12
  $, побуду четыре дня и назад | avia $ 09-09
  $, через неделю обратно | avia $ 09-12
  $, а через две недели домой | avia $ 09-19
  $, назад 10.09 | avia $ 09-10
  $, обратно числа десятого | avia $ 09-10
  $, обратно 10 или 11 | avia $ 09-11
  $, обратно вечером того же дня | avia $ 09-05
  $, утром туда, вечером обратно | avia $ 09-05
  $, утром туда, вечером обратно | rail $; rail Казань>Москва 09-05
  $, обратно в следующую субботу | avia $ 09-12
  $ и 10 сентября обратно | avia $ 09-10
  москва казань с 5 сентября по 10 октября | avia $ 10-10
  москва казань 5/09-10/09 | avia $ 09-10
  Moscow to Kazan leaving Sep 5 returning Sep 10 | avia $ 09-10
  Moscow to Kazan, out on the 5th of September and back on the 10th | avia $ 09-10
  Moscow to Kazan Sep 5 for a week | avia $ 09-12
  Moscow to Kazan Sep 5 for 3 people | rail $ passengers=3
  Moscow to Kazan Sep 5, 3 of us | rail $ passengers=3
  Moscow to Kazan Sep 5 with two friends | rail $ passengers=3
  Moscow to Kazan Sep 5, me plus one | rail $ passengers=2
  Moscow to Kazan Sep 5, x2 | rail $ passengers=2
  Moscow to Kazan Sep 5, couple with a baby | avia $ adults=2 infants=1
  Moscow to Kazan Sep 5, max 5 thousand rubles | rail $ price_max=5000
  Moscow to Kazan Sep 5, budget is five thousand | rail $ price_max=5000
  Moscow to Kazan Sep 5, up to twenty five hundred | rail $ price_max=2500
  Moscow to Kazan Sep 5, ₽4000 tops | rail $ price_max=4000
  Moscow to Kazan Sep 5, I hate flying | multitransport $ modes=[railway,bus]
  Moscow to Kazan Sep 5, by rail or road | multitransport $ modes=[railway,bus]
  $, бизнес | avia $ service_class=C
  $ в бизнесе до 60к | avia $ service_class=C price_max=60000
  $ до 5 тыщ рублей на человека, нас двое | rail $ passengers=2 price_max=5000
  $ 5000 руб максимум | rail $ price_max=5000
  $ не больше чем за 5 тыс | rail $ price_max=5000
  $ за 5000 или дешевле | rail $ price_max=5000
  $ <5000 | rail $ price_max=5000
  $ до 5 000 на двоих | rail $ price_max=5000 passengers=2
  $ до 1,5 тыс. рублей | bus $ price_max=1500
  $ до 1.2к | bus $ price_max=1200
  $ до 900р | bus $ price_max=900
  $ до 99 рублей | etrain $ price_max=99
  $ до двух тысяч пятисот | bus $ price_max=2500
  $ до пяти с половиной | rail $ price_max=5500
  $ до 3,5 | rail $ price_max=3500
  $ до пары тысяч | bus $ price_max=2000
  $ до ста тысяч | avia $ price_max=100000
  $ до 10 штук | avia $ price_max=10000
  $ до 5000 2 билета | rail $ price_max=5000 passengers=2
  $ нас 2 до 5000 | rail $ price_max=5000 passengers=2
  $ до 3000, если не найдется то до 4000 | rail $ price_max=3000; rail $ price_max=4000
  $ до 3000, а лучше до 2500 | rail $ price_max=2500
  $ плацкарт до 3000 или купе до 5000 | rail $ price_max=3000 seat_categories=[RESERVED_SEAT]; rail $ price_max=5000 seat_categories=[COMPARTMENT]
  $, извините за беспокойство, купе | rail $ seat_categories=[COMPARTMENT]
  $ купе, то есть не плацкарт | rail $ seat_categories=[COMPARTMENT]
  $ купе, плацкарт в крайнем случае | rail $ seat_categories=[COMPARTMENT,RESERVED_SEAT]
  $, купейный или св, не важно | rail $ seat_categories=[COMPARTMENT,LUX]
  $ купе или плацкарт не важно | rail $ seat_categories=[COMPARTMENT,RESERVED_SEAT]
  $ поезд или самолет без разницы | multitransport $ modes=[railway,avia]
  $ аэрофлот или s7 все равно | avia $ carriers=[Аэрофлот,S7]
  $ нет ли купе | rail $ seat_categories=[COMPARTMENT]
  $ не подскажете, есть купе? | rail $ seat_categories=[COMPARTMENT]
  $ не найдется ли прямого рейса | avia $ direct_only=true
  $ без пересадок и не победой | avia $ direct_only=true
  $ не победой и без пересадок | avia $ direct_only=true
  $ аэрофлотом без пересадок не рано | avia $ direct_only=true carriers=[Аэрофлот]
  $ прямой не дороже 8000 | avia $ direct_only=true
  $ прямой рейс не ночью | avia $ direct_only=true
  $ купе не у туалета | rail $ seat_categories=[COMPARTMENT]
  $ купе не хочу на верхней полке | rail $ seat_categories=[COMPARTMENT]
  $ аэрофлот багаж не нужен | avia $ carriers=[Аэрофлот]
  $ самолет не нужен багаж | multitransport $ modes=[avia]
  $ купе не надо белья | rail $ seat_categories=[COMPARTMENT]
  $ прямой рейс не дорого | avia $ direct_only=true
  $ бизнес дорого или нет | avia $ service_class=C
  $ сколько стоит св, дорого? | rail $ seat_categories=[LUX]
  $ на троих, но один не сможет | rail $ passengers=2
  $ с багажом 2 взрослых | avia $ adults=2
  $ электричка 300р | etrain $ price_max=300
  $ поезд 3000 максимум | rail $ price_max=3000
  $, поезд 700 | rail $ train_numbers=[700]
  $ ну 5000 максимум | rail $ price_max=5000
`,
);

probe(
  "a journey with a value that the words do not give stops",
  TRIP,
  `
  $, лететь не хочу | multitransport $ modes=[avia] | modes=railway,bus,etrain
  $, в автобусе укачивает | multitransport $ modes=[bus] | modes=avia,railway,etrain
  $ не купе, дорого | rail $ seat_categories=[COMPARTMENT] | seat_categories=SEDENTARY,RESERVED_SEAT,LUX,SOFT,SHARED
  $ купе дорого, давай плацкарт | rail $ seat_categories=[COMPARTMENT] | seat_categories=RESERVED_SEAT
  $ плацкарт терпеть не могу | rail $ seat_categories=[RESERVED_SEAT] | seat_categories=SEDENTARY,COMPARTMENT,LUX,SOFT,SHARED
  $ в плацкарте больше не поеду | rail $ seat_categories=[RESERVED_SEAT] | seat_categories=SEDENTARY,COMPARTMENT,LUX,SOFT,SHARED
  $ плацкарт — нет, только купе | rail $ seat_categories=[RESERVED_SEAT] | seat_categories=COMPARTMENT
  $ всё кроме сидячего | rail $ seat_categories=[SEDENTARY] | seat_categories=RESERVED_SEAT,COMPARTMENT,LUX,SOFT,SHARED
  $, еду со своей собакой | rail $ seat_categories=[LUX] | drop seat_categories
  $ только не бизнес | avia $ service_class=C | drop service_class
  $, хочу сэкономить | avia $ service_class=S | drop service_class
  $, хочу долететь с комфортом | avia $ service_class=C | drop service_class
  $, еду за премией | avia $ service_class=S | drop service_class
  $, победу не люблю | avia $ carriers=[Победа] | drop carriers
  $, чем угодно кроме S7 | avia $ carriers=[S7+Airlines] | drop carriers
  $, отель Аврора рядом | avia $ carriers=[Аэрофлот] | drop carriers
  $, прямой необязательно | avia $ direct_only=true | drop direct_only
  $, готов на пересадки | avia $ direct_only=true | drop direct_only
  $, хочу успеть на прямой эфир | avia $ direct_only=true | drop direct_only
  $, пересадки ок | avia $ direct_only=true | drop direct_only
  Moscow to Kazan Sep 5, doesn't have to be direct | avia $ direct_only=true | drop direct_only
  $, поезд в 21:40 | rail $ train_numbers=[2140] | drop train_numbers
  $, вагон 7 | rail $ train_numbers=[7] | drop train_numbers
  $, рейс в 10 утра | avia $ flight_numbers=[10] | drop flight_numbers
  $ багаж 23 кг | avia $ flight_numbers=[23] | drop flight_numbers
  $ багаж 2 места | avia $ adults=2 | drop adults
  $, 2 чемодана | avia $ adults=2 | drop adults
  $, после 6 вечера | rail $ passengers=6 | drop passengers
  $, ехать не больше 5 часов | rail $ passengers=5 | drop passengers
  $, обратно не надо | avia $ 09-10 | drop return_date
  $, обратно 10 октября | avia $ 09-10 | return_date=10-10
  Moscow to Kazan Sep 5, one-way | avia $ 09-12 | drop return_date
  Moscow to Kazan Sep 5, not Pobeda | avia $ carriers=[Победа] | drop carriers
  Moscow to Kazan Sep 5, any airline except Pobeda | avia $ carriers=[Победа] | drop carriers
  Moscow to Kazan Sep 5, it's my first trip | avia $ service_class=F | drop service_class
  Moscow to Kazan Sep 5, first flight of the day | avia $ service_class=F | drop service_class
  Moscow to Kazan Sep 5 for a business conference | avia $ service_class=C | drop service_class
  Moscow to Kazan Sep 5, going there for a business dinner | avia $ service_class=C | drop service_class
  $, открываю там бизнес | avia $ service_class=C | drop service_class
  $, бизнес-джет не по карману | avia $ service_class=C | drop service_class
  $, еду с классом | avia $ service_class=F | drop service_class
  $, сын идет в первый класс | avia $ service_class=F | drop service_class
  $, в прошлый раз брал за 3000 | rail $ price_max=3000 | drop price_max
  $, у меня 5000 бонусов | rail $ price_max=5000 | drop price_max
  $, 800 км | rail $ price_max=800 | drop price_max
  $, мой телефон 89161234567 | rail $ price_max=4567 | drop price_max
  $, заказ 4521 | rail $ price_max=4521 | drop price_max
  $, бюджет не 3000, а 5000 | rail $ price_max=3000 | price_max=5000
  $ до 3000. ой, перепутал, до 5000 | rail $ price_max=3000 | price_max=5000
  $ до 3000... ладно, пусть до 4000 | rail $ price_max=3000 | price_max=4000
  $ раньше ездил плацкартом, теперь хочу купе | rail $ seat_categories=[RESERVED_SEAT] | seat_categories=COMPARTMENT
  $ двухэтажный поезд | rail $ passengers=2 | drop passengers
  $ второй вагон | rail $ passengers=2 | drop passengers
  $ еду на 3 дня | rail $ passengers=3 | drop passengers
  $ к двум часам | rail $ passengers=2 | drop passengers
  $ в два часа дня | rail $ passengers=2 | drop passengers
  $ покажи 3 самых дешевых | rail $ passengers=3 | drop passengers
  $, еду к двум подругам | rail $ passengers=3 | drop passengers
  $, еду один, жена останется | rail $ passengers=2 | passengers=1
  $ на троих, хотя нет, брат не едет, вдвоем | rail $ passengers=3 | passengers=2
  $, нас двое, плюс собака | rail $ passengers=3 | passengers=2
`,
);
