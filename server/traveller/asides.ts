/** People tell of other people's trips and of their own past ones. What only such a story names is no part of this trip. */
import type { TokenSpan } from "../language/text/find_name.ts";
import { anyOf, either, findFirst, token } from "../language/text/readers.ts";
import { type Clause, has, type Mention, type Message } from "./message.ts";
import { type Journey, startOf } from "./trip.ts";
import { isFirm } from "./words/days.ts";
import type { FeatureKind, Wish } from "./words/wishes.ts";

const PAST = either<unknown>(
  anyOf(
    "прошл~|позапрошл~|том году|раз|разе|сезоне|поездк~|месяце|летом|зимой, тот|прошлый раз, когда то, однажды, в молодости|детстве, " +
      "лет|год~ назад, last year|time|summer|winter, years|year ago, used to, " +
      "ездил*|съездил*|летал*|слетал*|гонял*|катал*|отдыхал*|останавливал*|бывал*|побывал*|лежали, жил|жила|жили, у _ был|была|было|были, " +
      "был|была|были там|тут|здесь, там|уже был|была|были",
  ),
  token("digits", /^(?:19[5-9]\d|20[01]\d|202[0-5])$/),
  (tokens, first) => tokens[first]?.kind === "digits" ? YEAR_AFTER(tokens, first + 1) : undefined,
);
const YEAR_AFTER = anyOf("- м году");
const OF_ANOTHER = anyOf(
  "едет|едут|летит|летят|поедет|поедут|полетит|полетят|приедет|приедут|прилетит|прилетят|приезжает|прилетает|уезжает|улетает, " +
    "возвращается|вернется|добирается|отдыхает|остается|остаются|забирает|берет|зовет|зовут|предлагал*|рассказывал*, вон, " +
    "flies|arrives|goes|stayed",
);
/** The speaker comes back to their own trip. */
const OWN = anyOf(
  "я|мы|мне|нам|меня, хочу|хотим|хотел*|хочется, нуж*|надо, давай*, так что, поэтому|теперь|значит, этот|нынешний раз, этом году, " +
    "найди*|подбери*|посмотри*|глянь*|поищи*|ищи*, только, i|we|so|now",
);
const ALONG = anyOf(
  "с|со нами|мной едет|едут|летит|летят|поедет|полетит, едет|едут|летит|летят с|со нами|мной",
);
const TURNS_BACK = anyOf("а|но|but");
const PRAISE = anyOf("понравил*|нравит*|отлично|супер|удобно|норм*|устроил*|довольн*, liked|loved");
const BORN = anyOf("рождения");
/** A longer clause is dictated text, in which a story has no end that can be seen. */
const LONGEST_ASIDE = 20;
const CAPITAL = /^\p{Lu}\p{Ll}/u;
const CHOICES: readonly FeatureKind[] = ["seat", "mode", "type", "carrier"];

export interface Sorted {
  /** The message with its stories blanked out, or `undefined` where it has none. */
  readonly text?: string;
  /** What the stories still say of this trip. */
  readonly wishes: readonly Wish[];
}

export function withoutAsides(message: Message, journey: Journey): Sorted {
  const kinds = asideKinds(message, journey);
  if (kinds.size === 0) return { wishes: [] };
  const isTakenUp = ({ clause }: Mention<unknown>): boolean =>
    findFirst(AS_THEN, message.tokens, clause.first) !== undefined ||
    findFirst(PRAISE, message.tokens, clause.first, clause.sentence.next) !== undefined &&
      !message.wishes.some((own) => !kinds.has(own.clause) && own.clause.sentence === clause.sentence);
  const kept = [
    ...needed(message, journey, kinds),
    ...message.people.filter(({ value }) => value.is === "list" && value.tie === "leaves"),
    ...[...message.wishes.filter(({ value }) => value.length > 0), ...message.figures, ...message.people]
      .filter(isTakenUp),
  ];
  const isOwnPast = ({ clause }: Mention<unknown>): boolean =>
    kinds.get(clause) === "past" &&
    !message.people.some((one) =>
      one.clause === clause && one.value.is === "list" &&
      one.value.members.every(({ kind }) => kind !== "speaker")
    );
  const told = message.wishes.filter(isOwnPast).flatMap(({ value }) => value).filter(({ kind, stance }) =>
    stance === "wanted" || (kind === "amenity" && stance !== "refused")
  );
  const asked = message.wishes.filter(({ clause }) => !kinds.has(clause)).flatMap(({ value }) => value);
  return {
    text: blanked(message, [...kinds.keys()], kept),
    wishes: told.flatMap((wish) => lessonOf(wish, asked)),
  };
}

/** The traveller's own story may tell what to look for or what to avoid, unless they go on to say which they want. */
function lessonOf({ kind, name }: Wish, asked: readonly Wish[]): Wish[] {
  if (!CHOICES.includes(kind)) return [{ kind, name, stance: kind === "route" ? "wanted" : "hinted" }];
  if (asked.some((wish) => wish.kind === kind && wish.stance === "wanted" && wish.name !== "hotel")) {
    return [];
  }
  return [{ kind, name, stance: "hinted" }, { kind, name: `not ${name}`, stance: "refused" }];
}

