import type { TokenSpan } from "../../language/text/find_name.ts";
import { phraseSet } from "../../language/text/phrase_table.ts";
import { type Utterance, wordSet } from "../utterance.ts";
import { type Relative, RELATIVES } from "./party_words.ts";

export interface RelativeMention extends TokenSpan {
  readonly relative: Relative;
  /** The same for every mention of one person. */
  readonly person: string;
  /** `with` the speaker; booked `for` by a speaker who may stay at home; only named; or not coming. */
  readonly part: "with" | "for" | "maybe" | "stays";
}

export const ADJECTIVES = wordSet(
  "мой моя мои моей моим моими моего моих своей своим своими наш наша наши нашим нашей нашими его ее их всей " +
    "маленьким маленькой маленькими маленький маленькая младшим младшей старшим старшей пожилой пожилым пожилыми " +
    "лучшей лучшим еще my our a an the his her their little small young elderly best old",
);
const WITH = wordSet("с со и плюс + & with and plus беру берем возьму возьмем taking bringing");
const FOR = wordSet("для for");
const AWAY = wordSet(
  "к ко у от без навестить проведать увидеть повидать встретить visit visiting see meet without no to",
);
const OCCASIONS = phraseSet(
  "свадьб~, юбиле~, рождения, др, похорон*, выпускн*, " +
    "встреч~|встретиться|увидеться|повидаться|знакомить*|познакомить*|попрощаться|проститься с|со",
);
/** «для семей с детьми» describes the hotel. */
const KIND_OF_PLACE = phraseSet("для семей|отдыха|гостей|пар, families");
const STAYS = phraseSet(
  "не едет|едут|поедет|поедут|летит|летят|полетит|полетят|сможет|смогут|берем|беру, остает*|остают*|останет*|останут*|оставля*|оставим, " +
    "дома, живет|живут, в лагере, у бабушки|дедушки|бабушек, встретит|встретят, stay|stays|staying home|at, isnt|arent|cant|wont come|coming",
);
const COMES = phraseSet(
  "и я, and i|me|myself, тоже, едет|едут|поедет|поедут|летит|летят|полетит|присоедин*, с нами, со мной, coming|joins|joining, is|are|will be? coming|joining|join|come",
);
/** «внук, которому 15, остаётся дома» */
const APPOSITION = phraseSet("котор*|ему|ей, who");
const LONGEST_APPOSITION = 8;
const SPEAKER = wordSet("я мне меня мы me i myself");

/** The people whom a message names, each with whether they travel. Counted ones («двое детей») are read elsewhere. */
export function readRelatives(utterance: Utterance): RelativeMention[] {
  let previous: RelativeMention | undefined;
  return utterance.scan((first) => {
    const match = utterance.at(RELATIVES, first);
    if (!match || /^(?:семь|семи|тест|другой|другого|любимый)$/.test(utterance.text(first))) return undefined;
    const [relative, person] = match.value;
    previous = { first, next: match.next, relative, person, part: partOf(utterance, match, previous) };
    return previous;
  });
}

function partOf(
  utterance: Utterance,
  { first, next }: TokenSpan,
  previous?: RelativeMention,
): RelativeMention["part"] {
  let at = utterance.skip(ADJECTIVES, first - 1, -1);
  // «с пятилетним сыном», "with my 5-year-old son"
  while (at > first - 9 && at >= 0 && !utterance.isFree(at) && at >= (previous?.next ?? 0)) at--;
  at = utterance.skip(ADJECTIVES, at, -1);
  const cue = utterance.text(at);
  const predicate = afterApposition(utterance, next);
  if (AWAY.has(cue) || utterance.before(OCCASIONS, at + 1) || utterance.at(STAYS, predicate)) return "stays";
  if (utterance.before(KIND_OF_PLACE, at)) return "stays";
  const listed = previous !== undefined && at <= previous.next && (WITH.has(cue) || cue === ",");
  if (listed && previous.part !== "maybe" && cue !== "с") {
    return previous.part === "stays" && cue === "," ? "maybe" : previous.part;
  }
  // «сын жены», «подруга мамы»
  if (previous?.next === first) {
    return previous.part === "with" && !/[ыиа]$/.test(utterance.text(first)) ? "with" : "maybe";
  }
  if (
    WITH.has(cue) || utterance.before(COMES, at + 1) || utterance.at(COMES, next) ||
    SPEAKER.has(utterance.text(cue === "," ? at - 1 : at))
  ) {
    return "with";
  }
  return FOR.has(cue) ? "for" : "maybe";
}

function afterApposition(utterance: Utterance, index: number): number {
  if (utterance.text(index) !== "," || !utterance.at(APPOSITION, index + 1)) return index;
  const length = utterance.tokens.slice(index + 1, index + LONGEST_APPOSITION).findIndex(({ text }) =>
    text === ","
  );
  return length < 0 ? index : index + length + 2;
}

export function distinct(relatives: readonly RelativeMention[]): number {
  return new Set(relatives.map(({ person }) => person)).size;
}
