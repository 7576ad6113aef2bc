/** What a filter can select, and how the traveller stands to it. */
import { CARRIERS } from "../../language/lexicon/carriers.ts";
import { FEATURE_WORDS, LOOK_ALIKES } from "../../language/lexicon/feature_words.ts";
import { type Grammar, grammar, rule } from "../../language/text/grammar.ts";
import type { Reader } from "../../language/text/pattern.ts";
import { phraseTable } from "../../language/text/phrase_table.ts";
import { anyOf, fewOf, fromTable, oneOf, openingAs, optional, token } from "../../language/text/readers.ts";

export type FeatureKind =
  | "seat"
  | "cabin"
  | "mode"
  | "route"
  | "carrier"
  | "meal"
  | "terms"
  | "type"
  | "amenity";

/** What is `allowed` or `hinted` has a source and rules nothing else out, and a hint lifts no refusal.
 * What is `waived` no longer matters. */
export type Stance = "wanted" | "allowed" | "hinted" | "refused" | "waived";

export interface Wish {
  readonly kind: FeatureKind;
  /** `*` is every one of its kind. */
  readonly name: string;
  readonly stance: Stance;
}

function wishesOf(key: string): Wish[] {
  return key.split(/ (?=\+?\w+:)/).filter(Boolean).map((feature) => {
    const [kind, name] = feature.replace("+", "").split(":") as [FeatureKind, string];
    return { kind, name, stance: name === "*" ? "waived" : feature.startsWith("+") ? "hinted" : "wanted" };
  });
}

const PHRASES = [
  ...Object.entries(FEATURE_WORDS).map(([key, phrases]) => [wishesOf(key), phrases] as const),
  ...CARRIERS.map(({ name, phrases }) => [wishesOf(`carrier:${name}`), phrases] as const),
];
const [exactly, withSlips] = [false, true].map((typos) => fromTable(phraseTable(PHRASES, { typos })));
const lookAlike = anyOf(LOOK_ALIKES);
const feature = openingAs<readonly Wish[]>([withSlips!], (tokens, first) => {
  const found = withSlips!(tokens, first);
  return found && lookAlike(tokens, first) ? exactly!(tokens, first) : found;
});

const LINK = anyOf("и|или|либо|ни|/|or|and|nor с|со|в|на|a|an?");
const MOST_LISTED = 12;

/** Two features side by side with no link are two statements: «плацкарт не хочу купе давай». */
const features = openingAs<readonly Wish[]>([feature], (tokens, first) => {
  let all = feature(tokens, first);
  for (let count = 1; all && count < MOST_LISTED; count++) {
    const link = LINK(tokens, all.next);
    const more = link && feature(tokens, link.next);
    if (!more) break;
    all = { value: [...all.value, ...more.value], first, next: more.next };
  }
  return all;
});

/** To refuse what only hints at a feature («не Сапсан») rules nothing out. */
function taken(wishes: readonly Wish[], stance: Stance): Wish[] {
  return wishes.flatMap((wish) => {
    if (wish.stance === "wanted") return [{ ...wish, stance }];
    return stance === "wanted" || stance === "allowed" || wish.name === "*" ? [wish] : [];
  });
}

/** Listed by form, since «исключительно» has the same stem and the opposite sense. */
const EXCLUDE =
  "исключи|исключите|исключить|исключим|исключил*|исключа*|исключен|исключена|исключено|исключены";