const AS_THEN = anyOf(
  "так|такой|такое|такие|тем|тот же, как тогда|у, на него, к нему|ней, мне с ним|ней, прежн~, опять|снова, same|again",
);

/** A story runs on through its sentence until the speaker comes back to their own trip. */
function asideKinds(message: Message, journey: Journey): Map<Clause, "past" | "another"> {
  const kinds = new Map<Clause, "past" | "another">();
  const isOwnTrip = goesThemselves(message, journey);
  let running: "past" | "another" | undefined;
  for (const clause of message.clauses) {
    const holds = (read: typeof PAST): boolean =>
      findFirst(read, message.tokens, clause.first, clause.next) !== undefined;
    const runsOn = clause.first > clause.sentence.first && !holds(OWN) &&
      !TURNS_BACK(message.tokens, clause.first);
    const isOfAnother = isOwnTrip && holds(OF_ANOTHER) && !holds(OWN) && !holds(ALONG) &&
      !sharesFlight(message, clause) && hasStranger(message, subjectOf(message, clause), journey);
    running = isPast(message, clause)
      ? "past"
      : isOfAnother
      ? "another"
      : runsOn && !isRequest(message, clause)
      ? running
      : undefined;
    if (running && clause.next - clause.first <= LONGEST_ASIDE) kinds.set(clause, running);
  }
  return kinds;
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
function isPast({ tokens, days, sums }: Message, clause: Clause): boolean {
  const mark = findFirst(PAST, tokens, clause.first, clause.next);
  if (
    !mark || BORN(tokens, mark.next + 1) ||
    sums.some(({ first, next }) => first <= mark.first && mark.first < next)
  ) return false;
  return !days.some((day) => day.clause === clause && isFirm(day.value.day)) &&
    !findFirst(REQUEST, tokens, clause.first, clause.next);
}
const REQUEST = anyOf(
  "хочу|хотим|нуж*|надо|давай*|теперь|поэтому, так что, найди*|подбери*|посмотри*|глянь*|поищи*, want|need",
);

function isRequest({ days }: Message, clause: Clause): boolean {
  return has(clause, "speaks alone", "speaks for several", "corrects") ||
    (has(clause, "back", "out") && days.some((day) => day.clause === clause));
}

const PRONOUN = anyOf("он|она|они|he|she|they");

/** «Дочь уговаривает, она сама летит 8-го»: the clause that says who is meant. */
function subjectOf({ tokens, clauses }: Message, clause: Clause): Clause {
  const before = clauses[clauses.indexOf(clause) - 1];
  return PRONOUN(tokens, clause.first) && before?.sentence === clause.sentence ? before : clause;
}

/** The clause names somebody, and nobody who is going. */
function hasStranger(message: Message, clause: Clause, { party }: Journey): boolean {
  const lists = message.people.flatMap(({ value, clause }) =>
    value.is === "list" ? [{ ...value, clause }] : []
  );
  const going = lists.filter(({ tie, members }) =>
    tie === "joins" || members.some(({ kind }) => kind === "speaker")
  );
  const keys = [
    ...party?.members ?? [],
    ...going.filter((list) => list.clause !== clause || list.tie === "joins").flatMap(({ members }) =>
      members.map(({ key }) => key)
    ),
  ];
  const named = lists.filter((list) => list.clause === clause).flatMap(({ members }) =>
    members.filter(({ kind }) => kind !== "speaker")
  );
  const [subject] = named.filter(({ kind }) => kind === "adult" || kind === "offspring");
  if (subject || lists.some((list) => list.clause === clause && list.tie === "joins")) {
    return subject !== undefined && !keys.includes(subject.key);
  }
  return message.words.some(({ first, clause: own }) => {
    const { start, end } = message.tokens[first]!;
    return own === clause && CAPITAL.test(message.text.slice(start, end)) &&
      !clause.cues.some((cue) => cue.first === first);
  });
}

/** «Брат слетал в Сочи, хотим туда же»: a story may still be all that gives the place, or the day to count from. */
function needed(
  { places, days }: Message,
  journey: Journey,
  kinds: ReadonlyMap<Clause, string>,
): TokenSpan[] {
  const destinations = places.filter(({ value }) =>
    value.known && value.direction !== "from" && value.direction !== "home"
  );
  const origins = places.filter(({ value }) => value.known && value.direction === "from");
  const dates = days.filter(({ value }) => value.day.is === "date");
  const lacks = (mentions: readonly Mention<unknown>[]): boolean =>
    mentions.every(({ clause }) => kinds.has(clause));
  const [stop] = journey.stops;
  return [
    ...stop!.places.length === 0 && lacks(destinations) ? destinations.slice(0, 1) : [],
    ...journey.origins.length === 0 &&
        lacks(places.filter(({ value }) => value.direction === "from" || value.direction === "home"))
      ? origins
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
        kept.some((span) => span.first <= index && index < span.next);
      if (!stays) letters.fill(" ", start, end);
    }
  }
  return letters.join("");
}
