/** Whom a statement with no figure is about: the offer that it names, «оба», «второй», or the one in hand. */
import { grammar, rule } from "../../../language/text/grammar.ts";
import { anyOf, oneOf, optional } from "../../../language/text/readers.ts";
import { textAt } from "../../../language/text/tokenize.ts";
import type { Words } from "../../answer/words.ts";
import { DOMAIN_NOUN } from "../../binding/turning_away.ts";
import { isListed } from "../../binding/clause.ts";
import { referencesIn } from "../../binding/references.ts";
import { isOffer, type Subject } from "../../evidence/datum.ts";
import { cuesIn, hasCue } from "../../match/cues.ts";
import { overlap, type Span } from "../../match/mention.ts";
import type { Court } from "../claim.ts";
import { phraseIn } from "../terms/terms_in.ts";
import { isSame, offersIn, recalled, type Said, type Shown } from "./discourse.ts";

/** What is said must be true of one of these subjects. */
export interface Referent {
  readonly subjects: readonly Subject[];
  /** Where it was shown, if it is one offer beyond doubt. */
  readonly shown?: Shown;
  /** The list that it is meant as a member of. */
  readonly run?: readonly Said[];
}

export interface Referents {
  /** What is said must be true of every one. */
  readonly each: readonly Referent[];
  readonly by: "name" | "all" | "list" | "context" | "guess";
  readonly pointer?: Pointer;
}

export interface Pointer extends Span {
  readonly kind: "all" | "nth" | "some";
  /** How many «all» are, or which «nth» is, from 1; the last is -1. */
  readonly count?: number;
  /** It is of fares, rooms or tickets, which may all be one offer's. */
  readonly ofFares?: "fares" | "tickets";
}

export const COUNT = oneOf({
  2: "2, два, две, двух, двое, two",
  3: "3, три, трех, трое, three",
  4: "4, четыре, четырех, four",
  5: "5, пять, пяти, five",
  6: "6, шесть, шести, six",
  7: "7, семь, семи, seven",
  8: "8, восемь, восьми, eight",
  9: "9, девять, девяти, nine",
  10: "10, десять, десяти, ten",
});
const FARES = optional(oneOf({
  fares: "этих|эти|его|ее|их тариф~|номер~, тариф~, номер~, мест~, вагон~, класс~, fare, fares, rates, rooms",
  tickets: "билет~, этих|эти билет~, tickets",
}));
const STARS = anyOf("★, *, ⭐, звезд*, -");
const NOT_OFFERS =
  "ноч*|дн*|суток|сторон*|конц*|направлени*|полк*|равно|еще|таки|же|время|включено|зависит|вместе|цены|этаж*|класс~|раз|ways|nights|inclusive|directions";
const PEOPLE_OR_RIVALS = anyOf(
  "за, на, для, из, среди, чем у?, вас, нас, дешевле, дороже, быстрее, дольше, ближе, дальше, выше, ниже, раньше, позже, меньше, лучше, for, at, than, of",
);

type Pointed = Omit<Pointer, "first" | "next">;

