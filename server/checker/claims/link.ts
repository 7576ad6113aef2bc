import { anyOf } from "../../language/text/readers.ts";
import { areRivals, type Clause, shareSearch } from "../binding/clause.ts";
import { dataOf, type Datum, isOffer, type Subject } from "../evidence/datum.ts";
import { linkKey } from "../evidence/link_key.ts";
import { hasCue, pieceOf, wholeOf, wordAt } from "../match/cues.ts";
import { type Mention, type ValueKind, within } from "../match/mention.ts";
import { type Court, eachValue, type Judge, type Verdict } from "./claim.ts";
import { fareWordsIn, isOtherFare } from "./fare_words.ts";
import { expectedOf } from "./hold_against.ts";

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
  const { meant, isSure } = offersMeant(link, clause);
  const isRival = (subject: Subject): boolean =>
    [...owners].some((owner) => isOffer(owner) && (isSure ? areRivals : shareSearch)(subject, owner));
  const isElsewhere = !isSure &&
    court.clauses.some(({ tie, subjects, block }) =>
      tie === "named" && block !== clause.block.previous && block.form !== "item" &&
      [...owners].some((owner) => subjects.has(owner))
    );
  if (meant.some(isRival) && !meant.some((subject) => owners.has(subject)) && !isElsewhere) {
    const expected = isSure && meant.length === 1
      ? expectedOf(dataOf(meant[0]!, "link").filter(isCheckout), court)
      : undefined;
    return { status: "unavailable", reason: "other_offer", places: link.data, expected };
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

/** The offer in its caption, or those of its sentence, item or row. Failing that, those that the text before it is about. */
function offersMeant(link: Mention, clause: Clause): { meant: Subject[]; isSure: boolean } {
  const { sentence, block } = clause;
  const own = block.clauses.filter((other) =>
    other.sentence === sentence && other.tie !== "none" && other.tie !== "context"
  );
  const start = sentence.words.findLastIndex((word, at) =>
    at < link.first && (!word.marked || word.link || at < link.first - LONGEST_CAPTION)
  );
  const captioned = within(own.flatMap(({ references }) => references), {
    first: start + 1,
    next: link.first,
  });
  const all = (
    clauses: readonly Clause[],
  ): Subject[] => [...new Set(clauses.flatMap(({ subjects }) => [...subjects]))];
  if (captioned.length > 0) {
    const named = captioned.flatMap(({ subjects }) => subjects);
    const narrowed = named.filter((subject) => clause.subjects.has(subject));
    return { meant: narrowed.length > 0 ? narrowed : named, isSure: true };
  }
  if (own.length > 0) {
    return {
      meant: all(own),
      isSure: block.form === "row" || block.form === "item" || own.length === 1 && isOnlyLink(clause),
    };
  }
  if (!isOnlyLink(clause)) return { meant: [], isSure: false };
  const above = block.clauses.some(({ tie }) => tie === "named")
    ? block
    : block.parent?.form === "item"
    ? block.parent
    : block.previous;
  const isLast = above?.form === "paragraph" || above?.form === "line" || above === block ||
    above === block.parent;
  return { meant: isLast ? all(above?.clauses ?? []) : [...clause.subjects], isSure: false };
}

function isOnlyLink({ sentence }: Clause): boolean {
  return sentence.mentions.filter(({ kind }) => kind === "link").length === 1;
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
    hasCue(CHOOSING, sentence.words, wholeOf(sentence)) ||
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
  if (own.length === 0 && isOtherFare(fare, fareWordsIn(sentence.words, [pieceOf(sentence, link)]))) {
    return false;
  }
  const prices = own.length > 0 ? own : priced(since.flatMap(({ mentions }) => mentions));
  return prices.length === 0 || prices.some(({ value }) => value === fare.value);
}
