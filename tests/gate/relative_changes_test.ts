import { probe } from "./probe.ts";

const ROUTE = ["из москвы в казань", "Москва>Казань"] as const;
const HOTEL = ["отель в сочи 10-14 сентября на двоих", "hotels Сочи"] as const;

probe(
  "a date with no punctuation",
  ROUTE,
  `
  $ 0710 | rail $ 10-07
  $ 0710 | rail $ 10-08 | departure_date=10-07
  $ 2110 | rail $ 10-21
  $ 21 10 | rail $ 10-21
  $ 211026 | rail $ 10-21
  $ до 2110 | rail $ 10-21 | ask departure_date
  $ рейс su 1210 | avia $ 10-12 | ask departure_date
  $ 5 сентября, 1510 | rail $ 09-05 price_max=1510
  `,
);

probe(
  "a day counted from another",
  ROUTE,
  `
  $ за три дня до нового года | rail $ 12-29
  $ за три дня до нового года | rail $ 12-28
  $ за три дня до нового года | rail $ 12-20 | departure_date=12-29
  $ накануне 4 ноября | rail $ 11-04 | departure_date=11-03
  $ через два дня после рождества | rail $ 2027-01-09
  $ three days before October 10 | rail $ 10-07
  $ the Monday after next | rail $ 08-31
  форум 6-8 октября, $ накануне | rail $ 10-05
  защита 9 октября, $, приеду за пару дней | rail $ 10-07
  $ в ночь на 5 сентября | rail $ 09-04
  $ 5 сентября // а днём раньше или позже? | rail $ 09-06
  $ 5 сентября // опаздываю, давай на 6-е | rail $ 09-05 | departure_date=09-06
  $ 5 сентября, погощу неделю | rail Казань>Москва 09-12
  $ дня через три | rail $ 08-22
  защита 9 октября, $, прилечу дня за два | avia $ 10-07
  $ on Friday // sorry, the Friday after | rail $ 08-30 | departure_date=08-28
  $ 5 сентября на концерт, без ночёвки, и обратно | avia $ 09-05 09-05 | conflict return_date
  $ 4 сентября // обратно после выходных, во вторник | avia $ 09-04 09-08
  $ 4 сентября // назад утром следующего дня | avia $ 09-04 09-05
  $ 2 января, обратно после каникул, 11-го | avia $ 2027-01-02 2027-01-09 | return_date=2027-01-11
  праздник 4 ноября, $ вылет 1 ноября, назад в сам праздник | avia $ 11-01 11-04
  у сестры роды 12 октября, $ поеду 9 октября | rail $ 10-14 | departure_date=10-09
  $ 5 сентября // назад 12-го // нет, 14-го | avia $ 09-05 09-14
  $ 5 сентября // назад 12-го // нет, 14-го | avia $ 09-05 09-12 | return_date=09-14
  $ 5 сентября // назад 12-го // нет, вылетаем 7-го | avia $ 09-07 09-12
  $ в первые выходные октября, в воскресенье | rail $ 10-04
  $ в первые выходные октября | rail $ 10-03 | ask departure_date
  $ на следующие выходные, в пятницу | rail $ 08-28
  $ в ноябре // с 6 по 9 | avia $ 09-06 | departure_date=11-06
  $ 5 сентября // ой, наоборот, из казани в москву | rail $ 09-05 | origin=Казань, destination=Москва
  почём сейчас $ 5 сентября | avia $ 09-05 09-12 | drop return_date
  $ на январские, 3-го | rail $ 2027-01-03
  $ на новый год, 30-го | rail $ 12-30
  $ 5 сентября // нет, на другую дату | rail $ 09-06 | ask departure_date
  `,
);

probe(
  "a later turn changes the request by an amount",
  HOTEL,
  `
  $ // передвинь на две недели | $ 09-24 09-28 adults=2
  $ // postpone it by three days | $ 09-13 09-17 adults=2
  $ // перенеси на 20 сентября на три дня | $ 09-20 09-23 adults=2
  $ // выезд на два дня позже | $ 09-10 09-16 adults=2
  отель в сочи на двоих с 20 сентября до конца месяца | $ 09-20 09-30 adults=2
  $, 4 звезды // можно на звезду ниже | $ 09-10 09-14 adults=2 stars=[3]
  на двоих две ночи в анапе с 8 сентября, затем четыре в сочи | $ 09-10 09-14 adults=2
  $ // two extra nights please | $ 09-10 09-16 adults=2
  $ до 5000 // увеличь лимит на полторы тысячи | $ 09-10 09-14 adults=2 price_max=6500
  $ до 5000 // увеличь лимит до 7000 | $ 09-10 09-14 adults=2 price_max=12000 | price_max=7000
  $ до 5000 // можно в два раза дороже | $ 09-10 09-14 adults=2 price_max=10000
  $ до 5000 // забудь про бюджет | $ 09-10 09-14 adults=2 price_max=5000 | drop price_max
  $ // с нами напросился Гоша | $ 09-10 09-14 adults=3
  $ // my brother is joining | $ 09-10 09-14 adults=5 | adults=3
  `,
);

probe(
  "people who are listed by name, and an age about to change",
  ["отель в сочи 10-14 сентября", "hotels Сочи 09-10 09-14"],
  `
  $, поедем я, Игорь, Оля и Света | $ adults=4
  $, гид и четыре паломника | $ adults=5
  $, нас две семьи | $ adults=4
  $, я и три коллеги | $ adults=3 | adults=4
  $, я и попугай | $ adults=1
  $, для меня и переводчика | $ adults=2
  $, двое взрослых и сын 4 лет // ой, ему же пять стало | $ adults=2 children_ages=[5]
  $, я и дочка 8 лет | $ adults=3 children_ages=[8] | adults=1
  $, четыре подруги | $ adults=2 | adults=4
  $, Kate and I | $ adults=2
  $, я и Оля | $ adults=4 | ask adults
  $, двое взрослых, дочке почти семь | $ adults=2 children_ages=[6]
  $, двое взрослых, дочке семь | $ adults=2 children_ages=[6] | children_ages=7
  `,
);

probe(
  "a later turn puts another city for one end",
  ["поезд москва казань 5 сентября", "09-05"],
  `
  $ // нет, лучше в уфу | rail Москва>Казань $ | destination=Уфа
  $ // нет, лучше в уфу | rail Москва>Уфа $
  $ // а в уфу? | rail Москва>Казань $
  $ // отель лучше в уфе | rail Москва>Казань $
  `,
);
