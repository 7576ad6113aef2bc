import { probe } from "./probe.ts";

const TRAIN = ["поезд из москвы в казань 5 сентября", "rail Москва>Казань"] as const;
const HOTEL = ["отель в казани 10-12 сентября", "hotels Казань 09-10 09-12"] as const;

probe(
  "a later turn overrides an earlier one where they disagree",
  TRAIN,
  `
  $ // давай лучше 6-го | $ 09-06
  $ // давай лучше 6-го | $ 09-05 | departure_date=09-06
  $ // 7 сентября | $ 09-05 | departure_date=09-07
  $ // на день позже | $ 09-06
  $ // а 6-го? | $ 09-05; $ 09-06
  $ // а на следующий день? | $ 09-06
  $ // а в понедельник? | $ 09-07
  $ // и обратно 8-го | $ 09-05; rail Казань>Москва 09-08
  $ // обратно через три дня | rail Казань>Москва 09-08
  $ // теперь отель с 6 по 8 на одного | $ 09-05; hotels Казань 09-06 09-08 adults=1
  $ // теперь из казани в уфу 9-го | $ 09-05; rail Казань>Уфа 09-09
  $ // а самолетом? | avia Москва>Казань 09-05
  $ // а если из твери? | rail Тверь>Казань 09-05
  $ // спасибо, завтра куплю | $ 09-05
  $ до 3000 // можно до 5000 | $ 09-05 price_max=3000 | price_max=5000
  $ до 3000 // цена не важна | $ 09-05 price_max=3000 | drop price_max
  $ до 3000 // и отель до 9000 | $ 09-05 price_max=3000
  $ до 3000 // и отель там на 2 ночи на одного | hotels Казань 09-05 09-07 adults=1 price_max=3000 | drop price_max
  $ купе // давай плацкарт | $ 09-05 seat_categories=[COMPARTMENT] | seat_categories=RESERVED_SEAT
  $ купе // а плацкарт есть? | $ 09-05 seat_categories=[COMPARTMENT,RESERVED_SEAT]
  $ купе // любой вагон | $ 09-05 seat_categories=[COMPARTMENT] | drop seat_categories
  $ без пересадок // можно и с пересадкой | $ 09-05 direct_only=true | drop direct_only
  $ купе до 3000 // убери фильтры | $ 09-05 price_max=3000 | drop price_max
`,
);

probe(
  "a short reply answers our own question",
  HOTEL,
  `
  $ // ?adults 2 | $ adults=2
  $ // ?adults 2 | $ adults=3 | adults=2
  $ // ?adults двое | $ adults=2
  $ // ?adults один | $ adults=1
  $ // ?adults я | $ adults=1
  $ // 2 | $ adults=2
  $ // ?adults да | $ adults=2
  $ // ?adults не знаю | $ adults=2 | ask adults
  $ // ?adults 2 и ребенок 5 лет | $ adults=2 children_ages=[5]
  $ с женой и двумя детьми // ?children_ages 5 и 8 | $ adults=2 children_ages=[5,8]
  $ с женой и ребенком // ?children_ages 7 | $ adults=2 children_ages=[7]
  $ с женой и ребенком // ?children_ages 7 | $ adults=2 children_ages=[5] | children_ages=7
  $ на двоих // с нами еще мама | $ adults=3
  $ на двоих // и ребенок 4 года | $ adults=2 children_ages=[4]
  $ на двоих // и ребенок 4 года | $ adults=2 | children_ages=4
  $ с женой // жена не поедет | $ adults=1
  $ на двоих // нас будет трое | $ adults=2 | adults=3
  $ на двоих с бассейном // бассейн не нужен | $ adults=2 hotel_amenities=[pool] | drop hotel_amenities
  $ на двоих с бассейном // и с парковкой | $ adults=2 hotel_amenities=[pool,parking]
  $ на двоих // давай на 3 ночи | hotels Казань 09-10 09-13 adults=2
  $ на двоих // продли до 14-го | hotels Казань 09-10 09-14 adults=2
  $ на двоих // продли на день | hotels Казань 09-10 09-13 adults=2
  $ на двоих // сдвинь на день позже | hotels Казань 09-11 09-13 adults=2
  отель в казани с 10 сентября на двоих // ?check_out 12 | $ adults=2
  отель в казани с 10 сентября на двоих // ?check_out 2 | $ adults=2
  отель в казани с 10 сентября на двоих // ?check_out две ночи | $ adults=2
  отель в казани // ?check_in,check_out,adults 10-12 сентября, 2 | $ adults=2
  отель в казани с 15 по 12 сентября на двоих // ?check_out с 10 по 12 | $ adults=2
  отель в казани с 15 по 12 сентября на двоих // ?check_out до 17 | hotels Казань 09-15 09-17 adults=2
`,
);

