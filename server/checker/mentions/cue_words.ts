import { phraseGroups, phraseSet } from "../../language/text/phrase_table.ts";

export const MOVEMENT = phraseGroups({
  departure:
    "отправ*, отпр, вылет*, взлет*, выезд*, выезж*, выеха*, выед*, уход*, уйд*, уезж*, уеха*, уед*, улет*, отход*, отъезд*, " +
    "выходит, старт*, покида*, трога*, sets|set off, заезд*, засел*, depart*, dep, leave, leaves, leaving, takes off, check in",
  arrival:
    "прибы*, прибуд*, приб, прилет*, приход*, прид~, придет, придете, приезд*, приезжает, приезжают, приезжаете, приед*, приеха*, " +
    "приземл*, финиш*, terminates, садится, на месте, вы уже, youre in|at, будете, будет в, окажетесь, доставит, привоз*, привез*, верне*, arriv*, arr, reach*, lands, landing, " +
    "puts you in, gets|get|getting in|into|to|you, pulls|pull in|into",
});

/** The traveller cares when the ride ends. */
export const IN_TIME = phraseSet(
  "быть в|на, успе*, попасть, оказаться, добраться к, be in|there, make it, in time",
);

export const LEGS = phraseGroups({
  there: "туда, outbound, out|there :",
  back: "обратно, обратн~, назад, возвращени*, return, returning, inbound, back :",
  both: "туда и? обратно, туда / обратно, round trip",
});

export const STAY_ENDS = phraseGroups({
  departure: "заезд, заезда, заселени*, заселит*, заселя*, заеха*, заезжа*, check in, checkin",
  arrival:
    "выезд, выезда, выселени*, выселит*, выселя*, выеха*, съеха*, освободи*, расчетн* час~, check out, checkout",
});

export const WEIGHT_ROLES = phraseGroups({
  cabin: "ручн*, кладь, клади, кладью, салон, cabin, carry on, hand",
  checked: "багаж*, чемодан*, checked, baggage, luggage, suitcase*",
});

export const DURATION_ROLES = phraseGroups({
  layover:
    "пересадка, пересадку, пересадки, пересадке, стыковка, стыковку, ожидани*, layover, stopover, connection",
  aboard:
    "в воздухе, лететь, в полете, полет~, flight time, без стыковки|ожидания, excluding, не считая, чист*, без учета, in the air, flying",
  whole:
    "вся дорога|поездка, весь путь|перелет, с учетом, вместе с, с пересадкой, общее, всего, суммарно, в сумме, туда и? обратно, в обе стороны, оба перелета, in total|all, total, overall, round trip, both ways",
});

export const APPROXIMATELY = phraseSet(
  "около, ок ., примерно, приблизительно, порядка, ориентировочно, почти, где то, в районе, под, чуть _, немного _, " +
    "плюс минус, ориентир, закладывайте, рассчитывайте на, хватит, the region of, ca ., " +
    "без малого, в среднем, ≈, ~, ∼, about, around, roughly, approx*, approx ., nearly, almost, just over|under, " +
    "a little|bit over|under, close to, some",
);
export const AND_A_BIT = phraseSet(
  "с небольшим|лишним|копейками|хвостиком|четвертью|половиной, с чем то, - ish, or so",
);
/** Said once, these make every round price of the sentence, the column or the list a rough one. */
export const ROUNDED = phraseSet(
  "округл*, грубо, приблизительн*|ориентировочн*|примерн* цен~|стоимост*|сумм~|так|:|., " +
    "rounded, roughly :, approximate|rough price*|cost*|fare*, ballpark, give or take",
);

export const BOUNDS = phraseGroups({
  from: "от, from, начиная с, starting at, start|starts at",
  below:
    "до, не дороже|больше|более|выше|позже|позднее|дольше, дешевле, меньше, менее, ниже, раньше, максимум, в пределах|радиусе, " +
    "в рамках, бюджет* в|-|:?, лимит* в|-|:?, потол* в?, порог* в?, ограничени* в?, уложи* в, укладыва* в, впис* в, к, ≤, <, " +
    "under, below, up to, within, less|cheaper than, before, by, until, max, budget|cap|limit of?, your",
  above:
    "не дешевле|меньше|менее|ниже|раньше|ранее, дороже, больше, более, свыше, выше, позже, после, между, ≥, >, " +
    "over, above, more than, at least, after, between",
});

