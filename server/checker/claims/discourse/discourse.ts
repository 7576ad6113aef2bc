/** The offers that an answer has shown, in order and in the lists that it shows them in. */
import { anyOf, readBefore } from "../../../language/text/readers.ts";
import { type BoundBlock, type Clause, isListed, type Reference } from "../../binding/clause.ts";
import { isSetAgainst } from "../../binding/split_clauses.ts";
import { COMPARATIVE } from "../../binding/turning_away.ts";
import { isOffer, type Subject } from "../../evidence/datum.ts";
import type { Sentence, Span } from "../../match/mention.ts";
import type { Court } from "../claim.ts";
import { ADJECTIVE } from "../terms/reading/phrases.ts";
import { termsIn } from "../terms/reading/terms_in.ts";

/** One offer where a sentence names it or gives its values. */
export interface Shown extends Span {
  /** More than one where the words fit several, as one train on two days does. */
  readonly subjects: readonly Subject[];
  /** All that its name alone could mean. */
  readonly namesakes: readonly Subject[];
  readonly named: boolean;
  /** It is only compared with: «дешевле „Сапсана“», «как у S7». */
  readonly compared: boolean;
  readonly said: Said;
}

/** A sentence in its place in the conversation. */
export interface Said {
  readonly sentence: Sentence;
  readonly block: BoundBlock;
  readonly clauses: readonly Clause[];
  readonly shown: readonly Shown[];
  /** The sentences of its answer, among which it is at `position`. */
  readonly answer: readonly Said[];
  readonly position: number;
  /** Its list or table, or the lines of prose that show offers one after another. Empty outside those. */
  readonly run: readonly Said[];
  readonly previousAnswer?: readonly Said[];
}

const COMPARED_WITH = anyOf(
  "сколько и?, что|как и, same as, чем у|в|на|с?, уступает только|лишь?, превосходит, опережает, обгоняет, как у|в|на?, против, вместо, кроме, в отличие от, по сравнению с, после, до, than the?, unlike, all but, except, instead of, against, versus, vs",
);
const KIND_BEFORE_NAME = anyOf('«, ", поезд~, рейс~, отел~, автобус~, №');
const WHEREAS = anyOf("тогда как у|в|на? «?");

const HOW_MUCH = anyOf("еще, чуть, немного, заметно");
/** "Aeroflot also flies from…" turns to its other flights. */
const ALSO = anyOf("also, также|еще летает|ходит, » также|еще летает|ходит");
const OF = anyOf("в, у, на");
const OF_ALL = anyOf("всего, всех, выходит, будет");
/** How far back a sentence looks, so that a long answer costs no more for each of its sentences. */
const MOST_RECALLED = 80;

const read = new WeakMap<readonly Clause[], readonly Said[]>();

export function discourseOf(clauses: readonly Clause[], { earlier }: Court): readonly Said[] {
  return [...earlier, clauses].reduce<readonly Said[]>((previous, answer) => {
    const known = read.get(answer) ?? saidIn(answer, previous);
    read.set(answer, known);
    return known;
  }, []);
}

/** The sentences before this one, nearest first, on into the answers before. */
export function recalled(said: Said): Said[] {
  const found: Said[] = [];
  let [answer, end]: [readonly Said[] | undefined, number] = [said.answer, said.position];
  while (answer?.length && found.length < MOST_RECALLED) {
    found.push(...answer.slice(Math.max(0, end - MOST_RECALLED), end).reverse());
    answer = answer[0]!.previousAnswer;
    end = answer?.length ?? 0;
  }
  return found;
}

export function isSame(a: Pick<Shown, "subjects">, b: Pick<Shown, "subjects">): boolean {
  return a.subjects.some((subject) => b.subjects.includes(subject));
}

/** Each offer once, where it was first shown. */
export function offersIn(saids: readonly Said[]): Shown[] {
  const offers: Shown[] = [];
  for (const shown of saids.slice(0, MOST_RECALLED).flatMap((said) => said.shown)) {
    if (!(shown.compared && isListed(shown.said.block)) && !offers.some((other) => isSame(other, shown))) {
      offers.push(shown);
    }
  }
  return offers;
}

function saidIn(clauses: readonly Clause[], previousAnswer: readonly Said[]): Said[] {
  const answer: Said[] = [];
  let run: Said[] = [];
  for (const [block, inBlock] of Map.groupBy(clauses, (clause) => clause.block)) {
    const saids = [...Map.groupBy(inBlock, (clause) => clause.sentence)].map(([sentence, own]) => {
      const said = {
        sentence,
        block,
        clauses: own,
        shown: [] as Shown[],
        answer,
        position: answer.length,
        run: [] as Said[],
        previousAnswer,
      };
      said.shown = own.flatMap((clause, at) => shownIn(clause, own.slice(0, at), said));
      answer.push(said);
      return said;
    });
    if (!goesOn(run, saids)) run = [];
    if (run.length === 0 && !saids.some(({ shown }) => shown.length > 0)) continue;
    run.push(...saids);
    for (const said of saids) said.run = run;
  }
  return answer;
}