const POINTERS = grammar<Pointed>([
  rule({
    name: "both offers",
    pattern: [
      `оба|обе|обоих|обеих|both !${NOT_OFFERS} <fares>`,
      "ни там , ни там <fares>",
      "и там , и там <fares>",
    ],
    parts: { fares: FARES },
    notAfter: PEOPLE_OR_RIVALS,
    yields: ({ fares }) => ({ kind: "all", count: 2, ofFares: fares }),
    examples: {
      "Оба тарифа возвратные": { count: 2, ofFares: "fares" },
      "в обе стороны": undefined,
      "за обоих": undefined,
    },
  }),
  rule({
    name: "all the offers",
    pattern: [
      `все|всех|эти|этих|кажд~|любой|любая|любом|любую|любого|all|these|each|every эти|этих|the? <count> !${NOT_OFFERS} <fares>`,
      "везде|нигде|everywhere <count> <fares>",
      "ни в|у|на? один|одном|одного|одной|одна из? <count> <fares>",
      "none|neither of the? <count> <fares>",
    ],
    parts: {
      count: optional((words, at) => STARS(words, at + 1) ? undefined : COUNT(words, at)),
      fares: FARES,
    },
    notAfter: PEOPLE_OR_RIVALS,
    yields: ({ count, fares }, { tokens, next }) =>
      count && UNIT(tokens, next)
        ? undefined
        : { kind: "all", count: Number(count) || undefined, ofFares: fares },
    examples: {
      "У всех трёх отмена": { count: 3 },
      "ни в одном из них": { kind: "all" },
      "за все три ночи": undefined,
    },
  }),
  rule({
    name: "offer by its place in a list",
    pattern: `<nth> !${NOT_OFFERS} <fares>`,
    parts: {
      nth: oneOf({
        1: "перв~, first, former",
        2: "втор~, second",
        3: "трет*, third",
        "-1": "последн~, last, latter",
      }),
      fares: FARES,
    },
    yields: ({ nth, fares }, { tokens, next }) =>
      COUNT(tokens, next) ? { kind: "some" } : { kind: "nth", count: Number(nth), ofFares: fares },
    examples: { "Во второй тариф входит": { count: 2, ofFares: "fares" }, "на втором этаже": undefined },
  }),
  rule({
    name: "other offers",
    pattern: "<cue>",
    parts: {
      cue: anyOf(
        "друг~, остальн*, некотор*, часть, части, большинств*, многи*, не у|во? все|всех|везде, почти у|во? все|всех|везде, еще один|одна, соседн~, " +
          "следующий, предыдущ*, ближайш~, один|одном|одного|одна из, у|в двух|трех, в сидячих|плацкартных|купейных, " +
          "есть и|еще? вариант~|отел~|поезд~|рейс~, other, others, another, some, most, not all, one of",
      ),
    },
    notAfter: PEOPLE_OR_RIVALS,
    yields: () => ({ kind: "some" }),
    examples: { "не у всех есть завтрак": { kind: "some" } },
  }),
]);
const UNIT = anyOf("ноч*, дн*, суток, час~, nights, days");
const TELLING: ReadonlySet<string> = new Set(["price", "time", "seat", "link"]);
const LONGEST_CAPTION = 10;
const ATTRIBUTE = /[ыи]е$/;
const LOCATIVE = /[аяыи]х$/;
const ALL_OF_THEM = anyOf(
  "них, вариант~, случаях, найденн~, перечисленн~, предложенн~, показанн~, предложени~, гостиниц~",
);
const EXCEPTION = anyOf("кроме, за исключением, except, apart from");
const JOINING = anyOf("и, у, в, на, также, «, », (, ), and, on, at");

/** The offers of the wanted kind that the words of `span` are about. `phrase` is the stretch between its commas. */
export function referentsOf(
  said: Said,
  phrase: Span,
  wanted: (subject: Subject) => boolean,
  court: Court,
): Referents {
  const scene = { said, court, wanted, fits: ({ subjects }: Shown) => subjects.some(wanted) };
  const own = ownOffers(said, phrase).filter(scene.fits);
  const here = own.filter((shown) => shown.named && overlap(shown, phrase));
  const before = own.filter(({ first }) => first < phrase.next);
  const earlier = pointerIn(said, {
    first: before.findLast(({ named }) => named)?.next ?? 0,
    next: phrase.next,
  });
  // One that closes an earlier phrase, as in «не входит ни в один из них», does not reach this one.
  const isOver = earlier?.kind === "all" && earlier.next <= phrase.first &&
    earlier.first > phraseIn(said.sentence, earlier).first + 2;
  const pointer = isOver ? undefined : earlier;
  const found = here.length > 0
    ? {
      by: "name" as const,
      each: areJoined(here) ? here.map(one) : [anyOfThem(here)],
      pointer: pointerIn(said, phrase),
    }
    : (pointer && pointedAt(pointer, before, scene)) ?? { ...unnamed(before, own, scene), pointer };
  return {
    ...found,
    each: found.each.map((referent) => ({ ...referent, subjects: referent.subjects.filter(wanted) })),
  };
}

