import { phraseSet } from "../../language/text/phrase_table.ts";
import type { NameKind } from "./datum.ts";
import { keySet, LINKS, nameKey } from "./name_key.ts";

export const LINKING_WORDS: ReadonlySet<string> = new Set([...LINKS].map(nameKey));

/** What a place to stay is called. */
export const LODGING_WORDS = keySet(
  "отель гостиница хостел апартаменты апарт апартотель мини бутик гостевой дом меблированные мебелированные " +
    "мебилированные комнаты номера квартира однокомнатная двухкомнатная комнатная студия жилые помещения " +
    "hotel hostel apartments apartment aparthotel apart mini boutique guest house guesthouse rooms flat studio",
);

export const STREET_WORDS = keySet("улица ул проспект пр переулок шоссе набережная street avenue prospect");

/** What shares its adjective with a station: «Казанский собор», «Ладожское озеро». */
export const NAMESAKES = phraseSet(
  "поезд~, состав~, экспресс~, вагон~, перевозчик~, железн~, жд, направлени*, проспект~, шоссе, улиц~, переул*, мост~, " +
    "собор~, кремл~, озер~, залив~, район~, област~, рубл~, времен~, время",
);

/** The words of a name that do not tell it from others of its kind. */
export const COMMON_WORDS: Readonly<Record<NameKind, ReadonlySet<string>>> = {
  hotel: new Set([...LODGING_WORDS, ...STREET_WORDS, ...keySet("st saint ex х")]),
  carrier: keySet("авиакомпания авиалинии экспресс ооо ао пао ип airlines airways air express"),
  vehicle: keySet(
    "поезд экспресс электричка двухэтажный фирменный ночной дневной стандарт плюс комфорт express",
  ),
  station: keySet(
    "вокзал автовокзал автостанция станция аэропорт международный центральный главный главн пасс station airport",
  ),
  city: new Set(),
};

const RAILWAY_STATIONS =
  "Ленинградский вокзал = Москва Октябрьская, Московский вокзал = Санкт-Петербург-Главн., " +
  "Казанский вокзал, Ярославский вокзал, Курский вокзал, Киевский вокзал, Белорусский вокзал, Павелецкий вокзал, " +
  "Рижский вокзал, Савёловский вокзал, Восточный вокзал = Vostochny = Eastern station, Ладожский вокзал = Ladoga station, " +
  "Витебский вокзал, Финляндский вокзал = Finland station, Балтийский вокзал";
const AIRPORTS =
  "Шереметьево = SVO, Внуково = VKO, Домодедово = DME, Жуковский = ZIA, Пулково = LED, Кольцово = SVX, Толмачёво = OVB, " +
  "Храброво = KGD, Кневичи = VVO, Курумоч = KUF, Пашковский = KRR, Стригино = GOJ";
const BUS_STATIONS =
  "Саларьево, Котельники, Северные Ворота = Northern Gate = Northern Gates = North Gate, Щёлковский автовокзал, " +
  "Новоясеневская, Красногвардейская, Тёплый Стан";
const TRAINS =
  "Сапсан, Ласточка = Swallow, Аврора = Aurora, Красная стрела = Red Arrow, Невский экспресс, Стриж, Иволга, " +
  "Гранд Экспресс = Grand Express";
/**
 * Names that are recognised even when no result holds them, so that an invented one is caught. Names joined by
 * `=` are one thing: a result that holds one confirms the others.
 */
export const WELL_KNOWN: readonly (readonly [NameKind, readonly string[]])[] = ([
  ["station", `${RAILWAY_STATIONS}, ${AIRPORTS}, ${BUS_STATIONS}`],
  ["vehicle", TRAINS],
] as const).flatMap(([kind, list]) => list.split(", ").map((names) => [kind, names.split(" = ")] as const));
