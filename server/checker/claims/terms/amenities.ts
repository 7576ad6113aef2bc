import { ANY, type Domain, type Term } from "./term.ts";

type Row = readonly [name: string, noun: string, more?: Partial<Term>];

const CHARGED = { charged: true };

/** Each is named as Tutu's filter for it is, where there is one. */
function amenities(of: readonly Domain[], rows: readonly Row[]): Term[] {
  return rows.map(([name, noun, more]) => ({
    name,
    of,
    filters: [name],
    ...more,
    words: { noun, ...more?.words },
  }));
}

export const AMENITIES: readonly Term[] = [
  ...amenities(ANY, [
    ["wifi", "wi fi, wifi, вай фа*, вайфа*, интернет~, internet", {
      filters: ["wifi", "room_wifi"],
      examples: { "В салоне есть Wi-Fi и туалет": true, "Про парковку и Wi-Fi данных нет": undefined },
    }],
    [
      "air_conditioner",
      "кондиционер~, кондиционировани~, кондей, климат контрол~, air conditioning|conditioner|con",
      {
        words: { yes: "air conditioned" },
      },
    ],
    ["toilet", "туалет~, биотуалет~, toilet, toilets, wc", { usualIn: ["rail", "avia", "hotel"] }],
    ["shower", "душ, душем, душа, душев~, shower", { usualIn: ["hotel"] }],
    ["sockets", "розетк~, розеток, usb, зарядк~, power outlet|outlets|socket|sockets, sockets, outlets"],
    ["tv", "телевизор~, телевидени~, тв, tv, мультимеди*, медиацентр~, television"],
    ["restaurant", "ресторан~, вагон~ ресторан~|бистро, бистро, буфет~, restaurant, bistro, dining car"],
  ]),
  ...amenities(["rail", "bus", "etrain"], [
    ["bedding", "бель~, постел~, постельн~ бель~|принадлежност~, bedding, linen"],
    ["travel_kit", "дорожн~|гигиеническ~ набор~, набор~ путешественника, travel|amenity kit"],
    ["press", "пресс~, газет~, newspapers"],
    ["blanket", "плед~, blanket, blankets"],
    ["luggage_hold", "багажн~ отделени~|отсек~"],
  ]),
  ...amenities(["hotel"], [
    ["parking", "парковк~, паркинг~, стоянк~, автостоянк~, парковочн~ мест~, parking, car park", {
      ...CHARGED,
      examples: {
        "есть своя парковка": true,
        "Парковки нет": false,
        "уличные стоянки в основном платные": undefined,
      },
    }],
    ["pool", "бассейн~, pool, swimming pool", { ...CHARGED, filters: ["pool", "kids_pool"] }],
    ["kids_pool", "детск~ бассейн~, бассейн~ для детей|малышей, kids|childrens pool", { implies: ["pool"] }],
    ["indoor_pool", "крыт~|закрыт~ бассейн~, бассейн~ _? _? крыт~, indoor pool", {
      ...CHARGED,
      implies: ["pool"],
    }],
    [
      "heated_pool",
      "подогрева*|тепл~ бассейн~, бассейн~ _? _? с подогревом, бассейн~ _? _? подогрева*, heated pool",
      {
        implies: ["pool"],
      },
    ],
    ["aquapark", "аквапарк~, водн~ горк~, water park|slides", CHARGED],
    ["beach", "пляж~, beach", { implies: ["seaside"] }],
    ["spa", "спа, spa", CHARGED],
    ["sauna", "саун~, бан~, sauna", CHARGED],
    ["hammam", "хамам~, хаммам~, hammam", CHARGED],
    ["massage", "массаж~, massage", CHARGED],
    ["jacuzzi", "джакузи, jacuzzi, hot tub"],
    ["fitness", "тренажерн~ зал~, фитнес~, спортзал~, тренажерк~, gym, fitness", CHARGED],
    ["transfer", "трансфер~, shuttle, airport transfer", {
      ...CHARGED,
      unless: "счита*, учит*, учт*, counted",
    }],
    ["playroom", "игров~ комнат~|зон~|уголок, детск~ игров~? комнат~|клуб~|уголок, playroom, kids club"],
    ["playground", "детск~|игров~ площадк~, площадк~ для детей, playground"],
    ["animators", "анимаци~, аниматор~"],
    ["kids_menu", "детск~ меню, kids menu"],
    ["nanny", "нян~, babysitting"],
    ["kitchen", "кухн~, кухонн~, мини кухн~, kitchen, kitchenette", {
      filters: ["kitchen", "room_kitchen"],
      words: { yes: "на своей|собственной кухне" },
    }],
    ["fridge", "холодильник~, fridge, refrigerator"],
    ["minibar", "мини бар~, минибар~, minibar"],
    ["microwave", "микроволнов*, свч, microwave"],
    ["kettle", "чайник~, электрочайник~, kettle"],
    ["coffee_machine", "кофемашин~, кофеварк~, coffee machine|maker"],
    ["washer", "стиральн~ машин*, стиралк~, washing machine"],
    ["laundry", "прачечн~, химчистк~, laundry"],
    ["dishwasher", "посудомо*, dishwasher"],
    ["iron", "утюг~, iron"],
    ["hair_dryer", "фен~, hair dryer, hairdryer"],
    ["safe", "сейф~"],
    ["bathrobe", "халат~, bathrobe, bathrobes"],
    ["workspace", "рабоч~|письменн~ стол~|мест~|зон~, desk, workspace", { words: { other: "front desk" } }],
    ["balcony", "балкон~, лоджи~, balcony"],
    ["terrace", "террас~, terrace"],
    ["elevator", "лифт~, lift, elevator"],
    ["accessible", "пандус~, безбарьерн~, wheelchair access|accessible"],
    ["bar", "бар, баром, лобби бар~, bar"],
    ["storage", "камер~|комнат~ хранения, багажн~ комнат~, luggage storage"],
    [
      "reception",
      "круглосуточн~ стойк~|ресепш*|регистраци~|заселени~, стойк~|ресепш* _? _? круглосуточн*, 24 hour reception|front",
    ],
    ["conference", "конференц зал~, переговорн~, коворкинг~, meeting|conference room|rooms"],
    ["smoking", "мест~|зон~|комнат~ для курения, smoking area", {
      words: { act: "курить, курени~, smoking, smoke", no: "для некурящих, non smoking, smoke free" },
      examples: { "Курить нельзя": false, "smoking is allowed": true },
    }],
    ["gift", "шампанск*, комплимент~, приветственн~ напит*, welcome drink"],
    ["soundproof", "звукоизоляци~, шумоизоляци~, soundproof*"],
    ["early_check_in", "ранн~ заезд~|заселени~, early check in", CHARGED],
    ["late_check_out", "поздн~ выезд~, late check out, late checkout", CHARGED],
  ]),
];
