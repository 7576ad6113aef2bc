import { phraseSet } from "../../language/text/phrase_table.ts";
import { placeNamed } from "../../language/entities/known_place.ts";
import { readCount } from "../../language/entities/read_number.ts";
import { CUES } from "../asides/aside_words.ts";
import { isTellingVerb } from "../asides/is_telling_verb.ts";
import { NOT_PLACES, VERB_ENDING } from "../place_words.ts";
import { FEATURES } from "../read_features.ts";
import { DOMAIN_WORDS } from "../scopes.ts";
import type { Utterance } from "../utterance.ts";

/** What often stands beside the people of a request and is none of them. */
const NOT_PEOPLE = phraseSet(
  "здравствуй*|добрый|доброе|вечер|день|утро|спасибо|итак|короче|кстати|наверное|конечно|желательно, всем|все|оба|обе|никто|больше|это|вот|как|для|без|через|после|около, " +
    "чемодан*|багаж*|сумк*|рюкзак*|вещи|вещами|коробк*|коляск*|велосипед*|лыж*|гитар*, недорог*|подешевле|дешев*|поближе|рядом, " +
    "отдых~|отпуск~|работ~|учеб~|сна|командировк~|экскурси~|прогул*|документ*|ноутбук*, " +
    "hello|thanks|from|for|with|both|all|that|this|then|not, luggage|bag|bags|suitcase*|bike|bikes",
);
/** «лечение», «регистрация», «безопасность» */
const ABSTRACT = /^.{3,}(?:(?:ени|ани|аци)(?:е|я|и|ем|ей)|ост(?:ь|и|ью))$/;
const SHORTEST_NOUN = 3;

/** Whether a word that no table holds may name a person, by a trade, a kinship or a name. */
export function isUnreadNoun(utterance: Utterance, index: number): boolean {
  const word = utterance.text(index);
  if (!utterance.isWord(index) || !utterance.isFree(index) || word.length < SHORTEST_NOUN) return false;
  const cue = utterance.at(CUES, index)?.value;
  if (cue) return cue === "person" || cue === "outsider";
  // «с водителем» ends as «поедем» does.
  const isVerb = (VERB_ENDING.test(word) && !word.endsWith("ем")) || isTellingVerb(utterance, index);
  return !isVerb && !ABSTRACT.test(word) && !NOT_PLACES.has(word) && !placeNamed(word) &&
    !readCount(utterance.tokens, index) &&
    !(utterance.at(NOT_PEOPLE, index) ?? utterance.at(DOMAIN_WORDS, index) ?? utterance.at(FEATURES, index));
}
