/** The offers that a term is claimed of. */
import { anyOf, oneOf } from "../../../../language/text/readers.ts";
import { isListed } from "../../../binding/clause.ts";
import type { Subject } from "../../../evidence/datum.ts";
import { cuesIn, hasCue, wholeOf } from "../../../match/cues.ts";
import { overlap, within } from "../../../match/mention.ts";
import type { Court } from "../../claim.ts";
import { offersIn, type Said, type Shown } from "../../discourse/discourse.ts";
import { runAfter } from "../../discourse/groups.ts";
import type { Referents } from "../../discourse/referent.ts";
import { referentsOf } from "../../discourse/referents.ts";
import type { TermMention } from "../reading/read_terms.ts";
import { phraseIn, termsIn } from "../reading/terms_in.ts";
import { CAR_TYPES } from "../trains.ts";
import { pinsIn } from "./pins.ts";
import { salesIn } from "./stance.ts";

/** «Билет» and «бронь» tell a ride from a stay where an answer shows both. Each key lists the domains that its words allow. */
const SOLD = oneOf({
  "rail avia bus etrain hotel": "при отмене",
  "rail avia bus etrain": "билет~, сдать, рейс~, салон~, борту, ticket, tickets",
  "rail etrain": "поезд~, вагон~, купе, train, trains",
  "avia": "авиабилет~, перелет~, самолет~, flight, flights",
  "bus": "автобус~, bus",
  "hotel":
    "отмен*, брон~, номер~, отел~, гостиниц~, хостел~, жилье, cancellation, hotel, hotels, room, rooms",
});
/** A sentence that opens so calls an offer by what sets it apart. */
const DESCRIBED = anyOf(
  "самый, самая, самое, самого, самом, самой, тот, та, те, того, том, той, лидер~, более, дорогой, дорогом, дорогого, дорогая, " +
    "дешев~, бюджетн~, дальн~, ближн~, поздн~, ранн~, быстр~, медленн~, the cheap*|fast*|earli*|late*|close*|pric*|dear*",
);
const AT = anyOf("у, в, на, at, in, on");
const FOUND = anyOf(
  "в подборке|выдаче|поиске|результатах, найденн~, на|в эту|этот дату|день, на этом? маршруте|направлении, in the results",
);
const MOST_SHOWN = 12;
const PICKING: ReadonlySet<string> = new Set(["has", "versus", "money", "can", "without"]);

export function offersMeant(mention: TermMention, said: Said, court: Court): Referents {
  const wanted = wantedBy(mention, said, court);
  const referents = referentsOf(said, mention.phrase, wanted, court);
  const rows = listBelow(said, referents, wanted) ?? wholeListing(mention, said, referents, wanted, court);
  if (rows) return rows;
  const isUnnamed = (referents.by === "context" || referents.by === "guess") && referents.each.length > 0;
  if (isUnnamed && turnsElsewhere(mention, said, referents, court)) {
    return { by: "guess", each: [{ subjects: court.index.subjects.filter(wanted) }] };
  }
  if (!mention.term.picks || mention.among === "none" || referents.by === "all") return referents;
  return referents.by === "list"
    ? ofTitle(referents, mention, said)
    : widened(referents, mention, said, court.index.subjects.filter(wanted));
}

/** «Завтрак везде включён», before the answer has shown any hotel, is of the list that follows. */
function listBelow(
  said: Said,
  { by, pointer }: Referents,
  wanted: (subject: Subject) => boolean,
): Referents | undefined {
  if (pointer?.kind !== "all" || pointer.count || (by !== "context" && by !== "guess")) return undefined;
  const fitting = (saids: readonly Said[]): Shown[] =>
    offersIn(saids).filter(({ subjects }) => subjects.some(wanted));
  const run = runAfter(said);
  const isOfSameKind = ({ subjects, said: { block } }: Shown): boolean =>
    block === said.block || subjects[0]!.domain === fitting(run)[0]!.subjects[0]!.domain;
  return fitting(run).length > 1 && !fitting(said.answer.slice(0, said.position + 1)).some(isOfSameKind)
    ? {
      by: "all",
      pointer,
      each: fitting(run).map((shown) => ({ subjects: shown.subjects.filter(wanted), shown, run })),
    }
    : undefined;
}

/** «У всех вариантов в выдаче», with no list in sight, is of each row of the one search. */
function wholeListing(
  { phrase }: TermMention,
  { sentence, answer }: Said,
  { by, pointer }: Referents,
  wanted: (subject: Subject) => boolean,
  { index }: Court,
): Referents | undefined {
  const isOfAll = by === "guess" && pointer?.kind === "all" && !pointer.count && !pointer.ofFares;
  if (!isOfAll || offersIn(answer).length > 1 || !hasCue(FOUND, sentence.words, phrase)) return undefined;
  const searchesOf = ({ offers }: Subject): number[] =>
    offers.map(({ slot }) => slot).filter((slot) => index.results[slot]!.search);
  const rows = index.subjects.filter((subject) => wanted(subject) && searchesOf(subject).length > 0);
  return new Set(rows.flatMap(searchesOf)).size === 1
    ? { by: "all", pointer, each: rows.map((subject) => ({ subjects: [subject], run: [] })) }
    : undefined;
}

