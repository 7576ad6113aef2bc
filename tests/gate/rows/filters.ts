import { probe } from "../probe.ts";

probe(
  "a price cap is the traveller's own figure",
  ["из москвы в казань 5 сентября", "Москва>Казань 09-05"],
  `
  $ не дороже 3 500 ₽ | rail $ price_max=3500
  $ до 2,5к | rail $ price_max=2500
  $ в пределах 4 тыщ | rail $ price_max=4000
  $ до полутора тысяч | rail $ price_max=1500
  $ до двух с половиной тысяч | rail $ price_max=2500
  $ уложиться в пятерку | rail $ price_max=5000
  $ до трешки | rail $ price_max=3000
  $ максимум 3 косаря | rail $ price_max=3000
  $ до тысячи | bus $ price_max=1000
  $ тысяч за пять | rail $ price_max=5000
  $ бюджет 3-4 тыс | rail $ price_max=4000
  $ от 2000 до 4000 | rail $ price_max=4000
  $ около 3000 | rail $ price_max=3300
  $ дешевле 3000 | rail $ price_max=2999
  $, у меня всего 2000 | rail $ price_max=2000
  $ до 5т | rail $ price_max=5000
  поезд до 3000 $ | rail $ price_max="3000"
  $ на двоих до 6000 за всех | rail $ passengers=2 price_max=3000
  $ вдвоем, до 6000 на человека | avia $ adults=2 price_max=12000
  Moscow to Kazan Sep 5 under 5k | rail $ price_max=5000
  Moscow to Kazan Sep 5 under $100 | avia $ price_max=9000
  $ подешевле | rail $ price_max=3000 | drop price_max
  $ от 3000 | rail $ price_max=3000 | drop price_max
  $ от 2000 до 4000 | rail $ price_max=2000 | price_max=4000
  $ до 4,5 тыс | rail $ price_max=45000 | price_max=4500
  $ до 5000 | rail $ price_max=4000 | price_max=5000
  $ до 5000, хотя нет, до 3000 | rail $ price_max=5000 | price_max=3000
  $ до 4000, хотя цена не важна | rail $ price_max=4000 | drop price_max
  $ 2026 года | rail $ price_max=2026 | drop price_max
  $ рейс 1190 | avia $ price_max=1190 | drop price_max
  $ поезд 752 | rail $ price_max=752 | drop price_max
  $ до 18:00 | rail $ price_max=1800 | drop price_max
  $, в прошлый раз брал за 3000 | rail $ price_max=3000 | drop price_max
  до зарплаты осталось мало, $ до 2000 | rail $ price_max=2000
  Moscow to Kazan Sep 5 under $100 | avia $ price_max=100 | drop price_max
  поезд $ и отель до 5000 за ночь | rail $ price_max=5000 | drop price_max
  поезд $ до 3000, отель до 5000 | rail $ price_max=5000 | price_max=3000
  $, до 3000 за поезд и до 5000 за отель | rail $ price_max=3000
`,
);

probe(
  "a hotel's cap is for one night",
  ["отель в сочи 10-14 сентября на двоих", "hotels Сочи 09-10 09-14 adults=2"],
  `
  $ до 5000 | $ price_max=5000
  $ до 5000 в сутки | $ price_max=5000
  $, 5к/ночь | $ price_max=5000
  $, бюджет 20 тысяч на всё | $ price_max=5000
  $, 30000 за все 4 ночи | $ price_max=7500
  $, до 3000 с человека за ночь | $ price_max=6000
  $ до 5000 на двоих | $ price_max=5000
  $, за ночь не больше 6к | $ price_max=6000
  hotel in Sochi Sep 10-14 for two, 8000 a night max | $ price_max=8000
  hotel in Sochi Sep 10-14 for two, 20000 total | $ price_max=5000
  $, бюджет 20 тысяч на всё | $ price_max=20000 | price_max=5000
  $, 30000 за 4 ночи | $ price_max=30000 | price_max=7500
  $, на все проживание 40к | $ price_max=40000 | price_max=10000
  $ до 5000 за ночь | $ price_max=20000 | price_max=5000
  $ в 500 метрах от моря | $ price_max=500 | drop price_max
  недорогой $ | $ price_max=4000 | drop price_max
`,
);