export const LIMIT_AFTER = phraseSet(
  "впис*, укладыва*, уложит*, помеща*, влеза*, хватит, хватает, budget, limit, cap",
);

export const COMPARATIVES = phraseSet(
  "дороже, дешевле, выгоднее, экономнее, больше, меньше, быстрее, медленнее, дольше, короче, раньше, ранее, позже, позднее, выше, ниже, ближе, дальше",
);
export const DIFFERENCE_BEFORE = phraseSet(
  "разниц*, разброс*, сбереж*, сбереч*, выгада*, отлича*, добав*, лишн*, надбавк*, накин*, выгод~, уступа*, " +
    "опережа*, обгоня*, проигрыва*, отста*, сокраща*, сократ*, наценк*, разрыв*, разделя*, перерасход*, не хвата*, оставля*, опазд*, " +
    "shaves, beats, undercuts, misses, доплат*, доплач*, переплат*, переплач*, сэконом*, экономи*, выигр*, остан*, остает*, остави*, остаток, остатке, сдач~, запас*, превыш*, плюс, " +
    "между ними|поездами|рейсами|электричками|автобусами|отправлениями, between them, difference, gap, spread, leaves|leaving|gives|giving you, save*, saving*, extra, additional, surcharge, upgrade, adds, cheaper|more|less|faster|longer by",
);
export const DIFFERENCE_AFTER = phraseSet(
  "дороже, дешевле, выгоднее, больше, меньше, быстрее, медленнее, дольше, короче, раньше, ранее, позже, позднее, выше, ниже, разницы, " +
    "ближе, дальше, остан*, остает*, сэконом*, left, to spare, you save|saved, saved, inside, below, above, short, over, under, сверху, сверх, доплаты, экономии, спустя, more, less, cheaper, pricier, dearer, extra, faster, slower, longer, shorter, quicker, " +
    "earlier, later, sooner, apart, higher, lower",
);

/** What is left or saved, where the word may come well after the figure: «300 ₽ на такси останется». */
export const LEFT_OVER = phraseSet(
  "остан*, остает*, остают*, осталось, сэконом*, сбереж*, выгада*, в запасе|кармане|остатке|плюсе, про запас, сдачи, не хват*, " +
    "доплат*, добавить, left, to spare, remain*, in change",
);

/** Just before a figure, these make it the offer's own. */
export const OWN_VALUE = phraseSet(
  "за, от, по, стоит, стоят, идет, едет, летит, for, from, at, costs, takes",
);

export const BASIS = phraseGroups({
  night:
    "за|в ночь|сутки, в день, per|a day, за одну|1 ночь, за одни сутки, / ночь|сутки|сут|night, ночь, сутки, посуточно, per|a night, nightly",
  person:
    "пополам, ваша|твоя половина|доля, на брата, с носа, split, за|на|с человека|одного|каждого|каждой|пассажира|гостя|взрослого, за одно? место|билет|полку, за|на|с 1 человека|пассажира, " +
    "за|на|с чел, / чел|место|person, каждый, каждое, одно место, один билет, per person|seat|passenger|head|ticket|berth|adult, a head|person|seat|ticket, pp, each, apiece",
  stay:
    "за _? ночи|ночей|суток, за все|весь время|проживание|срок|период, for _ nights, for the whole|entire? stay",
  compartment: "купе|св целиком, все|целое купе, whole|entire compartment",
  total: "итог*, всего, в сумме, сумм~, суммарно, вместе, общ* стоимост*|сумм*|бюджет|цен*,  " +
    "=, total, altogether, in all, combined",
  oneWay:
    "в|за одну|каждую сторону, в|за один конец, за|на каждое|одно направление, each|per|one way, per leg",
  returning:
    "туда и? обратно, в обе, в|за обе стороны, в|за оба конца|направления|перелета, round trip, there and back, both ways",
});

