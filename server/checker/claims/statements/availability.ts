/** Tutu lists what is on sale. An empty list supports «в продаже не нашлось», and nothing supports «не ходит». */
import { anyOf, readBefore } from "../../../language/text/readers.ts";
import type { Words } from "../../answer/words.ts";
import { cuesIn, hasCue, pieceOf, wholeOf } from "../../match/cues.ts";
import type { Span } from "../../match/mention.ts";
import { type Court, finding, type Judge, type Place } from "../claim.ts";
import { discourseOf } from "../discourse/discourse.ts";

const DOES_NOT_RUN = anyOf(
  "не ходит|ходят|идет|идут|курсирует|курсируют|летает|летают|ездит|ездят|выполняется|выполняются|следует|существует|пойдет|отправляется, " +
    "не будет ходить|курсировать|летать, отменен, отменена, отменено, отменены, отменил, отменила, отменило, отменили, " +
    "рейс~|поезд~|автобус~|электричк~ отменяется|отменяются|отменяют, снят~|снял~ _? _? с? _? маршрута|расписания|рейса, " +
    "убра*|исключ*|выве*|пропал*|исчез* _? _? из расписания|графика|обращения, перестал*|прекратил* ходить|курсировать|летать|ездить, " +
    "приостановил*|прекратил* _? рейсы|полеты|движение|сообщение, рейсы|полеты|движение|сообщение _? _? приостановлен*|прекращен*, " +
    "stopped running|operating|flying, called off, axed, scrapped, suspended, " +
    "нет в расписании, в расписании _? _? нет, в расписании _? _? не значится, отсутствует в расписании, не назначен, сообщения _? _? _? _? нет, " +
    "нет _? _? сообщения, doesnt|dont|wont run|operate|fly|exist, does|do|will not run|operate|fly|exist, " +
    "isnt|arent|not running|operating|scheduled|flying, no longer runs|operates|flies, cancelled, canceled, discontinued, taken off, removed|withdrawn from the? timetable|schedule|service, " +
    "not in|on the timetable|schedule, no trains|flights|buses run|operate|fly",
);
/** Doubt, a condition or a denial before the phrase takes the statement back. */
const HEDGES = anyOf(
  "не значит|означает|следует|факт|обязательно|могу|берусь|утвержда*|знаю|говорит|доказывает, нельзя, утвержда*, вывод~, conclude, claim, возможно, может, могут, вероятно, " +
    "ни один|одна, больше никто, none, либо, или, ли, если, в случае, будто, а не, неизвестно, whether, if, may, might, maybe, perhaps, possibly, could, either, or, " +
    "doesnt|not necessarily? mean|prove|say, cant|cannot, not sure",
);
const ABOUT_A_BOOKING = anyOf("брон*, заказ*, билет~ можно, booking*, reservation*, order, be, free");
/** What else is called off, by the traveller, the agent or a carrier. */
const NO_RIDE = anyOf(
  "брон*, заказ*, фильтр*, ограничени*, услови*, поиск~, сбор~, плат~, оплат~, доплат~, штраф*, скидк*, питани*, продаж~, " +
    "booking*, reservation*, order, filter*, fee, fees, sale, sales",
);
const CALLED_OFF = anyOf("отмен*, cancel*, called off, axed, scrapped, suspended");
const OWN_DOING = anyOf("я|мы|вы уже|сами?, i|we|you|ive|youve have?");
/** «Не идёт через Тверь» and «не следует путать» are about something else. */
const ANOTHER_SENSE = anyOf(
  "через, в счет|сравнение|зачет, путать, дольше, быстрее, медленнее, напрямую, всю, ни, из, с, со, от, from, via, through",
);
/** A gap between the rides that were found. */
const A_GAP = anyOf("между, позже, раньше, других, ночью, between, later, earlier");
/** What a timetable may be silent on. */
const A_DETAIL = anyOf(
  "услови*, правил*, сведени*, данн*, информаци*, цен, льгот*, платформ*, остановок, details, rules",
);
const NOT_ON_SALE = anyOf(
  "не нашл*|нашел*|найден*|вернул*, нет в продаже, в продаже _? _? нет, нет билетов, билетов _? нет, " +
    "no tickets|results|offers, not on sale, found no|nothing, didnt|couldnt find",
);

const NOT = anyOf("не, not, isnt, wasnt");
const AND = anyOf("и, and");

export const judgeAvailability: Judge = function* (clauses, court) {
  const places = emptyLists(court);
  const isOfRides = court.index.results.some(({ search }) => search && search.domain !== "hotels");
  for (const { sentence } of discourseOf(clauses, court)) {
    const { words } = sentence;
    for (const denial of isOfRides ? cuesIn(DOES_NOT_RUN, words, wholeOf(sentence)) : []) {
      const isOtherSense = isOtherCancellation(words, denial) ||
        (places.length === 0 &&
          (ANOTHER_SENSE(words, denial.next) ??
            (hasCue(A_GAP, words, wholeOf(sentence)) || hasCue(A_DETAIL, words, pieceOf(sentence, denial)))));
      if (isOtherSense || isHedged(words, denial)) continue;
      yield finding("availability", words, denial, {
        status: "unavailable",
        reason: "not_a_timetable",
        places,
      });
    }
    const [absence] = places.length > 0 ? cuesIn(NOT_ON_SALE, words, wholeOf(sentence)) : [];
    yield absence && finding("availability", words, absence, { status: "confirmed", match: "exact", places });
  }
};

function isHedged(words: Words, { first, next }: Span): boolean {
  const isAsked = words.at(-1)?.text === "?" &&
    !words.slice(next).some(({ text }) => text === "," || text === "-");
  // The letter of a train's number is no word.
  const hedges = cuesIn(HEDGES, words, { first: 0, next: first }).filter((hedge) =>
    !(words[hedge.first]!.gap === 0 && words[hedge.first - 1]?.kind === "digits")
  );
  return isAsked || hedges.length > 0 || Boolean(NOT(words, first - 1) ?? HEDGES(words, next)) ||
    hasCue(ABOUT_A_BOOKING, words, { first: first - 2, next: first });
}

/** «Перевозчик отменил сбор», «фильтр отменён», «вы отменили поездку». */
function isOtherCancellation(words: Words, { first, next }: Span): boolean {
  const hasObject = words[next]?.kind === "word" && !AND(words, next) &&
    hasCue(NO_RIDE, words, { first: next, next: next + 2 });
  return CALLED_OFF(words, first) !== undefined &&
    (hasObject || [NO_RIDE, OWN_DOING].some((cue) => readBefore(cue, words, first, 2)));
}

function emptyLists({ index }: Court): Place[] {
  return index.results.flatMap(({ search }, slot) => {
    const modes = search?.modes.flatMap(({ count }) => count?.value === 0 ? [count.pointer] : []) ?? [];
    return (search?.returned === 0 ? [`/${search.listKey}`] : modes).map((pointer) => ({
      slot,
      pointers: [pointer],
    }));
  });
}