probe(
  "seats, cabins and modes are those that were named",
  ["из москвы в казань 5 сентября", "Москва>Казань 09-05"],
  `
  $ в плацкарте | rail $ seat_categories=[reserved_seat]
  $ плацкард | rail $ seat_categories=[RESERVED_SEAT]
  $ купе или СВ | rail $ seat_categories=[COMPARTMENT,LUX]
  $ купе или лучше | rail $ seat_categories=[COMPARTMENT,LUX,SOFT]
  $ лежачее место | rail $ seat_categories=[RESERVED_SEAT,COMPARTMENT]
  $ плацкарт, только не боковушку | rail $ seat_categories=[RESERVED_SEAT]
  $ плацкарт не хочу, давай купе | rail $ seat_categories=[COMPARTMENT]
  $ плацкарт не хочу купе давай | rail $ seat_categories=[COMPARTMENT]
  $ купе не дороже 5000 | rail $ seat_categories=[COMPARTMENT]
  $ не против плацкарта | rail $ seat_categories=[RESERVED_SEAT]
  $ без сидячих | rail $ seat_categories=[RESERVED_SEAT,COMPARTMENT,LUX]
  $ если купе нет, то плацкарт | rail $ seat_categories=[COMPARTMENT,RESERVED_SEAT]
  $ в общем вагоне | rail $ seat_categories=[SHARED]
  $ бизнесом | avia $ service_class=C
  $ бизнес-классом | avia $ service_class=C
  $ первым классом | avia $ service_class=F
  $ эконом, бизнес не нужен | avia $ service_class=Y
  $ поездом или автобусом | multitransport $ modes=[railway,bus]
  $ только не самолетом | multitransport $ modes=[railway,bus,etrain]
  $, летать боюсь | multitransport $ modes=[railway,bus]
  $ наземным транспортом | multitransport $ modes=[railway,bus,etrain]
  $ всё кроме автобуса | multitransport $ modes=[avia,railway,etrain]
  $ | multitransport $ modes=[avia,railway,bus,etrain]
  Moscow to Kazan Sep 5, no buses | multitransport $ modes=[avia,railway]
  $ купе | rail $ seat_categories=[RESERVED_SEAT] | seat_categories=COMPARTMENT
  $ купе, не плацкарт | rail $ seat_categories=[COMPARTMENT,RESERVED_SEAT] | seat_categories=COMPARTMENT
  $ плацкарт... хотя нет, купе | rail $ seat_categories=[RESERVED_SEAT] | seat_categories=COMPARTMENT
  $ плацкарт и сидячие не предлагать | rail $ seat_categories=[RESERVED_SEAT] | drop seat_categories
  в общем, $, купи билет | rail $ seat_categories=[SHARED,COMPARTMENT] | drop seat_categories
  $, лечу по бизнесу | avia $ service_class=C | drop service_class
  $ на бизнес встречу | avia $ service_class=C | drop service_class
  $ первым рейсом | avia $ service_class=F | drop service_class
  $ экономом | avia $ service_class=C | service_class=Y
  $ бизнес-классом | avia $ service_class=Y | service_class=C
  $, нужна поездка подешевле | multitransport $ modes=[railway] | drop modes
  $ поездом или автобусом | multitransport $ modes=[avia] | modes=railway,bus
  $ только не автобусом | multitransport $ modes=[bus] | drop modes
`,
);

