/**
 * What people call each thing that a filter can select, in the syntax of a phrase table. A key is one feature,
 * `kind:name`, or several that the same words name at once. A feature after `+` is only made plausible by the
 * words, not named. `kind:*` is «любой», and the empty key holds phrases that only look like a feature.
 */
export const FEATURE_WORDS: Readonly<Record<string, string>> = {
  "seat:SEDENTARY": "сидяч*, сидушк*, сидя, сидеть, seated, sitting, seat only, seating car*",
  "seat:RESERVED_SEAT": "плацкарт*, плац~, плацк, плацак*, плоцкарт*, platzkart*|platskart*, " +
    "third|3 rd? class, open sleeper*|berth*|plan|carriage|car, reserved seat*",
  "+seat:RESERVED_SEAT": "боковушк*|боковух*, боков~",
  "seat:COMPARTMENT":
    "купе, купэ, купейн*, купешк*|купех*, compartment*, coupe|kupe, second|2 nd? class, four|4 berth",
  "seat:LUX +seat:SOFT": "св, эсвэ, эс вэ|ве, спальн~ вагон*, двухместн~ купе, sv, two|2 berth, spalny",
  "seat:LUX seat:SOFT": "люкс~, lux|luxury|deluxe",
  "seat:SOFT": "мягкий|мягкого|мягкому|мягком|мягким|мягкое|мягкие|мягких|мягкими, soft",
  "seat:SHARED": "общ~ вагон*, в общем вагоне, общим, вагон* общ~, unreserved, shared car*",
  "seat:RESERVED_SEAT seat:COMPARTMENT seat:LUX seat:SOFT": "лежач*, лежа|лежать|полежать, спальн~ мест~, " +
    "sleeper*, sleeping car*, berth*",
  "+seat:RESERVED_SEAT +seat:COMPARTMENT +seat:LUX +seat:SOFT":
    "полк~|полок, нижн~ мест~, нижние|нижних|нижнюю|нижняя, поспать|выспаться|спать|лечь, sleep|bunk*, lie down",
  "+seat:COMPARTMENT +seat:LUX +seat:SOFT": "без сосед*|попутчик*|посторонн*, private|own cabin",
  "seat:*":
    "люб~ вагон*, вагон* люб~, тип|класс вагона, вагон|класс уже? не|без важ*|разницы, any car|carriage|seat",
  "+seat:SEDENTARY +carrier:ДОСС +mode:railway": "сапсан*, sapsan",
  "+seat:SEDENTARY +carrier:ДОСС +mode:railway +mode:etrain": "ласточк*, стриж~, lastochka",

  "cabin:S":
    "премиум|премиальн~|улучшенн~ эконом*, эконом премиум|плюс|комфорт, премиум класс*, комфорт класс*, " +
    "класс~ комфорт, premium economy, comfort class",
  "+cabin:S": "премиум~, premium, комфортом, в комфорте",
  "cabin:Y": "эконом~, экономкласс*, эконом класс*, economy, coach class",
  "cabin:C":
    "бизнес класс*, бизнескласс*, бизнесом, в бизнесе, только|именно бизнес, business class, in|fly|flying business, a business class|seat|ticket|fare, biz",
  "+cabin:C": "бизнес~, бизнесс~, business",
  "+cabin:F +seat:LUX +seat:SOFT": "1 й|м|ым|st? класс*|class",
  "cabin:F +seat:LUX +seat:SOFT": "перв~ класс*, first class, fly|flying|in first",

  "mode:avia":
    "самолет*, авиа, авиабилет*, авиаперелет*, авиарейс*, авиацион*|авиатранспорт*|авиасообщени*, воздушн~ транспорт~|пут~, перелет*, лечу|летим|летит|летят, " +
    "лететь|летать|полететь|улететь|долететь|слетать|вылететь|прилететь, полечу|полетим|полет~, вылет*, по воздуху, " +
    "plane*, airplane*, flight*, fly|flying, air",
  "mode:railway +mode:etrain":
    "поезд~, жд, ж / д, железн~ дорог~, железнодорожн*, по железке|рельсам, паровоз*, " +
    "train|trains, rail|railway*",
  "mode:bus":
    "автобус*, автик*, маршрутк*, автотранспорт*, автомобильн~ транспорт~, бус~, bus|buses, coach|coaches, by|or road",
  "mode:etrain": "электричк*|электричек, электрон~, электропоезд*, пригородн* поезд~?, элк~, " +
    "commuter|suburban|local train|trains|rail, commuter, elektrichka",
  "mode:railway mode:bus mode:etrain": "наземн*, по земле, ground, overland, by land",
  "mode:*": "чем|как угодно, на чем угодно, люб~ транспорт*|способ*, any transport*|mode|way",

  "route:direct":
    "прямой|прямым|прямые|прямых|прямая|прямую|прямого|прямом|прямыми|прямое, напрямую|напрямик|прямиком, " +
    "беспересад*|безпересад*, беспосадочн*, без промежуточн*? остановок|посадок|посадки, одним рейсом|поездом|автобусом|перелетом, сел|сесть и приехал|прилетел|доехать|долететь, " +
    "direct|directly, nonstop, non stop, no|zero stops, without stops|stopping, straight through",
  "route:transfer":
    "пересад*, пересаж*, пересесть, стыков*, транзит*, layover*, stopover*, connection*|connecting, " +
    "a stop, transfers, changes|changing, change trains|planes|buses",
  "route:transfer amenity:transfer": "transfer",
  "+carrier:Россия": "россия",
  "+carrier:Ямал": "ямал",
  "+carrier:Якутия": "якутия",
  "carrier:*":
    "люб~ авиакомпани*|перевозчик*|компани~, авиакомпани*|перевозчик* люб~, авиакомпани*|перевозчик* уже|больше? не|без важ*|разницы|принципиал*, авиакомпани*|перевозчик* уже? неваж*, any airline|carrier, airline doesnt matter",
  "+carrier:Победа +carrier:Smartavia": "лоукост*, low cost, budget airline*",

  "meal:breakfast":
    "завтрак~, позавтракать, завтракать в отеле|гостинице, хочу|хотим завтракать, кормили по? утрам|утром, утром|утрам _? кормили|поесть|покормили, утренн~ кормлени*|питани*|еда, bb, breakfast*",
  "meal:halfboard": "полупансион*, полу пансион*, двухразов*, 2 х? разов*, hb, half board, halfboard",
  "meal:fullboard": "полн~ пансион~, пансион~, трехразов*, 3 х? разов*, fb, full board, fullboard",
  "meal:allinclusive":
    "все включено, ai|uai, ультра олл|ол|all, олл, олл|ол|all инклюзив*|inclusive, оллинклюзив*|олинклюзив*|инклюзив~, allinclusive",
  "meal:lunch": "обедом|обедами|обеды|обедов|обед, lunch*",
  "meal:dinner": "ужин~, dinner*, supper",
  "meal:nomeal": "room only, self catering",
  "meal:any": "питани*, кормежк*, кормили, едой|еды, meal|meals, food",
  "terms:free_cancellation": "бесплатн* отмен*, отмен~|отменить|отменять|отменяем*, возвратн~|возвратом, " +
    "отмен* без штраф*, отказаться, аннуляци*, снять|сдать|аннулировать брон*, вернуть деньги, вернули деньги, cancel*, refundable",

  "+terms:free_cancellation terms:refund": "сдать|сдавать|сдается, возврат~, вернуть билет*|деньги, refund*",
  "terms:baggage": "багаж*|чемодан*|саквояж*, baggage|luggage|suitcase*, checked bag*, bag|bags",
  "+terms:baggage":
    "сумк~|ящик~|коробк~|вещ~|лыжами|сноуборд*|велосипед*|инструмент*|оборудовани*|кг|килограмм*|kg",
  "+terms:named_train": "красн~ стрел~, стрелой|стреле|стрелу, гранд|невск~ экспресс~, мегаполис~, red arrow",
  "terms:non_refundable": "невозвратн*, nonrefundable",
  "+terms:free_cancellation":
    "планы могут|может, вдруг передума*|не поеду|поедем, под вопросом, сорв*, могут|может перенес*|сорва*|поменя*|измени*, гибк~ тариф~|услови~|брон*, plans may|might|could change, flexible rate|booking",

  "type:hotel +type:aparthotel +type:minihotel": "отел~, гостиниц*, гостинк*, hotel|hotels",
  "type:apartments +type:aparthotel": "апартамент*|аппартамент*, апарт~, квартир*, студи~, однушк~|двушк~, " +
    "apartment*, flat|flats, studio, airbnb",
  "type:aparthotel": "апарт отел~, апартотел*, aparthotel*, apart hotel*",
  "type:minihotel": "мини отел~|гостиниц*, миниотел*, небольш~|маленьк~ отел~|гостиниц*, mini|small hotel*",
  "type:hostel": "хостел*, хостл*, койк*, общаг~, капсул*, hostel*, dorm*",
  "type:guesthouse":
    "гостев~ дом*, гостевуха|гостевик*, гестхаус*|гэстхаус*, частн~ сектор~, guesthouse*, guest house*",
  "type:bedandbreakfast +meal:breakfast": "bed and|& breakfast, b & b, bnb",
  "type:hostel type:room": "общ~ комнат~|номер~|спальн~, shared room|rooms",
  "type:room": "комнат~, private room",
  "type:cottagesandhouses +type:villasandbungalows":
    "коттедж*|котедж*, домик*, дом, дач~, шале, cottage*, house, cabin|chalet",
  "type:villasandbungalows": "вилл~, бунгало, villa|villas, bungalow*",
  "type:boutiqueanddesign": "бутик отел~?, дизайн отел~, дизайнерск*, boutique hotel?, design hotel*",
  "type:resort": "курортн~ отел~, резорт*, баз~ отдыха, турбаз*, дом~ отдыха, resort*",
  "type:sanatorium +type:resort": "санатори*, пансионат*, профилактори*, с лечением, sanatori*",
  "type:glamping": "глэмпинг*|глемпинг*|глампинг*, glamping",
  "type:camping": "кемпинг*|кэмпинг*, палатк*, camping|campsite*",
  "type:farm": "ферм~, агроусадьб*, farm*",
  "type:castle": "замок|замке, castle*",

  "amenity:pool": "бассейн*, басик*|бассик*, поплавать, pool|pools, swim*",
  "amenity:kids_pool +amenity:pool +amenity:kids":
    "детск~ бассейн*, бассейн* для детей|ребенка|малыш*, лягушатник*, " +
    "kids|childrens|children pool",
  "amenity:rooftop_pool +amenity:pool": "бассейн* на крыше, rooftop pool?",
  "amenity:pets":
    "животн*, питом*, четвероног*, хвостат*, собак*|собач*, пес|псом|песик*, щен*, кошк*|кошеч*, кот~|котик*|котен*, " +
    "шпиц*|корги|лабрадор*|такс|таксой|йорк|йорком|хаски|овчарк*|спаниел*|терьер*|мопс*|чихуа*, пет френдли, " +
    "pet|pets, dog|dogs, cat|cats, puppy",
  "amenity:parking":
    "парковк*, паркинг*, стоянк*|автостоянк*, припарков*|парковаться, поставить|оставить машину, " +
    "машину поставить|оставить, мест~ для|под машин~|авто, гараж*, parking, park the|my|our|a car, to|can park, garage",
  "+amenity:kids +amenity:kids_club": "детьми|ребенком|малышом, чем заня*, детск~",
  "+amenity:elevator +amenity:accessible": "лестниц*|ступен*|костыл*|ходунк*, stairs|crutches",
  "+amenity:wifi +amenity:workspace":
    "онлайн|созвон*|видеозвон*|удаленк*|удаленно|ноут*, zoom|remotely|laptop",
  "+amenity:air_conditioner": "жар~|духот*|душно, heat|stuffy",
  "+amenity:sea_view +amenity:water_view +amenity:view": "любова*|любуясь, просыпа*|просну* _? _? видеть|под",
  "+amenity:private_bath": "удобств~",
  "+meal:breakfast": "утром|утрам _? _? накорм*|корм*|поесть|покушать",
  "+route:direct": "менять самолет*|поезд*|автобус*|рейс*, между рейсами|поездами, без перекладн*",
  "+amenity:beach +amenity:beachfront": "до|к|от моря|морю",
  "+amenity:accessible +amenity:elevator +terms:baggage": "коляск~",
  "+amenity:parking": "машин~|автомобил~|тачк~|авто, за рулем, car|driving",
  "amenity:beach": "пляж*, beach*",
  "amenity:beachfront +amenity:beach":
    "перв~|1 лини~, у моря|воды, на берегу, рядом с морем, возле|около моря, " +
    "близко к морю, beachfront, seafront, by|near the sea, on the beach",
  "amenity:private_beach +amenity:beach": "сво~|собственн~|частн~ пляж*, private|own beach",
  "amenity:kitchen": "кухн*|кухон*, готовить, плит~, kitchen*, cook*",
  "amenity:wifi": "wifi, wi fi, вайфа*, вай фа*, вафл~, интернет*, инет~, беспроводн~ сет~|связ~, internet",
  "amenity:spa": "спа, spa, массаж*, велнес*, wellness",
  "amenity:transfer":
    "трансфер*, шаттл*, встретили в|из|на, забрали из|с, встреч~ в аэропорту, довезли, shuttle, airport pickup|transfer*",
  "amenity:kids":
    "для детей, для отдыха с детьми|ребенком, для семей|семьи, семейн~, детск~ площадк*|кроватк*|меню, " +
    "kid|kids|child|family friendly, for kids|children|families, playground",
  "amenity:kids_club +amenity:kids": "детск~ клуб*|комнат~, анимаци*|аниматор*, kids club",
  "amenity:aquapark": "аквапарк*, горками|горки, aquapark, water park|slides, waterpark",
  "amenity:buffet": "шведск~ стол*, шведк~, buffet",
  "amenity:sauna +amenity:banya": "саун~, sauna*",
  "amenity:banya +amenity:sauna":
    "баня|бани|бане|баню|баней, баньк*, парилк*|парн~ есть, попариться, banya, bathhouse",
  "amenity:hammam": "хамам*|хаммам*, турецк~ бан~, hammam|hamam",
  "amenity:jacuzzi": "джакузи, гидромассаж*, jacuzzi, hot tub, whirlpool",
  "amenity:shower +amenity:private_bath": "душ|душем|душа|душев*, shower|showers",
  "amenity:elevator": "лифт~, elevator*, lift",
  "amenity:fridge": "холодильник*, fridge*, refrigerator*",
  "amenity:billiards": "бильярд*, billiard*, pool table",
  "amenity:fitness":
    "фитнес*, спортзал*, спорт зал*, тренажер*, качалк*, зал|залом, потренироваться, fitness, gym",
  "amenity:minibar": "минибар*, мини бар~, minibar, mini bar",
  "amenity:hairdryer": "фен~, hairdryer, hair dryer",
  "amenity:smoking":
    "курить|курени*|курящ*|курю|курим|курили|курят|накурено|прокурен*, smoking|smoke|smoker*",
  "amenity:non_smoking": "некурящ*, не пахло табаком|куревом, nonsmoking, smoke free",
  "amenity:accessible": "инвалид*, колясочн*, пандус*, безбарьерн*, доступн~ сред~, маломобильн*, " +
    "ограниченн* возможност*, accessib*, wheelchair*, disabled",
  "amenity:adults_only": "только для взрослых, 18 +, adult|adults only, child free, чайлдфри",
  "+amenity:adults_only": "без _? детей, no kids|children",
  "amenity:honeymoon": "молодожен*, медов~ месяц~, свадебн~ путешестви*, новобрачн*, honeymoon*",
  "amenity:tv": "телевизор*, телик*|телек~, тв, tv, television",
  "amenity:karaoke": "караоке, karaoke",
  "amenity:fishing": "рыбалк*, порыбачить|рыбачить, fishing",
  "amenity:winery": "винодельн*, виноградник*, дегустаци*, winery|vineyard*",
  "amenity:skiing": "горнолыж*, лыж*, склон~, подъемник*, сноуборд*, ski|skiing",
  "amenity:diving": "дайвинг*, понырять, diving|scuba",
  "amenity:surfing": "серфинг*|серф~, surf*",
  "amenity:volleyball": "волейбол*, volleyball",
  "amenity:live_music": "жив~ музык~, live music",
  "amenity:private_bath":
    "санузл*|санузел, туалет*, ванн*, удобств~ в номере, сво~ удобств~, с удобствами, " +
    "bathroom*, bath, ensuite, en suite, toilet",
  "amenity:workspace": "рабоч~ мест~|стол*|зон~, письменн~ стол*, стол~, работать|поработать, удаленк*, " +
    "workspace, desk, work space|area|remotely, place to work",
  "amenity:air_conditioner":
    "кондиционер*, кондей|кондее*|кондер*|кондиш*|кондишн*, сплит*, охлажд*, прохлад*, жару|жарко, климат контрол*, " +
    "air condition*|con, aircon, ac, a / c",
  "amenity:balcony": "балкон*, лоджи~, террас~, веранд~, balcon*, terrace*",
  "amenity:sea_view +amenity:water_view +amenity:view":
    "вид*|окн~|выходил* из? окна|номера? на море|океан|залив, " +
    "морск~ вид~, море из окна, видно|видеть|вижу море, смотреть на море, море видно, море было? видно, sea|ocean view*, seaview, view* of|on|over the? sea|ocean, " +
    "overlooking|facing the sea|ocean",
  "amenity:water_view +amenity:view": "вид*|окн~ на реку|озеро|воду|волгу|неву|байкал|канал|набережную, " +
    "river|lake|water view*, view* of the? river|lake|water",
  "amenity:mountain_view +amenity:view":
    "вид*|окн~|выходил* из? окна|номера? на горы|гору|эльбрус, горн~ вид~, " +
    "горы из окна, видно|видеть горы, смотреть на горы, горы видно, горы было? видно, mountain view*, view* of the? mountain*, overlooking|facing the mountain*",
  "amenity:kremlin_view +amenity:view": "вид*|окн~ на кремль, kremlin view*, view* of the? kremlin",
  "amenity:view": "видом|вид|видов~|видами, панорам*, view|views",

  "":
    "бизнес - _, бизнес форум*|встреч*|конференц*|центр*|поездк*|тур~|партнер*|ланч*|зал~|отел~|тренинг*|семинар*, " +
    "по|для бизнесу|бизнеса, business trip*|meeting*|forum*|conference*|cent*|partner*|hotel*|lounge|travel*, " +
    "on|for business, день|дня|дню|днем|парад~|парк~|проспект~|площад~|улиц~ победы, за победой, ради победы, побед~ наш~|сво~|команд~|сборн~|над, праздн*|отме* победу, крейсер~|отел~|гостиниц~ аврор~|азимут~|побед~, " +
    "собор~|храм~|церк*|монастыр*|отел~|улиц~|площад~|день|дня|остров~|имени св, св . петербург*|петр~|никола*|георги*|валентин*, на|в|из|по ямал, мягк~ кроват*|матрас*|подушк*, в общем, до|после|к обеда|обеду, в обед, " +
    "отмен~ рейса|поезда, рейс|поезд отменили, вид транспорта, в виду, зал ожидания, дом~ культуры, " +
    "прям~ текст~|начальник~|эфир~|лини~|трансляци~, русск~|местн~|грузинск~|хорош~ кухн~, завтракать _? в кафе|городе, a business, как собака|кот|кошка|пес, шкаф~|двер~ купе, у меня|нас _? бизнес, небольш~|мал~|нов~|семейн~ бизнес~, занима*|открыва*|открыть|веду _? бизнес~, сво~|мо~|наш~ бизнес~, идет|идут|пойдет|пойдут|пошел|пошла|пошли|ходит|собира*|отда* _? в первый класс, закончил*|окончил*|заканчива*|оканчива* первый класс, учится|учатся в первом классе, вся россия, перв~|больш~|наш~|велик~|долгожданн~ побед~, сидяч~ работ~|образ~, сидеть с внук*|внуч*, поездк*, coach station, air bnb, after|before lunch|dinner|breakfast, после завтрака|ужина",
};

/** Everyday words that are one slip away from a feature's: «хотел» is no hostel, and «пересдача» no change of trains. */
export const LOOK_ALIKES =
  "хотел*, концерт*, конференц*, студент*, электронн*, коротк*, пересдач*, интернат*, экономи*, маршрут~, завтра, отменяется";
