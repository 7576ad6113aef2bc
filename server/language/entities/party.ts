/** Who travels: headcounts and lists of people. */
import { COUNTED, type PersonKind, RELATIVES, SPOUSE } from "../lexicon/people.ts";
import { GOES, I_GO, WE_GO } from "../lexicon/verbs.ts";
import { type Grammar, grammar, rule } from "../text/grammar.ts";
import type { Reader } from "../text/pattern.ts";
import { phraseTable } from "../text/phrase_table.ts";
import {
  ahead,
  anyOf,
  either,
  entity,
  fewOf,
  fromTable,
  oneOf,
  openingAs,
  optional,
  readBefore,
  refined,
  token,
} from "../text/readers.ts";
import { readCount } from "./read_number.ts";

/** A larger count is of something other than people who travel together. */
export const LARGEST_PARTY = 30;
export const ADULT_AGE = 18;

export interface Member {
  /** The same for every mention of one person. */
  readonly key: string;
  /** A `stranger` is a word that may name a person. */
  readonly kind: PersonKind | "speaker" | "stranger";
  /** 0 is several. */
  readonly count: number;
  /** A number gave the count. */
  readonly counted?: boolean;
}

/** How a list of people stands to the trip. Of those only `named` it is not known. */
export type Tie = "goes" | "sent" | "joins" | "leaves" | "without" | "apart" | "named";

export type People =
  /** One that is not `firm` may be of a part of the party: «на двоих», «два билета». */
  | { readonly is: "total"; readonly count: number; readonly firm: boolean }
  | { readonly is: "likely" | "rooms"; readonly count: number }
  | { readonly is: "list"; readonly members: readonly Member[]; readonly tie: Tie }
  | { readonly is: "no children" };

const count = refined(
  entity(readCount),
  ({ value }) => Number.isInteger(value) && value >= 1 && value <= LARGEST_PARTY ? value : undefined,
);
export const relative = fromTable(phraseTable(RELATIVES.map(([kind, size, phrases], row) => [
  { key: phrases === SPOUSE ? "spouse" : `${kind} ${row}`, kind, count: size } satisfies Member,
  phrases,
])));
export const counted = oneOf(COUNTED);
const word = token("word");
const qualifier = optional(fewOf(
  anyOf(
    "мо~|сво~|наш~|его|ее|их|еще|старш~|младш~|маленьк~|пожил~|лучш~|двоюродн~|родн~|обе|оба, §, " +
      "my|our|his|her|their|a|an|the|little|elderly",
  ),
  anyOf("-"),
));

const many = (count: number, key: string, kind: Member["kind"] = "adult"): Member => ({
  key,
  kind,
  count,
  counted: true,
});
const stranger = (key: string): Member => ({ key, kind: "stranger", count: 1 });

const MEMBER: Grammar<Member> = grammar<Member>([
  rule({
    name: "the speaker",
    pattern: "<key> !<count>",
    parts: { count, key: oneOf({ I: "я|мне|меня|себя|себе|i|me|myself", we: "мы|нам|нас|we|us" }) },
    yields: ({ key }): Member => ({ key, kind: "speaker", count: 1 }),
    examples: { "мы": { kind: "speaker" } },
  }),
  rule({
    name: "the speaker as a parent",
    pattern: ["<parent> <many>", "<adjective> <parent> <many>", "многодетн~ <parent>"],
    parts: {
      parent: anyOf("мама|мать|папа|отец|родители|бабушка|дедушка, mother|mom|mum|father|dad|parents of"),
      adjective: token("word", /...(?:ый|ой|ая|ые)$/),
      many: ahead(
        anyOf("одного|двоих|троих|четверых|пятерых|двух|трех|четырех|пяти|two|three|four, 2|3|4 -? х"),
      ),
    },
    yields: (): Member => ({ key: "parent", kind: "speaker", count: 1 }),
    examples: { "мама двоих детей": { kind: "speaker" } },
  }),
  rule({
    name: "counted people",
    pattern: "<qualifier> <count> <counted>",
    parts: { qualifier, count, counted },
    yields: ({ count, counted }): Member | undefined => {
      if (counted === "people" || counted === "seats" || counted === "rooms") return undefined;
      return many(
        counted === "couples" ? count * 2 : count,
        counted,
        counted === "child" ? counted : "adult",
      );
    },
    examples: { "2взр": { kind: "adult", count: 2 }, "две пары": { count: 4 } },
  }),
  rule({
    name: "a relative",
    pattern: ["<qualifier> <count> <more> <relative>", "<qualifier> <count> <adjective> <relative>"],
    parts: {
      qualifier,
      count: optional(count),
      more: qualifier,
      adjective: token("word", /...(?:ый|ий|ая|ого|ую|ым|им)$/),
      relative,
    },
    yields: ({ count, relative }): Member => count ? { ...relative, count, counted: true } : relative,
    examples: { "его родителями": { count: 2 }, "двумя детьми": { kind: "child", count: 2 } },
  }),
  rule({
    name: "some more",
    pattern: "еще <count> !_",
    parts: { count },
    yields: ({ count }) => many(count, "others"),
    examples: { "и ещё четверо.": { count: 4 } },
  }),
]);

