/** A message as a reply to what the agent or the gate asked. */
import type { Found } from "../language/text/pattern.ts";
import { findAll, oneOf } from "../language/text/readers.ts";
import { type Clause, has, inClause, type Mention, type Message, sizeOf } from "./message.ts";
import type { Topic } from "./trip.ts";
import type { Cue } from "./words/cues.ts";
import { oneDay } from "./words/day_lists.ts";

export const TOPIC_OF_FIELD: ReadonlyMap<string, Topic> = new Map(
  Object.entries({
    start: "departure_date check_in checkin_date date",
    end: "return_date check_out checkout_date",
    guests: "adults passengers children infants",
    ages: "children_ages",
    place: "origin from_city destination to_city city_name",
  }).flatMap(([topic, fields]) => fields.split(" ").map((field) => [field, topic as Topic] as const)),
);

const ASKS_ABOUT = oneOf({
  start:
    "на какую|какие|какое дат~|число, на какой день, в какой день, какого числа, когда, what|which date|dates|day, when",
  end:
    "до какого, обратно|назад|домой _? когда|какого, какого числа _? обратно|назад|домой|возвращ*, когда|числа|день|дату _? обратно|назад|домой|возвращ*",
  nights: "сколько ночей|дней, надолго, на какой срок, how many nights|days, how long",
  guests:
    "сколько вас|человек|гостей|взрослых|пассажиров|будет, кто едет|поедет|летит, how many people|guests|adults|of",
  ages: "сколько лет, возраст*, how old",
  seat: "место|полку|полка, seat|berth",
  place: "откуда, из какого города, where from, which city",
});
const OF_TRAVEL = "going leaving start hotel transport out back whole".split(" ") as Cue[];
/** The words of «когда вам удобно?» and «какого числа хотите?» name nothing that could have a day. */
const OF_THE_TRAVELLER =
  /(?:те|тесь|шь|шься|ть|ться)$|^(?:удобн|лучше|нужн|надо|ва[мс]$|you|would|like|want)/;
const LAST_DAY = 31;
const LONGEST_BARE_CLAUSE = 4;

export function topicsOf(question: Message): Topic[] {
  return question.clauses.flatMap((clause) => {
    const asked = findAll(ASKS_ABOUT, question.tokens, clause.first, clause.next);
    const isOfEvent = !has(clause, ...OF_TRAVEL) &&
      (has(clause, "event", "arriving") || asked.some((one) => isOfThing(question, clause, one)));
    const topics = asked.map(({ value }) => value);
    return isOfEvent ? ["event", ...topics.filter((topic) => topic !== "start")] : topics;
  });
}

/** «Когда первый тур?» asks for the day of something that no list of events names. */
function isOfThing({ words }: Message, clause: Clause, { value, next }: Found<Topic>): boolean {
  return value === "start" &&
    inClause(words, clause).some((word) => word.first >= next && !OF_THE_TRAVELLER.test(word.value));
}

/** How the message opens: «да, сдвинь», «нет, не надо». */
export function replyOf({ clauses: [opening] }: Message): "agrees" | "declines" | undefined {
  if (opening!.cues.some(({ value, first }) => value === "declines" && first === 0)) return "declines";
  return has(opening!, "agrees") && !has(opening!, "declines") ? "agrees" : undefined;
}

/** A number that stands by itself is the day or the nights that were asked about: «12», «Три.», «На две». */
export function withAnswer(message: Message, asked: ReadonlySet<Topic>): Message {
  const isBare = ({ value, clause }: Mention<number>): boolean =>
    Number.isInteger(value) && value <= LAST_DAY && sizeOf(clause) <= LONGEST_BARE_CLAUSE;
  const [number, another] = message.numbers.filter(isBare);
  if (!number || another || asked.has("guests") || asked.has("ages")) return message;
  const length = { ...number, value: { is: "length", nights: [number.value] } } as const;
  if (asked.has("nights")) return { ...message, lengths: [length, ...message.lengths] };
  if (message.days.length > 0 || !(asked.has("start") || asked.has("end") || asked.has("event"))) {
    return message;
  }
  const day = { ...number, value: oneDay({ is: "date", day: number.value }) };
  return { ...message, days: [day], lengths: asked.has("end") ? [length] : [] };
}
