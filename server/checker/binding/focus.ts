import { findPhrases } from "../../language/text/phrase_table.ts";
import type { Block } from "../answer/split_blocks.ts";
import type { Subject } from "../evidence/datum.ts";
import type { Stated } from "../mentions/read_cues.ts";
import { type Binding, type Group, isSameGroup, namesOffer } from "./binding.ts";
import { ANOTHER, PLURAL } from "./binding_words.ts";
import { describesOffer, isAnchor } from "./split_clauses.ts";

/** What the text before a clause was about. */
export interface Focus extends Pick<Binding, "subjects" | "single" | "pool"> {
  /** A clause that names no offer is about these, unless it says otherwise. */
  readonly firm: boolean;
  /** What has been said of them. To say it again with another value is to speak of another offer. */
  readonly slots: ReadonlySet<string>;
  /** They were named together, so each thing may be said once for each of them. */
  readonly shared?: boolean;
}

export const NO_FOCUS: Focus = { subjects: [], firm: false, single: false, slots: new Set() };

const SAID_ONCE: ReadonlySet<string> = new Set(["duration", "stars", "carrier", "vehicle"]);
/** Words that introduce one offer's fares as often as other offers. */
const OF_ONE_OFFER: ReadonlySet<string> = new Set(["цены", "если", "prices", "fares", "if"]);

/** What an offer has only one of. A price under some fare or for some party is one of many. */
export function slotOf({ kind, role, terms, basis }: Stated): string | undefined {
  if (kind === "time") return `time ${role ?? "departure"}`;
  if (kind !== "price") return SAID_ONCE.has(kind) ? kind : undefined;
  const isQualified = [...terms?.keys() ?? []].some((dimension) => dimension !== "name") ||
    Object.keys(basis).length > 0;
  return isQualified ? undefined : kind;
}

export function focusAfter(bound: readonly Binding[], before: Focus): Focus {
  const about = bound.filter((binding) => namesOffer(binding) || binding.by === "kind" || binding.recalled);
  const said = bound.flatMap(({ clause }) => clause.mentions).filter((mention) =>
    describesOffer(mention) || isAnchor(mention)
  );
  const slots = said.flatMap((mention) => slotOf(mention) ?? []);
  const last = bound.at(-1)!;
  if (about.length === 0) {
    return {
      ...before,
      firm: before.firm && !leavesOffer(last),
      slots: new Set([...before.slots, ...slots]),
    };
  }
  const subjects = [...new Set(about.flatMap(({ subjects, peers }) => [...subjects, ...peers]))];
  return {
    subjects,
    firm: !leavesOffer(last) && about.every(({ by }) => by !== "kind" || leadsOn(last)),
    single: about.every(({ single }) => single),
    pool: about.length === 1 ? about[0]!.pool : undefined,
    slots: new Set([...isSameGroup(subjects, before.subjects) ? before.slots : [], ...slots]),
  };
}

function leadsOn({ clause }: Binding): boolean {
  return clause.sentence.words.at(-1)?.text === ":" || clause.mentions.length === 0;
}

/** The clause spoke of offers at large, or introduces others: «Вот ещё варианты:». */
function leavesOffer(binding: Binding): boolean {
  const { by, clause: { sentence: { words }, first, next, mentions } } = binding;
  if (
    by === "nothing" &&
    mentions.some((mention) => isAnchor(mention) || (describesOffer(mention) && mention.kind !== "date"))
  ) return true;
  if (by === "anchor" || by === "kind" || !leadsOn(binding)) return false;
  const tail = by === "values" ? mentions.at(-1)!.next : first;
  return [PLURAL, ANOTHER].some((cues) =>
    findPhrases(cues, words, tail, next).some((cue) => !OF_ONE_OFFER.has(words[cue.first]!.text))
  );
}

export interface Surroundings {
  /** The focus at the end of the block that this one stands under, of the item before it, and of the line before it. */
  readonly parent: Focus;
  readonly sibling?: Focus;
  readonly previous: Focus;
  /** What has been named since the last heading. */
  readonly section: readonly Group[];
}

export function focusAtStart({ form }: Block, { parent, sibling, previous, section }: Surroundings): Focus {
  switch (form) {
    case "line":
      return previous;
    case "heading":
      return { ...previous, firm: previous.firm && section.length <= 1 };
    case "paragraph":
      return section.length === 0
        ? (previous.subjects.length > 0 ? previous : parent)
        : sectionFocus(section, previous);
    case "item":
      return sibling ? siblingFocus(sibling, parent) : parent;
    default:
      return parent;
  }
}

/** A new paragraph may go back to any offer of its section. */
function sectionFocus(section: readonly Group[], previous: Focus): Focus {
  if (section.length === 1 && isSameGroup(section[0]!, previous.subjects)) return previous;
  const subjects: Subject[] = [...new Set(section.flat())];
  // Every ride so far is of the carrier that the answer opened with, so the next one is too.
  const pool = subjects.length === section[0]!.length && previous.pool ? subjects : undefined;
  return {
    subjects,
    firm: section.length <= 2 || pool !== undefined,
    single: true,
    pool,
    slots: previous.slots,
  };
}

/** «- Поезд: 025А», «- Отправление: 23:05» go on about one offer, so an item may continue the one before it. */
function siblingFocus(sibling: Focus, parent: Focus): Focus {
  if (!sibling.single) return { ...sibling, firm: false };
  const subjects = [...new Set([...sibling.subjects, ...parent.single ? parent.subjects : []])];
  return { ...sibling, subjects, pool: parent.firm ? parent.pool : undefined };
}
