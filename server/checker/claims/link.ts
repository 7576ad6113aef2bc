import { anyOf } from "../../language/text/readers.ts";
import { areRivals, type Clause, isListed, ownReferences, shareSearch } from "../binding/clause.ts";
import { tellingValues } from "../binding/single_out.ts";
import { dataOf, type Datum, isOffer, type Subject } from "../evidence/datum.ts";
import { linkKey } from "../evidence/link_key.ts";
import { hasCue, pieceOf, wholeOf, wordAt } from "../match/cues.ts";
import { type Mention, type ValueKind, within } from "../match/mention.ts";
import { type Court, eachValue, type Judge, type Verdict } from "./claim.ts";
import { faresNamed, fareWordsIn, isOtherFare } from "./fare_words.ts";
import { expectedOf } from "./hold_against.ts";
import { valuesMovedOnTo } from "./stale_link.ts";

/** The traveller is told to pick the fare on Tutu's page. */
const CHOOSING = anyOf("выбер*, выбрать, переключ*, смени*, поменя*, choose, select, pick, switch");
const HOME_PAGE = /^[^/?]+$/;
const LONGEST_CAPTION = 24;

export const LINK: ValueKind = {
  read: (tokens, first) => {
    const url = wordAt(tokens, first).link?.url;
    const next = first + 1;
    return url === undefined
      ? undefined
      : { first, next, value: [{ kind: "link", first, next, value: 0, text: url }] };
  },
  find: ({ text }, index) => index.links.get(linkKey(text!)) ?? [],
};

export const judgeLinks: Judge = eachValue({ link: "link" }, (link, clause, court): Verdict | undefined => {
  if (link.data.length === 0) {
    return HOME_PAGE.test(linkKey(link.text!)) ? undefined : { status: "unavailable", reason: "not_found" };
  }
  const owners = new Set(link.data.map(({ subject }) => subject));
  const named = offersBeside(link, clause);
  const isRival = (a: Subject, b: Subject): boolean =>
    named ? clause.block.form === "row" || areRivals(a, b) : a.domain === b.domain && shareSearch(a, b);
  const meant = (named ?? offersAbove(link, clause, court)).filter((subject) =>
    [...owners].some((owner) => isOffer(owner) && isRival(subject, owner))
  );
  if (meant.length > 0 && !meant.some((subject) => owners.has(subject))) {
    const expected = named?.length === 1
      ? expectedOf(dataOf(named[0]!, "link").filter(isCheckout), court)
      : undefined;
    return { status: "unavailable", reason: "other_offer", places: link.data, expected };
  }
  const movedOnTo = valuesMovedOnTo(link, clause, court);
  if (movedOnTo.length > 0) {
    const newer = [...owners].flatMap((owner) => dataOf(owner, "link")).filter((other) =>
      isCheckout(other) && movedOnTo.some(({ slot }) => slot === other.slot)
    );
    const reason = newer.length > 0 ? "wrong_role" : "other_offer";
    return { status: "unavailable", reason, places: link.data, expected: expectedOf(newer, court) };
  }
  const made = link.data.flatMap(fareOf);
  if (made.length > 0 && !made.some((fare) => isDescribed(fare, link, clause, court))) {
    return { status: "unavailable", reason: "wrong_role", places: made };
  }
  return { status: "confirmed", match: "exact", places: link.data };
});

function isCheckout({ pointers }: Datum): boolean {
  return pointers[0]!.endsWith("checkout_url");
}

function subjectsOf(clauses: readonly Clause[]): Subject[] {
  return [...new Set(clauses.flatMap(({ subjects }) => [...subjects]))];
}