const JOINS = `тоже|также|таки|снова _? _? ${GOES}|собрал*|решил*|надумал*|захотел*, ${GOES} _? тоже, ` +
  `${GOES}|хочет|хотят|просится|просятся|поехать|ехать с|со нами|мной, тоже|снова|опять с|со нами|мной, снова|опять в деле, ` +
  `с|со нами|мной ${GOES}, с|со нами|мной живет|поживет|жить, ` +
  "присоедин*|напросил*|добавил*|добавля*|прибавил*|подтян*, вернулся|вернулась|вернулись, " +
  "is|are also? coming|joining, will join|come, joins, wants to come|join";
/** Of a person who is named, these too say that they come. */
const MAY_JOIN = `тоже|также _? _? хочет|хотят|будет, хочет|хотят|будет тоже, ${GOES} с ним|ней|ними`;
const LEAVES =
  `не ${GOES}|сможет|смогут|попадает|попадают|успевает, остается|остаются|останется|останутся, ` +
  "слил*|отпал*|отвалил*|соскочил*|выбыл*|отказался|отказалась|отказались|заболел*|разболел*|приболел*, не отпустили|отпускают, " +
  "dropped|backed|pulled out, cant come|go|make, isnt coming|going, is|are not coming|going, is|are staying";
/** «Не может в пятницу», «остаются до 15-го» and «не поедет в плацкарте» are not about whether they go. */
const OF_TERMS =
  "не поедет|полетит|поедут|полетят в|на? §|хостел*|плацкарт*|автобус*|самолет*|поезд~, без него|нее|них не, отказал* от §|завтрак*|питани*, " +
  "не может|могут|сможет|смогут|успевает в|во|на|с|до|к|без|раньше|позже|так|долго|§, остает*|остают*|останет*|останут* до|еще|подольше|там|§, " +
  "is|are staying with|at";
const outcome = oneOf({
  joins: `${JOINS}, ${MAY_JOIN}`,
  neither: OF_TERMS,
  sent: "нужен|нужна|нужны|нужно|надо билет*|купе|поезд|плацкарт|самолет|уехать|доехать|добраться|улететь",
  leaves:
    `${LEAVES}, не может|могут, оставляем|оставим|оставили|забирает|заберет|забирают|селят, в лагере|школе, stays`,
});
const meanwhile = optional(fewOf(
  anyOf(
    "уже|теперь|точно|никуда|похоже|вдруг|все|таки|тут|вот|же|то|§, к сожалению, в итоге, с|со нами|мной, с работы, has|have|just",
  ),
));
/** «Не отпустили» is said of one person too. */
const PLURAL_VERB = /^(?!отпус).*(?:ли|лись|[уюя]т|[уюя]тся)$/;
const NO_PERSON = anyOf(
  "собак*|пес|псом|кот*|кошк*|чемодан*|багаж*|вещ*, отел*|гостиниц*|жиль*|билет*|поезд*|обратно|назад|туда|все, dog|cat|hotel|back",
);
const link = anyOf("и, с|со, +, плюс, и с|со, да, and|with|plus|&, а также");
const aside = optional(fewOf(anyOf("§, (, ), ."), anyOf("§")));

