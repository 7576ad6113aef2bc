/** The filters that select by a feature: seats, cabins, modes, carriers, meals, terms, types of lodging, amenities. */
import { namesLoosely } from "../../language/entities/loose_name.ts";
import { carrierNamed } from "../../language/lexicon/carriers.ts";
import type { FeatureKind } from "../../traveller/words/wishes.ts";
import { dropFilter, type Finding, stated, useValue } from "../finding.ts";
import { foundNothing, type Inquiry, isSameLeg, justHeard, ridesIn, vehiclesNamed } from "../inquiry.ts";
import { type Argument, asTexts, isOn } from "../search_call.ts";
import { named, type Stances, stancesOn, welcome } from "./stances.ts";
import { VOCABULARIES, type Vocabulary } from "../vocabularies.ts";

export const NOT_ASKED = "The traveller did not ask for this.";

/** Features that others amount to: a row holds when all that it names are welcome, or with `!` refused. */
const AMOUNTS_TO: Readonly<Record<string, readonly string[]>> = {
  direct: ["!transfer"],
  free_cancellation: ["!non_refundable"],
  non_smoking: ["!smoking"],
  breakfast: ["halfboard", "fullboard", "allinclusive", "any"],
  halfboard: ["dinner", "any"],
  fullboard: ["lunch dinner", "any"],
  allinclusive: ["any"],
  lunch: ["fullboard", "any"],
  dinner: ["halfboard", "fullboard", "any"],
  nomeal: ["!any", "!breakfast"],
};

function isSourced(stances: Stances, name: string): boolean {
  const [liked, refused] = [welcome(stances), named(stances, "refused")];
  const holds = (one: string): boolean =>
    one.startsWith("!") ? refused.includes(one.slice(1)) : liked.includes(one);
  const isLifted = stances.has(name) && !liked.includes(name);
  return liked.includes(name) ||
    (!isLifted && (AMOUNTS_TO[name] ?? []).some((row) => row.split(" ").every(holds)));
}

/** A filter that is on or off. */
export function checkSwitch(
  inquiry: Inquiry,
  argument: Argument,
  kind: FeatureKind,
  name: string,
): Finding | undefined {
  if (!isOn(argument.value)) return undefined;
  const stances = stancesOn(inquiry, kind);
  const [own, opposite] = [stances.get(name), kind === "route" ? stances.get("transfer") : undefined];
  // To speak of changes with no word of putting up with them is mostly to complain of them.
  if (opposite?.stance === "wanted" && own?.stance !== "wanted") return undefined;
  const isLifted = opposite !== undefined && opposite.stance !== "refused" &&
    opposite.turn > (own?.turn ?? 0);
  if (isSourced(stances, name) && !isLifted) return stated(argument);
  const since = isLifted ? opposite.turn : own?.turn;
  return dropFilter(
    argument,
    since === undefined ? NOT_ASKED : "The traveller said that this is not needed.",
    since,
  );
}

/** A filter whose values come from a fixed list. A value that is not in our list cannot be judged, and passes. */
export function checkListed(
  inquiry: Inquiry,
  argument: Argument,
  { kind, values, anyOf }: Vocabulary,
): Finding | undefined {
  const stances = stancesOn(inquiry, kind);
  const all = [...new Set(values.values())];
  const nameOf = (value: string): string => values.get(value.toLowerCase()) ?? "";
  if (anyOf && all.every((name) => asTexts(argument.value).some((value) => nameOf(value) === name))) {
    return undefined;
  }
  // «Отель» is also the word for any lodging, so it does not narrow what «не хостел» leaves.
  const wanted = anyOf
    ? named(stances, "wanted").filter((name) => name !== "hotel" && all.includes(name))
    : [];
  const isOpen = (name: string): boolean =>
    anyOf && stances.get(name)?.stance !== "refused" && mayBeOther(inquiry, kind, name, stances, wanted);
  const isFine = (value: string): boolean =>
    nameOf(value) === "" || isSourced(stances, nameOf(value)) || isOpen(nameOf(value));
  const mayAvoid = kind === "mode" && isUnsure(inquiry, kind);
  return judge(argument, { stances, isFine, nameOf, wanted, mayAvoid });
}

/** What a refusal leaves, anything after an empty result, or the like of the offer that the traveller chose. */
function mayBeOther(
  inquiry: Inquiry,
  kind: FeatureKind,
  name: string,
  stances: Stances,
  wanted: readonly string[],
): boolean {
  const leavesRest = kind !== "meal" && named(stances, "refused").length > 0 &&
    (wanted.length === 0 || kind === "mode");
  const wantsOther = justHeard(inquiry, "other kind") &&
    wanted.some((one) => stances.get(one)!.turn < inquiry.trip.turn);
  if (leavesRest || wantsOther || foundNothing(inquiry, (other) => isSameLeg(other.leg, inquiry.leg))) {
    return true;
  }
  if (kind !== "seat" || wanted.length > 0 || !(justHeard(inquiry, "picks") || justHeard(inquiry, "same"))) {
    return false;
  }
  return inquiry.results.some(({ result }) =>
    result.offers.some(({ fares }) => fares.some(({ category }) => category === name))
  );
}

