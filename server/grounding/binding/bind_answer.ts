import { findPhrases, matchPhrase } from "../../language/phrase_table.ts";
import type { Block } from "../answer/split_blocks.ts";
import type { Subject } from "../evidence/datum.ts";
import type { ReadBlock } from "../mentions/read_blocks.ts";
import type { Sentence } from "../mentions/read_sentence.ts";
import type { Setting } from "./best_subjects.ts";
import { bindClause, type Binding, type Focus, NO_FOCUS, slotOf } from "./bind_clause.ts";
import {
  ANOTHER,
  BOTH,
  COMPARISON,
  DOMAIN_NOUNS,
  ORDINAL_REFERENCE,
  OTHER_ORDERED,
  PLURAL,
} from "./binding_words.ts";
import { type Clause, describesOffer, isAnchor, splitClauses } from "./split_clauses.ts";

export interface PlacedBinding extends Binding {
  readonly block: Block;
  /** It opens a line of a list or a title whose like open with hotels' names. */
  readonly amongHotels: boolean;
  /** What the text had named by the end of this clause, oldest first: each entry is one offer or one carrier's. */
  readonly named: readonly (readonly Subject[])[];
}

/** Enough for any list that a reader would refer back to, and it keeps the work linear in the answer. */
const REMEMBERED = 30;
/** Plurals that introduce one offer's fares as often as several offers. */
const OF_ONE_OFFER: ReadonlySet<string> = new Set(["цены", "prices", "fares"]);

/** Says for every clause which offer it is about, following the answer as a reader would. */
export function bindAnswer(blocks: readonly ReadBlock[], opening: Focus, setting: Setting): PlacedBinding[] {
  const bindings: PlacedBinding[] = [];
  const endOf = new Map<Block | undefined, Focus>([[undefined, opening]]);
  const lastChild = new Map<Block | undefined, Focus>();
  let named: (readonly Subject[])[] = [];
  let inSection = 0;
  let previous = opening;
  const hotelLists = new Set(blocks.filter(opensWithHotel).map(({ block }) => listOf(block)));
  for (const { block, sentences } of blocks) {
    if (block.form === "heading") inSection = 0;
    const section = inSection === 0 ? [] : named.slice(-inSection);
    const start = focusAtStart(
      block,
      endOf.get(block.parent) ?? NO_FOCUS,
      lastChild.get(block.parent),
      previous,
      section,
    );
    let focus = start;
    for (const sentence of sentences) {
      const bound = bindSentence(sentence, block, focus, named, setting);
      for (const binding of bound) {
        const isNew = introduces(binding) && !binding.recalled &&
          !named.some((known) => sameSubjects(known, binding.subjects));
        if (isNew) [named, inSection] = [[...named.slice(1 - REMEMBERED), binding.subjects], inSection + 1];
        const opens = sentence === sentences[0] && binding === bound[0] &&
          binding.clause.mentions[0]?.first! <= 3;
        bindings.push({ ...binding, block, named, amongHotels: opens && hotelLists.has(listOf(block)) });
      }
      focus = focusAfter(bound, focus);
    }
    endOf.set(block, focus);
    if (block.form === "item" && focus.subjects !== endOf.get(block.parent)?.subjects) {
      lastChild.set(block.parent, focus);
    } else if (block.form !== "item") lastChild.delete(block.parent);
    previous = focus;
  }
  return bindings;
}

/** Items belong together under their parent, and titles by being of one form. */
function listOf({ form, parent, sentences }: Block): unknown {
  return form === "item"
    ? parent ?? form
    : form === "heading" || sentences[0]?.[0]?.marked
    ? `${form} title`
    : sentences;
}

function opensWithHotel({ sentences }: ReadBlock): boolean {
  const opener = sentences.find(({ mentions }) => mentions.length > 0)?.mentions[0];
  return opener?.kind === "hotel" && opener.first <= 3 && !opener.hint && opener.data!.length > 0;
}