/** «, Оля и Света» after «я, Игорь». */
const listedName: Reader<unknown> = (tokens, first) =>
  tokens[first]?.text === "," ? LAST_NAME(tokens, first + 2) ?? listedName(tokens, first + 2) : undefined;
const LAST_NAME = anyOf("и|and _");

/** What goes on a list. After a bare comma it must end there, or «с мужем, сестра встретит» would be three. */
const NEXT_MEMBER: Grammar<Member> = grammar<Member>([
  rule({
    name: "linked",
    pattern: ["<aside> ,? <link> <member> !<leaves>", "<aside> <member> !<leaves>"],
    parts: {
      aside: optional(fewOf(anyOf("§, (, )"), anyOf("§"))),
      link,
      member: MEMBER,
      leaves: anyOf(LEAVES),
    },
    yields: ({ member, link }) => link || member.kind !== "speaker" ? member : undefined,
    examples: { "и двое детей": { count: 2 } },
  }),
  rule({
    name: "after a comma",
    pattern: ["<aside> , <member> !_", "<aside> , <member> <link>"],
    parts: { aside, member: MEMBER, link: ahead(link) },
    yields: ({ member }) => member,
    examples: { ", муж и зять": { kind: "adult" }, ", сестра встретит": undefined },
  }),
  rule({
    name: "somebody by name",
    pattern: ["и|and !<thing> <word> !_", ", !<thing> <word> <ahead>"],
    parts: { word, thing: NO_PERSON, ahead: ahead(either<unknown>(LAST_NAME, listedName)) },
    yields: ({ word }) => stranger(word),
    examples: { ", Оля и Света": { kind: "stranger" } },
  }),
]);

const members = openingAs<readonly Member[]>([MEMBER], (tokens, first) => {
  const head = MEMBER(tokens, first);
  const rest = head && fewOf(NEXT_MEMBER)(tokens, head.next);
  // «Я фотограф» and «я секретарь директора» are one person.
  const isPredicate = head?.value.key === "I" && rest?.value[0]?.kind === "adult" &&
    rest.next === relative(tokens, head.next)?.next;
  return head &&
    { value: [head.value, ...isPredicate ? [] : rest?.value ?? []], first, next: rest?.next ?? head.next };
});

const lead = oneOf({
  with: "с|со|with, везу|везем|беру|берем|повезу|свозить|свожу|свозим|отвезу|taking|bringing",
  goes: `едут|летят|поедут|полетят|${WE_GO}`,
  sent: "для|for, отправ*, билет*|номер|командировк~",
  joins: `с|со нами|мной|ним|ней|ними в|во? обратно|назад|туда|тоже|еще? ${GOES}|будет|будут|еще, ` +
    `с|со нами|мной в|во _ ${GOES}, берем|возьмем|беру еще, плюс|+, добав*, возьм*|берем|беру с собой, присоедин*, add`,
  leaves: "минус, убери*|вычеркни*",
  without: "без|without",
  apart:
    "к|ко|у|от, навести*|навеща*|проведать|повидать, встре* с|со?, visit*, to see|meet, юбилей|рождения|свадьб~, для семей|отдыха с",
});
/** «Сына оставим с бабушкой». */
const LEFT = anyOf(
  "оставим|оставлю|оставляем|оставили|останется|останутся|остается|остаются|побудет|побудут|посидит|посидят дома?",
);
/** In «билеты внук оформит» the tickets are not for him. */
const PAYS =
  "оформит|оформят|оформил*|купит|купят|купил*|оплатит|оплатят|оплатил*|забронирует|забронируют|возьмет|взял*";
const BUYS = anyOf(`${PAYS}, сам|сама|уже|нам|мне ${PAYS}`);
const SPEAKER: Member = { key: "speaker", kind: "speaker", count: 1 };

function list(
  members: readonly Member[],
  lead: Tie | undefined,
  outcome: Tie | undefined,
): People | undefined {
  const others = members.filter(({ kind }) => kind !== "speaker");
  if (others.length === 0) return undefined;
  const known = members.filter(({ kind }) => kind !== "stranger");
  const isParty = known.length > 1 || others.length < members.length || others.some(({ counted }) => counted);
  // «У нас двое детей» is not a visit.
  const led = lead === "apart" && members[0]!.kind === "speaker" ? undefined : lead;
  return { is: "list", members, tie: outcome ?? led ?? (isParty ? "goes" : "named") };
}

