import { anyOf } from "../../language/text/readers.ts";
import {
  areRivals,
  type Clause,
  fellowsOf,
  isListed,
  mentionsIn,
  ownReferences,
  shareSearch,
  subjectsIn,
} from "../binding/clause.ts";
import { tellingValues } from "../binding/single_out.ts";
import { dataOf, type Datum, heldBy, isOffer, ownersOf, type Subject } from "../evidence/datum.ts";
import { linkKey } from "../evidence/link_key.ts";
import { pieceOf, says, wordAt } from "../match/cues.ts";
import { dataIn, type Mention, ofKind, type ValueKind, within } from "../match/mention.ts";
import { type Court, eachValue, flagged, type Judge, type Verdict } from "./claim.ts";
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
    return HOME_PAGE.test(linkKey(link.text!)) ? undefined : flagged("not_found");
  }
  const owners = ownersOf(link.data);
  const named = offersBeside(link, clause);
  const isRival = (a: Subject, b: Subject): boolean =>
    named ? clause.block.form === "row" || areRivals(a, b) : a.domain === b.domain && shareSearch(a, b);
  const meant = (named ?? offersAbove(link, clause, court)).filter((subject) =>
    owners.some((owner) => isOffer(owner) && isRival(subject, owner))
  );
  if (meant.length > 0 && !meant.some((subject) => owners.includes(subject))) {
    const expected = named?.length === 1
      ? expectedOf(dataOf(named[0]!, "link").filter(isCheckout), court)
      : undefined;
    return flagged("other_offer", link.data, expected);
  }
  const movedOnTo = valuesMovedOnTo(link, clause, court);
  if (movedOnTo.length > 0) {
    const newer = heldBy(owners, "link").filter((other) =>
      isCheckout(other) && movedOnTo.some(({ slot }) => slot === other.slot)
    );
    return flagged(newer.length > 0 ? "wrong_role" : "other_offer", link.data, expectedOf(newer, court));
  }
  const made = link.data.flatMap(fareOf);
  if (made.length > 0 && !made.some((fare) => isDescribed(fare, link, clause, court))) {
    return flagged("wrong_role", made);
  }
  return { status: "confirmed", match: "exact", places: link.data };
});

function isCheckout({ pointers }: Datum): boolean {
  return pointers[0]!.endsWith("checkout_url");
}

/** The offer in its caption; or those of its row or item, or of the sentence that it is the only link of. */
function offersBeside(link: Mention, clause: Clause): Subject[] | undefined {
  const { sentence, block } = clause;
  const start = sentence.words.findLastIndex((word, at) =>
    at < link.first && (!word.marked || word.link || at < link.first - LONGEST_CAPTION)
  );
  const references = fellowsOf(clause).flatMap(ownReferences);
  const captioned = subjectsIn(within(references, { first: start + 1, next: link.first }));
  const narrowed = captioned.filter((subject) => clause.subjects.has(subject));
  if (captioned.length > 0) return narrowed.length > 0 ? narrowed : captioned;
  const isOnlyLink = ofKind(sentence.mentions, "link").length === 1;
  const item = isListed(block) && subjectsIn(block.clauses).length === 0 && block.parent?.form === "item"
    ? block.parent
    : block;
  const own = item.clauses.filter((other) =>
    other.tie !== "context" && (isListed(block) || other.sentence === sentence)
  );
  return isOnlyLink && subjectsIn(own).length > 0 ? subjectsIn(own) : undefined;
}

/**
 * The one link that an answer gives into a search is for an offer that its prose singles out, if it singles any out.
 * Several such links may be for the options of a list.
 */
function offersAbove(link: Mention, clause: Clause, { clauses }: Court): Subject[] {
  const owner = link.data[0]!.subject;
  const isQuoted = tellingValues(mentionsIn(clause.block.clauses))
    .some(({ data }) => data.some(({ subject }) => subject === owner));
  if (isQuoted) return [];
  const isOfSearch = (subject: Subject): boolean => shareSearch(subject, owner);
  const isRival = (other: Mention): boolean =>
    other.kind === "link" && other !== link && ownersOf(other.data).length === 1 &&
    isOfSearch(other.data[0]!.subject);
  const isOfOne = ({ subjects, references }: Clause): boolean =>
    [...subjects].filter(isOfSearch).length <= Math.max(1, references.length);
  const rows = clauses.filter(({ block, subjects }) => isListed(block) && [...subjects].some(isOfSearch));
  const singled = subjectsIn([
    ...clauses.filter((other) =>
      !isListed(other.block) && other.block.form !== "header" && other.tie !== "context" && isOfOne(other)
    ),
    ...rows.every(({ block }) => block === rows[0]!.block) ? rows : [],
  ]);
  if (clause.tie === "context") return [...clause.subjects, ...singled];
  return mentionsIn(clauses).some(isRival) ? [] : singled;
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
    clause.block.sentences.some((near) => says(near, CHOOSING))
  ) return true;
  const before = clauses.slice(0, clauses.indexOf(clause)).filter((other) => other.sentence !== sentence);
  const since = before.slice(
    before.findLastIndex(({ mentions }) => mentions.some(({ kind }) => kind === "link")) + 1,
  );
  const priced = (mentions: readonly Mention[]): Datum[] =>
    dataIn(mentions, "price").filter(({ subject }) => subject === fare.subject);
  const own = priced(sentence.mentions);
  const words = fareWordsIn(sentence.words, [pieceOf(sentence, link)]);
  if (own.length === 0 && isOtherFare(fare, words)) return false;
  if (own.length === 0 && faresNamed(fare.subject, words).length > 0) return true;
  const prices = own.length > 0 ? own : priced(mentionsIn(since));
  return prices.length === 0 || prices.some(({ value }) => value === fare.value);
}