function sameSubjects(a: readonly Subject[], b: readonly Subject[]): boolean {
  return a.length === b.length && a[0] === b[0] && a.at(-1) === b.at(-1);
}

function introduces({ by, single, subjects, clause }: Binding): boolean {
  const narrowed = by === "focus" && single && clause.mentions.some(({ kind }) => kind === "time");
  return subjects.length > 0 && (by === "anchor" || by === "values" || narrowed);
}

function focusAtStart(
  { form }: Block,
  parent: Focus,
  sibling: Focus | undefined,
  previous: Focus,
  section: readonly (readonly Subject[])[],
): Focus {
  if (form === "line") return previous;
  if (form === "heading") {
    return { ...previous, firm: previous.firm && section.length <= 1 };
  }
  if (form === "paragraph") {
    if (section.length === 0) return previous.subjects.length > 0 ? previous : parent;
    if (section.length === 1 && sameSubjects(section[0]!, previous.subjects)) return previous;
    return {
      subjects: [...new Set(section.flat())],
      firm: section.length <= 2,
      single: true,
      slots: previous.slots,
    };
  }
  if (form !== "item" || !sibling) return parent;
  // «- Поезд: 025А», «- Отправление: 23:05» go on about one offer, so an item may continue the one before it.
  const inherited = parent.single ? parent.subjects : [];
  return sibling.single
    ? {
      ...sibling,
      subjects: [...new Set([...sibling.subjects, ...inherited])],
      pool: parent.firm ? parent.pool : undefined,
    }
    : { ...sibling, firm: false };
}

function bindSentence(
  sentence: Sentence,
  block: Block,
  start: Focus,
  named: readonly (readonly Subject[])[],
  setting: Setting,
): Binding[] {
  const bound: Binding[] = [];
  let focus = start;
  /** Offers named so far with no value of their own, as in «025А и 027А уходят в 23:05 и 22:00». */
  let waiting: readonly Subject[] = [];
  let isListOfTimes = false;
  for (const clause of splitClauses(sentence, block.form === "row" || block.form === "header")) {
    // «В 10:00 и 18:10, от 5 000 ₽» shares its price, but a new name starts afresh.
    if (isListOfTimes && clause.mentions.some(isAnchor)) waiting = [];
    const opener = matchPhrase(COMPARISON, sentence.words, clause.first);
    const isOtherSide = opener !== undefined && !clause.mentions.some(isAnchor);
    const sides = isOtherSide
      ? [...named.slice(-3).flat(), ...bound.flatMap(({ subjects }) => subjects)]
      : [];
    const referred = isOtherSide ? undefined : referredTo(clause, named);
    const context = isOtherSide
      ? {
        ...NO_FOCUS,
        subjects: sides,
        firm: named.length === 2 && isBareValue(clause),
        single: named.length === 2,
      }
      : referred ?? focus;
    const found = bindClause(clause, context, waiting, setting);
    const isBare = !clause.mentions.some((mention) => isAnchor(mention) || describesOffer(mention));
    const recalled = referred?.firm && isBare
      ? { ...found, by: "focus" as const, single: true, subjects: referred.subjects }
      : found;
    const binding = referred && recalled.by === "focus" ? { ...recalled, recalled: true } : found;
    bound.push(binding);
    const own = clause.mentions.filter((mention) =>
      describesOffer(mention) && !["date", "station"].includes(mention.kind)
    );
    const onlyTimes = own.every(({ kind }) => kind === "time") && !clause.mentions.some(isAnchor);
    const goesOn = own.length === 0 || onlyTimes ||
      (waiting.length > 0 && !clause.mentions.some(({ kind }) => kind === "price"));
    const isCoordinated = bound.filter(({ by }) => by === "anchor").length > 1;
    const shared = isCoordinated && waiting.length > 0 && own.length > 0
      ? [...waiting, ...binding.subjects]
      : undefined;
    waiting = goesOn || (own.every(({ kind }) => kind === "time") && binding.pool)
      ? [...waiting, ...binding.subjects]
      : [];
    isListOfTimes = own.length > 0 && own.every(({ kind }) => kind === "time");
    const after = focusAfter([binding], focus);
    // Within a sentence a second price is another fare of the same offer.
    focus = {
      ...after,
      subjects: shared ?? after.subjects,
      shared: shared !== undefined,
      slots: new Set([...after.slots].filter((slot) => slot !== "price")),
    };
  }
  return bound;
}

