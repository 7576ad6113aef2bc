/** What people are called, in the syntax of a phrase table. */

/** `offspring` may be of any age, and `people` are those whom a headcount counts, children included. */
export type PersonKind = "adult" | "child" | "offspring" | "infant" | "people";

/** `size` is how many the word names with no number before it; 0 is several. */
type Row = readonly [kind: PersonKind, size: number, phrases: string];

export const SPOUSE = "жен~|супруг~|муж~|wife|wifes|husband|husbands|spouse|hubby, невест~|жених~|fiance*";

const adults = (words: string): Row[] => words.split(" ").map((word) => ["adult", 1, word]);

/** A row is one person, however often they are named. A plural comes before the singular that its stem fits. */
export const RELATIVES: readonly Row[] = [
  [
    "adult",
    0,
    "друзья*|друзей, подругами|подружками|подруг|подружек, коллегами|коллег, friends|colleagues|coworkers",
  ],
  ["adult", 0, "родственник*|родней, ребятами|пацанами|девочками|девчонками|парнями|мужиками"],
  ["people", 0, "семьей|семьи|семья|семью|семейством, компанией|группой|командой|толпой, family|group|team"],
  ["child", 0, "дети|детей|детям|детьми|детки|деток|детками|детишк*|детишек|ребятишк*, kids|children"],
  [
    "offspring",
    0,
    "сыновья*|сыновей, дочерьми|дочками|дочерей|дочек, внуками|внуки|внуков, sons|daughters|grandkids|grandchildren|grandsons|granddaughters",
  ],
  ["offspring", 2, "двойн~|двойняшк*, близнец*|близняшк*, twins"],
  ["offspring", 3, "тройн~|тройняшк*, triplets"],
  ["adult", 2, "родител*, parents|grandparents"],
  ["adult", 1, "взросл~ сын*|доч*|дет*, adult son|daughter"],
  ["adult", 1, SPOUSE],
  [
    "adult",
    1,
    "девушк~, парн~|парень, молод~ человек~, любим~, партнер~, girlfriend*|boyfriend*|partner|gf|bf",
  ],
  ["adult", 1, "друг|другом|друга|другу, приятел~|товарищ~, friend|buddy"],
  ["adult", 1, "подруг~|подружк~"],
  ["adult", 1, "сосед~|соседк~, однокурсни*|одногруппни*|одноклассни*, roommate|neighbo*"],
  ["adult", 1, "коллег~, напарник~|напарниц~, сотрудни*, colleague|coworker|employee*"],
  [
    "adult",
    1,
    "начальник~|начальниц~|шеф~|директор~|гендиректор~|руководител~|генеральн~ директор~?, boss|ceo",
  ],
  ...adults(
    "инженер~ менеджер~ специалист~ монтажник~ водител~ тренер~ фотограф~ оператор~ engineer* manager*",
  ),
  ["adult", 1, "ассистент*|помощни*|секретар~|водител~ руководителя|директора|гендиректора|начальника|шефа"],
  ...adults("юрист~ бухгалтер~ ассистент* помощни* секретар~ переводчи* lawyer assistant*"),
  ["adult", 1, "мам~|мать|матер~, mom|mum|mother"],
  ["adult", 1, "пап~|отец|отц~, dad|father"],
  ["adult", 1, "бабушк~|бабул~, grandma|grandmother|granny"],
  ["adult", 1, "дедушк~|дед~, grandpa|grandfather"],
  ["adult", 1, "брат~|братья*, brother*"],
  ["adult", 1, "сестр~|сестренк~|сестер, sister*"],
  ["adult", 1, "тещ~|свекров~"],
  ["adult", 1, "тест~|свекр~|свекор"],
  ["adult", 1, "тет~|тетк~, aunt"],
  ["adult", 1, "дяд~, uncle"],
  ["adult", 1, "нян~|сиделк~, nanny"],
  ["adult", 1, "зят~, son in law"],
  ["adult", 1, "невестк~|снох~, daughter in law"],
  ...adults("шурин~ девер~ золовк~ своячениц~ кум~ кузен~ кузин~ cousin"),
  [
    "infant",
    1,
    "младен*, грудничк~|грудничок, грудн~ ребен*|малыш*, новорожденн*, инфант*, infant*|baby|newborn",
  ],
  [
    "child",
    1,
    "ребен*, реб, малыш~|малышк~, мелкий|мелкая|мелким|мелкой|мелкому|малой|малым|малому, child|kid|toddler",
  ],
  ["child", 1, "школьник~|школьниц~|подросток|подростк~|дошкольник~|первоклас*|ученик~, teen|teenager*"],
  ["offspring", 1, "сын~|сынок|сыночк~|сынишк~, мальчик~|мальчишк~|мальчишек, son|boy"],
  ["offspring", 1, "доч~|дочк~|дочер~|доченьк~, девочк~, daughter|girl"],
  ["offspring", 1, "внук~, grandson"],
  ["offspring", 1, "внучк~, granddaughter"],
  ["offspring", 1, "племянник~|племянниц~|племяш*|крестни*, nephew|niece"],
];

/** These name people only after a number. */
export const COUNTED = {
  adult: "взросл*, взр|вз, пенсионер*, студент*, adult*, grown up*, senior*, student*",
  men: "мужчин*|мужик*|парней|пацан*|ребят, men|boys",
  women: "женщин*|девушек|девчонок|девчонки, women|girls",
  child: "детск~, дет",
  people:
    "человек*, чел|чела|челов, персон~, гость|гостя|гостей|гостям, пассажир*, людей, турист*, участник*, " +
    "people|person*|guest*|passenger*|pax|ppl|traveller*|traveler*, of us",
  seats:
    "билет*|авиабилет*, жд|авиа|полных|обратных|взрослых билет*, мест~, нижн~|верхн~ полк~|полок|мест~, полк~|полок, " +
    "плацкарт~, ticket*|seat|seats|berth*",
  couples: "пар~, супружеск~|семейн~ пар~, семьи, couples|families",
  rooms: "номер~, таких|отдельн~|двухместн~|одноместн~|стандартн~|одинаков~ номер~, room|rooms, " +
    "separate|double|single|twin rooms",
} as const;