interface Scene {
  readonly said: Said;
  readonly court: Court;
  readonly wanted: (subject: Subject) => boolean;
  readonly fits: (shown: Shown) => boolean;
}

const one = (shown: Shown): Referent => ({ subjects: shown.subjects, shown });

function anyOfThem(shown: readonly Shown[]): Referent {
  return shown.every((other) => isSame(other, shown[0]!))
    ? one(shown.at(-1)!)
    : { subjects: [...new Set(shown.flatMap(({ subjects }) => subjects))] };
}

/** In a row that names several offers, a cell is about those of its own clause. */
function ownOffers({ shown, block, clauses }: Said, phrase: Span): Shown[] {
  const cell = block.form === "row" ? clauses.find((clause) => overlap(clause, phrase)) : undefined;
  return shown.filter((one) =>
    !one.compared && (!cell || !one.named || cell.references.some((reference) => overlap(reference, one)))
  );
}

function areJoined(shown: readonly Shown[]): boolean {
  const { words } = shown[0]!.said.sentence;
  return shown.slice(1).every(({ first }, at) =>
    words.slice(shown[at]!.next, first).every((_, index) => JOINING(words, shown[at]!.next + index))
  );
}

function pointerIn({ sentence: { words }, shown }: Said, span: Span): Pointer | undefined {
  const found = cuesIn(POINTERS, words, span).findLast(({ first }) => !words[first]!.label);
  const isPartial = found?.value.kind === "all" &&
    (isQualified(words, found) ||
      (hasCue(EXCEPTION, words, { first: 0, next: words.length }) &&
        !shown.some(({ compared }) => compared)));
  return found && { ...found.value, first: found.first, next: found.next, ...isPartial && { kind: "some" } };
}

/** «Во всех экономах» and «все ночные поезда» are only some of the offers. */
function isQualified(words: Words, { next }: Span): boolean {
  const word = textAt(words, next);
  const isAttribute = ATTRIBUTE.test(word) && words[next + 1]?.kind === "word" && !JOINING(words, next + 1);
  return (isAttribute || LOCATIVE.test(word)) && !ALL_OF_THEM(words, next) && !DOMAIN_NOUN(words, next);
}

function pointedAt(pointer: Pointer, before: readonly Shown[], scene: Scene): Referents | undefined {
  const { said, court, wanted, fits } = scene;
  const everything: Referents = {
    by: "guess",
    each: [{ subjects: court.index.subjects.filter((subject) => isOffer(subject) && wanted(subject)) }],
  };
  if (pointer.kind === "some") return everything;
  if (staysWithOne(pointer, before, scene)) return undefined;
  const groups = groupsAround(said).map((run) => ({ run, offers: offersIn(run).filter(fits) }))
    .filter(({ offers }) => offers.length > (pointer.ofFares ? 0 : 1));
  const group = pointer.ofFares || pointer.kind === "nth"
    ? groups[0]
    : groups.find(({ offers }) => offers.length === (pointer.count ?? offers.length));
  if (!group) return pointer.kind === "all" ? wholeSearch(pointer, scene) : undefined;
  const { run, offers } = group;
  if (
    offers.length === 1 ||
    (pointer.ofFares === "fares" && new Set(offers.map(({ subjects }) => subjects[0]!.domain)).size > 1)
  ) return undefined;
  if (pointer.kind === "all") {
    return offers.length === (pointer.count ?? offers.length)
      ? {
        by: "all",
        pointer,
        each: offers.filter((shown) => !said.shown.some((other) => other.compared && isSame(other, shown)))
          .map((shown) => ({ ...one(shown), run })),
      }
      : undefined;
  }
  const shown = offers.at(pointer.count! > 0 ? pointer.count! - 1 : -1);
  return shown ? { by: "context", each: [{ ...one(shown), run }] } : everything;
}

