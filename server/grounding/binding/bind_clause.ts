import { findPhrases, matchPhraseBefore } from "../../language/phrase_table.ts";
import { dataOf, type Subject } from "../evidence/datum.ts";
import { fit } from "../judge/fit.ts";
import type { Stated } from "../mentions/read_cues.ts";
import { bestSubjects, holdersOf, offersOnly, type Setting, subjectsOf } from "./best_subjects.ts";
import { ANOTHER, COMPARISON, DOMAIN_NOUNS, OPERATOR, PLURAL, SAME } from "./binding_words.ts";
import { type Clause, describesOffer, isAnchor } from "./split_clauses.ts";

/** What the text before a clause was about. */
export interface Focus {
  readonly subjects: readonly Subject[];
  /** A clause that names no offer is about these, unless it says otherwise. */
  readonly firm: boolean;
  /** `subjects` are single offers, not all the offers of a carrier or a kind. */
  readonly single: boolean;
  /** The carrier's or kind's offers, among which a further time is looked for. */
  readonly pool?: readonly Subject[];
  /** What has been said of them. To say it again with another value is to speak of another offer. */
  readonly slots: ReadonlySet<string>;
  /** They were named together, so each thing may be said once for each of them. */
  readonly shared?: boolean;
}

export const NO_FOCUS: Focus = { subjects: [], firm: false, single: false, slots: new Set() };

export interface Binding {
  readonly clause: Clause;
  /** The clause's values must be of one of these. When empty, they may be of any offer. */
  readonly subjects: readonly Subject[];
  /** How they were found: by a name or a number, by the text before, or by the values alone. */
  readonly by: "anchor" | "focus" | "values" | "kind" | "nothing";
  readonly single: boolean;
  readonly pool?: readonly Subject[];
  /** Offers named alongside, as in a comparison, whose values may stand in this clause too. */
  readonly peers: readonly Subject[];
  /** The clause points back at offers listed before, as «второй» does. */
  readonly recalled?: boolean;
}

export function slotOf({ kind, role, terms, basis }: Stated): string | undefined {
  if (kind === "time") return `time ${role ?? "departure"}`;
  const isQualified = [...terms?.keys() ?? []].some((dimension) => dimension !== "name") ||
    Object.keys(basis).length > 0;
  if (kind === "price") return isQualified ? undefined : kind;
  return ["duration", "stars", "carrier", "vehicle"].includes(kind) ? kind : undefined;
}

export function bindClause(
  clause: Clause,
  focus: Focus,
  peers: readonly Subject[],
  setting: Setting,
): Binding {
  const values = clause.mentions.filter(describesOffer);
  const named = clause.mentions.filter(isAnchor);
  const anchors = named.filter(({ hint, data }) => !hint && data!.length > 0);
  if (anchors.length > 0) return bindByAnchors(clause, anchors, values, focus, peers, setting);
  const bound = (
    subjects: readonly Subject[],
    by: Binding["by"],
    single: boolean,
    pool?: readonly Subject[],
  ): Binding => (
    { clause, subjects, by, single, pool, peers }
  );
  const fitsAll = (subject: Subject): boolean =>
    values.every((value) => fit(value, subject, setting.parties));
  const hinted = subjectsOf(named.flatMap(({ data }) => data!)).filter(fitsAll);
  if (hinted.length > 0 && values.some(({ kind }) => kind !== "date" && kind !== "stars")) {
    return bound(hinted, "values", true);
  }

  const { words } = clause.sentence;
  const lead = values.find(({ kind }) => kind !== "date")?.first ?? clause.next;
  const isGeneral = findPhrases(PLURAL, words, clause.first, clause.next).some(({ first }) =>
    !words[first]!.label && first < lead + 8
  );
  const domain = domainOf(clause, lead, setting);
  const isUnknown = clause.mentions.some(({ tentative, kind, first }) =>
    tentative && kind === "hotel" && first <= 2
  );
  // After a carrier's price, a further «от» price may be the lowest of the whole search.
  const isFloor = !focus.single && focus.slots.has("price") &&
    values.some(({ kind, bound }) => kind === "price" && bound === "from");
  const turnsAway = isGeneral || isFloor || named.length > 0 ||
    (isUnknown && focus.subjects[0]?.domain === "hotel" && focus.slots.has("price")) ||
    findPhrases(ANOTHER, words, clause.first, findPhrases(SAME, words, clause.first, lead)[0]?.first ?? lead)
      .some(({ first }) => !words[first]!.label) ||
    (domain !== undefined && !focus.subjects.some((subject) => domain.includes(subject)));
  const timed = values.some(({ kind }) => kind === "time");
  const continued = named.length > 0 || (turnsAway && values.every(({ kind }) => kind === "date"))
    ? []
    : focus.subjects.filter(fitsAll);
  if (continued.length > 0) {
    return bound(
      focus.single && !timed && !turnsAway ? focus.subjects : continued,
      "focus",
      focus.single || timed,
      focus.pool,
    );
  }

  const restates = !focus.shared && values.some((value) => focus.slots.has(slotOf(value) ?? ""));
  const telling = values.filter(({ kind }) => !["date", "stars", "station"].includes(kind));
  const isJoint = new Set(telling.map(({ kind }) => kind)).size > 1;
  const holders = offersOnly([...new Set(telling.slice(0, 4).flatMap((value) => holdersOf(value, setting)))]);
  if (focus.firm && !turnsAway && !(restates && focus.single)) {
    const isAnother = isJoint && holders.some(fitsAll) &&
      !telling.some((value) =>
        value.kind === "time" && focus.subjects.some((subject) => fit(value, subject, setting.parties))
      ) &&
      telling.some(({ kind }) => kind === "time");
    if (!isAnother || !focus.single) {
      return bound(
        timed ? bestSubjects(values, focus.subjects, setting) : focus.subjects,
        "focus",
        focus.single || timed,
        focus.pool,
      );
    }
  }
  const pool = turnsAway || !focus.firm ? domain : focus.pool ?? domain;
  const isSpan = isGeneral && values.some(({ range }) => range);
  const describesOne = timed
    ? !isSpan
    : isJoint && !isGeneral && !domain && !values.some(({ bound, range }) => bound || range) &&
      new Set(telling.map(({ kind }) => kind)).size === telling.length;
  const candidates = pool ? holders.filter((subject) => pool.includes(subject)) : holders;
  if (describesOne && candidates.length > 0) {
    return bound(bestSubjects(values, candidates, setting), "values", true, pool);
  }
  return pool ? bound(pool, "kind", false, pool) : bound([], "nothing", false);
}

