import type { TokenSpan } from "../language/text/find_name.ts";
import { phraseSet, type PhraseTable } from "../language/text/phrase_table.ts";
import type { Utterance } from "./utterance.ts";

/** Earlier trips, and what other people do or say. */
const STORY = phraseSet(
  "ездил*|летал*|ехал|ехала|ехали|отдыхал*|жил|жила|жили|брал|брала|брали|останавливал*|платил*, изначально, " +
    "прошл~ раз|год~|лет~|зим~, советовал*|посоветовал*|рассказ*|говорил*|говорят|предлагал*|хвалил*, " +
    "коллега|друг|подруга|брат|сестра|сосед|соседка|знакомый|знакомая летит|едет|берет|летает|ездит|живет, " +
    "originally|initially, used to, at first, last time|year|summer|winter, " +
    "stayed|flew|took|recommended|suggested, colleague|friend|brother|sister is|flies|takes",
);
/** A plan in the past tense is abandoned only when a contrast follows. */
const FORMER_PLAN = phraseSet(
  "хотел*|думал*|собирал*|планировал*|рассчитывал*|был|была|было|были, was|were, planned|thought|wanted",
);
const CONTRAST = phraseSet("но|однако|теперь, в итоге, but|however|now");
const FROM_NOW_ON = phraseSet("теперь только, с тех пор, now only, ever since");
/** «Хотел бы» and «чтобы был» are wishes, and «понравилось» asks for the same again. */
const NOT_BACKGROUND = phraseSet("бы|б|чтоб|чтобы|если|понравил*, так же, также, would|if|again");
const FOR_THEM = phraseSet("найди*|подбери*|посмотри*|купи* ему|ей|им");
const SEQUENCE = phraseSet("потом|затем|далее|оттуда, then");
const ALTERNATIVE = phraseSet("можно, или|либо|тоже|также, or|also|too");
const CLAUSE_REACH = 10;

/** Whether the clause around a mention tells a story and asks for nothing. */
export function isBackground(utterance: Utterance, span: TokenSpan): boolean {
  const isFollowedBy = (table: PhraseTable<true>): boolean =>
    utterance.has(table, span.next, span.next + CLAUSE_REACH);
  const isAbandoned = isFollowedBy(FROM_NOW_ON) ||
    (utterance.near(FORMER_PLAN, span, CLAUSE_REACH).length > 0 && isFollowedBy(CONTRAST));
  const isTold = isAbandoned || utterance.near(STORY, span, CLAUSE_REACH).length > 0;
  if (
    !isTold || isFollowedBy(FOR_THEM) ||
    utterance.near(NOT_BACKGROUND, span, CLAUSE_REACH).length > 0
  ) return false;
  return !isFollowedBy(SEQUENCE);
}

/**
 * The mentions that only a story holds, while the request proper has one of the same sort: the «втроём» of
 * «собирались втроём, но едем вдвоём». With no such rival, a story may be all that there is to go by.
 */
export function outdone<T extends TokenSpan>(
  utterance: Utterance,
  mentions: readonly T[],
  sortOf: (mention: T) => unknown = () => undefined,
): ReadonlySet<T> {
  if (mentions.length < 2) return new Set();
  const told = new Set(mentions.filter((mention) => isBackground(utterance, mention)));
  if (told.size === 0) return told;
  const rivals = mentions.filter((mention) =>
    !told.has(mention) && utterance.near(ALTERNATIVE, mention, CLAUSE_REACH).length === 0
  );
  const sorts = new Set(rivals.map(sortOf));
  return new Set([...told].filter((mention) => sorts.has(sortOf(mention))));
}
