/** «Стоят одинаково», «время в пути то же»: that several offers do not differ. */
import { anyOf, oneOf } from "../../../language/text/readers.ts";
import { dataOf, type Datum } from "../../evidence/datum.ts";
import { cuesIn, hasCue, wholeOf } from "../../match/cues.ts";
import { type Court, finding, type Judge } from "../claim.ts";
import { discourseOf, type Said } from "../discourse/discourse.ts";
import type { Referent } from "../discourse/referent.ts";
import { referentsOf } from "../discourse/referents.ts";
import { phraseIn } from "../terms/reading/terms_in.ts";

const SAME = oneOf({
  price:
    "по цене разницы|различий нет, разницы в цене нет, по цене _? не отличаются|различаются, стоят _? _? одинаково, цен~ _? _? одинаков*|совпада*, " +
    "по цене _? одинаков*|равны, cost the same",
  duration:
    "врем~ в пути|дороге|полете _? _? одинаков*|совпада*, по времени _? _? разницы нет, идут|едут|летят _? одинаково, take the same time",
  rating: "рейтинг~|оценк~ _? _? одинаков*|совпада*",
  stars: "звезд* _? _? одинаков*|поровну",
});
const ROUGHLY = anyOf(
  "почти, примерно, практически, приблизительно, около, особ*, не одинаков*|совпада*, not the same, almost, about, roughly",
);
/** People call values the same that differ by this share. */
const SLACK = { price: 0.03, duration: 0.03, rating: 0.01, stars: 0 } as const;

export const judgeSameness: Judge = function* (clauses, court) {
  for (const said of discourseOf(clauses, court)) {
    const { sentence } = said;
    const [same] = cuesIn(SAME, sentence.words, wholeOf(sentence));
    const phrase = same && phraseIn(sentence, same);
    if (!phrase || phrase.idle || hasCue(ROUGHLY, sentence.words, phrase)) {
      continue;
    }
    const held = offersMeant(said, court).map(({ subjects }) =>
      subjects.flatMap((one) => dataOf(one, same.value))
    );
    const isNear = (a: Datum, b: Datum): boolean =>
      Math.abs(a.value - b.value) <= a.value * SLACK[same.value];
    const differ = held.length > 1 && held.every(({ length }) => length > 0) &&
      !held[0]!.some((value) => held.every((own) => own.some((other) => isNear(value, other))));
    yield differ
      ? finding("comparison", sentence.words, same, {
        status: "unavailable",
        reason: "contradicted",
        places: held.map(([one]) => one!),
      })
      : undefined;
  }
};

/** Those that its sentence, or the one before in its paragraph, calls «оба» or «все». */
function offersMeant(said: Said, court: Court): readonly Referent[] {
  const before = said.answer[said.position - 1];
  const near = before?.block === said.block && said.shown.length === 0 ? [said, before] : [said];
  return near.map((one) => referentsOf(one, wholeOf(one.sentence), () => true, court))
    .find(({ by, pointer }) => by === "all" && !pointer?.ofFares)?.each ?? [];
}
