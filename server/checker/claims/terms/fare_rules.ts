import type { Fare, FareShare, Offer } from "../../../tutu/offer.ts";
import { ANY, RIDES, type Stance, type Term } from "./term.ts";

/** A train's summary counts the fares that are known to allow it, so a zero beside unknown ones proves nothing. */
function shareOf(name: "refund" | "exchange"): (offer: Offer) => Stance | undefined {
  const agreed = ({ allowing: { value, pointer }, unknown, all }: FareShare): Stance | undefined =>
    value > 0
      ? { pointer, ...value === all ? { holds: true } : { partly: true } }
      : unknown > 0
      ? undefined
      : { pointer, holds: false };
  return (offer) => {
    const share = offer.kind === "transport" ? offer.shares?.[name] : undefined;
    return share && agreed(share);
  };
}

const BAG = "багаж|чемодан|чемоданы|вещи";
const SENT =
  "доед*|оформ*|зарегистрир*|регистрир*|полет*|долет*|летит|отправ*|проследу*|следу*|сдает*|сдадите|доставят";
const RECLAIM = "получать|забирать|перерегистрировать|пересдавать";

const KEEPING =
  "удержат|удержит|удерживает|удерживают|удерживается|потеряете|потеряешь|теряете|сгорит|сгорает";
const WHOLE_PRICE = "всю|вся|полную|полная сумм~|стоимост~|цен~|оплат~";
/** A penalty may leave out a fee that the price has. */
const NEARLY_ALL = 0.8;

/** Noon in Moscow on the day of arrival. */
const ARRIVAL_UTC = "T09:00:00Z";

const REFUND_TO_THE_LAST: Term = {
  name: "refund_to_the_last",
  of: ANY,
  ofRate: true,
  words: {},
  says(offer, fare) {
    const [until, arrival] = [
      fare?.freeCancellationUntil,
      offer.kind === "hotel" ? offer.stay.checkIn : undefined,
    ];
    return until && arrival &&
      { pointer: until.pointer, holds: Date.parse(until.value) >= Date.parse(arrival.value + ARRIVAL_UTC) };
  },
};

