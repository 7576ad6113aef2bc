/** «Выше всего гости оценивают чистоту»: one rated side of a hotel against its others. */
import { anyOf, oneOf } from "../../../language/text/readers.ts";
import { tokenize } from "../../../language/text/tokenize.ts";
import { wordKey } from "../../../language/text/word_key.ts";
import type { Subject } from "../../evidence/datum.ts";
import { cuesIn, hasCue, wholeOf } from "../../match/cues.ts";
import { isDenied } from "../../match/mood.ts";
import { finding, type Judge, type Verdict } from "../claim.ts";
import { discourseOf } from "../discourse/discourse.ts";
import { referentsOf } from "../discourse/referents.ts";
import { phraseIn } from "../terms/reading/terms_in.ts";
import { confirmedBy, contradictedBy, oneOfThem } from "../verdicts.ts";

const EXTREME = oneOf({
  best: "выше|лучше|больше всего, сам~ высок~ балл~|оценк~, высш~|наивысш~ балл~|оценк~",
  worst: "ниже|хуже всего, сам~ низк~ балл~|оценк~, сам~ слаб~ мест~",
});
const RATING = anyOf("оцен*, балл~, ценят, хвалят, слаб~");

export const judgeAspects: Judge = function* (clauses, court) {
  for (const said of discourseOf(clauses, court)) {
    const { sentence } = said;
    const [extreme] = cuesIn(EXTREME, sentence.words, wholeOf(sentence));
    const phrase = extreme && phraseIn(sentence, extreme);
    if (!phrase || phrase.idle || isDenied(sentence, extreme) || !hasCue(RATING, sentence.words, phrase)) {
      continue;
    }
    const keys = new Set(sentence.words.slice(phrase.first, phrase.next).map(({ text }) => wordKey(text)));
    const { each } = referentsOf(said, phrase, ({ domain }) => domain === "hotel", court);
    const hotels = each.length === 1 ? each[0]!.subjects : [];
    const verdict = hotels.length === 1
      ? oneOfThem(judgeHotel(hotels[0]!, keys, extreme.value === "best" ? 1 : -1))
      : undefined;
    yield verdict && finding("superlative", sentence.words, extreme, verdict);
  }
};

/** One of the aspects that the words name must lead. */
function judgeHotel({ offers }: Subject, keys: ReadonlySet<string>, sign: 1 | -1): Verdict[] {
  return offers.flatMap(({ slot, offer }) => {
    const aspects = offer.ratings.flatMap(({ topic, score }) =>
      topic && score ? { ...score, topic, slot } : []
    )
      .sort((a, b) => sign * (b.value - a.value));
    return aspects.filter(({ topic }) => tokenize(topic).some(({ text }) => keys.has(wordKey(text))))
      .map((named) =>
        named.value === aspects[0]!.value ? confirmedBy([named]) : contradictedBy([named, aspects[0]!])
      );
  });
}
