import { findPhrases, phraseSet } from "../../language/phrase_table.ts";
import { weekdayNamed } from "../../language/calendar_words.ts";
import { DOMAIN_NOUNS, PLURAL } from "../binding/binding_words.ts";
import { MOVEMENT } from "../mentions/cue_words.ts";
import type { PlacedBinding } from "../binding/bind_answer.ts";
import { dataOf, dateValue } from "../evidence/datum.ts";
import type { Stated } from "../mentions/read_cues.ts";
import { travellerSaid } from "../traveller.ts";
import type { Court } from "./court.ts";
import { isNameExcused } from "./excuse_name.ts";

const TRANSPORT = ["rail", "avia", "bus", "etrain"] as const;
const BESIDE_THE_FARE = phraseSet(
  "такси, аэроэкспресс*, на метро, сбор~, налог~, корзин~, cart, комисси*, страховк*, средн*, taxi, fee, fees, average",
);
const INTO_TOWN = phraseSet(
  "до|из|от центра|аэропорта|вокзала, до города|отеля, на такси|метро, to|from the? city|centre|center|airport",
);
const TO_THE_STATION = phraseSet(
  "на вокзал|вокзале|автовокзал|автовокзале|посадку|станцию|перрон|платформу, в аэропорт|аэропорту",
);
const RIDING = phraseSet(
  "пути, путь занима*, дорог~, поездк~, перелет~, полет~, лет*, ед*, ех*, идет, идут, доед*, доех*, доезж*, добер*, добира*, довез*, долет*, " +
    "займ*, занима*, длит*, продл*, пересад*, стыковк*, ждать, take*, trip, ride, journey, flight, travel*, last*, layover, gets",
);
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
      return isEstimate(mention, binding) || isBudgetInAll(mention, binding, court) ||
        value % 100 === 0 &&
          (isLimit
            ? !contradictsLimit(mention, binding)
            : isAside && !binding.single && !mention.difference && bound !== "from");
    case "time":
      return (isLimit && !(aboutHotel && mention.stayRole && holds(kind))) || advised ||
        (value % 30 === 0 && (isAside || (negated !== undefined && mention.step === 60) ||
          (mention.range !== undefined && binding.by !== "anchor" && isWindow(mention, binding))));
    case "date":
      return value === court.today || isEve(mention, binding) || isAboutCalendar(binding) ||
        (proposed && !(isNamed && mention.role === "arrival") && !isReport(binding)) ||
        negated !== undefined && !isNamed ||
        isSearchedDate(value, court) && !binding.single;
    case "duration":
      return Boolean(tentative) || advised || aboutHotel || (isLimit && value % 30 === 0) ||
        isLeadTime(mention, binding) || isTransfer(mention, binding) || isOtherSpan(mention, binding);
    case "rating":
    case "reviews":
    case "stars":
      return isLimit || bound === "from" || isAside;
    case "distance":
      return isLimit || !aboutHotel || !holds(kind) || !isFromCentreOrMetro(mention, binding);
    case "baggage":
      return aboutHotel || isAside || (advised && !holds(kind)) || isWeightOfParty(mention, binding, court);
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

/** «3 000 ₽ за ночь, то есть 6 000 ₽ за две»: the traveller's own limit, multiplied. */
function isBudgetInAll({ value }: Stated, { clause, by }: PlacedBinding, { traveller }: Court): boolean {
  return by !== "anchor" &&
    clause.sentence.mentions.some((limit) =>
      limit.kind === "price" && value > limit.value && value % limit.value === 0 &&
      travellerSaid(traveller, limit)
    );
}

/** A rough figure for a taxi or a fee, or an average, which no result could state. */
function isEstimate({ approximate, range, first }: Stated, { clause: { sentence } }: PlacedBinding): boolean {
  return (approximate || range !== undefined) &&
    findPhrases(BESIDE_THE_FARE, sentence.words, first - 8, first + 6).length > 0;
}

/** «Четверг будет 17 сентября» is about no offer. */
function isAboutCalendar({ clause: { sentence: { words, mentions } } }: PlacedBinding): boolean {
  return mentions.every(({ kind }) => kind === "date") && words.some(({ text }) => weekdayNamed(text)) &&
    words.at(-1)?.text !== ":" &&
    findPhrases(DOMAIN_NOUNS, words).length + findPhrases(PLURAL, words).length +
          findPhrases(MOVEMENT, words).length === 0;
}

/** «На оплату даётся 15 минут»: a round span in a sentence that names no ride and has no word of riding. */
function isOtherSpan(
  { value, difference, first, next }: Stated,
  { by, clause: { sentence } }: PlacedBinding,
): boolean {
  const { words, parts } = sentence;
  const part = parts[first]!;
  const others = [...words.slice(part.first, first), ...words.slice(next, part.next)].filter(({ kind }) =>
    kind === "word"
  );
  return (by === "focus" || by === "nothing") && value % (value <= 60 ? 5 : 30) === 0 &&
    (difference ?? "possible") === "possible" && others.length >= 3 &&
    findPhrases(RIDING, words, part.first, part.next).length === 0;
}

/** The way from the airport into town. */
function isTransfer({ value }: Stated, { clause: { sentence, mentions } }: PlacedBinding): boolean {
  return value <= 120 && value % 5 === 0 &&
    !mentions.some(({ kind }) => kind === "time" || kind === "number") &&
    findPhrases(INTO_TOWN, sentence.words).length > 0;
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

/** «025А дешевле 1 000 ₽» when it costs more, even for one night or one traveller. */
function contradictsLimit(
  { bound, value, proposed, negated }: Stated,
  { by, single, subjects, clause }: PlacedBinding,
): boolean {
  if (bound !== "below" || by !== "anchor" || !single || proposed || negated) return false;
  if (clause.mentions.filter(({ kind }) => kind === "price").length > 1) return false;
  const prices = subjects.flatMap((subject) => dataOf(subject, "price"));
  return prices.length > 0 &&
    prices.every(({ value: price, nights = 1, party = 1 }) => price / nights / party > value);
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

/** «За 40 минут до вылета», «через 20 минут». */
function isLeadTime(
  { first, next, value, range }: Stated,
  { clause: { sentence: { words } } }: PlacedBinding,
): boolean {
  const [before, after] = [words[first - 1]?.text, words[next]?.text];
  const isToStation = value % 5 === 0 && value <= 180 &&
    findPhrases(TO_THE_STATION, words, first - 6, next + 3).length > 0;
  return (before === "за" && (after === "до" || isToStation)) || after === "before" ||
    (range !== undefined && value <= 60 && value % 10 === 0 && !words[first - 1]?.label);
}

function isFromCentreOrMetro({ first }: Stated, { clause: { sentence } }: PlacedBinding): boolean {
  const part = sentence.parts[first]!;
  return sentence.words.slice(part.first, part.next).some(({ text }) =>
    /^(?:центр|метро|cent|metro)/.test(text)
  );
}
