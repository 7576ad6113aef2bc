import type { Term } from "./term.ts";

const hotel = (name: string, words: Term["words"], more: Partial<Term> = {}): Term => ({
  name,
  of: ["hotel"],
  words,
  ...more,
});

function view(name: string, russian: string, english: string): Term {
  const yes =
    `вид~|окн~|окнами _? на|во|в _? ${russian}, выходят|выходит|смотрят на|во|в ${russian}, видно|видны|видна ${russian}, ${russian} из _ _? видно|видны|видна, ${english} view|views|facing, view|views|overlooking|overlooks of|over? the? ${english}`;
  return hotel(`${name}_view`, { yes }, { selects: true, implies: ["view"], filters: [`${name}_view`] });
}

export const ROOMS: readonly Term[] = [
  hotel("double_bed", {
    yes:
      "двуспальн~ кроват~?, двухспальн~ кроват~?, больш~|широк~|общ~ кроват~|матрас~, кроват~ _? двуспальн~|больш~, одн~|1 кроват~, " +
      "одна большая, кинг сайз, king|queen size|bed, double|large|big bed, dbl",
    act: "double",
  }, { excludes: ["twin_beds"], examples: { "Во всех экономах кровать двуспальная": true } }),
  hotel("twin_beds", {
    yes:
      "раздельн~|отдельн~ односпальн~|полуторн~? кроват~|матрас~, односпальные кровати, односпальными кроватями, две|двумя|двух|2 _? _? кроват~, две|двумя|2 раздельн~|односпальн~, " +
      "кровати _? раздельн~|отдельн~, твин, twin, twin|separate beds, two _? _? beds",
  }, {
    selects: true,
    excludes: ["double_bed"],
    examples: {
      "в ней две отдельные кровати": true,
      "стоят отдельные односпальные кровати": true,
      "одна большая или две раздельные": undefined,
    },
  }),
  hotel("sofa", { noun: "диван~, диван кроват~, sofa, sofa bed" }),
  hotel("extra_bed", { noun: "дополнительн~|доп кроват~, раскладушк~, extra bed" }, { charged: true }),
  hotel("cot", { noun: "кроватк~, детск~ кроват~|кроватк~, люльк~, манеж~, cot, crib" }, {
    charged: true,
    examples: {
      "Кроватку для малышки отель ставит бесплатно": true,
      "Про кроватку в описании ничего нет": undefined,
    },
  }),
  hotel("dorm", {
    yes: "общ~ женск~|мужск~? комнат~|номер~|спальн~, койк~, койко мест~, dorm, dormitory, shared room",
  }, {
    usualIn: ["hotel"],
    excludes: ["private_bath", "private_room"],
  }),
  hotel("private_room", { yes: "отдельн~ одноместн~|двухместн~? комнат*|номер~, private room" }, {
    usualIn: ["hotel"],
  }),
  hotel("two_rooms", {
    yes: "двухкомнатн*, из двух комнат, две комнаты|спальни, 2 х? комнатн*, two room|bedroom",
  }, { selects: true }),
  hotel("private_bath", {
    yes:
      "сво~|собственн~|личн~ ванн~|сануз*|душ~|туалет~, отдельн~ ванн~|сануз*, сануз*|ванн~|душ|туалет|удобства _? в номере, " +
      "сануз*|ванн~|душ|туалет _? _? _? свой|своя|свои|собственн~, private|own bathroom|bath, en suite, ensuite",
  }, {
    excludes: ["shared_bath"],
    implies: ["shower", "toilet"],
    filters: ["private_bath"],
    examples: { "Душ и туалет у вас будут свои": true },
    usualIn: ["hotel"],
  }),
  hotel("shared_bath", {
    yes:
      "общ~ с / у, общ~ ванн~|сануз*|душ~|туалет*|удобств~, сануз*|ванн~|душ|туалет*|удобства _|:? _? общ~, " +
      "сануз*|ванн~|душ|туалет|удобства _? на этаже, shared bathroom|bath",
  }, { excludes: ["private_bath"], implies: ["shower", "toilet"] }),
  hotel("view", {
    yes: "вид~ на|в|во, красив~|панорамн~|хорош~ вид~, with a view, view of|over",
    noun: "видом",
    no: "без вида",
  }, {
    filters: ["view"],
    examples: { "номер с видом на каток": true, "Вид на море не заявлен": undefined },
  }),
  view("sea", "море|залив|побережье", "sea|ocean"),
  view("mountain", "горы", "mountain|mountains"),
  view("river", "реку|неву|волгу|казанку|канал|воду|набережную|фонтанку|мойку", "river|neva|canal|volga"),
  view("city", "город", "city"),
  view("street", "улицу|проспект", "street"),
  view("yard", "двор", "courtyard"),
  view("park", "парк|сад|лес", "park|garden"),
  view("landmark", "кремль|собор|невский|исаакий|площадь|мечеть|дворец", "kremlin|cathedral"),
];
