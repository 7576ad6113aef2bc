/** People tell of other people's trips and of their own past ones. What only such a story names is no part of this trip. */
import type { People } from "../language/entities/party.ts";
import { GOES, LOOK_FOR } from "../language/lexicon/verbs.ts";
import type { TokenSpan } from "../language/text/find_name.ts";
import type { Reader } from "../language/text/pattern.ts";
import { anyOf, either, findFirst, token } from "../language/text/readers.ts";
import {
  type Clause,
  covers,
  has,
  inClause,
  isCapitalized,
  type Mention,
  type Message,
  sizeOf,
} from "./message.ts";
import { type Journey, startOf } from "./trip.ts";
import { isFirm } from "./words/days.ts";
import type { FeatureKind, Wish } from "./words/wishes.ts";

const PAST = either<unknown>(
  anyOf(
    "прошл~|позапрошл~|том году|раз|разе|сезоне|поездк~|месяце|летом|зимой, тот|прошлый раз, когда то, однажды, в молодости|детстве, " +
      "лет|год~ назад, - м году, last year|time|summer|winter, years|year ago, used to, " +
      "ездил*|съездил*|летал*|слетал*|гонял*|катал*|отдыхал*|останавливал*|бывал*|побывал*|лежали, жил|жила|жили, у _ был|была|было|были, " +
      "был|была|были там|тут|здесь, там|уже был|была|были",
  ),
  token("digits", /^(?:19[5-9]\d|20[01]\d|202[0-5])$/),
);
const OF_ANOTHER = anyOf(
  `${GOES}|приедет|приедут|прилетит|прилетят|приезжает|прилетает|уезжает|улетает, ` +
    "возвращается|вернется|добирается|отдыхает|остается|остаются|забирает|берет|зовет|зовут|предлагал*|рассказывал*, вон, " +
    "flies|arrives|goes|stayed",
);
const REQUESTS = `хочу|хотим|нуж*|надо|давай*|теперь|поэтому, так что, ${LOOK_FOR}`;
const REQUEST = anyOf(`${REQUESTS}, want|need`);
/** The speaker comes back to their own trip. */
const OWN = anyOf(
  `${REQUESTS}, я|мы|мне|нам|меня, хотел*|хочется|значит|ищи*|только, этот|нынешний раз, этом году, i|we|so|now`,
);
const ALONG = anyOf(
  `с|со нами|мной ${GOES}, ${GOES} с|со нами|мной`,
);
const TURNS_BACK = anyOf("а|но|but");
const PRAISE = anyOf("понравил*|нравит*|отлично|супер|удобно|норм*|устроил*|довольн*, liked|loved");
const AS_THEN = anyOf(
  "так|такой|такое|такие|тем|тот же, как тогда|у, на него, к нему|ней, мне с ним|ней, прежн~, опять|снова, same|again",
);
const PRONOUN = anyOf("он|она|они|he|she|they");
const BORN = anyOf("рождения");
/** A longer clause is dictated text, in which a story has no end that can be seen. */
const LONGEST_ASIDE = 20;
const CHOICES: readonly FeatureKind[] = ["seat", "mode", "type", "carrier"];

type List = Omit<Mention<People>, "value"> & People & { is: "list" };

export interface Sorted {
  /** The message with its stories blanked out, or `undefined` where it has none. */
  readonly text?: string;
  /** What the stories still say of this trip. */
  readonly wishes: readonly Wish[];
}

export function withoutAsides(message: Message, journey: Journey): Sorted {
  const kinds = asideKinds(message, journey);
  if (kinds.size === 0) return { wishes: [] };
  const asked = message.wishes.filter(({ clause }) => !kinds.has(clause));
  const isTakenUp = ({ clause }: Mention<unknown>): boolean =>
    findFirst(AS_THEN, message.tokens, clause.first) !== undefined ||
    (findFirst(PRAISE, message.tokens, clause.first, clause.sentence.next) !== undefined &&
      !asked.some((own) => own.clause.sentence === clause.sentence));
  const kept = [
    ...needed(message, journey, kinds),
    ...listsIn(message).filter(({ tie }) => tie === "leaves"),
    ...[...message.wishes.filter(({ value }) => value.length > 0), ...message.figures, ...message.people]
      .filter(isTakenUp),
  ];
  const isOwnPast = ({ clause }: Mention<unknown>): boolean =>
    kinds.get(clause) === "past" &&
    listsIn(message).every((list) => list.clause !== clause || hasSpeaker(list));
  const told = message.wishes.filter(isOwnPast).flatMap(({ value }) => value).filter(({ kind, stance }) =>
    stance === "wanted" || (kind === "amenity" && stance !== "refused")
  );
  const wishes = told.flatMap((wish) => lessonOf(wish, asked.flatMap(({ value }) => value)));
  return { text: blanked(message, [...kinds.keys()], kept), wishes };
}

function listsIn({ people }: Message): List[] {
  return people.flatMap(({ value, ...place }) => value.is === "list" ? [{ ...place, ...value }] : []);
}

const hasSpeaker = ({ members }: List): boolean => members.some(({ kind }) => kind === "speaker");

function holds({ tokens }: Message, { first, next }: Clause, read: Reader<unknown>): boolean {
  return findFirst(read, tokens, first, next) !== undefined;
}

/** The traveller's own story may tell what to look for or what to avoid, unless they go on to say which they want. */
function lessonOf({ kind, name }: Wish, asked: readonly Wish[]): Wish[] {
  if (!CHOICES.includes(kind)) return [{ kind, name, stance: kind === "route" ? "wanted" : "hinted" }];
  if (asked.some((wish) => wish.kind === kind && wish.stance === "wanted" && wish.name !== "hotel")) {
    return [];
  }
  return [{ kind, name, stance: "hinted" }, { kind, name: `not ${name}`, stance: "refused" }];
}

