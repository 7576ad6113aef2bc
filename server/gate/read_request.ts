import { canonicalJson } from "../json/canonical_json.ts";
import { detectLanguage, type Language } from "../language/text/detect_language.ts";
import type { Topic } from "../traveller/read_message.ts";
import { EMPTY_REQUEST, extendRequest, type Request } from "../traveller/request.ts";
import type { Assumption } from "../report/gate_verdict.ts";
import { returnsAfterEvent } from "./checks/returns_after_event.ts";
import { saidDays } from "./checks/said_days.ts";
import { namesField } from "./declared_for.ts";
import type { Turn } from "./gate_context.ts";

export interface Understanding {
  readonly request: Request;
  readonly language: Language;
  /** Assumptions that the traveller has agreed to. */
  readonly confirmed: readonly Assumption[];
}

export const TOPIC_OF_FIELD: ReadonlyMap<string, Topic> = new Map(
  Object.entries({
    start_date: "departure_date check_in checkin_date date",
    end_date: "return_date check_out checkout_date",
    guests: "adults passengers children infants",
    ages: "children_ages",
    place: "origin from_city destination to_city city_name",
  }).flatMap(([topic, fields]) => fields.split(" ").map((field) => [field, topic as Topic] as const)),
);

const NOTHING: Understanding = { request: EMPTY_REQUEST, language: "ru", confirmed: [] };
const MOST_CONFIRMED = 64;
const LANGUAGE_TURNS = 5;

const readings = new WeakMap<Turn, { readonly before: Understanding; readonly after: Understanding }>();

/** Each turn is read once: its reading is kept for as long as the turn and those before it are the same objects. */
export function readRequest(turns: readonly Turn[]): Understanding {
  return turns.reduce((before, turn, index) => {
    const known = readings.get(turn);
    if (known?.before === before) return known.after;
    const recent = turns.slice(Math.max(0, index - LANGUAGE_TURNS), index + 1).map(({ text }) => text);
    const after = { ...readTurn(before, turn), language: detectLanguage(recent) };
    readings.set(turn, { before, after });
    return after;
  }, NOTHING);
}

function readTurn(before: Understanding, turn: Turn): Omit<Understanding, "language"> {
  const { text, today, asked, assumed = [] } = turn;
  const questions = asked.filter((field) => !assumed.some((assumption) => assumption.field === field));
  const topics = new Set(questions.flatMap((field) => TOPIC_OF_FIELD.get(field) ?? []));
  // The question about an event's end is filed under the date of the way back.
  const isAboutEvent = returnsAfterEvent(before.request) && saidDays(before.request).faulty.length === 0 &&
    [topics.delete("start_date"), topics.delete("end_date")].includes(true);
  if (isAboutEvent) topics.add("event_end");
  const request = extendRequest(
    before.request,
    text,
    [...new Set([today.date, ...today.candidates])],
    topics,
  );
  const agrees = request.messages.at(-1)!.signals.has("agrees");
  return {
    request,
    confirmed: agrees ? [...before.confirmed, ...assumed].slice(-MOST_CONFIRMED) : before.confirmed,
  };
}

export function isConfirmed(
  confirmed: readonly Assumption[],
  tool: string,
  field: string,
  value: unknown,
): boolean {
  return confirmed.some((assumption) =>
    namesField(tool, assumption.field, field) && canonicalJson(assumption.value) === canonicalJson(value)
  );
}
