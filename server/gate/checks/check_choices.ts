import { carrierNamed } from "../../language/lexicon/carriers.ts";
import { findLoosely } from "../../traveller/name_finder.ts";
import { stanceOf } from "../../traveller/stance.ts";
import { dropFilter, type Finding, type Objection, stated, useValue } from "../finding.ts";
import { type Argument, asTexts } from "../search_call.ts";
import { VOCABULARIES, type Vocabulary } from "./filter_values.ts";
import type { Inquiry } from "./inquiry.ts";
import { type Wishes, wishesFor } from "./wishes.ts";

export const NOT_ASKED = "The traveller did not ask for this.";

type Standing = "wanted" | "allowed" | "refused" | "told" | "invented";

function isUnsourced(standing: Standing | undefined): boolean {
  return standing !== "wanted" && standing !== "allowed";
}

function standingOf(
  name: string,
  { wanted, refused, allowed, told, excludes, isOpenEnded }: Wishes,
  leavesRest: boolean,
): Standing {
  if (wanted.has(name)) return "wanted";
  if (refused.has(name)) return "refused";
  if (allowed.has(name) || isOpenEnded || (leavesRest && excludes)) return "allowed";
  return told.has(name) ? "told" : "invented";
}

/** A filter whose values come from a fixed list. A value that is not in our list cannot be judged, and passes. */
export function checkListed(
  inquiry: Inquiry,
  argument: Argument,
  vocabulary: Vocabulary,
): Finding | undefined {
  const wishes = wishesFor(inquiry.request, vocabulary.kind);
  const values = asTexts(argument.value);
  // «Отель» is also the word for any lodging, so it does not narrow what «не хостел» leaves.
  const named = [...wishes.wanted].filter((name) => name !== "hotel" && name !== "any");
  // «Без завтрака» asks for less food, not for any other plan.
  const isExclusive = vocabulary.kind === "meal" ? wishes.refused.has("allinclusive") : vocabulary.anyOf;
  const leavesRest = isExclusive && (named.length === 0 || vocabulary.kind === "mode");
  const standings = values.map((value) => {
    const name = vocabulary.values.get(value.toLowerCase());
    return name === undefined ? "allowed" : standingOf(name, wishes, leavesRest);
  });
  if (isExclusive && avoidsNamed(wishes, standings)) return undefined;
  const unsourced = standings.filter(isUnsourced);
  if (wishes.hasUnread && unsourced.length === 1 && unsourced[0] === "invented") return undefined;
  const all = [...new Set(vocabulary.values.values())];
  // The list of property types differs between Tutu's versions, so the rest of it is not offered.
  const rest = wishes.refused.size > 0 && leavesRest && vocabulary.kind !== "type"
    ? all.filter((name) => !wishes.refused.has(name))
    : [];
  const instead = !vocabulary.anyOf ? [] : named.length > 0 ? named : rest;
  return judge(argument, values, standings, instead.filter((name) => all.includes(name)));
}

export function checkCabin(inquiry: Inquiry, argument: Argument): Finding | undefined {
  const wishes = wishesFor(inquiry.request, "cabin");
  const cabin = VOCABULARIES.service_class.values.get(asTexts(argument.value)[0]?.toLowerCase() ?? "");
  if (cabin === undefined) return undefined;
  const said = [...wishes.refused.has(cabin) ? wishes.allowed : wishes.wanted].at(-1);
  const standing = standingOf(cabin, wishes, wishes.wanted.size === 0);
  if (standing === "wanted") return stated(argument);
  if (standing === "allowed" || (cabin === "Y" && said === undefined)) return undefined;
  return said === undefined
    ? dropFilter(argument, NOT_ASKED)
    : useValue(argument, said, "The traveller asked for another cabin.");
}

export function checkCarriers({ request }: Inquiry, argument: Argument): Finding | undefined {
  const wishes = wishesFor(request, "carrier");
  const values = asTexts(argument.value);
  const standings = values.map((value): Standing => {
    const known = carrierNamed(value);
    const standing = standingOf(known?.name ?? value, wishes, wishes.wanted.size === 0);
    if (standing !== "invented" || known) return standing;
    const stances = request.messages.flatMap(({ utterance, places }) => {
      const isOpen = (index: number): boolean =>
        utterance.isFree(index) && !places.known.some(({ first }) => first === index);
      return findLoosely(utterance.tokens, value, isOpen).slice(-1).map((span) => stanceOf(utterance, span));
    });
    return stances.length === 0 ? standing : stances.at(-1) === "refused" ? "refused" : "allowed";
  });
  return avoidsNamed(wishes, standings) ? undefined : judge(argument, values, standings, [...wishes.wanted]);
}

/** A slip puts one value for another. A list of several that leaves out the named one shows a refusal that we missed. */
function avoidsNamed({ mayBeRefused }: Wishes, standings: readonly Standing[]): boolean {
  return mayBeRefused && standings.length > 1 &&
    standings.every((standing) => standing === "invented" || standing === "allowed");
}

/** Keeps the values that have a source; with none, offers what the traveller did ask for. */
function judge(
  argument: Argument,
  values: readonly string[],
  standings: readonly Standing[],
  instead: readonly string[],
): Finding | undefined {
  const isFaulty = (index: number): boolean => isUnsourced(standings[index]);
  const faulty = values.filter((_, index) => isFaulty(index));
  if (faulty.length === 0) {
    return standings.every((standing) => standing === "wanted") ? stated(argument) : undefined;
  }
  const contradicts = standings.includes("refused");
  const why = `The traveller ${contradicts ? "ruled out" : "did not ask for"} ${
    (contradicts ? values.filter((_, index) => standings[index] === "refused") : faulty).join(", ")
  }.`;
  const kept = values.filter((_, index) => !isFaulty(index));
  const expected = kept.length > 0 ? kept : instead;
  const objection: Objection = expected.length > 0
    ? useValue(argument, expected, why)
    : dropFilter(argument, why);
  return { ...objection, contradicts };
}