export const FARE_RULES: readonly Term[] = [{
  name: "refund",
  of: ANY,
  condition: "refund",
  says: shareOf("refund"),
  filters: ["free_cancellation"],
  neverSilent: true,
  ofRate: true,
  words: {
    noun:
      "возврат~, прав~|возможност~ на? возврат~|отмен~|вернуть|сдать|отменить билет|бронь?, возврат~ денег|средств|билета|билетов, отмен~, отмен~ брони|бронирования, refund, refunds, cancellation",
    act:
      "вернуть, сдать, отменить, аннулир*, брон~ _? снимут|снять|снимете|снимается, отмените, отменишь, отменяете, снять бронь, отказаться от брони|билета|поездки, cancel, cancelled, canceled, refunded",
    yes:
      "возвратн*, возвращаем~, бесплатн~ отмен~, сдается, сдаются, билет~ _? _? сдадите|вернете|сдашь|вернешь, отменяется|отменяются бесплатно, refundable, " +
      "отменяется|отменяются без штраф~|потерь|потери, билет~|деньги|стоимость _? _? возвращается|возвращаются|вернут|вернутся, " +
      "вернут, free cancellation, cancellable, money back",
    no:
      "невозвратн*, no refunds allowed?, безвозвратн*, non refundable, nonrefundable, не возвращается|возвращаются|вернут|вернутся, " +
      "билет~|деньги|стоимость _? _? не возвращается|возвращаются|вернут|вернутся, возврату _? _? не подлеж*, не подлеж* возврату",
    other:
      "багаж|чемодан~ _? сдается|сдаются, сдать вещи|сессию|экзамен~|номер|ключ~, возврат~ в|домой, отмен~ рейса|поезда|концерта",
  },
  pairs: [["yes", "отказаться, откажетесь, откажешься", "без штраф~|потерь, бесплатно"]],
  unless:
    "штраф*, удерж*, после, позже, позднее, потом, дальше, в день, потер*, частичн*, after, on the day, later, penalty, fee",
  examples: {
    "Билет возвратный": true,
    "Обменять можно, вернуть нельзя": false,
    "без багажа, обмена и возврата": false,
    "Обе брони можно отменить бесплатно": true,
    "отменить бесплатно нельзя": false,
    "Билеты обмениваются, но не возвращаются": false,
    "the ticket can be neither changed nor refunded": false,
    "Отменить можно, но со штрафом": undefined,
    "Условия отмены в выдаче не указаны": undefined,
    "Если важен возврат, скажите": undefined,
    "Билеты нужны возвратные?": undefined,
    "Хозяева берут возвратный залог": undefined,
  },
}, {
  name: "forfeit",
  of: ["hotel"],
  ofRate: true,
  usualIn: ["hotel"],
  says: (_, fare) =>
    fare?.lastPenalty && fare.price &&
    { pointer: fare.lastPenalty.pointer, holds: fare.lastPenalty.value >= fare.price.value * NEARLY_ALL },
  words: {
    yes: `${KEEPING} ${WHOLE_PRICE}, ${WHOLE_PRICE} сгорает|сгорит|пропадет|удержат|удерживается, ` +
      "позже|позднее|потом деньги? уже? не вернут|вернется совсем|вообще|ничего, позже|позднее|потом уже? ничего не вернут|вернется, " +
      "lose|forfeit|keeps|charges the whole|full|entire amount|price|sum|cost",
    other:
      `${KEEPING} ${WHOLE_PRICE} за? _? ноч*|суток|сутки, the whole|full|entire amount|price|sum|cost of the? _? night`,
  },
  examples: {
    "Позже удержат всю сумму": true,
    "Позже деньги не вернут совсем": true,
    "Позже удержат полную стоимость первой ночи": undefined,
  },
}, {
  name: "any_time",
  of: ANY,
  words: {
    topic:
      "вплоть до самого? дня? заселения|заезда|отправления|вылета, до самого|дня заселения|заезда|отправления|вылета, до последнего дня|момента?, up to|until the? check|arrival|departure, перед самым отправлением|вылетом|заездом, в последний момент, в любой момент, в любое время, в день заезда, at any time",
  },
  after: [["отмен*, сдать, вернуть, вернут, отказ*, cancel*, refund*", REFUND_TO_THE_LAST]],
}, {
  name: "exchange",
  of: RIDES,
  condition: "exchange",
  says: shareOf("exchange"),
  ofRate: true,
  charged: true,
  words: {
    noun:
      "обмен~, перенос~ даты?, переоформлени~, смен~|изменени~ даты|дат, exchange, exchanges, date change|changes",
    act:
      "обменять, поменять, менять, перенести, переоформить, пересесть на _? _? рейс, изменить|сменить дату|даты, changes, changed, exchanged, rebook, rebooked, " +
      "change the? date|dates|ticket|it",
    yes:
      "обменяете, обменяют, дату|билет поменяют, обменива*, обмениваем*, билет~|тариф~ _? _? меняется|меняются, changeable, exchangeable",
    no:
      "необмен*, no changes allowed?, non changeable|exchangeable, обмену _? _? не подлеж*, билет~|тариф~ _? _? не меняется|меняются",
    other:
      "поменять|менять|перенести _? отел~|поезд~|рейс~|план~|вокзал~|терминал~|аэропорт~|вещи|встречу|поиск|маршрут",
  },
  pairs: [[
    "act",
    "поменяете, поменяешь, перенесете, перенесешь, измените, сдвинуть, передвинуть, move, moving, switch*",
    "дат~, билет~, вылет, date, dates",
  ]],
  examples: {
    "даты поменяете без штрафа": true,
    "Обмен и возврат разрешены": true,
    "обменять или сдать его нельзя": false,
    "про обмен данных нет": undefined,
  },
}, {
  name: "baggage",
  of: ["avia", "bus"],
  condition: "baggage",
  ofRate: true,
  // What is allowed may still be paid for.
  unless: "можно, разреш*",
  words: {
    noun:
      "багаж~, мест~|провоз~ багажа, сдаваем~ чемодан~, baggage, luggage, checked|hold bag|bags|baggage|luggage|suitcase, kg bag|bags",
    act: "чемодан~, сдать в? багаж|чемодан~, сумк~, suitcase~, bag, bags",
    no: "безбагажн*, только с? ручн~ клад~, cabin|hand bag|baggage|luggage only, carry on only",
    other:
      "втор~|трет*|дополнительн~|лишн~|сверхнормативн~|негабаритн~|спортивн~ багаж~|чемодан~|сумк~|мест~ багажа?, extra|second bag|baggage, " +
      "небольш~|маленьк~ сумк~, cabin|hand bag|bags|baggage|luggage, your bag|bags|luggage, хранени~ багажа, luggage storage|room, " +
      "багаж~ _? _? получ*|забрать|перерегистр*, получить|забрать|перерегистрировать _? багаж",
  },
  examples: {
    "одно место багажа входит в стоимость": true,
    "за чемодан придётся доплатить": false,
    "No checked baggage is included": false,
    "С чемоданом лучше приехать пораньше": undefined,
  },
}, {
  name: "cabin_bag",
  of: ["avia"],
  usualIn: ["avia"],
  ofRate: true,
  says(_, fare) {
    const allowance = fare?.cabinKg ?? fare?.cabinSize;
    return allowance?.value ? { holds: true, pointer: allowance.pointer } : undefined;
  },
  words: { noun: "ручн~ клад~" },
  examples: { "даже без ручной клади": false },
}, {
  name: "printed_ticket",
  of: RIDES,
  ofOffer: true,
  words: { yes: "нужно|надо|придется|необходимо _? распечат*, бумажн~ билет~" },
  examples: { "билет нужно распечатать": true, "ничего не нужно распечатывать": undefined },
}, {
  name: "free_seat",
  of: ["avia"],
  condition: "free_seat",
  ofRate: true,
  words: {
    yes: "бесплатн~ выбор~ мест~|кресл~, free seat choice|selection",
    act: "выбор~ мест~|кресл~, seat choice|selection",
  },
  pairs: [[
    "act",
    "выбрать, выбирать, выбирается, выбираются, выбираете, выберете, выбираешь, выберешь",
    "мест~ у|в? окна|прохода|салоне?, кресл~",
  ], [
    "act",
    "choos*, pick, picks, picking, select*",
    "seat, seats",
  ]],
  unless: "можно, есть, доступ*, can, available",
  examples: {
    "выбор места тоже платный": false,
    "Место можно выбрать бесплатно": true,
    "место у окна выберете без доплаты": true,
    "Место можно выбрать": undefined,
  },
}, {
  name: "lounge",
  of: ["avia", "rail"],
  condition: "lounge",
  ofRate: true,
  words: {
    noun: "бизнес зал~, доступ~|проход~ в бизнес зал, лаунж~, lounge, lounge access, business lounge",
  },
  examples: { "в каждый входят бизнес-зал и бесплатный выбор места": true },
}, {
  name: "priority",
  of: ["avia"],
  condition: "priority",
  ofRate: true,
  words: { yes: "приоритетн~ посадк~|регистраци~, priority boarding" },
}, {
  name: "business",
  of: ["avia", "rail"],
  usualIn: ["rail"],
  selects: true,
  says: (offer, fare) => cabinOf(offer, fare, "BUSINESS"),
  words: {
    yes: "бизнес классом, салон~|кресл~ бизнес класса, business class cabin|seat",
    noun: "бизнес класс~, business class",
    act: "бизнес~, business",
  },
  examples: { "в бизнес-классе два тарифа": undefined, "Это бизнес-класс": true },
}, {
  name: "economy",
  of: ["avia", "rail"],
  usualIn: ["avia", "rail"],
  selects: true,
  says: (offer, fare) => cabinOf(offer, fare, "ECONOMIC"),
  words: { noun: "эконом|экономическ~ класс~, экономкласс~, economy class", act: "эконом~, economy" },
}, {
  name: "fee",
  of: ["rail"],
  usualIn: ["rail"],
  ofRate: true,
  // A seat map's prices are before Tutu's fee.
  says: ({ origin, pointer }) => ({ pointer, holds: origin === "seatmap" ? false : undefined }),
  words: {
    yes:
      "сбор~|комисси~ _? _? _? _? _? входит|включен*|учтен*|заложен*|внутри, с учетом _? сбора|сборов, включая _? сбор~, со всеми? сбором|сборами, " +
      "цен~|сумм~ _? окончательн~, в корзине _? _? та|столько же, fee _? included",
  },
  examples: { "Сбор Туту в эти суммы уже входит": true, "сбор сюда не входит": undefined },
}, {
  name: "stroller",
  of: RIDES,
  charged: true,
  words: { act: "коляск~, велосипед~, лыж~, сноуборд~, stroller, pram" },
  examples: { "Коляску перевозят бесплатно": true, "Про коляску данных нет": undefined },
}, {
  name: "concession",
  of: ANY,
  words: {
    noun:
      "скидк~ для? пенсионер*|студент*, пенсионерам|студентам _? _? скидк~, льготн~|пенсионн~|студенческ~ тариф~|билет~|скидк~",
  },
}, {
  name: "one_ticket",
  of: ["avia", "rail"],
  usualIn: ["avia", "rail"],
  says: isOneTicket,
  words: {
    yes:
      "един~|сквозн~ билет~|брон*, одним билетом, стыковка защищена|гарантирована, single|through ticket|booking",
  },
}, {
  name: "through_baggage",
  of: ["avia"],
  usualIn: ["avia"],
  ofOffer: true,
  // One ticket does not promise it, but separate ones rule it out.
  says: (offer) => offer.conditions?.separate_tickets?.holds ? isOneTicket(offer) : undefined,
  words: {
    yes:
      `${BAG} _? _? ${SENT} сразу|прямо|напрямую|автоматически до|в|во, ${BAG} _? _? ${SENT} до конечн~|конца, ${BAG} сам|сами ${SENT}, ` +
      `${BAG} _? _? перегрузят|переложат|перегружают, сквозн~ багаж~, сквозн~ регистраци~|оформлени~ багажа, ` +
      `${BAG} _? _? _? ${RECLAIM} _? _? не нужно|надо|придется, ${RECLAIM} ${BAG} _? _? _? не нужно|надо|придется, ` +
      `не нужно|надо|придется _? ${RECLAIM} ${BAG}, checked|check|tagged _? through`,
  },
  examples: {
    "чемодан оформят сразу до Иркутска": true,
    "Забирать багаж на пересадке не нужно": true,
    "багаж придётся забрать и сдать заново": undefined,
  },
}, {
  name: "online_check_in",
  of: ["rail"],
  condition: "online_check_in",
  words: { noun: "электронн~ регистраци~, онлайн регистраци~, online check in" },
}, {
  name: "pay_at_hotel",
  of: ["hotel"],
  condition: "pay_at_hotel",
  ofRate: true,
  words: {
    yes: "без предоплаты, постоплат~, оплат*|платить|платите|заплат* _? _? в отеле|гостинице, " +
      "предоплат~ _? не надо|нужн*|требует*|берут|понадобится, предоплаты нет, не требует предоплаты, " +
      "no prepayment is? needed|required?, nothing to pay now|upfront",
    other: "оплат* в отеле принима*",
  },
  pairs: [[
    "yes",
    "оплат*, платить, платите, платишь, заплат*, расплат*, рассчита*, расчет~, наличными, pay, paid, payable, payment, settle",
    "при заселении|заезде|выезде, на месте|стойке|ресепшене|ресепшен, по приезде|приезду|прибытии, at|on the? hotel|property|arrival|check|desk|reception",
  ]],
  examples: {
    "рассчитаться можно на стойке при заселении": true,
    "Предоплата не нужна": true,
    "Оплатить можно при заселении": true,
    "Про оплату при заселении ничего нет": undefined,
  },
}, {
  name: "russian_cards_only",
  of: ["hotel"],
  usualIn: ["hotel"],
  excludes: ["foreign_cards"],
  words: { yes: "только российск~ банковск~? карт~, только карт~ российских банков" },
  examples: { "В отеле принимают только российские карты": true },
}, {
  name: "foreign_cards",
  of: ["hotel"],
  usualIn: ["hotel"],
  words: {
    act: "иностранн~|зарубежн~ банковск~? карт~, карт~ иностранн~|зарубежн~ банк~, foreign bank? card|cards",
  },
  // A hotel that takes no other foreign card may take this one.
  unless: "unionpay, union pay",
  examples: { "Принимают и иностранные карты": true, "Зарубежной картой заплатить нельзя": false },
}, {
  name: "pay_online",
  of: ["hotel"],
  usualIn: ["hotel"],
  condition: "pay_online",
  words: { yes: "оплат* онлайн, онлайн оплат~, pay|paid|payment online" },
}];

function isOneTicket({ conditions }: Offer): Stance | undefined {
  return conditions?.separate_tickets &&
    { ...conditions.separate_tickets, holds: !conditions.separate_tickets.holds };
}

function cabinOf(offer: Offer, fare: Fare | undefined, cabin: string): Stance | undefined {
  const isKnown = offer.kind === "transport" && offer.mode === "avia" && fare?.category;
  return isKnown ? { holds: fare.category === cabin, pointer: `${fare.pointer}/service_class` } : undefined;
}
