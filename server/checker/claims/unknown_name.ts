/** Words that are written as an offer's name, and that no result holds. */
import { grammar, rule } from "../../language/text/grammar.ts";
import type { Reader } from "../../language/text/pattern.ts";
import { anyOf, findAll, oneOf, readBefore } from "../../language/text/readers.ts";
import { textAt } from "../../language/text/tokenize.ts";
import type { Words } from "../answer/words.ts";
import { type Clause, isListed, ownReferences } from "../binding/clause.ts";
import { heldBy } from "../evidence/datum.ts";
import type { EvidenceIndex } from "../evidence/evidence_index.ts";
import { nameKey, nameWords } from "../evidence/name_key.ts";
import { LINKING_WORDS, LODGING_WORDS } from "../evidence/name_words.ts";
import { readResult } from "../evidence/read_result.ts";
import { isTitled, wordAt } from "../match/cues.ts";
import { type Mention, overlap, type Span, spanOf } from "../match/mention.ts";
import { isDenied, isProposal } from "../match/mood.ts";
import { type Court, type Finding, finding, flagged } from "./claim.ts";
import { expectedOf } from "./hold_against.ts";

const NOUN = oneOf({
  hotel:
    "отель|отеле|отеля|отелем, гостиница|гостиницу|гостинице|гостиницы, хостел~, апартамент~, гостев* дом~, hotel, hostel",
  carrier:
    "перевозчик~ -|:?, авиакомпани~ -|:?, автобус|автобусе|автобусом, operated by, carrier|airline is?",
  vehicle: "поезд|поезде|поездом, электричка|электричке, экспресс",
  station:
    "аэропорт~, вылет|вылетает из, прилет|прилетает|садится|приземляется в, уходит|отправляется|отходит с|со, приходит|прибывает на",
});
const NAME_TITLE = anyOf("отел~, гостиниц~, жилье, перевозчик~, авиакомпани~, hotel, carrier, airline");
const OTHER_NOUN = anyOf(
  "тариф~, номер~, класс~, категори~, метро, станци~, м ., парк~, музе~, театр~, ресторан~, кафе, кнопк~, пометк~, раздел~, вариант~, fare, room",
);
const TERMINAL = anyOf("терминал~, terminal");
const POLITE = anyOf("вы, вам, вас, вами, ваш*");
const CYRILLIC = /\p{Script=Cyrillic}/u;
const LONGEST = 6;

const CAPITALS: Reader<true> = (tokens, first) => {
  const goesOn = ({ capital, label, marked }: ReturnType<typeof wordAt>): boolean =>
    capital === true && !label && marked === wordAt(tokens, first).marked;
  let next = first;
  while (next - first < LONGEST && goesOn(wordAt(tokens, next))) next++;
  return next > first && !POLITE(tokens, first) ? { value: true, first, next } : undefined;
};
const QUOTED: Reader<Span> = grammar([rule({
  name: "name in quotes",
  pattern: ['«|"|“|„ _ ... »|"|”|“', '«|"|“|„ _ - _ ... »|"|”|“'],
  yields: (_, { tokens, first, next }) =>
    wordAt(tokens, first + 1).capital === false ? undefined : { first: first + 1, next: next - 1 },
  examples: { "отель «Золотая Орда» рядом": { first: 2, next: 4 } },
})]);

const keysHeld = new WeakMap<EvidenceIndex, ReadonlySet<string>>();