/** «Двухэтажный…», «самый дешёвый…» and the name of another offer's fare turn from the offer in hand. */
function turnsElsewhere(mention: TermMention, said: Said, { each }: Referents, { index }: Court): boolean {
  const [{ word }, { sentence }] = [mention, said];
  const isDescribed = DESCRIBED(sentence.words, AT(sentence.words, 0)?.next ?? 0) !== undefined ||
    bringsItsOwn(mention, said) ||
    termsIn(sentence).some((other) =>
      other.term.picks && other.holds === undefined && other.word.next <= word.first
    );
  const shown = offersIn(said.answer).slice(0, MOST_SHOWN).flatMap(({ subjects }) => subjects);
  return isDescribed ||
    pinsIn(said, salesIn([...each[0]!.subjects, ...shown]), index).some(({ kind, sales }) =>
      kind === "name" && !sales.some(({ subject }) => each[0]!.subjects.includes(subject))
    );
}

/** «Сидячий идёт всю ночь», «за отмену придётся доплатить». */
function bringsItsOwn({ term, label, cued, word, phrase }: TermMention, { sentence, block }: Said): boolean {
  const { items } = phraseIn(sentence, phrase);
  return CAR_TYPES.includes(term)
    ? !cued && !isListed(block) && word.first === phrase.first && word.next < phrase.next &&
      within(sentence.mentions, phrase).length === 0
    : label && items.some(({ kind }) => kind === "paid");
}

/** By the nouns of its phrase; or else the last before it; or else, as an answer opens, those of the question. */
function wantedBy(
  { term, phrase }: TermMention,
  { sentence, shown, position }: Said,
  { turns, index }: Court,
): (subject: Subject) => boolean {
  // The request may go on from its question to something else.
  const request = position === 0 ? turns.at(-1) ?? [] : [];
  const end = request.findIndex((one) => termsIn(one).length > 0) + 1 || request.length;
  const asked = request.slice(0, end).flatMap((one) => cuesIn(SOLD, one.words, wholeOf(one)));
  const earlier = shown.length === 0
    ? [cuesIn(SOLD, sentence.words, { first: 0, next: phrase.first }).slice(-1), asked]
    : [];
  const nouns = [cuesIn(SOLD, sentence.words, phrase), ...earlier].find(({ length }) => length > 0) ?? [];
  const named = term.of.filter((domain) =>
    (index.domains.has(domain) || !term.ofRate) &&
    nouns.every(({ value }) => value.split(" ").includes(domain))
  );
  const isNamedHere = shown.some((one) => one.named && overlap(one, phrase));
  const domains = named.length > 0 && !isNamedHere ? named : term.of;
  return ({ domain }) => domain !== undefined && domains.includes(domain);
}

/** «Утренние и вечерние рейсы:» says of each only that it is one or the other. */
function ofTitle(referents: Referents, { term }: TermMention, { sentence }: Said): Referents {
  const hasAlternative = termsIn(sentence).some((other) =>
    other.term !== term && term.rivals?.includes(other.term.name)
  );
  return hasAlternative ? { by: "guess", each: [] } : referents;
}

/** «Прямой дороже» and «есть и вечерние» bring in an offer of their own, and «вечерний S7» any of that carrier's. */
function widened(
  referents: Referents,
  { phrase, plain, label }: TermMention,
  said: Said,
  all: readonly Subject[],
): Referents {
  const { sentence, shown } = said;
  const { items } = phraseIn(sentence, phrase);
  const isValued =
    within(sentence.mentions, phrase).some(({ kind }) => kind === "time" || kind === "duration") &&
    !isListed(said.block);
  const isBeside = shown.some((one) =>
    !one.compared && overlap(one, phrase) && (one.named || isListed(one.said.block))
  );
  if (!isBeside) {
    return (!label || (plain && !isValued && items[0]!.kind !== "about")) &&
        !items.some(({ kind }) => PICKING.has(kind))
      ? referents
      : { by: "guess", each: [{ subjects: all }] };
  }
  const isSingledOut = sentence.mentions.some(({ kind }) => kind === "time" || kind === "price") &&
    !items.some(({ kind }) => kind === "has");
  return isSingledOut ? referents : {
    ...referents,
    each: referents.each.map((one) => ({ ...one, subjects: one.shown?.namesakes ?? one.subjects })),
  };
}
