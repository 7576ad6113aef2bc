/** A feature, as `kind:name`, and the ideas that describe it when one sentence holds them all. */
type Paraphrase = readonly [features: string, ...ideas: string[]];

const SEA = "море|моря|морю|морем|волн~|прибо~|океан~|залив~, sea|ocean|waves|water|shore";
const LOOKING =
  "окн~|окош*|окон, смотр*|любова*|любу*|гляд*|видн*|виден|видеть|вижу|просыпа*|просну*|пейзаж*, " +
  "window*, look* out|at|over|onto, see|watch*|wake|waking|facing|faces|overlook*";
const EATING =
  "поесть|покушать|кушать|перекус*|корм*|покорм*|накорм*|еда|едой|еде|питат*|каш~|яичниц~|омлет*|кофе, " +
  "eat|eating|fed|feed|food|meal*|coffee";
const CAR = "машин~|авто|автомобил*|тачк~|рулем|колесах|мотоцикл*, car|drive|driving|vehicle|motorbike";

/**
 * How people describe what they want without naming it. These words only let a filter through, and never
 * stop one, so they can be loose. A single idea is a word that belongs to the topic by itself.
 */
export const PARAPHRASES: readonly Paraphrase[] = [
  ["seat:SEDENTARY", "посиж*|посид*|кресл*|сидень*|сидени*, sit|chair, prefer|rather have? a seat"],
  [
    "seat:COMPARTMENT seat:LUX",
    "двер~|дверц*, door",
    "закры*|запира*|запер*|с, close*|shut*|lock*|with",
  ],
  [
    "seat:COMPARTMENT seat:LUX seat:SOFT",
    "без, никак*, no|without",
    "сосед*|попутчик*|посторонн*|чуж~, strangers|neighbo*",
  ],
  [
    "seat:COMPARTMENT seat:LUX seat:SOFT",
    "private|own cabin|room, cabin|room to ourselves|myself, отдельн~ кают~|комнат~",
  ],
  ["seat:LUX", "двухместн*, 2 х? местн*"],
  ["seat:COMPARTMENT", "четырехместн*, 4 х? местн*"],
  [
    "seat:RESERVED_SEAT seat:COMPARTMENT seat:LUX",
    "спать|лечь|прилечь|вытянуть*|постел*, sleep|bunk*, lie down|flat",
  ],
  ["cabin:C cabin:F", "up front, lie flat, flat bed, раскладн~|раскладыва* кресл*"],
  ["mode:etrain", "на собаках|собаке"],
  [
    "route:direct",
    "рейс~|самолет~|поезд~|автобус~|аэропорт~|вокзал~|вагон~, flight*|plane*|train*|bus|buses|airport*",
    "между рейсами|самолетами|поездами|автобусами, менять|бегать|скакать|перебега*|перескак*|сквозн*, один|одном и тот|том же, " +
    "between flights|planes|trains|buses, switch*|swap*, one|single|same flight|plane|train|bus",
  ],
  ["route:direct", "без, no|without", "перекладн*|заезд~|промежуточн*|остановок|крюк*, detour*|stops"],
  ["route:direct", "сесть|сел|села|сели|посади*", "выйти|вышел|вышла|вышли|встрет*, до конца|места"],
  ["meal:breakfast", "утр~|утрам|утречк*|утренн*|спросон*, morning*", EATING],
  ["meal:halfboard meal:dinner", "вечер~|вечерам, два|2 раза, дважды, evening*|twice, two|2 meals", EATING],
  ["meal:fullboard", "три|3 раза, трижды, весь|целый день, three|3 meals|times", EATING],
  [
    "meal:allinclusive",
    "напитк*|выпивк*|алкогол*|браслет*, drinks",
    "включ*|вход*|бесплатн*|безлимит*, includ*|free|unlimited",
  ],
  [
    "terms:free_cancellation",
    "брон*|деньг*|денег|оплат*|предоплат*, booking|reservation|money",
    "сня*|сним*|верн*|возвра*|откаж*|отказ*|штраф*|потер*|теря*|сгор*|пропа*|аннул*|переигр*, back|penalt*|lose|losing|refund*",
  ],
  [
    "terms:free_cancellation",
    "может|могут|могу|можем|вдруг|если|случай|возможно, may|might|could|case|if",
    "сорв*|сорыв*|слет*|передума*|перенес*|поменя*|измени*, не приед*|поед*|сможем|смогу|сложит*|получит*|состоит*|дадут|отпуст*, " +
    "fall|falls through, back|pull out, call it? off, postpone*|reschedule*",
  ],
  [
    "terms:free_cancellation",
    "поездк~|планы|отпуск|даты, trip|plans|dates",
    "под вопросом, не точн*, неточн*, uncertain|tentative|shaky, in the air",
  ],
  ["amenity:sea_view amenity:water_view amenity:view", SEA, LOOKING],
  [
    "amenity:mountain_view amenity:view",
    "гор|горы|горами|вершин*|хреб*|эльбрус*|машук*|бештау|казбек*|арарат*|склон~, mountain*|peaks",
    LOOKING,
  ],
  [
    "amenity:beachfront amenity:beach",
    `${SEA}, воды|воде|водой`,
    "самой|самого|сразу|рядом|близ*|недалеко|шаг*|пешком|минут*|метр*|рукой|порог*|дойти|идти|топать, steps|walk*|next|close|near|right",
  ],
  [
    "amenity:balcony",
    "свеж~ воздух*, fresh air, sit outside, outdoor space",
    "номер~|сво~|кофе, room|own|private|coffee",
  ],
  [
    "amenity:parking",
    CAR,
    "остав*|постав*|стоял*|охран*|ставить|брос*|приткн*|девать|деть|двор~|мест~|приед*|буд*, leave|put|keep|spot|space|have|bring*|rent*",
  ],
  [
    "amenity:pets",
    "такса|таксу|пудел*|бульдог*|ретривер*|бигл*|дворня*|пекинес*|доберман*|хорек|хорьк*|кролик*|попуга*|хомя*|звер~|зверь*|" +
    "пушист*|мохнат*|лохмат*|любимц*|любимец|пса|псин*|котейк*|котэ|мейн, джек рассел*, " +
    "beagle|labrador|retriever|poodle|terrier|spaniel|corgi|husky|pug|bulldog|dachshund|shepherd|collie|pup|pooch|" +
    "doggo|doggy|kitten|kitty|rabbit|furry|animal*, four legged",
  ],
  [
    "amenity:wifi",
    "онлайн|созвон*|зум~|видеозвон*|видеосвяз*|удаленк*|удаленно|стрим*, online|zoom|remotely, video call*",
  ],
  ["amenity:workspace", "ноут*|компьютер*|созвон*, laptop, work from|in the|my room"],
  [
    "amenity:fitness",
    "тренироваться|тренируюсь|тренируемся|штанг*|гантел*|спортом, бегов~ дорожк*, workout*|exercis*|treadmill|weights, work|working out",
  ],
  ["amenity:pool", "плава*|поплава*|поплеска*|плеска*|окунуть*|бултых*|заплыв*, laps, a dip"],
  ["amenity:spa", "процедур*|обертыван*|хамам*|термы|термальн*, massage*|treatments|pamper*"],
  ["amenity:sauna amenity:banya", "парить*|парим*|веник*|веничк*, steam"],
  [
    "amenity:kitchen",
    "варить|сварить|приготов*|готовим|готовлю|готовк*|разогре*|микроволнов*|стряп*, stove|microwave, own meals|food|dinner*|lunch*|breakfast*",
  ],
  ["amenity:air_conditioner", "жар~|духот*|душно|свари*|пекл~|зно~, heat|stuffy|sweat*, stay|keep cool"],
  [
    "amenity:private_bath",
    "удобств*, facilities",
    "этаж*|коридор*|улиц~|общ~|сво~|собственн*|внутри, shared|own|private",
  ],
  ["amenity:elevator amenity:accessible", "лестниц*|ступен*|костыл*|ходунк*, stairs|crutches, step free"],
  [
    "amenity:transfer",
    "аэропорт~|вокзал~|рейс~|самолет~|поезд~, airport|station|terminal",
    "встретили|встретят|встречали|забрали|заберут|отвезли|отвезут|довезли|довезут|подвезли, pick*|collect*|ride|lift|drop",
  ],
  [
    "amenity:kids amenity:kids_club",
    "дет~|детьми|детям|ребен*|малыш*, kid|kids|child*",
    "заня*|развле*|скуча*|скучно|игров*|присмотр*, entertain*|busy|bored|activities",
  ],
  ["type:apartments type:cottagesandhouses", "жилье|жилья, place", "отдельн*|целиком, whole|entire|own"],
  ["type:hostel", "кроват~|мест~, bed|bunk", "общ~ номер~|комнат~|спальн~, многоместн*, shared room"],
  ["type:sanatorium", "подлечи*|полечи*|лечени*|лечебн*|оздоров*"],
];