/** In a line about one offer, «все» and «второй» are of its fares, and «оба» too if it has given several. */
function staysWithOne(pointer: Pointer, before: readonly Shown[], { said, fits }: Scene): boolean {
  const line = [...recalled(said).filter(({ block }) => block === said.block), said];
  const inHand = [...offersIn(line.slice(0, -1)), ...before].filter(fits);
  if (inHand.length === 0 || !anyOfThem(inHand).shown) return pointer.kind === "nth" && before.length > 0;
  const prices = line.flatMap(({ sentence }) => sentence.mentions).filter(({ kind }) => kind === "price");
  return pointer.kind === "nth"
    ? before.length > 0 || pointer.ofFares !== undefined
    : pointer.count === undefined || isListed(said.block) || prices.length > 1;
}

/** «Все шесть», where the answer shows three of a search's six. */
function wholeSearch(pointer: Pointer, { court: { index }, wanted }: Scene): Referents | undefined {
  const slots = index.results.flatMap(({ search }, slot) =>
    search && search.returned === pointer.count && pointer.count > 2 ? [slot] : []
  );
  const rows = index.subjects.filter((subject) =>
    wanted(subject) && subject.offers.some(({ slot }) => slot === slots[0])
  );
  return slots.length === 1 && !pointer.ofFares && rows.length > 0
    ? { by: "all", pointer, each: rows.map((subject) => ({ subjects: [subject], run: [] })) }
    : undefined;
}

/** The sets of sentences that «оба» or «из них» may gather up, the likeliest first. */
export function groupsAround(said: Said): (readonly Said[])[] {
  const earlier = recalled(said);
  const inAnswer = earlier.filter(({ answer }) => answer === said.answer).reverse();
  const runs = [...new Set(earlier.filter(({ run }) => run.length > 0).map(({ run }) => run))];
  const upToHere = (run: readonly Said[]): Said[] =>
    run.filter(({ answer, position }) => answer !== said.answer || position <= said.position);
  const [past, following] = [runs.map(upToHere), runAfter(said)];
  const [here, before] = [
    past.filter(([first]) => first!.answer === said.answer),
    past.filter(([first]) => first!.answer !== said.answer),
  ];
  const block = [...inAnswer.filter((other) => other.block === said.block), said];
  return [
    [said],
    ...isTitle(said) ? [following] : [],
    block.slice(-2),
    block,
    ...here.slice(0, 3),
    inAnswer,
    ...here.length === 0 ? [following, ...before.slice(0, 2)] : [],
  ];
}

function runAfter({ answer, position, block }: Said): readonly Said[] {
  const next = answer.slice(position + 1, position + 12).find((other) =>
    other.block !== block && other.shown.length > 0
  );
  const isUnder = ({ parent }: Said["block"]): boolean =>
    parent !== undefined && (parent === block || isUnder(parent));
  return next?.run.filter((other) =>
    other.position >= next.position && (!isListed(block) || isUnder(other.block))
  ) ?? [];
}

/** A heading, a sentence that ends its line with a colon, or a line with no full stop above a list. */
function isTitle({ answer, position, block, sentence }: Said): boolean {
  const next = answer[position + 1]?.block;
  if (!next || next === block) return false;
  if (isListed(block)) return next.parent === block;
  const last = sentence.words.at(-1)!.text;
  return block.form === "heading" || last === ":" ||
    (!".!?".includes(last) && (isListed(next) || next.form === "header"));
}

