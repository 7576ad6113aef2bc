import { phraseGroups, phraseSet, phraseTable } from "../../language/text/phrase_table.ts";

export type CountedNoun = "adult" | "person" | "child" | "infant" | "companion" | "couple" | "room";

/** What a number can count. */
export const COUNTED = phraseGroups<CountedNoun>({
  adult:
    "взросл*, взр, вз, пенсионер*, студент*, мужчин*|мужик*, женщин*, adult*, grown up*, senior*, student*",
  person:
    "человек*, чел|чела|челов, персон~, гост|гость|гостя|гостей|гостям, пассажир*, билет*, авиабилет*, мест~, полк~|полок, " +
    "людей, турист*, сотрудник*|участник*, плацкарт~, people|person*|guest*|passenger*|ticket*|seat|seats|pax|ppl|travel*|berth*, of us",
  child:
    "ребен*|ребят~|реб, дет~|детьми|детишк*|детишек|деток|детк~|детск~, сын*, доч*, внук~|внуч*, малыш*, " +
    "школьник*|подрост*|мальчик*|девоч*|племянни*, kid|kids|child|children|son|sons|daughter*|teen*|toddler*|boy*|girl|girls",
  infant: "младен*, груднич*|грудн~, инфант*, infant*, baby|babies",
  companion:
    "друг~|друз*, подруг*|подруж*, коллег*, брат~|братья*, сестр*|сестер, товарищ*|приятел*, девуш*, парн~, " +
    "friend*, colleague*|coworker*, brother*|sister*",
  couple: "пар~, семьи|семей|семьями, couples|families",
  room: "номер~, room|rooms",
}, { typos: true });

export const GROUP_SIZES = phraseTable<number>([
  [
    1,
    "в одиночку|одиночестве, соло, только я, для|на себя|меня одного|одной|одну, мне одному|одной, путешествую сам|сама, один|одна еду|лечу|поеду|полечу|буду, " +
    "без попутчиков|сопровождения, alone, solo, by|just|only myself, on my own, just|only for? me, me only, single travel*",
  ],
  [
    2,
    "вдвоем|вдваем, пару|пара билетов|мест, обоих|обеих, мы пара, для пары, семейн~|молод~ пар~, супружеск~ чет~, парой, " +
    "me plus one, couple with, both of us, for a couple, were|as a couple, we are a couple",
  ],
  [3, "втроем"],
  [4, "вчетвером"],
  [5, "впятером"],
  [6, "вшестером"],
  [7, "всемером"],
  [8, "ввосьмером|восьмером"],
  [9, "вдевятером"],
  [10, "вдесятером"],
], { typos: true });

/** Sizes that the words suggest without stating them. */
export const LIKELY_SIZES = phraseTable<number>([
  [1, "одноместн*, 1 но? местн*, для себя|меня, сам|сама, single room|occupancy, for me|myself"],
  [
    2,
    "двухместн*|двуместн*|двуспальн*, 2 х? местн*, медов~ месяц~, молодожен*, свадебн~ путешестви*, double|twin room|occupancy, honeymoon*, " +
    "дуэт~|duo, retired|young|married|elderly|older couple, пожил~|супружеск~ пар~",
  ],
  [3, "трехместн*, 3 х? местн*, triple room, трио|trio, троиц~"],
  [
    4,
    "купе целиком|полностью, выкуп* _? купе, все|целое купе, whole|entire compartment, четырехместн*, 4 х? местн*, квартет~|quartet",
  ],
]);

export const BEFORE_TOTAL = phraseSet(
  "нас, нас будет|всего|тут|теперь|уже|едет|поедет|летит|стало|получается, значит|итого, будет|едет|поедет|летит нас?, всего, " +
    "семь~|компани~|групп~ из, едем|летим|поедем|будем, party|family|group of, we are, were, there are|will be?, well be",
);

/** The most people that one count may hold. */
export const LARGEST_PARTY = 60;

export type Relative = "adult" | "pair" | "several" | "child" | "offspring" | "children" | "twins" | "infant";

