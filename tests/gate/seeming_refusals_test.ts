import { probe } from "./probe.ts";

const TRAIN = ["поезд из Москвы в Казань 5 сентября", "rail Москва>Казань 09-05"] as const;
const STAY = ["Отель в Сочи с 10 по 14 сентября на двоих", "hotels Сочи 09-10 09-14 adults=2"] as const;

probe(
  "a word of refusal may stand in a wish",
  TRAIN,
  `
  $, исключительно купе | $ seat_categories=[COMPARTMENT]
  $, купе исключительно | $ seat_categories=[COMPARTMENT]
  $, не исключаю плацкарт | $ seat_categories=[RESERVED_SEAT]
  $, исключительно купе | $ seat_categories=[RESERVED_SEAT] | seat_categories=COMPARTMENT
  $, купе, плацкарт исключён | $ seat_categories=[RESERVED_SEAT] | seat_categories=COMPARTMENT
  $, купе, исключите плацкарт | $ seat_categories=[RESERVED_SEAT] | seat_categories=COMPARTMENT
`,
);

probe(
  "a negation in dictated text stops at the next statement",
  TRAIN,
  `
  $ бегать по вокзалам не хочу нужен прямой | $ direct_only=true
  $ толкаться не люблю хочу купе | $ seat_categories=[COMPARTMENT]
  $ экономить не надо ищи св | $ seat_categories=[LUX]
  $ плацкарт не хочу нужно купе | $ seat_categories=[COMPARTMENT]
  $ не нужен прямой | $ direct_only=true | drop direct_only
  $ купе, не хочу брать плацкарт | $ seat_categories=[RESERVED_SEAT] | seat_categories=COMPARTMENT
`,
);

probe(
  "to say how bad it is without a thing is to ask for it",
  STAY,
  `
  Я без завтрака не работник. $ | $ breakfast_included=true
  Жена не представляет отпуска без бассейна. $ | $ hotel_amenities=[pool]
  Без лифта нам тяжело. $ | $ hotel_amenities=[elevator]
  Без кондиционера задыхаюсь. $ | $ room_amenities=[air_conditioner]
  Без вайфая я как без рук. $ | $ hotel_amenities=[wifi]
  My wife is grumpy without breakfast. $ | $ breakfast_included=true
  $, без завтрака | $ breakfast_included=true | drop breakfast_included
  $ без завтрака не дороже 5000 | $ breakfast_included=true | drop breakfast_included
  $ без завтрака не в центре | $ breakfast_included=true | drop breakfast_included
  $ не хостел без завтрака | $ breakfast_included=true | drop breakfast_included
  $ без завтрака бассейн не нужен | $ breakfast_included=true | drop breakfast_included
  $, без завтрака, мы утром не едим | $ breakfast_included=true | drop breakfast_included
`,
);

probe(
  "a cap may follow from what was spent",
  TRAIN,
  `
  Всё потратил на ремонт, так что 2500. $ | $ price_max=2500
  Зарплата нескоро, 3000 от силы. $ | $ price_max=3000
  Just paid the rent, 2000 at most. $ | $ price_max=2000
  Купил телефон, поэтому 1800 рублей. $ | $ price_max=1800
  Потратил 2500 на подарки. $ | $ price_max=2500 | drop price_max
  Опаздывал, так что заплатил 2500 за такси. $ | $ price_max=2500 | drop price_max
  I spent 2000 on souvenirs, so I am going home. $ | $ price_max=2000 | drop price_max
`,
);
