/** Places with the way that the words point to them. There is no closed list of towns. */
import { REGIONS } from "../lexicon/place_names.ts";
import { type Grammar, grammar, rule } from "../text/grammar.ts";
import { anyOf, oneOf, optional, token } from "../text/readers.ts";
import { KNOWN_PLACE as known, type KnownPlace, placeNamed } from "./known_place.ts";

/** `home` is where somebody lives or is now. */
export type Direction = "from" | "home" | "to" | "via";

export interface PlaceWords {
  readonly direction?: Direction;
  readonly known?: KnownPlace;
  /** The word of a place that is not known. It may be no place at all. */
  readonly word?: string;
  /** A region, or «куда-нибудь». */
  readonly wide?: boolean;
}

const direction = oneOf<Direction>({
  from:
    "из|изо|от|ис|с|со, из под, откуда :?, отправление :?, пункт|город|станция отправления|вылета -|:?, from, out of, leaving|departing",
  home:
    "живу|живем|нахожусь|находимся|сижу|застрял*|гощу|гостим в|во, я|мы|сейчас|щас в|во, im|am|were|live|living|based|currently in",
  to: "в|во|до|к|на|по, куда :?, пункт|город|станция назначения|прибытия -|:?, to|into|in|for, >|→|➡",
  via: "через, живет|живут в|во, между, via, between, пересадк~ в|во",
});
const title = optional(
  anyOf('г .?, город~, аэропорт~, станци~, ст .?, вокзал~, поселк~|поселок, центр~, «|", the'),
);
const NO_PLACE = anyOf(
  "дом~, работ~, город~, аэропорт~, вокзал~, центр~, них|ним|нем|ней|него|нее|вас|меня|нас|нам|мне|себя|тебя, эт~, тот|ту|то|те|том|того|тех|той, " +
    "все*, командировк~, отпуск~, гост~, вещ~, чего|чем|что, общем|целом|принципе|итоге|смысле, сам~, как~, од*, люб~, дорог~, пут~, " +
    "половиной, двух|двумя|трех|тремя|четырех|четырьмя|два|две|три|четыре|пять|пяти, кажд~, обоих|обеих, цен~, бюджет~, лимит~, данн~, выдач~, списк~, вариант~, возможн~, " +
    "here|there|home|work|me|us|my|our|the|a|an|go|get|travel|be|see|visit|stay|book|find|it|that|this|you",
);

export const PLACES: Grammar<PlaceWords> = grammar<PlaceWords>([
  rule({
    name: "a known place",
    pattern: ["<direction> <title> <known> !<lower>", "<known> !<lower>"],
    parts: { direction, title, known, lower: anyOf("мест*|этаж*|ярус*|полк*") },
    notAfter: anyOf('отел~|гостиниц~|хостел~|hotel «|", зовут, как'),
    yields: ({ direction, known }): PlaceWords => ({ direction, known }),
    examples: {
      "живу в Твери": { direction: "home", known: { city: "Тверь" } },
      "меня зовут Владимир": undefined,
    },
  }),
  rule({
    name: "a resident",
    pattern: "<city>",
    parts: { city: oneOf({ "Москва": "москвич*", "Санкт-Петербург": "мы|я питерск*, петербурж*" }) },
    yields: ({ city }): PlaceWords => ({ direction: "home", known: placeNamed(city) }),
    examples: { "я москвич": { direction: "home", known: { city: "Москва" } } },
  }),
  rule({
    name: "a city by its adjective",
    // «Московский» and «Казанский» are stations in other cities, so only Petersburg's will do.
    pattern: "в|на <city> !вокзал*|аэропорт*",
    parts: { city: oneOf({ "Санкт-Петербург": "питерск*|петербургск*" }) },
    yields: ({ city }): PlaceWords => ({ direction: "to", known: placeNamed(city) }),
    examples: { "в питерском офисе": { known: { city: "Санкт-Петербург" } } },
  }),
  rule({
    name: "a region, or anywhere",
    pattern: ["<direction> <region>", "<anywhere>"],
    parts: {
      direction,
      region: anyOf(REGIONS),
      anywhere: anyOf(
        "куда нибудь|нить|то|угодно, куда бы|можно|лучше? съездить|поехать|слетать|махнуть|сгонять|улететь|уехать, somewhere|anywhere",
      ),
    },
    yields: ({ direction = "to" }): PlaceWords => ({ direction, wide: true }),
    examples: { "на Байкал": { wide: true }, "куда съездить": { wide: true } },
  }),
  rule({
    name: "an unknown word that may be a place",
    pattern: "<direction> <title> !<common> <word>",
    parts: { direction, title, common: NO_PLACE, word: token("word", /^.{3}/) },
    yields: ({ direction, word }): PlaceWords => ({ direction, word }),
    examples: { "из Ельца": { direction: "from", word: "ельца" }, "из дома": undefined },
  }),
]);

/** The rest of a list of cities. Two with only a comma between them may be a route. */
export const MORE_CITIES: Grammar<true> = grammar([rule({
  name: "more cities",
  pattern: ["и|and <known>", ", в|во? <known> ,|и|and в|во? <known>", ", _ и|and <known>"],
  parts: { known },
  yields: () => true as const,
  examples: { ", Самару и Уфу": true, ", Казань": undefined },
})]);
