import { probe } from "./probe.ts";

const HOTEL = ["отель в сочи 10-14 сентября на двоих", "hotels Сочи 09-10 09-14 adults=2"] as const;
const TRIP = ["из москвы в казань 5 сентября", "Москва>Казань 09-05"] as const;

probe(
  "a wish that is described and not named lets its filter through",
  HOTEL,
  `
  $, хочу любоваться морем с кровати | $ room_amenities=[sea_view]
  $, по утрам нас должны накормить | $ breakfast_included=true
  $, до моря три минуты пешком | $ hotel_amenities=[beachfront]
  $, если отпуск сорвётся, не хочу платить | $ free_cancellation=true
  $, машину куда-то приткнуть бы | $ hotel_amenities=[parking]
  $, we travel with a poodle | $ hotel_amenities=[pet_friendly]
  $, никаких удобств в коридоре | $ room_amenities=[private_bathroom]
  $, хостел или что-нибудь в этом духе | $ hotel_types=[hostel,guesthouse]
  $, по 2500 с каждого | $ price_max=5000
  $, сбрасываемся по 2500 в сутки | $ price_max=5000
  $, по 2500 в сутки | $ price_max=9000 | price_max=2500
  $, не ниже девятки | $ min_rating=9
  $, отдохнём от наших двоих детей | $
  $, чтобы в номере не курили | $ room_amenities=[non_smoking]
  $, и чтобы продукты не испортились за ночь | $ room_amenities=[fridge]
  $, тысяч по 3 с человека | $ price_max=6000
  $, рейтинг получше, скажем 8,7 | $ min_rating=8.7
  $, надо уложиться в 6 | $ price_max=6000
  $, ниже 8 не предлагай | $ min_rating=8
  $, больше шестёрки за ночь не дадим | $ price_max=6000
  `,
);

probe(
  "half of a description is no wish",
  HOTEL,
  `
  $, давно не были на море | $ room_amenities=[sea_view] | drop room_amenities
  $, приедем утром | $ breakfast_included=true | drop breakfast_included
  $, еду утром | $ breakfast_included=true | drop breakfast_included
  $, еду с парнем | $ hotel_amenities=[banya] | drop hotel_amenities
  $, и чтобы продукты не испортились за ночь | $ room_amenities=[fridge,tv] | drop room_amenities
  $, чтобы было тихо и спокойно | $ hotel_amenities=[spa] | drop hotel_amenities
  $, чтобы отпраздновать повышение | $ hotel_amenities=[spa] | drop hotel_amenities
  $, деньги есть | $ free_cancellation=true | drop free_cancellation
  $. Приедем утром. Кофе не пьём | $ breakfast_included=true | drop breakfast_included
  $, утром только кофе, завтрак не нужен | $ breakfast_included=true | drop breakfast_included
  $, хочу тренироваться // спортзал можно убрать | $ hotel_amenities=[fitness] | drop hotel_amenities
  `,
);

probe(
  "a refusal in unread words lets a list of the rest through",
  TRIP,
  `
  $, самолёты вызывают панику | multitransport $ modes=[railway,bus]
  $, самолёты вызывают панику | multitransport $ modes=[bus] | modes=avia
  $, самолётом | multitransport $ modes=[railway,bus] | modes=avia
  $, победа испортила отпуск | avia $ carriers=[Аэрофлот,Utair]
  $, i am sick of buses | multitransport $ modes=[bus] | modes=avia,railway,etrain
  $, св не потяну | rail $ seat_categories=[LUX] | seat_categories=SEDENTARY,RESERVED_SEAT,COMPARTMENT,SOFT,SHARED
  $, в сидячем намучилась, теперь только купе | rail $ seat_categories=[SEDENTARY] | seat_categories=COMPARTMENT
  $, не дороже 9000. отель найду сам | avia $ price_max=9000
  $, не хочу томиться в автобусе | multitransport $ modes=[railway]
  $, не могу найти купе | rail $ seat_categories=[COMPARTMENT]
  $, 9-го обратно из Зеленодольска | rail Зеленодольск>Москва 09-09
  $, бизнес-классом до 150 | avia $ price_max=150000
  $, nothing that has a stop | avia $ direct_only=true
  $, только не лоукостер | avia $ carriers=[Аэрофлот]
  $, только не лоукостер | avia $ carriers=[Победа] | drop carriers
  $, нас двое, выкупим купе | rail $ passengers=4
  $, я и дочка, ей скоро 2 года | avia $ adults=1 infants=1
  $. летали с пересадкой, хватило | avia $ direct_only=true
  $, не хочу менять самолёт | avia $ direct_only=true
  `,
);
