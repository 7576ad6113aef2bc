/** What narrows a search: wishes, budgets, figures and times, each with the leg or the stop that it was said of. */
import { type Clause, cueAt, has, inClause, type Mention, type Message, uncorrected } from "../message.ts";
import { type Budget, distinct, type Domain, HOME, type Journey, type Said, type Way } from "../trip.ts";
import type { Basis, Sum } from "../words/sums.ts";
import type { Time } from "../words/times.ts";
import type { Wish } from "../words/wishes.ts";
import { indexIn, placesIn } from "./choose_journey.ts";
import { addsTo, domainAt, type Following, type Subject } from "./following.ts";

type Limits = "wishes" | "budgets" | "figures" | "times";

const MOST_SAID = 96;

export function followLimits(following: Following, subjects: ReadonlyMap<Clause, Subject>): void {
  const { message, turn, proposed } = following;
  const namedStops = distinct([...subjects.values()].filter(({ named }) => named).map(({ index }) => index));

  function keep<T, K extends Limits>(
    list: K,
    mentions: readonly Mention<T>[],
    values: (mention: Mention<T>, journey: Journey) => readonly Journey[K][number]["value"][],
  ): void {
    for (const mention of mentions) {
      const subject = subjects.get(mention.clause)!;
      const { journey, index, named, way } = subject;
      const about = {
        turn,
        adds: standsBeside(subject, mention),
        corrects: has(mention.clause, "corrects"),
        unsure: message.words.some(({ first }) => first === mention.next),
        way: wayAt(mention) ?? (way === "back" ? way : undefined),
        ...pairedStop(subject, mentions, mention) ??
          (journey.stops.length > 1 && named ? { stop: index, only: namedStops.length > 1 } : {}),
      };
      const said: Said<unknown>[] = journey[list];
      said.push(...values(mention, journey).map((value) => ({ value, ...about })));
      said.splice(0, said.length - MOST_SAID);
    }
  }

  if (has(message, "no filters")) {
    Object.assign(following.trip.journeys.at(-1)!, { wishes: [], budgets: [], figures: [] });
  }
  const wishes = message.wishes.filter((wish) => !isNarrowed(message.wishes, wish));
  keep(
    "wishes",
    uncorrected(message, wishes, areRivals),
    ({ value }) => proposed ? value.flatMap(asHint) : value,
  );
  keep(
    "figures",
    uncorrected(message, message.figures, (a, b) => a.value.is === b.value.is),
    ({ value }) => [value],
  );
  keep("times", message.times, (time) => [isOfArrival(time) ? { part: "any" } : time.value]);
  const sums = message.sums.filter((sum) => mayBeBudget(sum) && !(proposed && sum.value.bound !== "cap"));
  const meant = uncorrected(message, sums, (a, b) => domainAt(a) === domainAt(b));
  keep("budgets", meant, (sum, journey) => [budgetOf(following, sum, journey)]);
}

/** «Чтобы утром быть там» does not say when to leave. */
function isOfArrival({ value, clause }: Mention<Time>): boolean {
  return value.part !== undefined && value.part !== "night" && has(clause, "arriving", "hotel", "on arrival");
}

/** «Обратно тоже плацкартом» repeats a choice, where «плацкарт тоже» offers one more. */
function standsBeside(subject: Subject, mention: Mention<unknown>): boolean {
  const { clause, first } = mention;
  const repeats = !subject.proposed && wayAt(mention) === "back" && !has(clause.sentence, "or") &&
    clause.cues.some(({ value, next }) => value === "same" && next === first);
  return (addsTo(subject) && !repeats) || has(clause, "apart") ||
    (clause.sentence.asks && !has(clause.sentence, "tries"));
}

/** «12 000 в Москве и 8 000 в Казани»: as many values as stops in one clause go with them in order. */
function pairedStop<T>(
  subject: Subject,
  mentions: readonly Mention<T>[],
  mention: Mention<T>,
): Pick<Said<T>, "stop" | "only"> | undefined {
  const values = inClause(mentions, mention.clause);
  const places = placesIn(subject, mention.clause);
  const stops = distinct(places.map(({ spot }) => indexIn(subject.journey, spot) ?? HOME));
  if (values.length < 2 || stops.length !== values.length || stops.includes(HOME)) return undefined;
  const gaps = values.slice(1).map(({ first }, at) => [values[at]!.first, first] as const);
  const alternate = gaps.every(([from, to]) =>
    places.some(({ mention: { first } }) => from < first && first < to)
  );
  return alternate ? { stop: stops[values.indexOf(mention)]!, only: true } : undefined;
}

function mayBeBudget({ value, clause }: Mention<Sum>): boolean {
  return value.bound !== "floor" &&
    (!has(clause, "other costs") || has(clause, "hotel", "transport", "including"));
}

const wayAt = (mention: Mention<unknown>): Way | undefined => cueAt(mention, "out", "back");

