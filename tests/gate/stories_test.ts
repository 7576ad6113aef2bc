import { probe } from "./probe.ts";

const TRIP = ["из москвы в казань 5 сентября", "Москва>Казань 09-05"] as const;
const HOTEL = ["отель в сочи 10-14 сентября", "hotels Сочи 09-10 09-14"] as const;

probe(
  "the story around a journey stops nothing",
  TRIP,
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
  работаю до 4 сентября, сразу после этого из москвы в казань | rail $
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
  $, в прошлый раз брал за 3000, дороже не хочу | rail $ price_max=3000
  $, больше четырех тысяч не дам | rail $ price_max=4000
  $, от силы 3000 | rail $ price_max=3000
  $, всё что выше 5000 не показывай | rail $ price_max=5000
  $, от 5000 уже дорого | rail $ price_max=5000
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
  HOTEL,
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
  $, вдвоем, детей (5 и 8 лет) оставили бабушке | $ adults=2
  $, я одна, еду к сыну, ему 15 лет, он там в лагере | $ adults=1
  $, я одна, сыну 10 лет, он остается с папой | $ adults=1
  $, вдвоем с мужем, я на 6 месяце | $ adults=2
  $, вдвоем, женаты 10 лет | $ adults=2
  $, вдвоем, собаке 3 года | $ adults=2 hotel_amenities=[pets]
  $, вдвоем, отмечаем 5 лет | $ adults=2
  $, мы с подругой, у нее сын 5 лет, но он не едет | $ adults=2
  $, еду с мамой, папа не смог | $ adults=2
  $, нужен номер мне, жена с дочкой живут у родственников | $ adults=1
  $, я и коллега, каждому свой номер | $ adults=1
  $, 3 сотрудника | $ adults=3
  $, нас пятеро взрослых и двое детей 3 и 6 лет | $ adults=5 children_ages=[3,6]
  $, двое мужчин и одна женщина | $ adults=3
  $, я, жена, теща и тесть | $ adults=4
  $, мы с женой, брат с женой | $ adults=4
  $, наша семья: я, муж, двое сыновей 9 и 14 | $ adults=2 children_ages=[9,14]
  $, молодая семья с малышом 2 лет | $ adults=2 children_ages=[2]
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
  TRIP,
  `
  в прошлый раз брал плацкарт, теперь только купе, $ | rail $ seat_categories=[RESERVED_SEAT] | seat_categories=COMPARTMENT
  планировали вчетвером, но поедем втроем, $ | rail $ passengers=4 | passengers=3
  думал ехать 3 сентября, но теперь $ | rail Москва>Казань 09-03 | departure_date=09-05
  конференция 7 сентября, еду $ | rail Москва>Казань 09-07 | departure_date=09-05
  4 сентября не выйдет, так что $ | rail Москва>Казань 09-04 | departure_date=09-05
  сестра летала за 12000, а у меня максимум 8000, $ | avia $ price_max=12000 | price_max=8000
  подруга летит победой, а мне аэрофлот, $ | avia $ carriers=[Победа] | carriers=Аэрофлот
  $, за бизнес-класс доплачивать не хочу | avia $ service_class=C | drop service_class
  $, не эконом, а бизнес | avia $ service_class=Y | service_class=C
  коллега из уфы посоветовал съездить в казань, давай 5 сентября | rail Уфа>Казань 09-05 | ask origin
  гостил в самаре, еду домой в пермь 5 сентября | rail Пермь>Самара 09-05 | origin=Самара, destination=Пермь
`,
);
