import { CELL_MARK } from "../answer/table_rows.ts";
import type { PlacedBinding } from "../binding/bind_answer.ts";
import { isNamed } from "../binding/binding.ts";
import { dataOf } from "../evidence/datum.ts";
import type { Stated } from "../mentions/read_cues.ts";

import type { Court } from "./court.ts";
import { contradictsLimit } from "./contradicts_limit.ts";
import { isDateExcused } from "./excuse_date.ts";
import { isNameExcused } from "./excuse_name.ts";
import { keySet, nameKey } from "../evidence/name_key.ts";
import { isDurationExcused } from "./excuse_duration.ts";
import { isPriceExcused } from "./excuse_price.ts";
import { isTimeExcused } from "./excuse_time.ts";

const TRANSPORT = ["rail", "avia", "bus", "etrain"] as const;
const HOMEPAGE = /^(?:https?:\/\/)?(?:[a-z]+\.)?tutu\.ru\/?$/;

/** Whether a mention that the evidence does not support is no claim after all: advice, a proposal, a limit, a landmark. */
export function isExcused(mention: Stated, binding: PlacedBinding, court: Court): boolean {
  const { kind, value, bound, proposed, advised, negated, tentative } = mention;
  if (negated === "direct") return true;
  const isLimit = bound === "below" || bound === "above";
  const isAside = (proposed && !isNamed(binding)) || (negated !== undefined && !binding.single);
  const aboutHotel = binding.subjects.length > 0
    ? binding.subjects.every(({ domain }) => domain === "hotel")
    : !hasTransport(court);
  const holds = (held: Stated["kind"]): boolean => (court.index.values.get(held)?.length ?? 0) > 0;
  switch (kind) {
    case "price":
      return isPriceExcused(mention, binding, court, isAside);
    case "time":
      return (isLimit && !(aboutHotel && mention.stayRole && holds(kind))) ||
        isTimeExcused(mention, binding, aboutHotel, isAside);
    case "date":
      return isDateExcused(mention, binding, court);
    case "duration":
      return aboutHotel || isDurationExcused(mention, binding);
    case "rating":
    case "reviews":
    case "stars":
      return (isLimit && !contradictsLimit(mention, binding)) || bound === "from" || isAside;
    case "distance":
      return isLimit || !aboutHotel || !holds(kind) || !isFromCentreOrMetro(mention, binding);
    case "baggage":
      return aboutHotel || (isAside && !mention.terms?.has("price")) ||
        (!holds(kind) && (advised || !court.index.domains.has("avia"))) ||
        isTotalWeight(mention, binding, court);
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

/** «По 10 кг на каждого, всего 30 кг», «23 кг и 10 кг в салон, всего 33 кг». */
function isTotalWeight(
  { value, first }: Stated,
  { clause: { sentence } }: PlacedBinding,
  { parties }: Court,
): boolean {
  const others = sentence.mentions.filter((other) => other.kind === "baggage" && other.first !== first);
  return (others.some((each) => parties.includes(value / each.value)) ||
    (others.length === 2 && others[0]!.value + others[1]!.value === value)) &&
    sentence.words.some(({ text }) => /^(?:всего|кажд|total|each)/.test(text));
}

function hasTransport({ index }: Court): boolean {
  return TRANSPORT.some((mode) => index.domains.has(mode)) || !index.domains.has("hotel");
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
  // A cell's header also speaks for what follows a comma in it: «Метро: Балтийская, 265 м».
  const cell = sentence.words.findLastIndex(({ text }, at) => at < first && text === CELL_MARK);
  return sentence.words.slice(cell < 0 ? part.first : cell, part.next).some(({ text, capital }) =>
    /^(?:центр|метро|cent|metro)/.test(text) || (capital && text.length > 3 && stations.has(nameKey(text)))
  );
}
