import { findPhrases, phraseSet } from "../../language/phrase_table.ts";
import { weekdayNamed } from "../../language/calendar_words.ts";
import { DOMAIN_NOUNS, PLURAL } from "../binding/binding_words.ts";
import { MOVEMENT } from "../mentions/cue_words.ts";
import type { PlacedBinding } from "../binding/bind_answer.ts";
import { dataOf, dateValue } from "../evidence/datum.ts";
import type { Stated } from "../mentions/read_cues.ts";

import type { Court } from "./court.ts";
import { isNameExcused } from "./excuse_name.ts";
import { keySet, nameKey } from "../evidence/name_key.ts";
import { isDurationExcused } from "./excuse_duration.ts";
import { isPriceExcused } from "./excuse_price.ts";
import { isAnchor } from "../binding/split_clauses.ts";

const TRANSPORT = ["rail", "avia", "bus", "etrain"] as const;
const HOTEL_HOURS = phraseSet(
  "заселени*, заезд в отель, выезд из отеля, hotel check in|out, hotel checkin|checkout",
);
const DAY = 1440;
const HOMEPAGE = /^(?:https?:\/\/)?(?:[a-z]+\.)?tutu\.ru\/?$/;

/** Whether a mention that the evidence does not support is no claim after all: advice, a proposal, a limit, a landmark. */
export function isExcused(mention: Stated, binding: PlacedBinding, court: Court): boolean {
  const { kind, value, bound, proposed, advised, negated, tentative } = mention;
  if (negated === "direct") return true;
  const isNamed = binding.by === "anchor" && binding.single;
  const isLimit = bound === "below" || bound === "above";
  const isAside = (proposed && !isNamed) || (negated !== undefined && !binding.single);
  const aboutHotel = binding.subjects.length > 0
    ? binding.subjects.every(({ domain }) => domain === "hotel")
    : !hasTransport(court);
  const holds = (held: Stated["kind"]): boolean => (court.index.values.get(held)?.length ?? 0) > 0;
  switch (kind) {
    case "price":
      return isPriceExcused(mention, binding, court, isAside);
    case "time":
      return (isLimit && !(aboutHotel && mention.stayRole && holds(kind))) || advised ||
        isShifted(mention, binding) || isRoughPlan(mention, binding) ||
        (!aboutHotel &&
          findPhrases(HOTEL_HOURS, binding.clause.sentence.words, mention.first - 4, mention.next + 2)
              .length > 0) ||
        (value % 30 === 0 && (isAside || (negated !== undefined && mention.step === 60) ||
          (mention.range !== undefined && binding.by !== "anchor" && isWindow(mention, binding))));
    case "date":
      return value === court.today || isEve(mention, binding) || isAboutCalendar(binding) ||
        (proposed && !(isNamed && mention.role === "arrival") && !isReport(binding)) ||
        negated !== undefined && !isNamed ||
        isSearchedDate(value, court) && !binding.single;
    case "duration":
      return aboutHotel || isDurationExcused(mention, binding);
    case "rating":
    case "reviews":
    case "stars":
      return isLimit || bound === "from" || isAside;
    case "distance":
      return isLimit || !aboutHotel || !holds(kind) || !isFromCentreOrMetro(mention, binding);
    case "baggage":
      return aboutHotel || isAside || (!holds(kind) && (advised || !court.index.domains.has("avia"))) ||
        isWeightOfParty(mention, binding, court);
    case "seats_left":
      return isLimit ||
        value <=
          Math.max(
            0,
            ...binding.subjects.flatMap((subject) => dataOf(subject, kind)).map((held) => held.value),
          ) ||
        !binding.single && holds(kind) || holds("seat");
    case "car":
    case "seat":
      return Boolean(tentative) || aboutHotel || isInMissingCar(mention, court) ||
        negated !== undefined && !holds(kind) ||
        binding.subjects.some((subject) =>
          kind === "seat" && !holds(kind) &&
          dataOf(subject, "seats_left").some((held) => held.value === value)
        );
    case "link":
      return HOMEPAGE.test(mention.text!);
    case "number":
      // With no offers to be wrong about, a number in a suggestion is an example.
      return proposed && !holds(kind) &&
        !binding.clause.mentions.some((other) => other.kind === "time" || other.kind === "price");
    default:
      return isNameExcused(mention, binding, court, aboutHotel);
  }
}

