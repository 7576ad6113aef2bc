import { phraseGroups, phraseSet } from "../../language/text/phrase_table.ts";

export const SUPERLATIVES = phraseGroups({
  cheapest:
    "сам~|наиболее дешев*|недорог*|бюджетн*|доступн*|экономн*|экономичн*, дешевле всего|всех|остальных, " +
    "сам~ низк* цен~|стоимост*, минимальн* цен~|стоимост*, cheapest, lowest price|fare|priced, least expensive, most affordable",
  dearest: "сам~|наиболее дорог~, дороже всего|всех|остальных, most expensive, priciest",
  fastest:
    "сам~|наиболее быстр*|скоростн*|коротк*, быстрее всего|всех|остальных, меньше всего|всех времени|в пути?, fastest, quickest, shortest",
  slowest: "сам~ долг*|медленн*, дольше всего|всех, slowest, longest",
  earliest: "сам~ ранн*, раньше всего|всех, earliest",
  latest: "сам~ поздн*, позже всего|всех",
  best_rated:
    "сам~ высок* рейтинг*|оценк*|балл*, сам~ лучш* рейтинг*|оценк*|отзыв*, лучш*|наивысш*|высш*|максимальн* рейтинг*|оценк*|отзыв*, " +
    "лучш*|перв*|лидер* по рейтингу|оценк*|отзывам, сам~ рейтингов*, выше всего|всех оцен*, рейтинг*|оценк* _? _? выше всех|всего, " +
    "рейтинг*|оценк* _? _? -? сам~ высок*, scores|rated highest|best, highest|best|top rated|rating|score|reviewed|reviews",
  nearest:
    "ближе всего|всех к центру, сам~ близк* к центру, ближайш* к центру, сам~ центральн*, closest|nearest to the city? centre|center, most central",
});

/** «Не самый дешёвый», «один из самых быстрых», «второй по цене после самого дешёвого». */
export const NOT_ABSOLUTE = phraseSet(
  "не, один|одна|одно|одним|одной|одного из, из, почти, чуть ли не, едва ли не, в числе, среди, после, чем, дороже, дешевле, быстрее, " +
    "not|isnt|arent|hardly the?, far from the, one of the, among the, almost|nearly the, second|third|next -?, than the, after the",
);

/** Beside a superlative, these deny it of the offer or turn it down. */
export const DECLINED = phraseSet(
  "не назов*|назвать|является|будет|подойд*|подход*|брал*|советую|рекомендую, wouldnt take|recommend",
);

/** These may mean the price that fares start from, which every offer has. */
export const STARTING = phraseSet("минимальн*, lowest");
export const FARE_OF = phraseSet("на|в|on|for поезд~|рейс~|отел~|train|flight? №|«?");

/** The superlative is among the offers that the answer itself lists. */
export const AMONG_LISTED = phraseSet(
  "из них|этих|двух|трех|четырех|пяти|перечисленн*|предложенн*|показанн*|приведенн*|оставшихся, среди них|этих|перечисленн*|предложенн*, " +
    "в этом|этой списке|подборке|таблице, в подборке|таблице, of these|them|those, of the two|three|four|five, among these|them",
);

export const AMONG_ALL = phraseSet(
  "из|среди всех? найденн*, из|среди всех, в выдаче|поиске|продаже, на эту|этот дату|день, за весь? день, во всей|всем, в городе, на маршруте, вообще, in the whole|entire|city|search|results, available, on sale, of all, overall, that day, found",
);

/** What follows narrows the scope, in a way that we may not be able to read. */
export const NARROWS = phraseSet(
  "из, среди, с, со, без, для, после, до, у, возле, рядом, около, при, among, of, with, without, near, after, before, for",
);

/** The superlative is among one offer's fares, rooms or seats. */
export const FARE_NOUNS = phraseSet(
  "тариф~, номер~, мест~, пар~, полк~, класс~, вагон~, категори~, fare, room, rate, seat*, berth*, pair, class, car",
);

/** Departure times, in hours. Neighbouring parts overlap in speech, so each is drawn narrowly. */
export const PARTS_OF_DAY = phraseGroups({
  "5-11": "утр~, утренн*, с утра, morning",
  "11-17": "днем, дневн*, afternoon, daytime",
  "18-24": "вечер~, вечерн*, evening",
  "21-26": "ночью, ночн*, в ночь, night, overnight",
});

export const FEATURES = phraseGroups({
  breakfast: "завтрак*, breakfast",
  refundable: "бесплатн* отмен~, free cancellation",
  direct: "прям~, без пересадок, direct, nonstop",
  rated: "с отзывами|оценкой|оценками|рейтингом, reviewed",
  hostel: "хостел~, hostel*",
  flat: "квартир~, апартамент~, apartment*",
});

/** A judgement that narrows the scope in a way that no result can tell. */
export const SUBJECTIVE = phraseSet(
  "нормальн*, приличн*, подходящ*, достойн*, удобн*, хорош*, четверк*, тройк*, полноценн*, decent, suitable, proper",
);

/** The praised offer is the one just described. */
export const PRONOUNS = phraseSet("он, она, оно, это, этот, эта, него, нее, it, its, this, thats");
