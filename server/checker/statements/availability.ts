import { findPhrases, matchPhrase, matchPhraseBefore, phraseSet } from "../../language/text/phrase_table.ts";
import type { Words } from "../answer/words.ts";
import type { EvidenceIndex } from "../evidence/evidence_index.ts";
import { type Finding, finding, type Place } from "../judge/finding.ts";
import type { Span } from "../mentions/parts.ts";
import type { Sentence } from "../mentions/read_sentence.ts";

const DOES_NOT_RUN = phraseSet(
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
const HEDGES = phraseSet(
  "не значит|означает|следует|факт|обязательно|могу|берусь|утвержда*|знаю|говорит|доказывает, нельзя, утвержда*, вывод~, conclude, claim, возможно, может, могут, вероятно, " +
    "либо, или, ли, если, в случае, будто, а не, неизвестно, whether, if, may, might, maybe, perhaps, possibly, could, either, or, " +
    "doesnt|not necessarily? mean|prove|say, cant|cannot, not sure",
);
const ABOUT_A_BOOKING = phraseSet("брон*, заказ*, билет~ можно, booking*, reservation*, order, be, free");
/** What else is called off, by the traveller, the agent or a carrier. */
const NO_RIDE = phraseSet(
  "брон*, заказ*, фильтр*, ограничени*, услови*, поиск~, сбор~, плат~, оплат~, доплат~, штраф*, скидк*, питани*, продаж~, " +
    "booking*, reservation*, order, filter*, fee, fees, sale, sales",
);
const CALLED_OFF = phraseSet("отмен*, cancel*, called off, axed, scrapped, suspended");
const OWN_DOING = phraseSet("я|мы|вы уже|сами?, i|we|you|ive|youve have?");
/** «Не идёт через Тверь» and «не следует путать» are about something else. */
const ANOTHER_SENSE = phraseSet("через, в счет|сравнение|зачет, путать, ни, из, с, via, through");
const NOT_ON_SALE = phraseSet(
  "не нашл*|нашел*|найден*|вернул*, нет в продаже, в продаже _? _? нет, нет билетов, билетов _? нет, " +
    "no tickets|results|offers, not on sale, found no|nothing, didnt|couldnt find",
);

/** Tutu lists what is on sale. An empty list supports «в продаже не нашлось», and nothing supports «не ходит». */
export function judgeAvailability({ words }: Sentence, index: EvidenceIndex): Finding[] {
  const denials = findPhrases(DOES_NOT_RUN, words);
  const [absence] = findPhrases(NOT_ON_SALE, words);
  if (denials.length === 0 && !absence) return [];
  const places = emptyLists(index);
  const isHedged = ({ first, next }: { first: number; next: number }): boolean =>
    (words.at(-1)?.text === "?" && !words.slice(next).some(({ text }) => text === "," || text === "-")) ||
    findPhrases(HEDGES, words, 0, first).some((hedge) =>
      words[hedge.first - 1]?.kind !== "digits" || words[hedge.first]!.gap > 0
    ) ||
    ["не", "not", "isnt", "wasnt"].includes(words[first - 1]?.text ?? "") ||
    findPhrases(HEDGES, words, next, next + 1).length > 0 ||
    findPhrases(ABOUT_A_BOOKING, words, first - 2, first).length > 0 ||
    isOtherCancellation(words, { first, next }) ||
    findPhrases(ANOTHER_SENSE, words, next, next + 1).length > 0 && places.length === 0;
  const aboutTransport = index.results.some(({ search }) => search && search.domain !== "hotels");
  return [
    ...denials.filter((denial) => aboutTransport && !isHedged(denial))
      .map((denial) =>
        finding("availability", words, denial, { status: "unavailable", reason: "not_a_timetable", places })
      ),
    ...absence && places.length > 0
      ? [finding("availability", words, absence, { status: "confirmed", match: "exact", places })]
      : [],
  ];
}

/** «Перевозчик отменил сбор», «фильтр отменён», «вы отменили поездку». */
function isOtherCancellation(words: Words, { first, next }: Span): boolean {
  if (!matchPhrase(CALLED_OFF, words, first)) return false;
  const object = words[next]?.kind === "word" ? findPhrases(NO_RIDE, words, next, next + 2)[0] : undefined;
  return (object !== undefined && !["и", "and"].includes(words[next]!.text)) ||
    [NO_RIDE, OWN_DOING].some((cues) => matchPhraseBefore(cues, words, first, 2));
}

function emptyLists({ results }: EvidenceIndex): Place[] {
  return results.flatMap(({ search }, slot) => {
    const modes = search?.modes.flatMap(({ count }) => count?.value === 0 ? [count.pointer] : []) ?? [];
    return (search?.returned === 0 ? [`/${search.listKey}`] : modes).map((pointer) => ({
      slot,
      pointers: [pointer],
    }));
  });
}
