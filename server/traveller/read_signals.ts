import { phraseGroups, phraseSet } from "../language/text/phrase_table.ts";
import { readCount } from "../language/entities/read_number.ts";
import { EVENTS } from "./event_words.ts";
import { isRefusedLater } from "./is_refused_later.ts";
import type { Measure } from "./read_measures.ts";
import type { Places } from "./read_places.ts";
import { stanceOf } from "./stance.ts";
import type { Utterance } from "./utterance.ts";

export type Signal =
  /** A way back is mentioned. */
  | "return"
  | "one_way"
  /** «другая поездка», with nothing said to be as before. */
  | "new_trip"
  /** «в другую сторону» */
  | "reverses"
  /** The route itself is given as the way back: «возвращаюсь из Сочи в Пермь». */
  | "homeward"
  /** The trip has a further stage: «потом в Уфу». */
  | "onward"
  /** Any day will do. */
  | "flexible"
  | "event"
  /** «после концерта» */
  | "after_event"
  | "event_end"
  /** «убери фильтры» */
  | "no_filters"
  /** The whole message is «да», «любой» or «как хотите». */
  | "agrees"
  /** It says no, does not know, or asks back. */
  | "declines";

const SIGNALS = phraseGroups<Signal>({
  new_trip: "друг~|нов~|отдельн~ поездк~|вопрос|запрос|тема|история|путешестви~, с этим все, не связан*, " +
    "unrelated, different|separate|new|another trip|question|request",
  reverses: "наоборот, в другую сторону, в обратном порядке, other way round|around, other direction",
  one_way: "в одну сторону, в один конец, только туда, one way, oneway",
  return:
    "обратн*, назад, вернут*|вернусь|вернемся|верн~ домой?, возвращ*, домой, и наоборот, туда сюда, в об~ конца|стороны, " +
    "одним днем, оттуда, back, return*, home, round trip, roundtrip, day trip, both ways",
  onward: "потом|затем|далее|дальше _? _? в|во, then _? _? in|to",
  flexible:
    "люб~ день|дни|дат~|числ~|выходн~|будн*, дат~|день|число люб~, дат~ гибк*|плавающ*, гибк* дат*, когда угодно, " +
    "дат~|день|число|когда не важ*|принципиал*, дат~|день|число|когда неваж*, неважно|равно|разницы|важно когда, " +
    "когда|день|дат~ _? _? дешевле|подешевле|выгоднее, дешев~ день|дат~|дни, те же числа, оба дня, все дни|даты, каждый день, " +
    "any day|date|dates|weekend, anytime, whenever, flexible, cheapest day|date|dates, both days",
  after_event: `после _? ${EVENTS}, after the? _? ${EVENTS}, как закончится|освобожусь`,
  event: EVENTS,
  no_filters:
    "убери*|сними*|сбрось*|без все|всех? фильтр*|ограничени*, no filters, remove|drop|clear the|all? filters",
});

const AS_BEFORE = phraseSet(
  "те|тот|та|то|тех|тем|теми|так|такой|такие|туда же, тоже, также, опять, снова, same, again, too",
);
const BOTH_WAYS = phraseSet("туда, оба|обе, round, roundtrip, there, both, return");
const ENDS = phraseSet(
  "до, после, заканч*|законч*|конч*|оконч*|конец|конца, освобо*, обратн*, назад, длит*|продл*|идет, позже|раньше, " +
    "until|till, after, end|ends|ending, finish*, over, last|lasts, free, back, return*, -",
);
const AGREEMENT = phraseSet(
  "да, ага|угу, ок|окей|ok|okay, верно|правильно|точно|именно, все верно|так|правильно, подходит|подойдет|пойдет|годится|норм*, " +
    "хорошо|отлично|ладно, давай*, соглас*, подтвержда*, устраива*, так и есть, люб~, без разницы, все равно, не важно, неважно, " +
    "на твое|ваше|свое усмотрение, как хочешь|хотите, реши*|выбери* сам*, перв~|втор~, yes|yeah|yep|sure|right|correct|fine, " +
    "thats right|fine|correct, sounds good, go ahead, confirm*, any|either|whichever|whatever, up to you, first|second|former|latter",
);
const DISSENT = phraseSet("нет, но, не так|верно|подходит|надо, неверно, no, not, but");
const DOUBT = phraseSet(
  "?, не зна*|помню|решил*|уверен*, хз, уточню|подумаю|посмотрим, спасибо, dont know, unsure, thanks",
);
const LONGEST_AGREEMENT = 12;

export function readSignals(
  utterance: Utterance,
  measures: readonly Measure[],
  places: Places,
): ReadonlySet<Signal> {
  const signals = new Set<Signal>();
  const lastPlace = places.known.length === 2 ? places.known[1]!.first : 0;
  for (const match of utterance.find(SIGNALS)) {
    const isDenied = match.value === "return" &&
      (stanceOf(utterance, match) === "refused" || isRefusedLater(utterance, match));
    signals.add(isDenied ? "one_way" : match.value);
    const opensRoute = match.value === "return" && match.first < lastPlace && !utterance.has(BOTH_WAYS);
    if (opensRoute || places.isHomeward) signals.add("homeward");
  }
  const endsAt = ({ isTime, first }: Measure): boolean => isTime && utterance.has(ENDS, first - 4, first);
  const endsAtBareHour = utterance.find(ENDS).some(({ first, next }) =>
    /^(?:до|после|until|till|after)$/.test(utterance.text(first)) &&
    (readCount(utterance.tokens, next)?.value ?? 99) <= 24 &&
    !utterance.isWord(next + 1)
  );
  if (measures.some(endsAt) || endsAtBareHour) signals.add("event_end");
  const opens = utterance.at(AGREEMENT, 0) ?? utterance.at(AGREEMENT, 1);
  if (opens && utterance.tokens.length <= LONGEST_AGREEMENT && !utterance.has(DISSENT)) signals.add("agrees");
  if (utterance.has(DISSENT) || utterance.has(DOUBT)) signals.add("declines");
  if (utterance.has(AS_BEFORE)) signals.delete("new_trip");
  return signals;
}