export function checkCabin(inquiry: Inquiry, argument: Argument): Finding | undefined {
  const stances = stancesOn(inquiry, "cabin");
  const cabin = VOCABULARIES.service_class.values.get(asTexts(argument.value)[0]?.toLowerCase() ?? "");
  if (cabin === undefined) return undefined;
  if (isSourced(stances, cabin)) return stated(argument);
  const said = named(stances, "wanted").at(-1);
  if (said) {
    return useValue(argument, said, "The traveller asked for another cabin.", stances.get(said)!.turn);
  }
  const isRuledOut = stances.get(cabin)?.stance === "refused";
  const isLeft = cabin === "Y" || (stances.get("Y")?.stance === "refused" && !isRuledOut);
  return isLeft ? undefined : dropFilter(argument, NOT_ASKED, stances.get(cabin)?.turn);
}

export function checkCarriers(inquiry: Inquiry, argument: Argument): Finding | undefined {
  const stances = stancesOn(inquiry, "carrier");
  const nameOf = (value: string): string => carrierNamed(value)?.name ?? value;
  const wanted = named(stances, "wanted");
  const isFine = (value: string): boolean => {
    const name = nameOf(value);
    if (stances.has(name)) return isSourced(stances, name);
    if (isOwnFleet(name, welcome(stances)) || isOfFlightNamed(inquiry, value)) return true;
    if (!carrierNamed(value) && inquiry.trip.words.some(({ text }) => namesLoosely(text, value))) return true;
    const isOpen = wanted.length === 0 ||
      justHeard(inquiry, "picks") && wanted.every((one) => stances.get(one)!.turn < inquiry.trip.turn);
    return isOpen && (named(stances, "refused").length > 0 || isInResults(inquiry, value));
  };
  return judge(argument, { stances, isFine, nameOf, wanted, mayAvoid: isUnsure(inquiry, "carrier") });
}

function isUnsure({ leg }: Inquiry, kind: FeatureKind): boolean {
  return leg.journey.wishes.some(({ value, unsure }) =>
    value.kind === kind && value.stance === "wanted" && unsure
  );
}

const FLEETS: Readonly<Record<string, readonly string[]>> = {
  "РЖД": ["ФПК", "ДОСС"],
  "Аэрофлот": ["Россия"],
};

function isOwnFleet(name: string, liked: readonly string[]): boolean {
  return liked.some((owner) => FLEETS[owner]?.includes(name));
}

function isOfFlightNamed(inquiry: Inquiry, carrier: string): boolean {
  return vehiclesNamed(inquiry, "flight").some(({ letters }) => letters === carrierNamed(carrier)?.code);
}

/** A search that was made with this carrier only echoes it. */
function isInResults({ results }: Inquiry, carrier: string): boolean {
  const open = results.filter(({ search }) => search.arguments.carriers?.value === undefined);
  const listed = open.flatMap(({ result }) => result.search?.carriers.map(({ name }) => name) ?? []);
  return [...listed, ...ridesIn(open).flatMap(({ carriers }) => carriers)].some(({ value }) =>
    value.toLowerCase().includes(carrier.toLowerCase())
  );
}

interface Choice {
  readonly stances: Stances;
  readonly isFine: (value: string) => boolean;
  readonly nameOf: (value: string) => string;
  readonly wanted: readonly string[];
  readonly mayAvoid: boolean;
}

/** Keeps the values that have a source; with none, offers what the traveller did ask for. */
function judge(
  argument: Argument,
  { stances, isFine, nameOf, wanted, mayAvoid }: Choice,
): Finding | undefined {
  const values = asTexts(argument.value);
  const faulty = values.filter((value) => !isFine(value));
  // A slip puts one value for another. A list of several that leaves out the one named shows a refusal that was not read.
  if (
    mayAvoid && faulty.length > 1 && wanted.length > 0 && values.every((value) => !stances.has(nameOf(value)))
  ) return undefined;
  if (faulty.length === 0) {
    return values.every((value) => stances.get(nameOf(value))?.stance === "wanted")
      ? stated(argument)
      : undefined;
  }
  const turns = [...faulty.map(nameOf), ...wanted].flatMap((name) => stances.get(name)?.turn ?? []);
  const since = turns.length > 0 ? Math.max(...turns) : undefined;
  const isTakenBack = faulty.some((value) => stances.has(nameOf(value)));
  const why = `The traveller ${isTakenBack ? "ruled out or gave up" : "did not ask for"} ${
    faulty.join(", ")
  }.`;
  const kept = values.filter(isFine);
  const expected = kept.length > 0 ? kept : wanted;
  return expected.length > 0 ? useValue(argument, expected, why, since) : dropFilter(argument, why, since);
}
