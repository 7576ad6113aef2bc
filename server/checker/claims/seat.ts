/** A car, a seat in it, and how many are free. */
import { readMoney } from "../../language/entities/read_money.ts";
import { readCount, readOrdinal } from "../../language/entities/read_number.ts";
import { grammar, rule } from "../../language/text/grammar.ts";
import type { Reader } from "../../language/text/pattern.ts";
import { anyOf, either, entity, listOf, token } from "../../language/text/readers.ts";
import { isGlued, textAt, type Token } from "../../language/text/tokenize.ts";
import { type Clause, mentionsIn } from "../binding/clause.ts";
import { dataOf, type Datum } from "../evidence/datum.ts";
import { valuesNear } from "../evidence/evidence_index.ts";
import { isTitled } from "../match/cues.ts";
import { type Mention, ofKind, type Span, type Value, type ValueKind } from "../match/mention.ts";
import { isDenied, isUnasserted } from "../match/mood.ts";
import { type Court, eachValue, type Judge, type Verdict } from "./claim.ts";
import { holdAgainst } from "./hold_against.ts";

const CAR = anyOf("вагон~, ваг ., car, cars, coach, carriage");
const CARS = anyOf("вагоны, вагонов, вагонах, вагонам, вагонами, cars");
const IN = anyOf("в, во, in, - в|во|in, (");
/** «В девятом», «в соседнем», «в 9-м». */
const WHICH = either(token("word", /[ое]м$/), token("digits"));
const SEAT = anyOf(
  "место, места, месте, местами, полка, полки, полку, нижние|верхние|нижняя|верхняя, seat, seats, berth, berths",
);
const MAY_FOLLOW = anyOf(
  "и, или, в, во, на, за, по, у, с, а, но, свободн*, нижн*, верхн*, боков*, рядом, стоит, стоят, это, and, or, in, are, is, for, at",
);
const FREE = anyOf("свободн*, осталось, за, цен~, free, left, per");
const AND = anyOf("и, или, +, and, or, ( _ ) и|and");
const COMMA: Reader<unknown> = (tokens, first) =>
  textAt(tokens, first) === "," ? { value: true, first, next: first + 1 } : AND(tokens, first);

/** Digits that are no price, time, count or range. */
const PLACE: Reader<Span & { value: number }> = (tokens, first) => {
  const [token, next] = [tokens[first], first + 1];
  if (token?.kind !== "digits" || token.text.length > 3 || readMoney(tokens, first)?.next !== next) {
    return undefined;
  }
  const runsOn = tokens[next]?.kind === "word"
    ? isGlued(tokens, next) || !MAY_FOLLOW(tokens, next)
    : (isGlued(tokens, next + 1) && textAt(tokens, next) !== "(") ||
      "×%★".includes(textAt(tokens, next) || " ");
  return runsOn && !")]»".includes(textAt(tokens, next) || " ")
    ? undefined
    : { first, next, value: { first, next, value: Number(token.text) } };
};
const PLACES = listOf(PLACE, COMMA);

function all(kind: Value["kind"], places: readonly (Span & { value: number })[]): Value[] {
  return places.map(({ first, next, value }) => ({ kind, first, next, value }));
}

/** «В вагоне 11 или 18 и 20 в вагоне 14» goes on to the seats of another car, and «вагон 4, 5 и 6 места» to its own. */
function namesOneCar(tokens: readonly Token[], noun: number, places: readonly Span[]): boolean {
  const [one, other, third] = places;
  if (!other || CARS(tokens, noun)) return !other;
  const at = IN(tokens, other.next)?.next;
  return third !== undefined || textAt(tokens, one!.next) === "," ||
    (at !== undefined && (CAR(tokens, at) ?? WHICH(tokens, at)) !== undefined);
}