probe(
  "direct only when changes were ruled out",
  ["из москвы в казань 5 сентября", "Москва>Казань 09-05"],
  `
  $ прямым рейсом | avia $ direct_only=true
  $ без персадок | avia $ direct_only=true
  $ без всяких стыковок | avia $ direct_only=true
  $, пересадки не хочу | avia $ direct_only=true
  $, никаких пересадок | avia $ direct_only=true
  $, чтобы не пересаживаться | rail $ direct_only=true
  $, пересадок быть не должно | rail $ direct_only=true
  $, с пересадками не предлагай | avia $ direct_only=true
  $, можно без пересадок? | avia $ direct_only=true
  Moscow to Kazan Sep 5 non-stop | avia $ direct_only=true
  Moscow to Kazan Sep 5, I don't want any layovers | avia $ direct_only=true
  $ можно с пересадкой | avia $ direct_only=true | drop direct_only
  $, пересадки не страшны | avia $ direct_only=true | drop direct_only
  $, не обязательно прямой | avia $ direct_only=true | drop direct_only
  $, не больше одной пересадки | avia $ direct_only=true | drop direct_only
  $ без багажа | avia $ direct_only=true | drop direct_only
  Moscow to Kazan Sep 5, layovers are fine | avia $ direct_only=true | drop direct_only
`,
);

probe(
  "carriers and numbers are those that were named",
  ["из москвы в казань 5 сентября", "Москва>Казань 09-05"],
  `
  $ победой | avia $ carriers=[Победа]
  $ ютэйром или с7 | avia $ carriers=[ЮТэйр,S7+Airlines]
  $ уральскими | avia $ carriers=[Уральские+авиалинии]
  $ авиакомпанией Россия | avia $ carriers=[Россия]
  $ ювт аэро | avia $ carriers=[ЮВТ+Аэро]
  $ эколайнс | bus $ carriers=[Ecolines]
  $ евротрансом | bus $ carriers=[Евротранс]
  $ только не победой | avia $ carriers=[Аэрофлот,S7+Airlines]
  $ рейсом SU 1190 | avia $ carriers=[Аэрофлот] flight_numbers=[SU1190]
  $ рейс 1190 | avia $ flight_numbers=[SU-1190]
  $ s7 1055 | avia $ flight_numbers=[S7-1055]
  $ U6-261 | avia $ flight_numbers=[U6+261]
  $ рейс ДР 209 | avia $ flight_numbers=[DP-209]
  $ победа 209 | avia $ flight_numbers=[DP-209]
  $ поезд №2 | rail $ train_numbers=[002Й]
  $ 024М | rail $ train_numbers=[024М]
  $ поезд 112М | rail $ train_numbers=[112М]
  $ на 50-м поезде | rail $ train_numbers=[050]
  $ поезд 16 | rail $ train_numbers=[016А]
  $ поезда 002й или 024м | rail $ train_numbers=[002Й,024М]
  $ на красной стреле | rail $ train_numbers=[002А]
  $ только не победой | avia $ carriers=[Победа] | drop carriers
  $ кроме победы и ютэйр | avia $ carriers=[Utair] | drop carriers
  $ аэрофлотом | avia $ carriers=[Победа] | carriers=Аэрофлот
  $ на день победы | avia $ carriers=[Победа] | drop carriers
  $, путешествую по россии | avia $ carriers=[Россия] | drop carriers
  $ рейс SU 1190 | avia $ flight_numbers=[SU-1109] | flight_numbers=SU-1190
  $ до 5000 | avia $ flight_numbers=[5000] | drop flight_numbers
  $ поезд 024М | rail $ train_numbers=[042М] | train_numbers=024М
  $ на сапсане | rail $ train_numbers=[752А] | drop train_numbers
  $, еду в 15 больницу | rail $ train_numbers=[15] | drop train_numbers
  $ праздновать победу | avia $ carriers=[Победа] | drop carriers
  $, 2 билета | rail $ passengers=2 train_numbers=[2] | drop train_numbers
`,
);

