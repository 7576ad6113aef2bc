/** «Все рейсы в этот день прямые», «утренних нет вообще»: said of a whole search, of which only a page was read. */
import { anyOf } from "../../../language/text/readers.ts";
import type { Search } from "../../../tutu/parse_search.ts";
import { dataOf } from "../../evidence/datum.ts";
import type { Evidence } from "../../evidence/evidence.ts";
import { cuesIn, hasCue, wholeOf } from "../../match/cues.ts";
import { overlap, type Span, within } from "../../match/mention.ts";
import { type Court, finding, type Judge } from "../claim.ts";
import { discourseOf, isSame, recalled, type Said, type Shown } from "../discourse/discourse.ts";
import { isFilteredFor } from "../terms/judging/stance.ts";
import { isIdleBeside, phraseIn, termsIn } from "../terms/reading/terms_in.ts";
import type { Term } from "../terms/term.ts";
import { NOT_STATED } from "../verdicts.ts";
import { COUNTS } from "./counts.ts";

const EVERY = anyOf(
  "все, всех, любо*, кажд~, только, лишь, исключительно, нет, не осталось|бывает, ни один|одного|одной|одном, all, every, only, no, none",
);
const THE_WHOLE = anyOf(
  "в|на этот|эту|эти|тот|ваш~ день|дату|даты, за весь? день, этого дня, на этом? маршруте|направлении, в городе, вообще, совсем, вовсе, в принципе, " +
    "ни у одной|одного авиакомпании|перевозчика, that day|date, on this route, in the city, at all",
);
const THOSE_SEEN = anyOf(
  "найденн*, показанн*, просмотр*, посмотрел*, видел*, полученн*, перечисленн*, увиденн*, из них|этих, среди, эти _, этих, перв~, в выдаче|подборке|списке|результатах|таблице, " +
    "страниц*, ссылк*, сайте, здесь, тут, пока, не все|у|во, these, those, shown, seen, listed, among, so far, link, here, see, not all|every",
);
const OFFERS = anyOf(
  "рейс~, поезд~, автобус~, электричк~, электричек, отел~, гостиниц~, вариант~, отправлени~, вылет~, они, летает, летают, ходит, ходят, " +
    "flight*, train*, bus, buses, hotel*, option*, itinerar*, them, they, flies",
);
const STARRED = anyOf("трехзвезд*, четырехзвезд*, пятизвезд*");
const ALL = anyOf("все, всех, любо*, кажд~, all");

export const judgeBeyondPage: Judge = function* (clauses, court) {
  const searches = court.evidence.filter(({ result }) => result.search);
  const isPartlyRead = searches.length > 0 &&
    searches.every(({ result, query }) => result.search!.hasMore && !query);
  for (const said of isPartlyRead ? discourseOf(clauses, court) : []) {
    const { words } = said.sentence;
    const phrases = cuesIn(EVERY, words, wholeOf(said.sentence)).filter((every) =>
      isOfWhole(every, said, court)
    )
      .map((every) => phraseIn(said.sentence, every));
    const phrase = phrases.find((one) => claimsOfEach(one, said, searches));
    yield phrase && finding("all_or_none", words, phrase, NOT_STATED);
  }
};

function isOfWhole(every: Span, said: Said, court: Court): boolean {
  const { sentence } = said;
  const { words } = sentence;
  const phrase = phraseIn(sentence, every);
  const isOfOne = said.shown.some((one) =>
    overlap(one, phrase) && (one.namesakes.length === 1 || unreadOf(one, court) === 0)
  );
  const isIdle = isIdleBeside({ first: 0, next: phrase.first }, sentence);
  if (phrase.idle && isIdle || isOfOne || hasCue(THOSE_SEEN, words, { first: 0, next: phrase.next })) {
    return false;
  }
  return hasCue(OFFERS, words, phrase) &&
    (hasCue(THE_WHOLE, words, phrase) ||
      (ALL(words, every.first) !== undefined && countsUnseen(phrase, said, court)));
}

/** By the search's total, here or just before, or by a carrier that has more offers than were read and has shown none. */
function countsUnseen(phrase: Span, said: Said, court: Court): boolean {
  const searches = court.index.results.flatMap(({ search }) => search ?? []);
  const near = [
    said,
    ...recalled(said).slice(0, 1).filter(({ block, shown }) => block === said.block && shown.length === 0),
  ];
  const counts = near.flatMap(({ sentence, shown }) =>
    shown.some(({ first }) => first < phrase.first) ? [] : cuesIn(COUNTS, sentence.words, wholeOf(sentence))
  );
  const isTotal = ({ totalMatched }: Search): boolean => totalMatched?.value === counts.at(-1)?.value.value;
  const seen = searches.filter(isTotal).reduce((sum, { returned }) => sum + returned, 0);
  if (counts.length > 0) return seen > 0 && seen < counts.at(-1)!.value.value;
  const isNew = (shown: Shown): boolean =>
    !recalled(said).some((other) => other.shown.some((one) => isSame(one, shown)));
  return said.shown.some((shown) =>
    overlap(shown, phrase) && isNew(shown) && (unreadOf(shown, court) ?? 0) > 0
  );
}

/** How many of a carrier's offers the searches count and did not list. */
function unreadOf({ namesakes }: Shown, { index }: Court): number | undefined {
  const [carrier] = namesakes.flatMap((subject) => dataOf(subject, "carrier"));
  const summary = index.results.flatMap(({ search }) => search?.carriers ?? []).find(({ name }) =>
    name.value === carrier?.text
  );
  return summary?.count && Math.max(0, summary.count.value - namesakes.length);
}

/** A station, a class of hotel, or a term that no search's filter or order has settled. */
function claimsOfEach(phrase: Span, { sentence }: Said, searches: readonly Evidence[]): boolean {
  const terms = termsIn(sentence).filter(({ word }) => overlap(word, phrase)).map(({ term }) => term);
  const values = within(sentence.mentions, phrase);
  if (values.some(({ bound }) => bound)) return false;
  const isOfStars = hasCue(STARRED, sentence.words, phrase) &&
    searches.every(({ result }) => !result.arguments.stars);
  return terms.length > 0
    ? terms.every((term) => !searches.some((search) => isSettled(term, search)))
    : isOfStars || values.some(({ kind }) => kind === "station");
}

function isSettled(term: Term, { result }: Evidence): boolean {
  const { sort, direct_only, seat_categories } = result.arguments;
  if (term.kind === "route") return direct_only === true;
  if (term.picks && term.rivals) return String(sort).startsWith("departure");
  return term.selects ? seat_categories !== undefined : isFilteredFor(term, result);
}
