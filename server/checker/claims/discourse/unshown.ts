/** «Оба» or «все» of offers that the answer does not list. */
import type { Found } from "../../../language/text/pattern.ts";
import { anyOf } from "../../../language/text/readers.ts";
import { isListed } from "../../binding/clause.ts";
import type { Subject } from "../../evidence/datum.ts";
import { subjectsAt } from "../../evidence/evidence_index.ts";
import { cuesIn, hasCue } from "../../match/cues.ts";
import { termsIn } from "../terms/reading/terms_in.ts";
import { isSame, recalled, type Said, type Shown } from "./discourse.ts";
import { COUNT, type Pointer } from "./pointers.ts";
import { askedOffers, type Scene } from "./referent.ts";

const FOUND = anyOf("найденн*, в выдаче|подборке|поиске, found");
const COUNTED = anyOf("рейса|рейсов|поезда|поездов|автобуса|автобусов|отеля|отелей|варианта|вариантов");
const OF_THE_DAY = anyOf("на|в эту|этот дату|день, на этом? маршруте|направлении");
const OFFERS = anyOf(
  "рейсы|поезда|автобусы|электрички|отели|гостиницы, рейсов|поездов|автобусов|отелей, рейсах|поездах|автобусах|отелях",
);

/** The pair that the traveller asked about, or the rows of a search. Each is the subjects that it may be. */
export function unshownOffers(pointer: Pointer, scene: Scene): Subject[][] {
  const rows = new Set(scene.said.answer.map(({ block }) => block).filter(isListed));
  if (pointer.ofFares || rows.size === pointer.count) return [];
  const { court: { index }, wanted } = scene;
  if (pointer.count === 2) {
    const asked = askedOffers(scene.court).map((subjects) => subjects.filter(wanted));
    const pair = asked.length === 1 ? asked[0]!.map((subject) => [subject]) : asked;
    const areRivals = new Set(pair.map(([subject]) => subject?.domain)).size === 1 && pair[0]!.length > 0;
    return pair.length === 2 && areRivals && !scene.said.shown.some(({ named }) => named) ? pair : [];
  }
  const isOfSearch = pointer.count !== undefined || meansAllFound(pointer, scene);
  const [slot, other] = index.results.flatMap(({ search }, at) =>
    search && search.returned === (pointer.count ?? search.returned) ? [at] : []
  );
  return isOfSearch && other === undefined
    ? subjectsAt(index, slot).filter(wanted)
      .map((subject) => [subject])
    : [];
}

/** «Нашлось шесть рейсов. Все они…»: as many as were just counted, of its carrier or of a search. */
export function justCounted(pointer: Pointer, { said, court: { index }, wanted }: Scene): Subject[][] {
  const countsIn = ({ sentence: { words } }: Said, next = words.length): Found<string>[] =>
    cuesIn(COUNT, words, { first: 0, next }).filter(({ next }) =>
      hasCue(COUNTED, words, { first: next, next: next + 3 })
    );
  const before = countsIn(said, pointer.first).length > 0 ? said : said.answer[said.position - 1];
  if (pointer.kind !== "all" || pointer.ofFares || before?.block !== said.block) return [];
  const [count, other] = countsIn(before, before === said ? pointer.first : undefined);
  const goesOnToList = before !== said &&
    said.answer.slice(said.position).filter(({ shown }) => shown.length > 0).length > 1;
  if (!count || other || goesOnToList || Number(count.value) !== (pointer.count ?? Number(count.value))) {
    return [];
  }
  const named = before.shown.filter(({ named }) => named).map(({ namesakes }) => namesakes);
  const found = index.results.flatMap(({ search }, slot) => search ? [subjectsAt(index, slot)] : []);
  const [offers = [], rival] = (named.length > 0 ? named : found).filter(({ length }) =>
    length === Number(count.value)
  );
  return rival ? [] : offers.filter(wanted).map((subject) => [subject]);
}

/** «Все рейсы „Победы“», where one search holds them all. */
export function ofCarrier(
  { namesakes, first }: Shown,
  pointer: Pointer | undefined,
  { said }: Scene,
): Subject[][] {
  const isOfAll = pointer?.kind === "all" && !pointer.count && first - pointer.next <= 3 &&
    OFFERS(said.sentence.words, pointer.next);
  const searches = new Set(namesakes.flatMap(({ offers }) => offers).map(({ slot }) => slot));
  const isShown = recalled(said).some(({ shown }) =>
    shown.some((one) => isSame(one, { subjects: namesakes }))
  );
  return isOfAll && searches.size === 1 && !isShown ? namesakes.map((subject) => [subject]) : [];
}

/** It says so, or it opens the chat's first answer to a request that sets no condition. */
function meansAllFound({ next }: Pointer, { said, court }: Scene): boolean {
  const { words } = said.sentence;
  if (hasCue(FOUND, words, { first: next, next: next + 3 })) return true;
  if (!OFFERS(words, next)) return false;
  if (OF_THE_DAY(words, next + 1)) return true;
  return recalled(said).every(({ shown }) => shown.length === 0) &&
    court.turns.flat().every((asked) =>
      termsIn(asked).length === 0 && asked.mentions.every(({ kind }) => kind === "date" || kind === "city")
    );
}