probe(
  "stars and ratings are figures that were given as such",
  ["отель в сочи 10-14 сентября на двоих", "hotels Сочи 09-10 09-14 adults=2"],
  `
  $ 4* | $ stars=[4]
  $ от 4 звезд | $ stars=[4,5]
  $ 4+ звезды | $ stars=[4,5]
  $ не ниже трех звезд | $ stars=[3,4,5]
  $ три или четыре звезды | $ stars=[3,4]
  $ 3-4* | $ stars=[3,4]
  пятизвездочный $ | $ stars=[5]
  4-х звездочный $ | $ stars=[4]
  $, четверка или пятерка | $ stars=[4,5]
  4-star hotel in Sochi Sep 10-14 for two | $ stars=[4]
  hotel in Sochi Sep 10-14 for two, 4 stars or better | $ stars=[4,5]
  $ с рейтингом от 8,5 | $ min_rating=8.5; $ min_rating=8
  $, оценка 9+ | $ min_rating=9
  $, 8+ по отзывам | $ min_rating=8
  $, отзывы не ниже девятки | $ min_rating=9
  $, рейтинг выше 8.5, 4 звезды | $ min_rating=8.5 stars=[4]
  hotel in Sochi Sep 10-14 for two rated at least 9/10 | $ min_rating=9
  $ 3 звезды | $ stars=[4,5] | stars=3
  $ от 4 звезд | $ stars=[3,4,5] | stars=4,5
  $ на 4 ночи | $ stars=[4] | drop stars
  хороший $ | $ stars=[4,5] | drop stars
  $, звезды не важны | $ stars=[3] | drop stars
  $ 5 звезд | $ min_rating=5 | drop min_rating
  $ с хорошими отзывами | $ min_rating=8 | drop min_rating
  $ рейтинг от 9 | $ min_rating=7 | min_rating=9
`,
);

probe(
  "hotel features are those that were asked for",
  ["отель в сочи 10-14 сентября на двоих", "hotels Сочи 09-10 09-14 adults=2"],
  `
  $ с завтраками | $ breakfast_included=true meals=[breakfast]
  $, без завтрака не предлагай | $ breakfast_included=true
  $, завтрак и ужин | $ meals=[halfboard]
  $, трехразовое питание | $ meals=[fullboard]
  $ олл инклюзив | $ meals=[allinclusive]
  $ без питания | $ meals=[nomeal]
  $ с возможностью отмены | $ free_cancellation=true
  $, планы могут поменяться, нужен возвратный тариф | $ free_cancellation=true
  $ с басейном и вайфаем | $ hotel_amenities=[swimming_pool,wi-fi]
  $, едем с котом | $ hotel_amenities=[pets]
  $, чтобы было где оставить машину | $ hotel_amenities=[parking]
  $ на первой линии | $ hotel_amenities=[beachfront]
  $ со спа и тренажеркой | $ hotel_amenities=[spa,gym]
  $ с детским бассейном | $ hotel_amenities=[kids_pool]
  $, номер для некурящих | $ hotel_amenities=[non_smoking]
  $, вид на море и кондей | $ room_amenities=[sea_view,air_conditioner]
  $, свой санузел и стол для работы | $ room_amenities=[private_bath,workspace]
  $ без завтрака, но с парковкой | $ hotel_amenities=[parking]
  $ завтрак не нужен парковка нужна | $ hotel_amenities=[parking]
  $, бассейн не обязателен, а вот сауна нужна | $ hotel_amenities=[sauna]
  $ недалеко от пляжа | $ hotel_amenities=[beach]
  $ не далеко от пляжа | $ hotel_amenities=[beach]
  квартиру в сочи 10-14 сентября на двоих | $ hotel_types=[apartments]
  $, только не хостел | $ hotel_types=[hotel,apartments,guesthouse]
  $ | $ hotel_types=[hotel] hotel_amenities=[2005]
  $ | $ stars=[] free_cancellation=false breakfast_included=false min_rating=0 view=full page=2
  hotel in Sochi Sep 10-14 for two, pet-friendly, with a gym | $ hotel_amenities=[pet_friendly,fitness]
  $ без завтрака | $ breakfast_included=true | drop breakfast_included
  $, можно без завтрака | $ meals=[breakfast] | drop meals
  $ с завтраком | $ meals=[allinclusive] | meals=breakfast
  $, бронирую завтра | $ breakfast_included=true | drop breakfast_included
  $, бассейн не нужен | $ hotel_amenities=[pool] | drop hotel_amenities
  $, ни бассейн ни спа не нужны | $ hotel_amenities=[spa] | drop hotel_amenities
  $ с бассейном | $ hotel_amenities=[pool,spa] | hotel_amenities=pool
  $ с видом на горы | $ room_amenities=[sea_view] | drop room_amenities
  $, едем на море | $ room_amenities=[sea_view] | drop room_amenities
  $ рядом с парком | $ hotel_amenities=[parking] | drop hotel_amenities
  $, хочу спать в тишине | $ hotel_amenities=[spa] | drop hotel_amenities
  $, отмена не важна | $ free_cancellation=true | drop free_cancellation
  hotel in Sochi Sep 10-14 for two, no need for breakfast | $ breakfast_included=true | drop breakfast_included
  hotel in Sochi Sep 10-14 for two, I don't need parking | $ hotel_amenities=[parking] | drop hotel_amenities
`,
);