const before = oneOf({
  wanted:
    "не забудь* про|о|об?, не хуже, почему|зачем без, не только, нет ли, не помешал*, не может без, ничего|ничем|никем кроме, nothing except, не могу|можем без, не представля* _? без, никак|нельзя|тяжело|плохо|трудно без, dont forget, nothing but, cant do without",
  allowed:
    "не против, не откажусь|откажемся от, почему бы и? не, если не, не исключа*, не было, можно|можем|могу|согласн*|готов* и|даже?, одна|одной|одну|1, " +
    "dont mind, do not mind, why not",
  waived: "не обязател*, необязател*, не важ*, неваж*, не принципиал*, пофиг|плевать, без разницы, " +
    "бог|черт|фиг|хрен с ним|ней|ними?, забудь*|забей* про|о|об|на, убери*|убрать|убираем, forget about?, never mind, dont care, " +
    "doesnt have to, no need, drop|remove",
  refused:
    `не готов*, против, можно и? без, обойдемся|обойдусь без, не|ни|без|безо|кроме|помимо|вместо, никак*, ${EXCLUDE}, за исключением, избега*|избежать, ` +
    "боюсь|боимся|боится, ненави*, терпеть не могу, надоел*, устал* от, отказ* от, ну его|ее|их, раньше ездил*|летал*, " +
    "cant stand, sick of, no|not|non|dont|wont|never|neither|without|except|exclud*|avoid*|skip|hate, anything|everything|any|all but, other|rather than, instead of, afraid of",
});
const after = oneOf({
  allowed: "ок|норм*|устро*|допустим*|возможн*, fine|ok|okay",
  waived:
    "не обязател*, необязател*, не важ*, неваж*, не принципиал*, непринципиал*, не критичн*, не страшн*, не пуга*|смуща*|проблема|волну*, " +
    "без разницы|надобности, все равно, пофиг, нужды|смысла нет, можно убрать, убери*|убрать|убираем|отменяется, optional, not important|required|necessary, doesnt matter",
  refused:
    "не нуж*|надо|хо*|предлаг*|рассматр*|любл*|любим|любит|подход*|подойд*|интерес*|вариант|бери*|брать|беру|берем|ищи*|искать|показыв*, " +
    "не поед*|полеч*|полет*|лета*|езжу|буд*|перенош*|выдерж*|осил*|устраива*|устроит|нрав*|требует*|годит*|потян*|пропуст*|оплат*|согласу*|пойдет|могу|можем, " +
    `ненуж*|ненадо|нехочу, не по карману|возрасту|годам|силам|душе|вкусу|мне|нам, не для меня|нас, быть не долж*, терпеть не могу, дорого|дороговат*, укачива*|тошнит, ${EXCLUDE}, ` +
    "боюсь|боимся|боится|боятся, отпада*|надоел*|мимо|нельзя|нежелател*, ни за|в что|коем, остав* дома|соседке|маме, остав* у|с _, " +
    "not needed|wanted, not an option, isnt|arent needed, too expensive",
});
const fillers = (phrases: string): Reader<unknown> => optional(fewOf(anyOf(phrases)));
const leading = fillers(
  'в|во|на|с|со|у|из|про|для|по|«|", бы|был~|будет|чтоб*|это|эт~, всяк~|лишн~|долг~|ночн~, ' +
    "брать|ехать|жить|делать, вагон~|авиакомпани~, " +
    "a|an|the|any|in|on|by|with|for|to|take|be|have",
);
/** Each makes a statement of its own, so a negation reaches across one of them and not across two. */
const verb = optional(anyOf(
  "хочу|хотим|хочется|надо|нуж*|требуется, предлаг*|показыв*|ищи*|бери*|люблю|любим|интересу*|рассматр*|поеду|полечу, want|need|like",
));
const trailing = fillers(
  '»|"|-, мне|нам|я|мы|ему|ей|им|нас|меня, вообще|совсем|точно|тоже|пока|уже|больше|особо|категорически|даже|тогда|теперь|там|тут, всю ночь, ' +
    "ехать|лететь|жить|билет~|рейс~|вагон~|класс~|тариф~|комнат~, жена|муж|бухгалтерия|компания|контора, is|are|really",
);
/** After these a refusal is of what follows: «купе не хочу на верхней полке». */
const object = anyOf("в|во|на|у|с|со, багаж*|бель*|верхн*|нижн*|боков*|верх|как~|бесплатн*, или, ли");
const hardship = anyOf(
  "никак|никуда|нельзя|невозможно, тяжело|трудно|сложно|плохо|беда, задыха*|умр*, grumpy|impossible, " +
    "не вариант|поед*|предлаг*|показыв*|могу|можем|хо*|надо|нуж*|рассматр*|обойд*|подход*|подойд*|работник|человек",
);

export const WISHES: Grammar<readonly Wish[]> = grammar<readonly Wish[]>([
  rule({
    name: "it is bad without",
    pattern: "без|without <features> ... <hardship>",
    parts: { features, hardship },
    yields: ({ features }, { tokens, at }) => {
      const isOfAnother = at.hardship.first > at.features.next &&
        feature(tokens, at.hardship.first - 1)?.value.some(({ stance }) => stance === "wanted");
      return isOfAnother ? undefined : taken(features, "wanted");
    },
    examples: {
      "без завтрака с детьми не вариант": [{ stance: "wanted" }],
      "без завтрака бассейн не нужен": undefined,
    },
  }),
  rule({
    name: "nothing but",
    pattern: "кроме <features> ничего|ничем|нуж*|еще|не",
    parts: { features },
    yields: ({ features }) => features,
    examples: { "кроме купе ничего не надо": [{ stance: "wanted" }] },
  }),
  rule({
    name: "a stance, then the things",
    pattern: ["<before> <leading> <verb> <doing> <more> <features>", "<before> , с|со <features>"],
    parts: {
      before,
      leading,
      verb,
      doing: optional(token("word", /(?:ть|ться|тись)$/)),
      more: leading,
      features,
    },
    yields: ({ before, features }, { tokens, at }) =>
      tokens[at.before.next]?.text === "," && before !== "waived" ? undefined : taken(features, before),
    examples: {
      "только не плацкарт": [{ name: "RESERVED_SEAT", stance: "refused" }],
      "бог с ним, со спа": [{ stance: "waived" }],
      "фиг с ним со спа": [{ stance: "waived" }],
      "без багажа": [{ stance: "refused" }],
    },
  }),
  rule({
    name: "the things, then a stance",
    pattern: "<features> <trailing> <after> !<object>",
    parts: { features, trailing, after, object },
    yields: ({ features, after }) =>
      // «Купе или плацкарт, не важно» takes either.
      taken(
        features,
        after === "waived" && features.length > 1 && features[0]!.kind !== "amenity" ? "allowed" : after,
      ),
    examples: {
      "хостелы бухгалтерия не пропустит": [{ stance: "refused" }],
      "купе не надо белья": undefined,
    },
  }),
  rule({
    name: "a plain no",
    pattern: "<features> - нет !<question> !_",
    parts: { features, question: token("mark", /\?/) },
    yields: ({ features }) => taken(features, "refused"),
    examples: { "плацкарт — нет, только купе": [{ stance: "refused" }], "купе нет?": undefined },
  }),
  rule({
    name: "this or better",
    pattern: "купе или|и лучше|выше",
    yields: () => wishesOf("seat:COMPARTMENT seat:LUX seat:SOFT"),
    examples: { "купе или лучше": [{ name: "COMPARTMENT" }, { name: "LUX" }, { name: "SOFT" }] },
  }),
  rule({
    name: "a thing named",
    pattern: "<feature>",
    parts: { feature },
    yields: ({ feature }) => feature,
    examples: { "с бассейном": [{ kind: "amenity", name: "pool", stance: "wanted" }], "бизнес-форум": [] },
  }),
]);
