/** The fares that the conversation gave before a sentence, or that its question named. */
import { anyOf } from "../../../../language/text/readers.ts";
import type { EvidenceIndex } from "../../../evidence/evidence_index.ts";
import { hasCue, says } from "../../../match/cues.ts";
import { recalled, type Said } from "../../discourse/discourse.ts";
import type { Referent } from "../../discourse/referent.ts";
import type { TermMention } from "../reading/read_terms.ts";
import type { Choice } from "./choice.ts";
import { faresIn, type Pin, pinsIn } from "./pins.ts";
import { salesIn } from "./stance.ts";

const TURNING = anyOf("нет, но, зато, однако, друг~, остальн*, no, but, other");
const THIS_ONE = anyOf("ваш~, этом, этого, этому, выбранн~, your, this");

/** A rate stays in hand from one answer to the next; a room, only where the words point back at it. */
export function pinsInHand(
  { term, phrase }: TermMention,
  said: Said,
  referent: Referent,
  pinsOf: (one: Said) => Pin[],
): readonly Pin[] {
  const isRemembered = term.ofRate || hasCue(THIS_ONE, said.sentence.words, phrase);
  const described = (referent.run ?? lastDescribed(said, referent, pinsOf)).filter((one) =>
    isAbout(one, referent) && (isRemembered || one.answer === said.answer)
  );
  return surest(faresIn(described.flatMap(pinsOf)));
}

/** An opening paragraph that names no fare of its own is about the one fare or class that the question named. */
export function asAsked(choice: Choice, said: Said, asked: readonly Pin[], index: EvidenceIndex): Choice {
  if (asked.length !== 1 || said.block !== said.answer[0]!.block) return choice;
  const all = salesIn([asked[0]!.sales[0]!.subject]);
  const isMovedOn = said.answer.slice(0, said.position + 1).some((one) =>
    says(one.sentence, TURNING) ||
    pinsIn(one, all, index).some(({ sales }) => !sales.some((sale) => asked[0]!.sales.includes(sale)))
  );
  const sales = choice.sales.filter((sale) => asked[0]!.sales.includes(sale));
  return isMovedOn || sales.length === 0 ? choice : { ...choice, sales };
}

/** Where prices were given, «купе» and «нижние» only led up to them. */
function surest(pins: readonly Pin[]): readonly Pin[] {
  const sure = pins.filter(({ priced, kind }) => priced || kind === "name");
  return sure.length > 0 ? sure : pins;
}

/** The list, or else the line, in which the conversation last gave any of the offer's fares. */
function lastDescribed(said: Said, referent: Referent, pinsOf: (one: Said) => Pin[]): readonly Said[] {
  const earlier = recalled(said).filter((one) => isAbout(one, referent));
  const last = earlier.find((one) =>
    faresIn(pinsOf(one)).some(({ priced, kind }) => priced || kind !== "room")
  );
  const isItem = last?.block.form === "item" || last?.block.form === "row";
  return earlier.filter(({ block }) =>
    block === last?.block ||
    (isItem && last.block !== said.block && block.parent === last.block.parent &&
      block.form === last.block.form)
  ).reverse();
}

/** A sentence that shows only other offers may still have a word such as «купе» or «Максимум». */
function isAbout({ shown, clauses }: Said, { subjects }: Referent): boolean {
  const own = [...shown.flatMap((one) => one.subjects), ...clauses.flatMap((clause) => [...clause.subjects])];
  return own.length === 0 || own.some((subject) => subjects.includes(subject));
}