/** «против 9,54», with no word to say that a third offer is meant. */
function isBareValue({ sentence: { words }, first, next, mentions }: Clause): boolean {
  return mentions.length === 1 && mentions[0]!.first === first + 1 &&
    words.slice(mentions[0]!.next, next).every(({ kind }) => kind === "mark");
}

/** «Оба», «первый», «последний» and the like, said of offers listed before. */
function referredTo(clause: Clause, named: readonly (readonly Subject[])[]): Focus | undefined {
  const { words } = clause.sentence;
  if (named.length >= 2 && findPhrases(BOTH, words, 0, clause.next).some(({ value }) => value !== "other")) {
    return {
      subjects: named.slice(-2).flat(),
      firm: named.length === 2,
      single: true,
      slots: new Set(),
      shared: true,
    };
  }
  const [ordinal] = findPhrases(
    ORDINAL_REFERENCE,
    words,
    clause.first,
    Math.min(clause.next, clause.first + 4),
  );
  if (
    !ordinal || named.length < 2 ||
    [DOMAIN_NOUNS, OTHER_ORDERED].some((nouns) => matchPhrase<unknown>(nouns, words, ordinal.next))
  ) return undefined;
  const subjects = String(ordinal.value) === "last" ? named.at(-1) : named[Number(ordinal.value)];
  // «Первый» and «последний» may also be the earliest and the latest of the day.
  const firm = ["1", "2"].includes(String(ordinal.value));
  return subjects && { subjects, firm, single: true, slots: new Set() };
}

function focusAfter(bound: readonly Binding[], before: Focus): Focus {
  const about = bound.filter((binding) => introduces(binding) || binding.by === "kind" || binding.recalled);
  const slots = bound.flatMap(({ clause }) =>
    clause.mentions.filter((mention) => describesOffer(mention) || isAnchor(mention)).flatMap((mention) =>
      slotOf(mention) ?? []
    )
  );
  const last = bound.at(-1)!;
  const { sentence: { words }, first, next } = last.clause;
  const tail = Math.max(
    first,
    last.by === "anchor" || last.by === "values" ? last.clause.mentions.at(-1)!.next : first,
  );
  const leadsOn = words.at(-1)?.text === ":" || last.clause.mentions.length === 0;
  const turnsAway = last.by === "nothing" &&
      last.clause.mentions.some((mention) =>
        isAnchor(mention) || describesOffer(mention) && mention.kind !== "date"
      ) ||
    (leadsOn &&
      [PLURAL, ANOTHER].some((cues) =>
        findPhrases(cues, words, tail, next).some(({ first }) => !OF_ONE_OFFER.has(words[first]!.text))
      ) &&
      last.by !== "anchor" && last.by !== "kind");
  if (about.length === 0) {
    return { ...before, firm: before.firm && !turnsAway, slots: new Set([...before.slots, ...slots]) };
  }
  const subjects = [...new Set(about.flatMap(({ subjects, peers }) => [...subjects, ...peers]))];
  const isSame = sameSubjects(subjects, before.subjects);
  return {
    subjects,
    firm: !turnsAway && about.every(({ by }) => by !== "kind" || leadsOn),
    single: about.every(({ single }) => single),
    pool: about.length === 1 ? about[0]!.pool : undefined,
    slots: new Set([...isSame ? before.slots : [], ...slots]),
  };
}