export function* judgeUnknownNames(clauses: readonly Clause[], court: Court): Iterable<Finding | undefined> {
  for (const clause of clauses) {
    const { words, mentions } = clause.sentence;
    const quoted = findAll(QUOTED, words, clause.first, clause.next).map(({ value }) => value);
    const bare = findAll(CAPITALS, words, clause.first, clause.next).map(spanOf).filter((span) =>
      !quoted.some((other) => overlap(span, other)) && !isTerminal(span, words)
    );
    for (const span of [...quoted, ...bare]) {
      const inside = mentions.filter((mention) => overlap(span, mention));
      // «Медовая Чаша» for «Медовая Пиала».
      const isMarked = quoted.includes(span) ||
        (inside[0]?.first === span.first && words[span.next - 1]!.marked);
      const isGarbled = isMarked && inside.length === 1 && inside[0]!.kind === "hotel" &&
        inside[0]!.next - inside[0]!.first < span.next - span.first && !mayBeTranslated(inside[0]!, words);
      const isName = isGarbled ||
        (inside.length === 0 && standsForOffer(span, quoted.includes(span), clause));
      if (words[span.first]!.label || !isName || isKnown(span, clause, court)) continue;
      const names = clause.tie === "values" ? heldBy(clause.subjects, "hotel") : [];
      yield finding("name", words, span, flagged("not_found", [], expectedOf(names, court)));
    }
    yield;
  }
}

/** «Вылетает из D», «из Терминала B». */
function isTerminal({ first, next }: Span, words: Words): boolean {
  return words.slice(first, next).every(({ text }, at) => text.length === 1 || TERMINAL(words, first + at));
}

/** "Valo Business" for «Вало Бизнес». */
function mayBeTranslated({ first, data }: Mention, words: Words): boolean {
  return !CYRILLIC.test(words[first]!.text) && data.some(({ text }) => CYRILLIC.test(text!));
}

/** After a noun or under a header that calls for a name, right after a train's number, or with a real offer's values. */
function standsForOffer(span: Span, isQuoted: boolean, clause: Clause): boolean {
  const { sentence, tie } = clause;
  const { words } = sentence;
  const start = span.first - Number(isQuoted);
  if (isDenied(sentence, span) || readBefore(OTHER_NOUN, words, start, 2)) return false;
  const noun = readBefore(NOUN, words, start, 3)?.value;
  const isRoute = ["-", "→"].includes(textAt(words, span.next)) && words[span.next + 1]?.capital === true;
  if (noun) return isQuoted ? !isProposal(sentence) || tie !== "none" : noun !== "vehicle" && !isRoute;
  if (
    isQuoted &&
    ownReferences(clause).some(({ next, anchors }) => next === start && anchors.at(-1)!.letters?.length === 1)
  ) return true;
  const hasNoName = tie === "values" &&
    [...clause.subjects].every(({ domain }) => domain === "hotel" || domain === "bus" || domain === "avia");
  return hasNoName && (isQuoted || opensItem(start, clause));
}

/** It stands where the item before has its name, or under a header for names. */
function opensItem(start: number, { sentence, block }: Clause): boolean {
  const firstWord = (words?: Words): number | undefined =>
    words?.findIndex(({ kind, label }) => kind !== "mark" && !label);
  const { previous, sentences: [opening], form } = block;
  const isAsBefore = previous?.form === form &&
    previous.clauses[0]?.references[0]?.first === firstWord(previous.sentences[0]?.words);
  return isListed(block) && sentence === opening && firstWord(sentence.words) === start &&
    (isAsBefore || isTitled(NAME_TITLE, sentence.words, start));
}

/** A word of it stands somewhere in a result, as a room's or a fare's name does, or the traveller used it. */
function isKnown({ first, next }: Span, { sentence }: Clause, { index, turns }: Court): boolean {
  const held = keysHeld.get(index) ??
    new Set(
      index.results.flatMap((result) => [...readResult(result).strings].flatMap(nameWords)).map(nameKey),
    );
  keysHeld.set(index, held);
  const said = new Set(turns.flat().flatMap(({ words }) => words.map(({ text }) => nameKey(text))));
  return sentence.words.slice(first, next).filter(({ kind }) => kind === "word").map(({ text }) =>
    nameKey(text)
  )
    .every((key) => held.has(key) || said.has(key) || LINKING_WORDS.has(key) || LODGING_WORDS.has(key));
}
