import { dataOf, type Subject } from "../evidence/datum.ts";
import { hasNamedFare } from "../judge/narrow_by_terms.ts";
import type { Stated } from "../mentions/read_cues.ts";
import { bestSubjects, fitsAll, holdersOf, offersOnly, type Setting, subjectsOf } from "./best_subjects.ts";
import { bindByAnchors } from "./bind_by_anchors.ts";
import type { Binding } from "./binding.ts";
import { type Focus, slotOf } from "./focus.ts";
import { readTurn, type Turn } from "./read_turn.ts";
import { type Clause, describesOffer, isAnchor } from "./split_clauses.ts";

type Found = Pick<Binding, "subjects" | "by" | "single" | "pool">;

/** Many offers share these, so they do not tell which one is meant. */
const COMMON_KINDS: ReadonlySet<string> = new Set(["date", "stars", "station"]);

/** By its names if it has any, else by the text before it, else by its values. */
export function bindClause(
  clause: Clause,
  focus: Focus,
  peers: readonly Subject[],
  setting: Setting,
): Binding {
  const names = clause.mentions.filter(isAnchor);
  const anchors = names.filter(({ hint, data }) => !hint && data!.length > 0);
  if (anchors.length > 0) return bindByAnchors(clause, anchors, focus, peers, setting);
  const values = clause.mentions.filter(describesOffer);
  const turn = readTurn(clause, focus, setting.index);
  const found = byHints(names, values, setting) ?? byFocus(values, focus, turn, setting) ??
    byValues(values, focus, turn, setting);
  return { ...found, clause, peers };
}

function telling(values: readonly Stated[]): Stated[] {
  return values.filter(({ kind }) => !COMMON_KINDS.has(kind));
}

function isTime({ kind }: Stated): boolean {
  return kind === "time";
}

function holdersOfAny(values: readonly Stated[], setting: Setting): Subject[] {
  return offersOnly([...new Set(telling(values).slice(0, 4).flatMap((value) => holdersOf(value, setting)))]);
}

function byHints(hints: readonly Stated[], values: readonly Stated[], setting: Setting): Found | undefined {
  const subjects = subjectsOf(hints.flatMap(({ data }) => data!)).filter((subject) =>
    fitsAll(values, subject, setting)
  );
  return subjects.length > 0 && telling(values).length > 0
    ? { subjects, by: "values", single: true }
    : undefined;
}

function byFocus(
  values: readonly Stated[],
  focus: Focus,
  { turnsAway, namesOther, kind }: Turn,
  setting: Setting,
): Found | undefined {
  if (namesOther || (turnsAway && values.every((value) => value.kind === "date"))) return undefined;
  const timed = values.some(isTime);
  const common = { by: "focus", single: focus.single || timed, pool: focus.pool } as const;
  const fitting = focus.subjects.filter((subject) =>
    fitsAll(values, subject, setting) && (kind?.includes(subject) ?? true)
  );
  if (fitting.length > 0) {
    return { ...common, subjects: focus.single && !timed && !turnsAway ? focus.subjects : fitting };
  }
  if (!focus.firm || turnsAway || (focus.single && startsAnother(values, focus, setting))) return undefined;
  return { ...common, subjects: timed ? bestSubjects(values, focus.subjects, setting) : focus.subjects };
}

/** With no word to say so, a clause starts on another offer when it says a thing again, or when a time and more, or any three values, all fit one. */
function startsAnother(values: readonly Stated[], focus: Focus, setting: Setting): boolean {
  const namesFare = ({ kind, terms }: Stated): boolean =>
    kind === "price" &&
    focus.subjects.slice(0, 4).some((subject) => hasNamedFare(dataOf(subject, kind), terms));
  if (!focus.shared && values.some((value) => focus.slots.has(slotOf(value) ?? "") && !namesFare(value))) {
    return true;
  }
  const [times, told] = [values.filter(isTime), telling(values)];
  const decisive = times.length > 0 && told.length > times.length ? times : told.length >= 3 ? told : [];
  return decisive.length > 0 &&
    !decisive.some((value) => focus.subjects.some((subject) => fitsAll([value], subject, setting))) &&
    holdersOfAny(values, setting).some((subject) => fitsAll(values, subject, setting));
}

function byValues(values: readonly Stated[], focus: Focus, turn: Turn, setting: Setting): Found {
  const pool = turn.turnsAway || !focus.firm ? turn.kind : focus.pool ?? turn.kind;
  const candidates = describesOne(values, turn)
    ? holdersOfAny(values, setting).filter((subject) => pool?.includes(subject) ?? true)
    : [];
  if (candidates.length > 0) {
    return { subjects: bestSubjects(values, candidates, setting), by: "values", single: true, pool };
  }
  return { subjects: pool ?? [], by: pool ? "kind" : "nothing", single: false, pool };
}

/** A time picks out one ride. Without one, «от 1 700 ₽, от 8 ч» may be the best of two. */
function describesOne(values: readonly Stated[], { isGeneral, kind }: Turn): boolean {
  if (values.some(isTime)) return !(isGeneral && values.some(({ range }) => range));
  const kinds = telling(values).map((value) => value.kind);
  return kinds.length > 1 && new Set(kinds).size === kinds.length && !isGeneral && !kind &&
    !values.some(({ bound, range }) => bound || range);
}
