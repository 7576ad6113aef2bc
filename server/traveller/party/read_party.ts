import { phraseSet } from "../../language/text/phrase_table.ts";
import { isBackground } from "../background.ts";
import { isCorrected } from "../corrections.ts";
import { type Utterance, wordSet } from "../utterance.ts";
import { withGrownChildren } from "./grown_children.ts";
import { otherChildCounts } from "./other_child_counts.ts";
import { type Adults, readAdults } from "./read_adults.ts";
import { ADULT_AGE, type AgeMention, hasOwner, readAges } from "./read_ages.ts";
import { type Children, readChildren } from "./read_children.ts";
import { type CountMention, readCounts } from "./read_counts.ts";
import { distinct, readRelatives, type RelativeMention } from "./read_relatives.ts";

/** Who travels, as one message puts it. */
export interface PartyWords extends Adults {
  readonly children?: Children;
  /** Somebody has dropped out. */
  readonly shrinks: boolean;
  /** Somebody has joined. */
  readonly grows: boolean;
}

const GROWN_UPS = wordSet("adult pair several");
const YEARS = wordSet("лет год года месяцев месяца years months");
const AGE_HINTS = phraseSet(
  "года|г рождения, г . р, гр, родил*, первоклас*|второклас*|третьеклас*|пятиклас*, born",
);
const BIRTHDAY = phraseSet(
  "скоро|почти|исполнит*|исполняет*|стукнет, на руках, будет только, almost|nearly|turns|turning",
);
const DROPS_OUT = phraseSet(
  "не смож*|смог*|едет|едут|поедет|поедут|летит|летят|полетит, остает*|остают*|останет*|останут*|оставил*|оставля*|оставим, живет|живут у, staying|stays home|with|behind, not coming, cant|cannot|wont make|come, drop* out, отказал*|отвалил*|слил*, минус один|одна, one less|fewer",
);
const COMES_ALONG = phraseSet(
  "присоедин*|напросил*|увязал*, с нами, со мной, тоже едет|едут|поедет|поедут|летит|летят|полетит|решил*|хочет, плюс один|одна, " +
    "join|joins|joining, tag* along, coming too|along|with",
);
const BRINGS = phraseSet(
  "из взрослых, с|со _? _? ребенком|детьми|сыном|дочкой|дочерью|внуком|внучкой|внуками|малышом, with my? _? kid*|child*|son*|daughter*",
);
const REMAIN = phraseSet("остал*|остаемся|только|теперь, в итоге, just|only|now");
const REMAIN_REACH = 5;
const NO_CHILDREN = phraseSet(
  "без детей|ребенка, детей нет, все взрослые, no kids|children, without the? kids|children",
);

export function readParty(utterance: Utterance, expectsAges: boolean): PartyWords | undefined {
  const aged = readAges(utterance, expectsAges);
  const counted = withGrownChildren(utterance, readCounts(utterance), aged);
  const named = readRelatives(utterance);
  const grows = utterance.has(COMES_ALONG);
  const counts = counted.filter((count) =>
    !isOutdated(utterance, count, named) && (grows || !isHearsay(utterance, count))
  );
  const namesChild = expectsAges || counts.some(({ noun }) => noun === "child" || noun === "infant") ||
    named.some(({ relative }) => !GROWN_UPS.has(relative));
  // «8 лет никуда не ездили»
  const isSpan = ({ first, next }: AgeMention): boolean =>
    utterance.isWord(next) && YEARS.has(utterance.text(next - 1)) && !hasOwner(utterance, first);
  const allAges = aged.filter((age) => namesChild || !isSpan(age)).flatMap(({ ages }) => ages);
  const lastCount = counts.findLast(({ noun }) => noun === "adult" || noun === "person");
  // «с женой... хотя нет, один»
  const relatives = named.filter((relative) =>
    relative.part !== "stays" &&
    !(lastCount && relative.first < lastCount.first && isCorrected(utterance, relative, lastCount))
  );
  const offspring = distinct(relatives.filter(({ relative }) => relative === "offspring"));
  const grownUp = Math.min(offspring, allAges.filter((age) => age >= ADULT_AGE).length);
  const ages = allAges.filter((age) => age < ADULT_AGE);
  const children = utterance.has(NO_CHILDREN)
    ? { count: 0, ages: [], infants: 0, sure: true }
    : readChildren(counts, relatives, ages, grownUp, expectsAges);
  const words = {
    ...readAdults(utterance, counts, relatives, grownUp, children),
    children: children &&
      {
        ...children,
        otherCounts: otherChildCounts(utterance, children, counts, relatives, aged),
        hinted: utterance.has(AGE_HINTS),
        nearBirthday: utterance.has(BIRTHDAY),
      },
  };
  const shrinks = utterance.has(DROPS_OUT) ||
    named.some(({ part, next }) => part === "stays" && /^(?:не|ост|is|ca|wo)/.test(utterance.text(next)));
  const isEmpty = words.adults.length + words.totals.length + words.plausible.length === 0 && !children &&
    !shrinks && !grows;
  if (isEmpty) return undefined;
  // Which of those named stays behind is more than we can tell.
  return {
    ...words,
    shrinks,
    grows,
    children: (shrinks || goesAlone(utterance, counts, named)) && words.children
      ? { ...words.children, sure: false }
      : words.children,
  };
}

/** «Собирались впятером, но остались мы с сестрой»: those who still go are named, and not counted. */
function isOutdated(utterance: Utterance, count: CountMention, named: readonly RelativeMention[]): boolean {
  return isBackground(utterance, count) &&
    named.some(({ first, next, relative, part }) =>
      first > count.next && relative === "adult" && part === "with" && !utterance.isWord(next) &&
      utterance.has(REMAIN, Math.max(count.next, first - REMAIN_REACH), first)
    );
}

/** «Трое друзей рассказали…» are those who tell, and «ездили с тремя друзьями» may go again. */
function isHearsay(utterance: Utterance, count: CountMention): boolean {
  return count.noun === "companion" && !utterance.isWord(count.first - 1) && isBackground(utterance, count);
}

/** «Сыну 9, он в школе, так что я одна»: the children come up before a party of one, and nothing brings them along. */
function goesAlone(
  utterance: Utterance,
  counts: readonly CountMention[],
  named: readonly RelativeMention[],
): boolean {
  const last = counts.at(-1);
  return last?.noun === "person" && last.counts[0] === 1 &&
    named.every(({ first, part }) => first < last.first && part !== "with") && !utterance.has(BRINGS);
}