/** The offer in its caption; or those of its row or item, or of the sentence that it is the only link of. */
function offersBeside(link: Mention, clause: Clause): Subject[] | undefined {
  const { sentence, block } = clause;
  const start = sentence.words.findLastIndex((word, at) =>
    at < link.first && (!word.marked || word.link || at < link.first - LONGEST_CAPTION)
  );
  const references = block.clauses.filter((other) => other.sentence === sentence).flatMap(ownReferences);
  const captioned = within(references, { first: start + 1, next: link.first }).flatMap(({ subjects }) =>
    subjects
  );
  const narrowed = captioned.filter((subject) => clause.subjects.has(subject));
  if (captioned.length > 0) return narrowed.length > 0 ? narrowed : captioned;
  const isOnlyLink = sentence.mentions.filter(({ kind }) => kind === "link").length === 1;
  const item = isListed(block) && subjectsOf(block.clauses).length === 0 && block.parent?.form === "item"
    ? block.parent
    : block;
  const own = item.clauses.filter((other) =>
    other.tie !== "context" && (isListed(block) || other.sentence === sentence)
  );
  return isOnlyLink && subjectsOf(own).length > 0 ? subjectsOf(own) : undefined;
}

/**
 * The one link that an answer gives into a search is for an offer that its prose singles out, if it singles any out.
 * Several such links may be for the options of a list.
 */
function offersAbove(link: Mention, clause: Clause, { clauses }: Court): Subject[] {
  const owner = link.data[0]!.subject;
  const isQuoted = tellingValues(clause.block.clauses.flatMap(({ mentions }) => mentions))
    .some(({ data }) => data.some(({ subject }) => subject === owner));
  if (isQuoted) return [];
  const isOfSearch = (subject: Subject): boolean => shareSearch(subject, owner);
  const isRival = (other: Mention): boolean =>
    other.kind === "link" && other !== link && new Set(other.data.map(({ subject }) => subject)).size === 1 &&
    isOfSearch(other.data[0]!.subject);
  const isOfOne = ({ subjects, references }: Clause): boolean =>
    [...subjects].filter(isOfSearch).length <= Math.max(1, references.length);
  const rows = clauses.filter(({ block, subjects }) => isListed(block) && [...subjects].some(isOfSearch));
  const singled = subjectsOf([
    ...clauses.filter((other) =>
      !isListed(other.block) && other.block.form !== "header" && other.tie !== "context" && isOfOne(other)
    ),
    ...rows.every(({ block }) => block === rows[0]!.block) ? rows : [],
  ]);
  if (clause.tie === "context") return [...clause.subjects, ...singled];
  return clauses.some(({ mentions }) => mentions.some(isRival)) ? [] : singled;
}

/** The price of the fare that a link leads to, where its call chose one. */
function fareOf(link: Datum): Datum[] {
  const hash = link.subject.offers.find(({ slot }) => slot === link.slot)?.offer.chosenFare;
  return hash && isCheckout(link)
    ? dataOf(link.subject, "price").filter(({ fare }) => fare?.hash === hash)
    : [];
}

/** Its caption and its sentence decide, if they speak of a fare. Otherwise any fare priced since the last link will do. */
function isDescribed(fare: Datum, link: Mention, clause: Clause, { clauses }: Court): boolean {
  const { sentence } = clause;
  if (
    clause.block.sentences.some((near) => hasCue(CHOOSING, near.words, wholeOf(near)))
  ) return true;
  const before = clauses.slice(0, clauses.indexOf(clause)).filter((other) => other.sentence !== sentence);
  const since = before.slice(
    before.findLastIndex(({ mentions }) => mentions.some(({ kind }) => kind === "link")) + 1,
  );
  const priced = (mentions: readonly Mention[]): Datum[] =>
    mentions.flatMap(({ kind, data }) =>
      kind === "price" ? data.filter(({ subject }) => subject === fare.subject) : []
    );
  const own = priced(sentence.mentions);
  const words = fareWordsIn(sentence.words, [pieceOf(sentence, link)]);
  if (own.length === 0 && isOtherFare(fare, words)) return false;
  if (own.length === 0 && faresNamed(fare.subject, words).length > 0) return true;
  const prices = own.length > 0 ? own : priced(since.flatMap(({ mentions }) => mentions));
  return prices.length === 0 || prices.some(({ value }) => value === fare.value);
}