export const TIMES: ReadonlySet<string> = new Set(["×", "x", "х", "*"]);

export const TOTAL_LINE = phraseSet("итого, итог, всего, сумма, вместе, total");

export const EVERYONE = phraseSet(
  "за|на всех, за|на семью|компанию|группу, обойд* семье|компании|группе, for all|everyone, for the whole? family|party|group",
);
export const PAIR = phraseSet(
  "за|на оба|обе места|билета|полки, оба билета, за|на обоих|пару, вдвоем, for both, for the two|pair",
);
/** A larger count of seats or people is of something else. */
export const LARGEST_PARTY = 15;
export const TRAVELLER_NOUNS = phraseSet(
  "человек~, чел, пассажир~, взросл*, гост~, билет~, мест~, полк~, плацкарт*, people, persons, passengers, adults, guests, " +
    "tickets, seats, berths, travel*, of you|us",
);

/** The sentence offers a next step, so its round figures and dates are not reports. */
export const PROPOSAL = phraseSet(
  "могу, можем, нов* поиск~, new search, давайте, попроб*, поиска*, поищ*, провер*, посмотр*, подним*, подня*, увелич*, расшир*, сдвин*, сниз*, " +
    "если, скажите, напишите, уточните, назовите, хотите, shall|should|can i, i can|could, try, if, let me, want, raise, raising",
);

export const FOR_EXAMPLE = phraseSet(
  "например, скажем, к примеру, допустим, for example|instance, e . g, say",
);

/** General advice and the like, where a time or a duration is not about a ride. */
export const ADVICE = phraseSet(
  "приезжайте, приходите, прибывайте, будьте, выезжайте, выходите, выйдите, подойдите, лучше, рекоменд*, совету*|рекоменд*|лучше приеха*|прий*|быть|выеха*|прибы*|подой*, " +
    "стоит приеха*|прий*|быть|выеха*|залож*, нужно|надо быть|приеха*, залож*, закладыва*, заранее, обычно, как правило, usually, typically, запас*, регистраци*, досмотр*, " +
    "пешком, ходьбы, на такси|метро|машине, метро откр*|закр*|работ*|начин*, аэроэкспресс*, кажды*, интервал*, раз в, в течение, " +
    "действ*, брон*, стоянк*, до отправления|вылета|заезда|отхода, " +
    "посадк* начин*|откр*|заканч*, последн* _? метро, boarding starts|opens|closes|begins, last|first metro|subway, " +
    "metro|subway open*|clos*|start*|stop*|run*|reopen*, walk*, by taxi|metro, every, recommend*, advis*, early, allow, aim, before departure, valid, check in closes|opens",
);

/** Advice, unless an offer's name follows: «рекомендую поезд 112М в 19:20» states its time. */
export const RECOMMENDING = phraseSet("лучше, рекоменд*, брон*, recommend*, advis*, early");

export const NEGATION = phraseSet(
  "не, нет, ни, кроме, вместо, помимо, отсутств*, not, no, none, isnt, arent, doesnt, dont, couldnt, except, instead of?, rather than, unlike",
);

/** What the traveller has a date or an hour for besides the trip. */
export const OTHER_EVENTS = phraseSet(
  "встреч~, совещани*, собеседовани*, конференци*, концерт~, спектакл~, матч~, экскурси*, свадьб~, будильник~, из дома, встать, вставать, " +
    "откро*, открыва*, закро*, закрыва*, работает, работают, meeting, concert, interview, wedding, alarm, opens, closes",
);

/** A remark between commas that does not part the words around it. */
export const PARENTHESES = phraseSet(
  "стало быть, значит, соответственно, получается, выходит, кстати, конечно, правда, впрочем, увы, к сожалению, пожалуй, " +
    "скорее всего, таким образом, however, then, of course, therefore",
);

/** The way between a station and the town, which is no part of a ride. */
export const INTO_TOWN = phraseSet(
  "до|из|от центра|аэропорта|вокзала, до города|отеля, на такси|метро, to|from the? city|centre|center|airport",
);