/** A story runs on through its sentence until the speaker comes back to their own trip. */
function asideKinds(message: Message, journey: Journey): Map<Clause, "past" | "another"> {
  const kinds = new Map<Clause, "past" | "another">();
  const isOwnTrip = goesThemselves(message, journey);
  let running: "past" | "another" | undefined;
  for (const clause of message.clauses) {
    if (isPast(message, clause)) running = "past";
    else if (isOwnTrip && isOfAnother(message, clause, journey)) running = "another";
    else if (comesBack(message, clause)) running = undefined;
    if (running && sizeOf(clause) <= LONGEST_ASIDE) kinds.set(clause, running);
  }
  return kinds;
}

function isOfAnother(message: Message, clause: Clause, journey: Journey): boolean {
  const before = message.clauses[message.clauses.indexOf(clause) - 1];
  // In «дочь уговаривает, она сама летит 8-го» the clause before says who is meant.
  const subject = PRONOUN(message.tokens, clause.first) && before?.sentence === clause.sentence
    ? before
    : clause;
  return holds(message, clause, OF_ANOTHER) && !holds(message, clause, OWN) &&
    !holds(message, clause, ALONG) &&
    !sharesFlight(message, clause) && hasStranger(message, subject, journey);
}

function comesBack(message: Message, clause: Clause): boolean {
  return clause.first === clause.sentence.first || holds(message, clause, OWN) ||
    TURNS_BACK(message.tokens, clause.first) !== undefined ||
    has(clause, "speaks alone", "speaks for several", "corrects") ||
    (has(clause, "back", "out") && inClause(message.days, clause).length > 0);
}

/** «Нас трое. Шеф летит бизнесом, а мы экономом» is one flight in two cabins, where a headcount takes the other in. */
function sharesFlight({ wishes, people, days, places }: Message, clause: Clause): boolean {
  const cabins = wishes.filter((wish) =>
    wish.clause.sentence === clause.sentence && wish.value.some(({ kind }) => kind === "cabin")
  );
  const hasOwnTrip = [...days, ...places.filter(({ value }) => value.known)].some((one) =>
    one.clause === clause
  );
  return cabins.length > 1 && !hasOwnTrip &&
    people.some(({ value }) => value.is === "total" && value.count > 1);
}

/** Of one who books for others, nothing said of other people is a story. */
function goesThemselves(message: Message, { heard, party }: Journey): boolean {
  if (has(message, "for them", "sends") || heard.sends !== undefined) return false;
  return party !== undefined || has(message, "speaks alone", "speaks for several") ||
    findFirst(OWN, message.tokens) !== undefined;
}

/** Dictated text has no clauses, so one that also holds a day or a request is not of the past. */
function isPast(message: Message, clause: Clause): boolean {
  const { tokens, days, sums } = message;
  const mark = findFirst(PAST, tokens, clause.first, clause.next);
  if (!mark || BORN(tokens, mark.next + 1) || sums.some((sum) => covers(sum, mark.first))) return false;
  return !inClause(days, clause).some(({ value }) => isFirm(value.day)) && !holds(message, clause, REQUEST);
}

/** The clause names somebody, and nobody who is going. */
function hasStranger(message: Message, clause: Clause, { party }: Journey): boolean {
  const lists = listsIn(message);
  const own = lists.filter((list) => list.clause === clause);
  const subject = own.flatMap(({ members }) => members).find(({ kind }) =>
    kind === "adult" || kind === "offspring"
  );
  if (subject) {
    const going = lists.filter((list) =>
      list.tie === "joins" || (list.clause !== clause && hasSpeaker(list))
    );
    return !party?.members.includes(subject.key) &&
      !going.some(({ members }) => members.some(({ key }) => key === subject.key));
  }
  if (own.some(({ tie }) => tie === "joins")) return false;
  return inClause(message.words, clause).some(({ first }) =>
    isCapitalized(message, first) && !clause.cues.some((cue) => cue.first === first)
  );
}

/** «Брат слетал в Сочи, хотим туда же»: a story may still be all that gives the place, or the day to count from. */
function needed(
  { places, days }: Message,
  journey: Journey,
  kinds: ReadonlyMap<Clause, string>,
): TokenSpan[] {
  const origins = places.filter(({ value }) => value.direction === "from" || value.direction === "home");
  const destinations = places.filter((place) => place.value.known && !origins.includes(place));
  const dates = days.filter(({ value }) => value.day.is === "date");
  const lacks = (mentions: readonly Mention<unknown>[]): boolean =>
    mentions.every(({ clause }) => kinds.has(clause));
  const [stop] = journey.stops;
  return [
    ...stop!.places.length === 0 && lacks(destinations) ? destinations.slice(0, 1) : [],
    ...journey.origins.length === 0 && lacks(origins)
      ? origins.filter(({ value }) => value.known && value.direction === "from")
      : [],
    ...!startOf(stop!) && lacks(dates) ? dates.filter(({ clause }) => kinds.get(clause) === "another") : [],
  ];
}

/** The text with the words of these clauses as spaces, but for those to be kept. */
function blanked(
  { text, tokens }: Message,
  clauses: readonly TokenSpan[],
  kept: readonly TokenSpan[],
): string {
  const letters = text.split("");
  for (const { first, next } of clauses) {
    for (let index = first; index < next; index++) {
      const { kind, start, end } = tokens[index]!;
      const stays = (kind === "mark" && index === next - 1) ||
        kept.some((span) => covers(span, index));
      if (!stays) letters.fill(" ", start, end);
    }
  }
  return letters.join("");
}