/** The car is reported, and its seats need not be reported again. */
function isInMissingCar({ terms }: Stated, { index }: Court): boolean {
  const cars = index.values.get("car") ?? [];
  return cars.length > 0 &&
    terms?.get("car")?.every((car) => !cars.some(({ value }) => value === Number(car))) === true;
}

/** «Четверг будет 17 сентября» is about no offer. */
function isAboutCalendar({ clause: { sentence: { words, mentions } } }: PlacedBinding): boolean {
  return mentions.every(({ kind }) => kind === "date") && words.some(({ text }) => weekdayNamed(text)) &&
    words.at(-1)?.text !== ":" &&
    findPhrases(DOMAIN_NOUNS, words).length + findPhrases(PLURAL, words).length +
          findPhrases(MOVEMENT, words).length === 0;
}

/** «По 10 кг на каждого, всего 30 кг». */
function isWeightOfParty(
  { value }: Stated,
  { clause: { sentence } }: PlacedBinding,
  { parties }: Court,
): boolean {
  return sentence.mentions.some((each) => each.kind === "baggage" && parties.includes(value / each.value)) &&
    sentence.words.some(({ text }) => /^(?:всего|кажд|total|each)/.test(text));
}

/** The first date of «в ночь с 24 на 25 августа». */
function isEve({ first }: Stated, { clause: { sentence: { words } } }: PlacedBinding): boolean {
  return words[first - 1]?.text === "с" && words[first - 2]?.text.startsWith("ноч") === true &&
    words[first + 1]?.text === "на" &&
    words[first + 2]?.text === String(Number(words[first]!.text) + 1);
}

function hasTransport({ index }: Court): boolean {
  return TRANSPORT.some((mode) => index.domains.has(mode)) || !index.domains.has("hotel");
}

/** «Вставать придётся около 4:30»: a rough time that is said of no ride and is neither a departure nor an arrival. */
function isRoughPlan(
  { approximate, role, first }: Stated,
  { clause: { sentence: { parts, mentions } } }: PlacedBinding,
): boolean {
  return approximate && !role &&
    !mentions.some((other) => isAnchor(other) && parts[other.first] === parts[first]);
}

/** «Регистрация закроется за 40 минут до вылета, в 08:15»: a ride's time, moved by a span in the same sentence. */
function isShifted({ value, first }: Stated, { clause: { sentence }, named }: PlacedBinding): boolean {
  const span = sentence.mentions.findLast((other) => other.kind === "duration" && other.first < first);
  if (!span || span.value % 5 !== 0 || span.difference === "certain") return false;
  return named.slice(-4).flat().some((subject) =>
    !dataOf(subject, "duration").some((own) => own.value === span.value) &&
    dataOf(subject, "time").some((time) =>
      (time.value + (time.role === "arrival" ? span.value : DAY - span.value)) % DAY === value
    )
  );
}

/** «С 6:00 до 7:00» as a part of the day, with no price beside it. */
function isWindow(time: Stated, { clause }: PlacedBinding): boolean {
  return clause.mentions.every(({ kind, value }) =>
    kind === "time" ? value % 30 === 0 : kind !== "price" && kind !== "duration"
  ) && time.step === 1;
}

/** A sentence that proposes something may still report offers: «Если удобно, есть рейс 24 августа в 17:40». */
function isReport({ clause, single }: PlacedBinding): boolean {
  return single && clause.mentions.some(({ kind }) => kind === "time" || kind === "price");
}

function isSearchedDate(value: number, { index }: Court): boolean {
  return index.results.some(({ search }) =>
    [search?.date, search?.returnDate].some((date) => date && dateValue(date) === value)
  );
}

/** The metro may go by its station's name alone, which the hotel's address has. */
function isFromCentreOrMetro(
  { first }: Stated,
  { clause: { sentence }, subjects, single }: PlacedBinding,
): boolean {
  const part = sentence.parts[first]!;
  const addresses = (single ? subjects : []).flatMap(({ offers }) => offers)
    .flatMap(({ offer }) =>
      offer.kind === "hotel" && offer.origin === "search" && offer.address?.value || []
    );
  const stations = keySet(addresses.join(" "));
  return sentence.words.slice(part.first, part.next).some(({ text, capital }) =>
    /^(?:центр|метро|cent|metro)/.test(text) || (capital && text.length > 3 && stations.has(nameKey(text)))
  );
}