function bindByAnchors(
  clause: Clause,
  anchors: readonly Stated[],
  values: readonly Stated[],
  focus: Focus,
  alongside: readonly Subject[],
  setting: Setting,
): Binding {
  const isCompared = isComparedWith(clause, anchors[0]!);
  const peers = isCompared ? [...alongside, ...focus.subjects] : alongside;
  const holders = subjectsOf(anchors.flatMap(({ data }) => data!));
  // One flight may be the second leg of several offers, and the first leg has already said of which.
  const continued = holders.filter((subject) =>
    focus.single && focus.subjects.includes(subject) &&
    anchors.some(({ kind, data }) =>
      kind === "number" && !data!.includes(dataOf(subject, kind)[0]!) && subject.offers.length === 1
    )
  );
  const own = continued.length > 0 ? continued : holders;
  const named = bestSubjects(anchors, own, setting);
  const isInstance = anchors.some(({ kind }) => kind === "number" || kind === "hotel");
  const { words } = clause.sentence;
  const isSpan = values.some(({ range }) => range) &&
    findPhrases(PLURAL, words, clause.first, anchors[0]!.next).length > 0;
  const timed = !isSpan && values.some(({ kind }) => kind === "time");
  const common = { clause, by: "anchor", peers, pool: isInstance ? undefined : named } as const;
  if (!isInstance && !timed) {
    // «Победа» after «DP-6825» is that flight's carrier, not a turn to all its flights.
    const isFirstWord = anchors.every(({ kind }) => !focus.slots.has(kind));
    if (
      isFirstWord && focus.firm && focus.single && values.length === 0 &&
      matchPhraseBefore(OPERATOR, words, anchors[0]!.first)
    ) {
      return { ...common, by: "focus", subjects: focus.subjects, single: true };
    }
    const same = focus.single && (isFirstWord || values.length > 0)
      ? focus.subjects.filter((subject) =>
        named.includes(subject) && values.every((value) => fit(value, subject, setting.parties))
      )
      : [];
    return {
      ...common,
      subjects: same.length > 0 ? same : named,
      single: same.length > 0 || offersOnly(named).length === 1,
    };
  }
  // A name is the odd one out only when the values agree on another offer, and none is named alongside.
  const others = peers.length > 0 || values.length < 2
    ? []
    : values.filter(({ kind }) => ["time", "price", "reviews"].includes(kind))
      .slice(0, 3).flatMap((value) => holdersOf(value, setting));
  return {
    ...common,
    subjects: bestSubjects([...anchors, ...values], offersOnly([...new Set([...own, ...others])]), setting),
    single: true,
  };
}

function isComparedWith({ sentence: { words }, first }: Clause, anchor: Stated): boolean {
  for (let at = anchor.first; at >= Math.max(first, anchor.first - 3); at--) {
    if (matchPhraseBefore(COMPARISON, words, at, 3)) return true;
    if (
      !/^(?:у|на|в|the|a|«|"|№|поезд.*|рейс.*|автобус.*|отел.*|train|flight)$/.test(words[at - 1]?.text ?? "")
    ) return false;
  }
  return false;
}

/** The offers of the one kind that the clause opens with, where the evidence has several kinds. */
function domainOf(
  { sentence: { words }, first }: Clause,
  lead: number,
  { index }: Setting,
): Subject[] | undefined {
  const nouns = new Set(
    findPhrases(DOMAIN_NOUNS, words, first, lead).filter((noun) => !words[noun.first]!.label).map((
      { value },
    ) => value),
  );
  const [noun] = nouns;
  if (!noun || nouns.size > 1 || [...index.domains].filter(Boolean).length < 2 || !index.domains.has(noun)) {
    return undefined;
  }
  if (findPhrases(COMPARISON, words, first, lead).length > 0) return undefined;
  return index.subjects.filter(({ domain }) => domain === noun || (noun === "rail" && domain === "etrain"));
}