/** In «хочу лёжа, глянь плацкарт» the second word says which of the first. */
function isNarrowed(all: readonly Mention<readonly Wish[]>[], broad: Mention<readonly Wish[]>): boolean {
  const seats = ({ value }: Mention<readonly Wish[]>): string[] =>
    value.filter(({ kind, stance }) => kind === "seat" && stance === "wanted").map(({ name }) => name);
  return seats(broad).length > 2 &&
    all.some((one) =>
      one.clause.sentence === broad.clause.sentence && seats(one).length === 1 &&
      seats(broad).includes(seats(one)[0]!) && !has(one.clause, "or", "adds") && wayAt(one) === wayAt(broad)
    );
}

const asHint = (wish: Wish): Wish[] =>
  wish.stance === "refused" ? [] : [{ ...wish, stance: wish.stance === "waived" ? "waived" : "hinted" }];

/** «Плацкарт… хотя нет, купе». Amenities add up, and one sentence is not corrected by the next. */
function areRivals(a: Mention<readonly Wish[]>, b: Mention<readonly Wish[]>): boolean {
  const kindOf = ({ value }: Mention<readonly Wish[]>) =>
    value.find(({ stance }) => stance === "wanted")?.kind;
  const kind = kindOf(a);
  const isSameWay = wayAt(a) === wayAt(b);
  return (kind === "seat" || kind === "cabin" || kind === "carrier") && kind === kindOf(b) && isSameWay;
}

function budgetOf(following: Following, mention: Mention<Sum>, journey: Journey): Budget {
  const { message, turn } = following;
  const near = message.bases.filter((basis) => nearestSum(message.sums, basis) === mention);
  const bases = near.map(({ value }) => value);
  // In «на три ночи, до 5000» the nights are the stay's length, and the sum may be for each.
  const isLength = ({ first, value }: Mention<Basis>): boolean =>
    value.per === "whole" && first < mention.first &&
    message.lengths.some((length) => length.first === first);
  const per = near.filter((basis) => !isLength(basis)).map(({ value }) => value.per);
  const pays = per.includes("night") || bases.some(({ nights }) => nights !== undefined)
    ? "hotel"
    : paysFor(following, mention, per.includes("whole"));
  const earlier = journey.budgets.filter((said) => said.turn < turn && (!pays || said.value.pays === pays))
    .map(({ value }) => value);
  const old = earlier.findLast(({ bound }) => bound !== "said");
  if (CHANGES.includes(mention.value.bound)) return changed(old ?? earlier.at(-1), mention.value, pays);
  // «Давай до 80 тысяч» after «60 на всё» is for the same thing.
  if (old && per.length === 0 && !has(message, "hotel", "transport") && !mention.value.quoted) {
    return { ...old, ...mention.value };
  }
  return { ...mention.value, per, pays, nights: bases.find(({ nights }) => nights)?.nights };
}

const CHANGES: readonly Sum["bound"][] = ["more", "less", "times"];

/** With no earlier sum the change is to a price that was offered, and like a foreign sum it gives no figure. */
function changed(old: Budget | undefined, { amount, bound }: Sum, pays: Budget["pays"]): Budget {
  if (!old) return { amount: 0, bound: "cap", foreign: true, per: [], pays };
  const sum = bound === "times" ? old.amount * amount : old.amount + (bound === "more" ? amount : -amount);
  return { ...old, quoted: false, amount: sum };
}

/** What a sum is for stands in its clause, or in a clause of its sentence that has no sum. */
function nearestSum(sums: readonly Mention<Sum>[], basis: Mention<unknown>): Mention<Sum> | undefined {
  const distance = (sum: Mention<Sum>): number =>
    (sum.clause === basis.clause ? 0 : 2) +
    (sum.next <= basis.first ? basis.first - sum.next : sum.first - basis.next + 0.5);
  const near = sums.filter((sum) =>
    sum.clause === basis.clause || (sum.clause.sentence === basis.clause.sentence && distance(sum) <= 4)
  );
  return near.sort((a, b) => distance(a) - distance(b))[0];
}

/** A sum this large that stands apart from the words for the road and the hotel may be for both. */
const WHOLE_TRIP = 15_000;

function paysFor({ message }: Following, mention: Mention<Sum>, isWhole: boolean): Budget["pays"] {
  if (isForBoth(message, mention)) return "trip";
  const isApart = has(message, "hotel") && has(message, "transport") &&
    !has(mention.clause, "hotel", "transport");
  if (isApart && (isWhole || mention.value.amount >= WHOLE_TRIP || !domainAt(mention))) return undefined;
  const named = message.cues.filter(({ value }) => value === "hotel" || value === "transport");
  return domainAt(mention) ??
    named.findLast(({ first }) => first < mention.clause.sentence.next)?.value as Domain | undefined;
}

/** «На дорогу и гостиницу», «с отелем». */
function isForBoth({ sums }: Message, { clause }: Mention<Sum>): boolean {
  const { cues } = clause.sentence;
  const together = cues.some((a) =>
    a.value === "transport" && cues.some((b) => b.value === "hotel" && Math.abs(a.first - b.first) <= 2)
  );
  return (together || has(clause, "including")) &&
    sums.filter((sum) => sum.clause.sentence === clause.sentence).length === 1;
}