probe(
  "formal and dictated ways to name a filter",
  ["из москвы в казань 5 сентября", "Москва>Казань 09-05"],
  `
  Возьму СВ. Поезд $ | rail $ seat_categories=[LUX]
  $, на сто втором поезде | rail $ train_numbers=[102]
  $, на шестнадцатом поезде | rail $ train_numbers=[016]
  $, на первом поезде | rail $ train_numbers=[001] | drop train_numbers
  $, прежде всего купе, на худой конец плацкарт | rail $ seat_categories=[COMPARTMENT,RESERVED_SEAT]
  $, чтобы обошлось в 3000 | rail $ price_max=3000
  $ эс вэ | rail $ seat_categories=[LUX]
  $, иду в собор св. Петра | rail $ seat_categories=[LUX] | drop seat_categories
  $, ямал или аэрофлот | avia $ carriers=[Ямал,Аэрофлот]
  $, потом поеду на Ямал | avia $ carriers=[Ямал] | drop carriers
  $, воздушным транспортом | multitransport $ modes=[avia]
  $, три восемьсот максимум | rail $ price_max=3800
  $, три восемьсот максимум | rail $ price_max=800 | price_max=3800
  Moscow to Kazan Sep 5, capped at 12,000 roubles | avia $ price_max=12000
  $, в купе нужды нет | rail $ seat_categories=[COMPARTMENT] | drop seat_categories
  $, от пересадок прошу избавить | avia $ direct_only=true
  $, зима стоит мягкая | rail $ seat_categories=[SOFT] | drop seat_categories
`,
);

probe(
  "a word of refusal may stand in a wish",
  ["поезд из Москвы в Казань 5 сентября", "rail Москва>Казань 09-05"],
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
  ["поезд из Москвы в Казань 5 сентября", "rail Москва>Казань 09-05"],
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
  ["Отель в Сочи с 10 по 14 сентября на двоих", "hotels Сочи 09-10 09-14 adults=2"],
  `
  Я без завтрака не работник. $ | $ breakfast_included=true
  Жена не представляет отпуска без бассейна. $ | $ hotel_amenities=[pool]
  Без лифта нам тяжело. $ | $ hotel_amenities=[elevator]
  Без кондиционера задыхаюсь. $ | $ room_amenities=[air_conditioner]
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
  ["поезд из Москвы в Казань 5 сентября", "rail Москва>Казань 09-05"],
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

probe(
  "a journey as people type it passes",
  ["из москвы в казань 5 сентября", "Москва>Казань 09-05"],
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
  $ с багажом 2 взрослых | avia $ adults=2
  $ электричка 300р | etrain $ price_max=300
  $ поезд 3000 максимум | rail $ price_max=3000
  $, поезд 700 | rail $ train_numbers=[700]
  $ ну 5000 максимум | rail $ price_max=5000
`,
);

