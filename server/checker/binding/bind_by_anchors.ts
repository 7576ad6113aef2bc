import { findPhrases, matchPhraseBefore, phraseSet } from "../../language/text/phrase_table.ts";
import { type Subject } from "../evidence/datum.ts";
import type { Stated } from "../mentions/read_cues.ts";
import { bestSubjects, fitsAll, holdersOf, offersOnly, type Setting, subjectsOf } from "./best_subjects.ts";
import type { Binding } from "./binding.ts";
import { COMPARISON, OPERATOR, PLURAL } from "./binding_words.ts";
import type { Focus } from "./focus.ts";
import { type Clause, describesOffer } from "./split_clauses.ts";

const BEFORE_A_NAME = phraseSet('у, на, в, «, ", №, поезд~, рейс~, автобус~, отел~, the, a, train, flight');
const IDENTIFYING: ReadonlySet<string> = new Set(["time", "price", "reviews"]);

/** Binds a clause that has a number or a name. `alongside` are the offers named just before it with no values. */
export function bindByAnchors(
  clause: Clause,
  anchors: readonly Stated[],
  focus: Focus,
  alongside: readonly Subject[],
  setting: Setting,
): Binding {
  const { words } = clause.sentence;
  const values = clause.mentions.filter(describesOffer);
  const peers = isComparedWith(clause, anchors[0]!) ? [...alongside, ...focus.subjects] : alongside;
  const own = holdersOfAnchors(anchors, focus);
  const named = bestSubjects(anchors, own, setting);
  const isInstance = anchors.some(({ kind }) => kind === "number" || kind === "hotel");
  // «Рейсы Победы с 08:55 до 17:40» is a span of the day, not one flight.
  const isSpan = values.some(({ range }) => range) &&
    findPhrases(PLURAL, words, clause.first, anchors[0]!.next).length > 0;
  const common = { clause, by: "anchor", peers, pool: isInstance ? undefined : named } as const;
  if (isInstance || (!isSpan && values.some(({ kind }) => kind === "time"))) {
    // A name is the odd one out only when the values agree on another offer, and none is named alongside.
    const identifying = peers.length > 0 || values.length < 2
      ? []
      : values.filter(({ kind }) => IDENTIFYING.has(kind));
    const candidates = new Set([
      ...own,
      ...identifying.slice(0, 3).flatMap((value) => holdersOf(value, setting)),
    ]);
    return {
      ...common,
      subjects: bestSubjects([...anchors, ...values], offersOnly([...candidates]), setting),
      single: true,
    };
  }
  // «Победа» after «DP-6825» is that flight's carrier, not a turn to all its flights.
  const isNews = focus.single && anchors.every(({ kind }) => !focus.slots.has(kind));
  if (isNews && focus.firm && values.length === 0 && matchPhraseBefore(OPERATOR, words, anchors[0]!.first)) {
    return { ...common, by: "focus", subjects: focus.subjects, single: true };
  }
  const mayGoOn = isNews || (focus.single && values.length > 0);
  const same = mayGoOn
    ? focus.subjects.filter((subject) => named.includes(subject) && fitsAll(values, subject, setting))
    : [];
  return same.length > 0
    ? { ...common, subjects: same, single: true }
    : { ...common, subjects: named, single: offersOnly(named).length === 1 };
}

/** One flight may be the second leg of several offers, and the first leg has already said of which. */
function holdersOfAnchors(anchors: readonly Stated[], focus: Focus): Subject[] {
  const holders = subjectsOf(anchors.flatMap(({ data }) => data!));
  const isLaterLeg = (subject: Subject): boolean =>
    anchors.some(({ kind, data }) =>
      kind === "number" && data!.some((held) => held.subject === subject && (held.ride || held.leg))
    );
  const continued = focus.single
    ? holders.filter((subject) => focus.subjects.includes(subject) && isLaterLeg(subject))
    : [];
  return continued.length > 0 ? continued : holders;
}

/** «дешевле 027А», «чем у „Победы“». */
function isComparedWith({ sentence: { words }, first }: Clause, anchor: Stated): boolean {
  for (let at = anchor.first; at >= Math.max(first, anchor.first - 3); at--) {
    if (matchPhraseBefore(COMPARISON, words, at, 3)) return true;
    if (!matchPhraseBefore(BEFORE_A_NAME, words, at, 1)) break;
  }
  return false;
}
