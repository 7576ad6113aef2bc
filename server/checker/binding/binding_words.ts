import { phraseGroups, phraseSet } from "../../language/text/phrase_table.ts";

/** Where one clause ends and another begins, whatever follows. */
export const CONTRAST = phraseSet(
  ";, а, но, или, либо, зато, против, чем, тогда как, в то время как, вместо, while, whereas, but, or, vs, versus, than, against, " +
    "compared to|with, instead",
);

/** What follows is the other side of a comparison. */
export const COMPARISON = phraseSet(
  "против, чем, как и?, вместо, в отличие от, по сравнению с, дешевле, дороже, быстрее, медленнее, дольше, раньше, позже, выше, ниже, " +
    "ближе, дальше, лучше, хуже, выгоднее, после, перед, уступает, vs, versus, than, against, compared to|with, unlike, like, after, " +
    "before, behind, beats, instead of",
);

/** Before a second name, these make them two offers: «„Стриж“ опережает 112М». */
export const RIVALRY = phraseSet(
  "опережа*, обгоня*, проигрыва*, выигрыва*, отста*, сравнени*, undercuts, overtakes, trails",
);

/** Many offers are meant, so the values need not be of one. */
export const PLURAL = phraseSet(
  "поезда, поездов, поездах, рейсы, рейсов, рейсах, автобусы, автобусов, электрички, электричек, самолеты, варианты, вариантов, " +
    "вариантах, отели, отелей, отелях, гостиницы, хостелы, квартиры, предложения, цены, сапсаны, ласточки, остальн*, прочи*, други*, " +
    "большинств*, на эту дату, на этот день, на маршруте, обычно, в среднем, в целом, везде, все, всех, trains, flights, buses, options, hotels, prices, fares, others, most, all",
);

/** Pairs whose second word only looks plural: one train in the genitive, a whole stay, a whole party. */
export const NO_PLURAL = phraseSet(
  "у|этого|рейтинг|оценка|номер|отправление|прибытие|вагоне поезда, за|на все|всех, for|in all, с|со всех",
);

/** Another offer than the one just described may be meant. */
export const ANOTHER = phraseSet(
  "друг~, следующий|следующая|следующую|следующие, предыдущ*, еще один|одна|есть|вариант*, есть еще|и, также есть, альтернатив*, " +
    "запасн*, соседн~, обычн*, ночной|ночная|дневной|дневная|утренний|утренняя|вечерний|вечерняя, обратн*, назад, если, сам~, ближайш*, " +
    "дешевле, дороже, подешевле, подороже, быстрее, позже, попозже, раньше, пораньше, минимальн*, максимальн*, перв~, последн*, " +
    "another, other, next, previous, regular, alternativ*, return, back, if, cheaper, cheapest, faster, fastest, later, earlier, " +
    "earliest, latest, first, last, also, theres, there is",
);

/** After a comma or a bracket, these start on another ride. */
export const NEXT_RIDE = phraseSet(
  "следующий|следующая, предыдущий|предыдущая, соседний|соседняя, потом, затем, за ним|ней, после него|нее, еще один|одна, the next one|train|flight|bus",
);

/** A ride that is compared with and goes by its time or its price: «дороже обычной электрички в 06:10». */
export const RIVAL_RIDE = phraseSet(
  "дороже|дешевле|выгоднее|больше|меньше|быстрее|медленнее|дольше|раньше|позже _? _? " +
    "поезда|электрички|рейса|автобуса|экспресса|обычного|обычной|ночного|дневного|утреннего|утренней|вечернего|вечерней в|за|на",
);

const KINDS_OF_RIDE =
  "скоростн~|скор~|фирменн~|двухэтажн~|пассажирск~|экспресс~|прям~|стыковочн~|ранн~|поздн~|быстр~|медленн~|" +
  "ночн~|дневн~|утренн~|вечерн~|express|fast|faster|slow|slower|direct|nonstop|overnight|daytime|morning|evening";

/** A ride called by its kind and not by a name: «скоростной», «на фирменном», «тот, что утром». */
export const UNNAMED_RIDE = phraseSet(
  ["", "на|в|у|более|the|a|an "].map((lead) =>
    `${lead}${KINDS_OF_RIDE} поезд~|рейс~|автобус~|электричк~|one|train|flight|bus?`
  )
    .join(", ") + ", тот, та, the one",
);

/** These lead from a ride to its value. */
export const BEFORE_ITS_VALUE = phraseSet(
  "-, :, за, от, уже, что, который, которая, стоит, обойдется, выйдет, идет, едет, летит, is, costs, takes, from, for, that, at",
);

/** The offer just described is meant, whatever is said of it next. */
export const SAME = phraseSet(
  "он, она, в|на нем|ней, у него|нее, its, но|зато|и стоит|идет|едет|летит|уходит|приходит|прибывает, этот поезд|рейс|автобус|отель|вариант, this train|flight|bus|hotel|one",
);

/** What follows is said to run the offer just described. */
export const OPERATOR = phraseSet(
  'перевозчик|авиакомпания -|: «|"?, выполняет|обслуживает авиакомпания? «|"?, carrier|airline|operator -|:|is, operated by',
);

/** What follows is said of the last two offers alike, unless it is «за оба места» or «обе ночи». */
export const BOTH = phraseGroups({
  offers: "оба, обе, обоих, обеих, both",
  respectively: "соответственно, respectively",
  other:
    "за|на|for оба|обе|обоих|both, оба|обе|обоих|both мест*|ночи|полки|билета|стороны|конца|nights|seats|berths|ways|of",
});

export const ORDINAL_REFERENCE = phraseGroups({
  0: "первый|первая|первом|первого|первой, the first|former",
  1: "второй|вторая|втором|второго, the second|latter",
  2: "третий|третья|третьем|третьего, the third",
  "-1": "последний|последняя|последнем|последнего|последней, the last one?",
});

/** After an ordinal, these show that it counts something else than the offers listed. */
export const OTHER_ORDERED = phraseSet(
  "этаж*, ярус*, класс~, день, дня, тариф~, раз, терминал~, вагон~, полк~, билет~, пар~, мест~, сегмент~, рейс~, пассажир~, по, " +
    "floor, deck, class, day, fare, leg, ticket, pair, cheapest",
);

export const DOMAIN_NOUNS = phraseGroups({
  rail: "поезд~, жд, ж / д, 🚆, 🚂, 🚄, train, trains, rail",
  avia: "самолет~, авиа*, перелет~, ✈, plane, planes, flight, flights, flying",
  bus: "автобус~, 🚌, bus, buses, coach",
  etrain: "электричк~, электричек",
  hotel: "отел~, гостиниц~, жилье, жилья, проживани~, 🏨, hotel, hotels",
});
