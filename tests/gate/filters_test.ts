import { probe } from "./probe.ts";

const TRIP = ["из москвы в казань 5 сентября", "Москва>Казань 09-05"] as const;
const HOTEL = ["отель в сочи 10-14 сентября на двоих", "hotels Сочи 09-10 09-14 adults=2"] as const;

probe(
  "a price cap is the traveller's own figure",
  TRIP,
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
  премию дали, 40000, хочу $ | rail $ price_max=40000 | drop price_max
  до зарплаты осталось мало, $ до 2000 | rail $ price_max=2000
  Moscow to Kazan Sep 5 under $100 | avia $ price_max=100 | drop price_max
  поезд $ и отель до 5000 за ночь | rail $ price_max=5000 | drop price_max
  поезд $ до 3000, отель до 5000 | rail $ price_max=5000 | price_max=3000
  $, до 3000 за поезд и до 5000 за отель | rail $ price_max=3000
`,
);

probe(
  "a hotel's cap is for one night",
  HOTEL,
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
  TRIP,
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
  $ плацкарт и сидячие не предлагать | rail $ seat_categories=[RESERVED_SEAT] | seat_categories=COMPARTMENT,LUX,SOFT,SHARED
  в общем, $, купи билет | rail $ seat_categories=[SHARED,COMPARTMENT] | drop seat_categories
  $, лечу по бизнесу | avia $ service_class=C | drop service_class
  $ на бизнес встречу | avia $ service_class=C | drop service_class
  $ первым рейсом | avia $ service_class=F | drop service_class
  $ экономом | avia $ service_class=C | service_class=Y
  $ бизнес-классом | avia $ service_class=Y | service_class=C
  $, нужна поездка подешевле | multitransport $ modes=[railway] | drop modes
  $ поездом или автобусом | multitransport $ modes=[avia] | modes=railway,bus
  $ только не автобусом | multitransport $ modes=[bus] | modes=avia,railway,etrain
`,
);

probe(
  "direct only when changes were ruled out",
  TRIP,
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
  TRIP,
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
  HOTEL,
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
  HOTEL,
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