/** `offspring` may be of any age. A key's phrases are one person each, however often they are named. */
export const RELATIVES = phraseTable<readonly [Relative, string]>(
  ([
    ["adult", "жен~|супруг~|муж~|wife|wifes|husband|husbands|spouse|hubby, невест~|жених~|fiance*"],
    [
      "adult",
      "девушк~, парн~|парень, молод~ человек~, любим~, партнер~, girlfriend*|boyfriend*|partner|gf|bf",
    ],
    ["adult", "друг|другом|друга|другу, приятел~|товарищ~, friend|buddy"],
    ["adult", "подруг~|подружк~"],
    ["adult", "коллег~, напарник~, начальник~|шеф~|директор~|руководител~, colleague|coworker|boss"],
    ["adult", "мам~|мать|матер~, mom|mum|mother"],
    ["adult", "пап~|отец|отц~, dad|father"],
    ["adult", "бабушк~|бабул~, grandma|grandmother|granny"],
    ["adult", "дедушк~|дед~, grandpa|grandfather"],
    ["adult", "брат~, brother"],
    ["adult", "сестр~|сестренк~, sister"],
    ["adult", "тещ~|свекров~"],
    ["adult", "тест~|свекр~|свекор"],
    ["adult", "тет~, aunt"],
    ["adult", "дяд~, uncle"],
    ["adult", "нян~, nanny"],
    ["adult", "зят~, son in law"],
    ["adult", "невестк~|снох~, daughter in law"],
    ["adult", "взросл~ сын*|доч*, adult son|daughter"],
    ["pair", "родител*, parents|grandparents"],
    [
      "several",
      "друзья*|друзей, подругами|подружками|подруг, коллегами|коллег, семь~|семейством, компанией|группой|командой|толпой, " +
      "родственник*|родней, ребятами|пацанами|девочками|девчонками, friends|colleagues|family|group|team",
    ],
    ["child", "ребен*, реб, малыш~|малышк~, мелк~, child|kid|toddler"],
    ["child", "школьник~|школьниц~|подросток|подростк~|дошкольник~, teen|teenager"],
    ["offspring", "сын~|сынок|сыночк~|сынишк~, мальчик~, son|boy"],
    ["offspring", "доч~|дочк~|дочер~|доченьк~, девочк~, daughter|girl"],
    ["offspring", "внук~, grandson"],
    ["offspring", "внучк~, granddaughter"],
    ["offspring", "племянник~|племянниц~, nephew|niece"],
    [
      "children",
      "дет|дети|детей|детям|детьми|детки|детками|детишк*, сыновья*, дочерьми|дочками, внуками, kids|children|sons|daughters",
    ],
    ["twins", "двойн~|двойняшк*, близнец*|близняшк*, twins"],
    ["infant", "младен*, грудничк~|грудничок, грудн~ ребен*|малыш*, новорожденн*, infant|baby|newborn"],
  ] as const).map(([relative, phrases]) => [[relative, phrases], phrases] as const).toSorted(([[a]], [[b]]) =>
    // «коллегами» is also «коллег» with an ending, and the plural must win.
    Number(b === "several" || b === "children") - Number(a === "several" || a === "children")
  ),
);

/** After «взрослых» these count fares, which a teenager pays too. */
export const FARES = phraseSet("билет*|авиабилет*|мест~|тариф*, ticket*|fare|fares|seat|seats");

export const SPEAKS_FOR_SEVERAL = phraseSet(
  "мы, нам|нас, едем|летим|поедем|полетим|хотим|планируем|собираемся|ищем|будем, we|us|our|were",
);

export const AGE_UNITS = phraseGroups({
  years: "лет, год|года|годик*|годов, г, л, летн*|годовал*, ти|х|ми летн*, year*|yr|yrs|yo, y . o, y / o",
  months: "месяц*, мес, месячн*, month*|mo",
});

export const AGE_WORDS = phraseTable<number>([
  [0, "полгода, полугодовал*, до года"],
  [1, "годовал*, годик, годовас*, полуторагодовал*"],
  ...("двух трех четырех пяти шести семи восьми девяти десяти одиннадцати двенадцати тринадцати четырнадцати " +
    "пятнадцати шестнадцати семнадцати").split(" ").map((stem, index) => [index + 2, `${stem}лет*`] as const),
]);