const sizes = (rows: readonly string[]): Reader<number> =>
  fromTable(phraseTable(rows.map((phrases, at) => [at + 1, phrases]), { typos: true }));

const together = sizes([
  "в одиночку|одиночестве, соло, alone, solo, by|just|only myself, on my own, just|only for? me, me only",
  "вдвоем|вдваем, мы пара, для пары, семейн~|молод~ пар~, парой, me plus one, both of us, for|were|as a couple",
  ..."втроем вчетвером впятером вшестером всемером ввосьмером вдевятером вдесятером".split(" "),
]);
const likely = sizes([
  "одноместн*, для себя|меня, сам|сама, single room, for me|myself",
  "двухместн*|двуместн*, 2 х? местн*, пару|пара билетов|мест, оба|обоих|обеих|обоим, медов~ месяц~, женимся|поженились, свадебн~ путешестви~, молодожен*, молод~ семь~, годовщин*, " +
  `хотим|${WE_GO} вместе, романтическ*, double|twin room, honeymoon*|anniversary|couple, дуэт~|duo|duet`,
  "трехместн*, 3 х? местн*, triple room, трио|троиц~|trio",
  "купе целиком|полностью, выкуп* _? купе, все|целое купе, whole|entire compartment, четырехместн*, квартет~|quartet|foursome",
  "квинтет~|quintet",
  "секстет~|sextet",
]);
const GROWN = anyOf("взросл*|adults");
const ONE = "один|одна|одному|одной";
const OF_SOMETHING = anyOf(
  "из, раз*, ноч*, день|дня, вопрос*, момент*, вариант*, чемодан*|сумк*|рюкзак*, номер*, пересадк*, билет*, мест~, " +
    "и тот|та|то, на, в, нижн*|верхн*, рейс*|поезд*|отел*, вечер*, час*, кроват*, сторон*, конец",
);

