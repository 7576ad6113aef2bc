/** The lists that a sentence stands after, in or above. */
import { anyOf } from "../../../language/text/readers.ts";
import { isListed } from "../../binding/clause.ts";
import { recalled, type Said } from "./discourse.ts";

const FOR_EXAMPLE = anyOf("например, к примеру, for example");
const LONGEST_CAPTION = 10;
const SENTENCES_AHEAD = 12;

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
    ...here.length === 0
      ? [following, restOfBlock(said), ...said.shown.length === 0 ? before.slice(0, 2) : []]
      : [],
  ];
}

/** «Предложу три, все с одного вокзала» opens a paragraph that goes on to name them. */
function restOfBlock({ answer, position, block }: Said): Said[] {
  const rest = answer.slice(position + 1, position + SENTENCES_AHEAD).filter((other) =>
    other.block === block
  );
  return rest[0] && FOR_EXAMPLE(rest[0].sentence.words, 0) ? [] : rest;
}

export function runAfter({ answer, position, block }: Said): readonly Said[] {
  const next = answer.slice(position + 1, position + SENTENCES_AHEAD).find((other) =>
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
  if (!next || next === block || isBareLink(answer[position + 1]!)) return false;
  if (isListed(block)) return next.parent === block;
  const last = sentence.words.at(-1)!.text;
  return block.form === "heading" || last === ":" ||
    (!".!?".includes(last) && (isListed(next) || next.form === "header"));
}

function isBareLink({ sentence: { words, mentions } }: Said): boolean {
  return mentions.some(({ kind, first, next }) => kind === "link" && first === 0 && next === words.length);
}

/** In «Возвратные тарифы. Три рейса:» the first sentence is of the list too. */
export function isInTitle(said: Said): boolean {
  const next = said.answer[said.position + 1];
  return isTitle(said) ||
    (next?.block === said.block && said.position === 0 && next.shown.length === 0 && isTitle(next) &&
      said.sentence.words.length <= LONGEST_CAPTION);
}