export const SEATS: ValueKind = {
  read: grammar([
    rule({
      name: "car by its number",
      pattern: ["<car> №|#|:? <places>", "<ordinal> <car>"],
      parts: { car: CAR, places: PLACES, ordinal: entity(readOrdinal) },
      // The letter of «002Й» is a train's.
      yields: ({ places, ordinal }, { tokens, first, next }) => {
        if (/^\d{3}$/.test(textAt(tokens, first))) return undefined;
        if (ordinal) return all("car", [{ first, next, value: ordinal.value }]);
        return all("car", namesOneCar(tokens, first, places) ? [{ ...places[0]!, first }] : places);
      },
      examples: {
        "вагон 7, места 45": [{ value: 7 }],
        "вагоны 6 и 7": [{ value: 6 }, { value: 7 }],
        "в 4-м вагоне": [{ value: 4 }],
        "у 002Й вагоны новые": undefined,
      },
    }),
    rule({
      name: "seats by their numbers",
      pattern: "<seat> №|#|:? <places>",
      parts: { seat: SEAT, places: PLACES },
      notAfter: anyOf("за, на, per, a"),
      yields: ({ places }) => all("seat", places),
      examples: {
        "места 45 и 46": [{ value: 45 }, { value: 46 }],
        "место 2 140 ₽": undefined,
        "места 37–54": undefined,
      },
    }),
    rule({
      name: "seats of one compartment",
      pattern: "<seat> <from> +- <to>",
      parts: { seat: SEAT, from: token("digits"), to: token("digits") },
      // Some of them may be sold, so one that is free will do.
      yields: ({ from, to }, { at }) => {
        const step = (Number(to) - Number(from)) / 2;
        return step > 0 && step < 2
          ? [{
            kind: "seat" as const,
            first: at.from.first,
            next: at.to.next,
            value: Number(from) + step,
            step,
          }]
          : undefined;
      },
      examples: { "места 33–36": [{ value: 34.5 }], "места 37–54": undefined },
    }),
    rule({
      name: "places under a title",
      pattern: "<places>",
      parts: { places: PLACES },
      yields: ({ places }, { tokens, first }) => {
        const isUnder = (title: typeof CAR): boolean =>
          tokens[first - 1]?.kind === "mark" && isTitled(title, tokens, first) &&
          !isTitled(FREE, tokens, first);
        if (isUnder(CAR)) return all(tokens[first - 2]?.kind === "digits" ? "seat" : "car", places);
        return isUnder(SEAT) ? all("seat", places) : undefined;
      },
      examples: { "Места в купе: 21, 23": [{ value: 21 }, { value: 23 }] },
    }),
    rule({
      name: "free seats",
      pattern: [
        "<count> свободн* _? мест~|пол*",
        "<count> free seats|berths",
        "<count> seats|berths left|available",
        "свободно|осталось всего|только|лишь|еще? <count> _? мест~|пол*",
        "свободных мест ... -|:? <count>",
      ],
      parts: { count: entity(readCount) },
      yields: ({ count }, { at }) => all("seats_left", [{ ...at.count, value: count.value }]),
      examples: { "свободно 15 мест": [{ value: 15 }], "свободных мест в поезде 305": [{ value: 305 }] },
    }),
  ]),
  tolerance: ({ step = 0 }) => step,
};

export const judgeSeats: Judge = eachValue(
  { car: "car", seat: "seat", seats_left: "count" },
  (mention, clause, court) => {
    const { sentence } = clause;
    if (mention.kind === "seats_left") return judgeFreeSeats(mention, clause, court);
    const asserted = !isUnasserted(sentence, mention);
    const isIn = (seat: Datum, car: Mention): boolean =>
      seat.text === undefined || parseInt(seat.text) === car.value;
    if (mention.kind === "seat") {
      const cars = carsOf(mention, clause);
      return holdAgainst(mention, clause, court, {
        asserted,
        fits: (seat) => cars.length === 0 || cars.some((car) => isIn(seat, car)),
      });
    }
    // Where every seat named is real and none is in this car, the car is the likelier slip.
    const seats = clause.mentions.filter((other) =>
      other.kind === "seat" && other.data.length > 0 && carsOf(other, clause).includes(mention)
    );
    const isEmpty = seats.length > 0 &&
      seats.every(({ data }) =>
        !data.some((seat) => carsOf(seats[0]!, clause).some((car) => isIn(seat, car)))
      );
    return holdAgainst(mention, clause, court, { asserted, fits: () => !isEmpty });
  },
);

/** The cars named next to a seat in its clause, or the one of the title above it. */
function carsOf(seat: Mention, { mentions, block }: Clause): Mention[] {
  const cars = ofKind(mentions, "car");
  if (cars.length > 0) {
    const isParted = (car: Mention): boolean =>
      ofKind(mentions, "price").some(({ first }) => first > seat.first && first < car.first);
    const nearest = [
      cars.findLast(({ first }) => first < seat.first),
      cars.find((car) => car.first > seat.first && !isParted(car)),
    ].filter((car) => car !== undefined);
    // «В вагоне 4 или 9» leaves the choice open.
    return cars.filter((car) =>
      nearest.some((one) => one === car || one.next + 1 === car.first || car.next + 1 === one.first)
    );
  }
  const titled = ofKind(mentionsIn(block.parent?.clauses ?? []), "car");
  return titled.length === 1 ? titled : [];
}

/** Seats can be counted in many ways, by car, class or berth, so a count is wrong only where no result counts any. */
function judgeFreeSeats(mention: Mention, clause: Clause, court: Court): Verdict | undefined {
  const { index } = court;
  const counts = (clause.tie === "none" ? index.subjects : [...clause.subjects]).some((subject) =>
    dataOf(subject, "seats_left").length + dataOf(subject, "seat").length > 0
  );
  const data = [
    ...mention.data,
    ...valuesNear(index, "plain", mention.value, 0).filter(({ pointers }) => pointers[0]!.includes("seats")),
  ];
  return holdAgainst({ ...mention, data }, clause, court, {
    asserted: !counts && !isDenied(clause.sentence, mention),
  });
}