probe(
  "a journey with a value that the words do not give stops",
  ["из москвы в казань 5 сентября", "Москва>Казань 09-05"],
  `
  $, лететь не хочу | multitransport $ modes=[avia] | drop modes
  $, в автобусе укачивает | multitransport $ modes=[bus] | drop modes
  $ не купе, дорого | rail $ seat_categories=[COMPARTMENT] | drop seat_categories
  $ купе дорого, давай плацкарт | rail $ seat_categories=[COMPARTMENT] | seat_categories=RESERVED_SEAT
  $ плацкарт терпеть не могу | rail $ seat_categories=[RESERVED_SEAT] | drop seat_categories
  $ в плацкарте больше не поеду | rail $ seat_categories=[RESERVED_SEAT] | drop seat_categories
  $ плацкарт — нет, только купе | rail $ seat_categories=[RESERVED_SEAT] | seat_categories=COMPARTMENT
  $ всё кроме сидячего | rail $ seat_categories=[SEDENTARY] | drop seat_categories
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

probe(
  "a wish that is described and not named lets its filter through",
  ["отель в сочи 10-14 сентября на двоих", "hotels Сочи 09-10 09-14 adults=2"],
  `
  $, хочу любоваться морем с кровати | $ room_amenities=[sea_view]
  $, по утрам нас должны накормить | $ breakfast_included=true
  $, до моря три минуты пешком | $ hotel_amenities=[beachfront]
  $, если отпуск сорвётся, не хочу платить | $ free_cancellation=true
  $, машину куда-то приткнуть бы | $ hotel_amenities=[parking]
  $, по 2500 с каждого | $ price_max=5000
  $, сбрасываемся по 2500 в сутки | $ price_max=5000
  $, по 2500 в сутки | $ price_max=9000 | price_max=2500
  $, не ниже девятки | $ min_rating=9
  $, отдохнём от наших двоих детей | $
  $, чтобы в номере не курили | $ room_amenities=[non_smoking]
  $, тысяч по 3 с человека | $ price_max=6000
  $, рейтинг получше, скажем 8,7 | $ min_rating=8.7
  $, надо уложиться в 6 | $ price_max=6000
  $, ниже 8 не предлагай | $ min_rating=8
  $, больше шестёрки за ночь не дадим | $ price_max=6000
`,
);

probe(
  "half of a description is no wish",
  ["отель в сочи 10-14 сентября на двоих", "hotels Сочи 09-10 09-14 adults=2"],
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
  ["из москвы в казань 5 сентября", "Москва>Казань 09-05"],
  `
  $, самолёты вызывают панику | multitransport $ modes=[railway,bus]
  $, самолёты вызывают панику | multitransport $ modes=[bus] | modes=avia
  $, самолётом | multitransport $ modes=[railway,bus] | modes=avia
  $, победа испортила отпуск | avia $ carriers=[Аэрофлот,Utair]
  $, i am sick of buses | multitransport $ modes=[bus] | drop modes
  $, св не потяну | rail $ seat_categories=[LUX] | drop seat_categories
  $, в сидячем намучилась, теперь только купе | rail $ seat_categories=[SEDENTARY] | seat_categories=COMPARTMENT
  $, не дороже 9000. отель найду сам | avia $ price_max=9000
  $, не хочу томиться в автобусе | multitransport $ modes=[railway]
  $, не могу найти купе | rail $ seat_categories=[COMPARTMENT]
  $, 9-го обратно из Зеленодольска | rail Зеленодольск>Москва 09-09
  $, бизнес-классом до 150 | avia $ price_max=150000
  $, nothing that has a stop | avia $ direct_only=true
  $, только не лоукостер | avia $ carriers=[Победа] | drop carriers
  $, нас двое, выкупим купе | rail $ passengers=4
  $. летали с пересадкой, хватило | avia $ direct_only=true
`,
);