/** In «Возвратные тарифы. Три рейса:» the first sentence is of the list too. */
function isInTitle(said: Said): boolean {
  const next = said.answer[said.position + 1];
  return isTitle(said) ||
    (next?.block === said.block && said.position === 0 && next.shown.length === 0 && isTitle(next) &&
      said.sentence.words.length <= LONGEST_CAPTION);
}

function unnamed(before: readonly Shown[], own: readonly Shown[], scene: Scene): Referents {
  const { said, fits } = scene;
  if (before.length > 0) {
    const last = before.filter((_, at) => areJoined(before.slice(at)));
    return { by: "name", each: [anyOfThem(last.length > 0 ? last : before)] };
  }
  if (said.shown.length > 0 && !said.shown.some(fits)) return { by: "guess", each: [] };
  const following = own.length === 0 && isInTitle(said) ? runAfter(said) : [];
  const listed = offersIn(following).filter(fits);
  if (listed.length > 0) {
    return { by: "list", each: listed.map((shown) => ({ ...one(shown), run: following })) };
  }
  const candidates = [...inFocus(scene), ...own.slice(0, 1)];
  const referent = candidates.length > 0 ? anyOfThem(candidates) : outOfSight(scene);
  // A value of some other offer shows that the sentence has moved on.
  const valued = said.sentence.mentions.filter(({ kind, data }) =>
    TELLING.has(kind) && !data.some(({ subject }) => referent.subjects.includes(subject))
  ).flatMap(({ data }) => data.map(({ subject }) => subject).filter(isOffer));
  if (valued.length > 0) return { by: "guess", each: [{ subjects: [...referent.subjects, ...valued] }] };
  return {
    by: referent.shown || referent.subjects.length === 1 ? "context" : "guess",
    each: referent.subjects.length > 0 ? [referent] : [],
  };
}

/** What the same line last showed; or its title; or the line or the list before it. */
function inFocus({ said, fits }: Scene): Shown[] {
  const earlier = recalled(said).filter(({ answer }) => answer === said.answer);
  const offers = ({ shown }: Said): Shown[] => shown.filter((one) => !one.compared && fits(one));
  const lastIn = (block: Said["block"] | undefined): Said | undefined =>
    earlier.find((other) => other.block === block && offers(other).length > 0);
  const isLine = said.block.form === "line" || said.block.form === "item";
  const near = lastIn(said.block) ?? (isListed(said.block) ? lastIn(said.block.parent) : undefined) ??
    (isLine ? lastIn(said.block.previous) : undefined);
  if (near) {
    return near.block === said.block
      ? offers(near)
      : earlier.filter(({ block }) => block === near.block).reverse().flatMap(offers);
  }
  return earlier.find((other) => offers(other).length > 0)?.run.filter(({ position }) =>
    position < said.position
  ).flatMap(offers) ?? [];
}

/** Before the answer names anything: what the traveller asked about, what was just opened, or the last answer's offers. */
function outOfSight({ said, court: { index, turns }, wanted, fits }: Scene): Referent {
  const asked = (turns.at(-1) ?? []).flatMap(referencesIn).flatMap(({ subjects }) => subjects).filter(
    isOffer,
  );
  const lastSearch = index.results.findLastIndex(({ search }) => search);
  const opened = index.subjects.filter(({ offers }) => offers.some(({ slot }) => slot > lastSearch));
  const last = recalled(said).find((other) => other.shown.some(fits))?.answer ?? [];
  const shown = [...offersIn(said.answer), ...offersIn(last)].filter(fits).flatMap(({ subjects }) =>
    subjects
  );
  const found = index.subjects.filter(({ offers }) => offers.some(({ slot }) => slot === lastSearch));
  const sets = [
    [...asked, ...opened],
    [...shown, ...said.previousAnswer?.length ? [] : found],
    index.subjects.filter(isOffer),
  ];
  return { subjects: [...new Set(sets.map((set) => set.filter(wanted)).find((set) => set.length > 0))] };
}