probe(
  "a reply settles a date that we asked about",
  TRAIN,
  `
  поезд из москвы в казань // ?departure_date 25 | $ 08-25
  поезд из москвы в казань // ?departure_date завтра | $ 08-20
  поезд из москвы в казань // ?departure_date любой день | $ 08-27
  поезд из москвы в казань в октябре // ?departure_date 12 | $ 10-12
  поезд из москвы в казань на следующих выходных // ?departure_date в субботу | $ 08-29
  $ в пятницу // ?departure_date 5-го | $ 09-05
  $ в пятницу // ?departure_date в пятницу | $ 09-04
  $ в пятницу // ?departure_date в пятницу | $ 09-05 | departure_date=09-04
  $ в пятницу // ?departure_date второе | $ 09-04
  $ в пятницу // ?departure_date не помню | $ 09-05 | conflict departure_date
  поезд из москвы в казань 31 сентября // ?departure_date 30 | $ 09-30
  поезд из москвы в казань 31 ноября // ?departure_date 30 | $ 11-30
`,
);

probe(
  "another trip inherits nothing, and the first still stands",
  TRAIN,
  `
  $ купе // другая поездка: из омска в томск 9 октября | rail Омск>Томск 10-09 seat_categories=[COMPARTMENT] | drop seat_categories
  $ купе // другая поездка: из омска в томск 9 октября | rail Омск>Томск 10-09; $ 09-05 seat_categories=[COMPARTMENT]
  $ купе // другая поездка, тоже купе: из омска в томск 9 октября | rail Омск>Томск 10-09 seat_categories=[COMPARTMENT]
  $ // отдельный вопрос: самолет из омска в сочи | avia Омск>Сочи 09-05 | ask departure_date
  $ // новая поездка: в сочи 9 октября | avia Москва>Сочи 10-09
  $ купе // другой вопрос: а белье дают? | $ 09-05 seat_categories=[COMPARTMENT]
  $ // дальше автобусом в болгар 7-го | bus Казань>Болгар 09-05 | departure_date=09-07
  $ // дальше в тот же день автобусом в болгар | bus Казань>Болгар 09-05
`,
);

probe(
  "a change of plan takes back what it names",
  TRAIN,
  `
  $ // в другую сторону: из казани в москву | $ 09-05 | origin=Казань, destination=Москва
  $ // в другую сторону: из казани в москву | rail Казань>Москва 09-05
  $ // мне в другую сторону | rail Казань>Москва 09-05
  $, обратно 9-го // а сколько в одну сторону? | avia Москва>Казань 09-05 09-09
  хочу уехать из москвы 5 сентября // в казань, концерт там 6-го | $ 09-05
  $, обратно 9-го // обратный билет не нужен | avia Москва>Казань 09-05 09-09 | drop return_date
  $, нас трое // брат заболел, едем вдвоем | $ 09-05 passengers=3 | passengers=2
  $ аэрофлотом // перевозчик не важен | avia Москва>Казань 09-05 carriers=[Аэрофлот] | drop carriers
  еду одна из москвы в казань 5 сентября // и отель на 2 ночи | hotels Казань 09-05 09-07 adults=1
`,
);
