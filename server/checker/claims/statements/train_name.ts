/** «№ 6602 — тоже „Иволга“», «это „Сапсан“»: a train's name that is said of another train. */
import { anyOf } from "../../../language/text/readers.ts";
import { isListed } from "../../binding/clause.ts";
import { dataOf, isOffer, type Subject } from "../../evidence/datum.ts";
import { hasCue } from "../../match/cues.ts";
import { type Mention, overlap } from "../../match/mention.ts";
import { type Court, finding, type Judge } from "../claim.ts";
import { discourseOf, type Said } from "../discourse/discourse.ts";
import { referentsOf } from "../discourse/referents.ts";
import { ADJECTIVE } from "../terms/reading/phrases.ts";
import { phraseIn } from "../terms/reading/terms_in.ts";
import { deniedBy } from "../verdicts.ts";

const IT_IS = anyOf("это, its, it is");
const CALLED = anyOf("это, тоже, также, выполняет, выполняется, отправляется, уходит, its, it is, also");
const SILENT: ReadonlySet<string> = new Set(["filler", "fare", "about", "value"]);
const BETWEEN = anyOf("в, от, за, at, поезд, электричка");

export const judgeTrainNames: Judge = function* (clauses, court) {
  for (const said of discourseOf(clauses, court)) {
    const { words, mentions } = said.sentence;
    for (
      const name of mentions.filter(({ kind, hint, first }) =>
        kind === "vehicle" && !hint && !words[first]!.label
      )
    ) {
      const trains = isPredicate(name, said) ? trainsMeant(name, said, court).filter(isOffer) : [];
      const isWrong = trains.length > 0 && !name.data.some(({ subject }) => trains.includes(subject));
      const own = trains.flatMap((train) => dataOf(train, "vehicle"));
      yield isWrong ? finding("name", words, name, deniedBy(own)) : undefined;
    }
  }
};

/** Its phrase says nothing else, but for an adjective in a list. */
function isPredicate(name: Mention, { sentence, block }: Said): boolean {
  const { words } = sentence;
  return words.at(-1)!.text !== "?" &&
    phraseIn(sentence, name).items.every(({ kind, first }) =>
      SILENT.has(kind) || CALLED(words, first) ||
      (kind === "word" && isListed(block) && ADJECTIVE.test(words[first]!.text))
    );
}

/** The train of the number or the time just before it, or else the one in hand. */
function trainsMeant(name: Mention, said: Said, court: Court): readonly Subject[] {
  const { words, mentions } = said.sentence;
  const phrase = phraseIn(said.sentence, name);
  const signs = mentions.filter(({ kind, bound, data }) =>
    (kind === "number" || kind === "time") && !bound && data.length > 0
  );
  const subjectsOf = ({ data }: Mention): Subject[] => data.map(({ subject }) => subject);
  if (signs.flatMap(subjectsOf).some((subject) => subjectsOf(name).includes(subject))) return [];
  const isSilent = (at: number): boolean =>
    words[at]!.kind !== "word" || words[at]!.label || BETWEEN(words, at) !== undefined ||
    mentions.some((other) => other.kind !== "vehicle" && overlap(other, { first: at, next: at + 1 }));
  const sign = signs.find(({ first, next }) =>
    first < name.first &&
    (IT_IS(words, phrase.first) ?? words.slice(next, phrase.first).every((_, at) => isSilent(next + at)))
  );
  if (signs.length > 0 || !hasCue(CALLED, words, phrase)) return sign ? subjectsOf(sign) : [];
  const rest = { ...said, shown: said.shown.filter((shown) => !overlap(shown, name)) };
  const { each, by } = referentsOf(
    rest,
    phrase,
    ({ domain }) => domain === "rail" || domain === "etrain",
    court,
  );
  return by === "context" ? each[0]!.subjects : [];
}