export const PEOPLE: Grammar<People> = grammar<People>([
  rule({
    name: "together",
    pattern: "<together>",
    parts: { together },
    yields: ({ together }): People => ({ is: "total", count: together, firm: true }),
    examples: { "едем втроём": { count: 3 } },
  }),
  rule({
    name: "alone",
    pattern: [
      `я|мне|${I_GO}|буду|ехать|лететь буду|еду|лечу|поеду|теперь|там|туда|обратно? ${ONE} !<thing>`,
      `${ONE} я|${I_GO}|буду`,
      `${I_GO}|путешествую сам|сама`,
      `только я ${I_GO}`,
      "только я !_ !+",
      `хочу|хотела|хотел|собираюсь|планирую|решила _|§? _|§? _|§? ${ONE} <going>`,
    ],
    parts: {
      going: ahead(anyOf("в|во|с|съездить|поехать|слетать")),
      thing: anyOf("раз*, ноч*, день, вопрос*, чемодан*, номер*, билет*, из, пересадк*"),
    },
    yields: (): People => ({ is: "total", count: 1, firm: true }),
    examples: {
      "да одна я": { count: 1 },
      "хочу в мае одна съездить": { count: 1 },
      "буду одну ночь": undefined,
    },
  }),
  rule({
    name: "the speaker and a pet",
    pattern: "я|i|me и|с|со|and мо~|сво~|my? <pet> !<link> !,",
    parts: {
      pet: anyOf(
        "собак*|собачк*|пес|псом|песик*|щен*|кот|котом|котик*|котен*|кошк*|питом*, " +
          "такса|таксой|шпиц*|корги|хаски|лабрадор*|овчарк*|спаниел*|терьер*|мопс*|пудел*, dog|cat|puppy|pet",
      ),
      link,
    },
    yields: (): People => ({ is: "likely", count: 1 }),
    examples: { "я и моя такса": { count: 1 } },
  }),
  rule({
    name: "we are so many",
    pattern: [
      "<we> <count> <counted>",
      "<we> <count> !<member>",
      "нас <count> друзей|подруг|коллег|братьев|сестер",
    ],
    parts: {
      we: anyOf(
        "нас будет|всего|тут|теперь|уже|едет|поедет|летит|стало|станет|получается|остается|осталось|останется|снова? всего|уже|теперь?, " +
          `итого, будет|едет|поедет|летит нас, семь~|компани~|групп~ из, ${WE_GO}, party|family|group of, a party|family|group of, we are, were, there are|will be?`,
      ),
      count,
      counted,
      member: relative,
    },
    notAfter: anyOf("у"),
    yields: ({ count, counted = "people" }): People | undefined =>
      counted === "people" || counted === "men" || counted === "women"
        ? { is: "total", count, firm: true }
        : undefined,
    examples: { "нас теперь трое": { count: 3 }, "у нас 2 чемодана": undefined },
  }),
  rule({
    name: "so many people, seats or rooms",
    pattern: ["<count> <counted>", "<counted> : <count>"],
    parts: { count, counted },
    notAfter: anyOf("багаж*, стоит"),
    yields: ({ count, counted }): People | undefined => {
      if (counted === "rooms") return { is: "rooms", count };
      return counted === "people" || counted === "seats" ? { is: "total", count, firm: false } : undefined;
    },
    examples: { "3 жд билета": { count: 3 }, "гостей: 3": { count: 3 }, "два номера": { is: "rooms" } },
  }),
  rule({
    name: "so many and the speaker",
    pattern: [
      "нас|их? <count> человек*|чел|people ,? плюс|+|и|plus|and я|me|myself !_",
      "нас|их? <count> плюс|+|plus я|me|myself !_",
      "нас|их? <count> <people> ,? <besides>",
      "я|me плюс|+|и|plus|and еще? <count> человек*|чел|people",
    ],
    parts: {
      count,
      people: optional(anyOf("человек*|чел|people")),
      besides: anyOf("не считая меня, кроме|помимо меня, besides me, not counting me"),
    },
    yields: ({ count }): People => ({ is: "total", count: count + 1, firm: false }),
    examples: { "пять человек плюс я": { count: 6 }, "трое, не считая меня": { count: 4 } },
  }),
  rule({
    name: "so many families of so many",
    pattern: "<families> семьи|семей по <count>",
    parts: { families: count, count },
    yields: ({ families, count }): People => ({ is: "total", count: families * count, firm: false }),
    examples: { "две семьи по трое": { count: 6 } },
  }),
  rule({
    name: "for so many",
    pattern: [
      "<collective> !<counted> !<member>",
      "for|x|х <count> !_",
      "for <count> of|in|from|on|please",
      "едет|летит|поедет|полетит|он|она <count> !_",
    ],
    parts: {
      collective: sizes([
        "на|для одного|одну|одной",
        "двое|двоих|двоим, 2 их|оих, на|для 2 х|ух",
        "трое|троих|троим, 3 их|оих, на|для 3 х|ех",
        "четверо|четверых|четверым, на|для 4 х|ых",
        "пятеро|пятерых|пятерым",
        "шестеро|шестерых|шестерым",
      ]),
      count,
      counted: anyOf(
        `${COUNTED.adult}, ${COUNTED.men}, ${COUNTED.women}, ${COUNTED.child}, суток|ночь|сторону`,
      ),
      member: relative,
    },
    yields: ({ collective, count }): People => ({ is: "total", count: collective ?? count, firm: false }),
    examples: { "на двоих": { count: 2 }, "for 2.": { count: 2 }, "на двоих взрослых": undefined },
  }),
  rule({
    name: "one by itself",
    pattern: `${ONE} !<thing> !<member> !<leaves>`,
    parts: { thing: OF_SOMETHING, member: MEMBER, leaves: anyOf(LEAVES) },
    notAfter: token("word"),
    yields: (): People => ({ is: "total", count: 1, firm: false }),
    examples: { "после праздников, одна": { count: 1 }, "чемодан один": undefined },
  }),
  rule({
    name: "a likely size",
    pattern: "<likely>",
    parts: { likely },
    yields: ({ likely }): People => ({ is: "likely", count: likely }),
    examples: { "двухместный номер": { count: 2 } },
  }),
  rule({
    name: "adults and children as a sum",
    pattern: "<adults> + <children> !_",
    parts: { adults: count, children: count },
    yields: ({ adults, children }): People => ({
      is: "list",
      tie: "goes",
      members: [many(adults, "adult"), many(children, "child", "child")],
    }),
    examples: { "2+1": { members: [{ count: 2 }, { count: 1 }] } },
  }),
  rule({
    name: "no children",
    pattern: ["без|no|without the? детей|ребенка|kids|children", "детей нет", "только|only <adults>"],
    parts: {
      adults: ahead(either<unknown>(GROWN, refined(count, (_, tokens, { next }) => GROWN(tokens, next)))),
    },
    yields: (): People => ({ is: "no children" }),
    examples: { "на двоих, без детей": { is: "no children" } },
  }),
  rule({
    name: "a list of people",
    pattern: ["!§ <lead> <members> <meanwhile> <outcome>", "!§ <lead> <members>"],
    parts: { lead: optional(lead), members, meanwhile, outcome },
    yields: ({ lead, members, outcome }, { tokens, first, next }) => {
      const fate = outcome === "neither" ? undefined : outcome;
      if (lead === "sent" && BUYS(tokens, next)) return list(members, undefined, fate);
      if (lead !== "with") return list(members, lead, fate);
      if (readBefore(LEFT, tokens, first)) return list(members, "apart", undefined);
      return list(outcome ? members : [SPEAKER, ...members], "goes", fate);
    },
    examples: {
      "я, муж и двое детей": { tie: "goes", members: [{ kind: "speaker" }, { kind: "adult" }, { count: 2 }] },
      "с подругой": { members: [{ kind: "speaker" }, { kind: "adult" }] },
      "еду к маме": { tie: "apart" },
      "бабушка тоже полетит": { tie: "joins" },
      "брат не едет": { tie: "leaves" },
    },
  }),
  rule({
    name: "with somebody by name",
    pattern: ["мы с|со <word> !<member>", "<word> and i|me"],
    parts: { word, member: MEMBER },
    yields: ({ word }): People => ({ is: "list", tie: "goes", members: [SPEAKER, stranger(word)] }),
    examples: { "мы с Машей": { members: [{ kind: "speaker" }, { kind: "stranger" }] } },
  }),
  rule({
    name: "the elder or the younger stays",
    pattern: "<which> <meanwhile> <outcome>",
    parts: {
      which: oneOf({
        elder: "старший|старшая|старшего|старшую",
        younger: "младший|младшая|младшего|младшую",
      }),
      meanwhile,
      outcome,
    },
    yields: ({ which, outcome }): People | undefined =>
      outcome === "leaves"
        ? { is: "list", tie: outcome, members: [{ key: which, kind: "child", count: 1 }] }
        : undefined,
    examples: { "старший останется у бабушки": { tie: "leaves", members: [{ key: "elder" }] } },
  }),
  rule({
    name: "somebody joins or leaves",
    pattern: "<outcome>",
    parts: {
      outcome: oneOf({
        joins: JOINS,
        neither: OF_TERMS,
        leaves: `${LEAVES}, без него|нее|них, его|ее не счита*`,
      }),
    },
    notAfter: anyOf(
      "без _, если, поезд~|автобус~|самолет~|рейс~|электричк~, мест~|денег|бюджет~|сколько|что|время|времени|отел~|номер~|он|она, мы|я, §",
    ),
    yields: ({ outcome }, { tokens, next }): People | undefined => {
      if (outcome === "neither") return undefined;
      const count = PLURAL_VERB.test(tokens[next - 1]!.text) ? 2 : 1;
      return { is: "list", tie: outcome, members: [{ ...stranger(outcome), count }] };
    },
    examples: {
      "Димон слился": { tie: "leaves" },
      "Катя и Оля слились": { members: [{ count: 2 }] },
      "без чемодана не поедет": undefined,
    },
  }),
  rule({
    name: "so many more or fewer",
    pattern: ["<sign> <count> !_", "<sign> <count> человек*|чел|взросл*", "еще <count> человек*|чел"],
    parts: { sign: oneOf({ joins: "плюс еще?, добав* еще?", leaves: "минус" }), count },
    yields: ({ sign = "joins" as const, count }): People => ({
      is: "list",
      tie: sign,
      members: [many(count, "others")],
    }),
    examples: { "так что плюс двое": { tie: "joins", members: [{ count: 2 }] } },
  }),
]);