/** A list goes on while its items do; prose, while each line brings a new offer or only a link. */
function goesOn(run: readonly Said[], saids: readonly Said[]): boolean {
  const [opening, { block, sentence }] = [run[0], saids[0]!];
  if (!opening) return false;
  if (isListed(block)) {
    return isListed(opening.block) || opening.block.form === "header" ||
      block.parent === run.at(-1)!.block && opening.block.form === "heading";
  }
  const [first] = saids.flatMap(({ shown }) => shown);
  if (!first) return sentence.words.length <= 3 && sentence.mentions.some(({ kind }) => kind === "link");
  const isNew = (shown: Shown): boolean =>
    !recalled(shown.said).some((other) =>
      other.answer === opening.answer && other.shown.some((one) => isSame(one, shown))
    );
  return !isListed(opening.block) && isNew(first) && offersIn(run).slice(0, 1).every(isNew);
}

function shownIn(clause: Clause, before: readonly Clause[], said: Said): Shown[] {
  const { first, next, tie, references } = clause;
  if (tie === "values") {
    const subjects = [...clause.subjects];
    // «9,15 против 9,09» does not leave the offer that it began with.
    const compared = (before.length > 0 && COMPARED_WITH(clause.sentence.words, first) !== undefined) ||
      !clause.mentions.some(({ kind }) => kind === "time" || kind === "price");
    return [{ first, next, subjects, namesakes: subjects, named: false, compared, said }];
  }
  const own = tie === "named"
    ? references.filter((one) => !before.some((other) => other.references.includes(one)))
    : [];
  return own.flatMap((reference) => {
    const namesakes = described(reference.subjects.filter(isOffer), reference, clause.sentence);
    const subjects = ALSO(clause.sentence.words, reference.next)
      ? namesakes
      : narrowed(namesakes, clause, said);
    const compared = clause.sentence.words[reference.first]!.label || isCompared(clause.sentence, reference);
    return subjects.length > 0
      ? [{ first: reference.first, next: reference.next, subjects, namesakes, named: true, compared, said }]
      : [];
  });
}

/** «Утренняя „Цапля“» is one of the carrier's buses. */
function described(subjects: readonly Subject[], { first }: Span, sentence: Sentence): readonly Subject[] {
  const term = subjects.length > 1
    ? termsIn(sentence).find(({ term, word }) => term.picks && word.next <= first && word.next >= first - 1)
      ?.term
    : undefined;
  const fitting = subjects.filter(({ offers }) =>
    offers.some(({ offer }) => term?.says?.(offer, undefined)?.holds !== false)
  );
  return fitting.length > 0 ? fitting : subjects;
}

/** «S7» is the flight that the clause's values fit, or else the one that was last shown, if nothing newer was found. */
function narrowed(namesakes: readonly Subject[], clause: Clause, said: Said): readonly Subject[] {
  const keep = (from: readonly Subject[], test: (subject: Subject) => boolean): readonly Subject[] =>
    from.some(test) ? from.filter(test) : from;
  const holding = (kind: string) => (subject: Subject): boolean =>
    clause.mentions.some((mention) =>
      mention.kind === kind && mention.data.some((datum) => datum.subject === subject)
    );
  const timed = keep(keep(namesakes, holding("price")), holding("time"));
  const priced = keep(timed, (subject) => clause.subjects.has(subject));
  if (priced.length < 2 || priced.length < namesakes.length) return priced;
  const earlier = recalled(said).flatMap(({ shown }) => shown).filter((shown) =>
    isSame(shown, { subjects: priced })
  );
  const here = earlier.filter((shown) => shown.said.answer === earlier[0]!.said.answer);
  const known = keep(priced, (subject) => here.some(({ subjects }) => subjects.includes(subject)));
  return here[0]?.said.answer === said.answer || newest(known) === newest(priced) ? known : priced;
}

function newest(subjects: readonly Subject[]): number {
  return subjects.flatMap(({ offers }) => offers).reduce((last, { slot }) => Math.max(last, slot), -1);
}

function isCompared(sentence: Sentence, reference: Reference): boolean {
  const [{ words }, { first }] = [sentence, reference];
  if (readBefore(WHEREAS, words, first)) return false;
  // «8 000 ₽ против 5 760 ₽ у „Шатра“».
  if (isSetAgainst(sentence, reference)) return true;
  let start = first;
  while (readBefore(KIND_BEFORE_NAME, words, start, 1)) start--;
  // «Ещё дешевле 160В: от 2 275 ₽» goes on to give the winner's price.
  const opensWith = words.slice(0, start).every((_, at) =>
    (at === start - 1 ? COMPARATIVE : HOW_MUCH)(words, at)
  );
  const isPriced = sentence.mentions.some(({ kind, data }) =>
    kind === "price" && data.some(({ subject }) => reference.subjects.includes(subject))
  );
  if (opensWith && isPriced) return false;
  // «Дешевле стандарта в „Шатре“».
  const isOwner = OF(words, start - 1) && words[start - 2]?.kind === "word" &&
    COMPARATIVE(words, start - 3) && !OF_ALL(words, start - 2);
  const isDescribed = ADJECTIVE.test(words[start - 1]?.text ?? "") && COMPARATIVE(words, start - 2) &&
    !OF_ALL(words, start - 1);
  return Boolean(isOwner || isDescribed) ||
    [COMPARATIVE, COMPARED_WITH].some((cue) => [first, start].some((at) => readBefore(cue, words, at, 3)));
}
