import { placeNamed } from "../../../language/entities/known_place.ts";
import { findName } from "../../../language/text/find_name.ts";
import { anyOf } from "../../../language/text/readers.ts";
import { textAt } from "../../../language/text/tokenize.ts";
import { cuesIn } from "../../match/cues.ts";
import type { SearchPlace } from "../../../tutu/parse_search.ts";
import { dataOf, type Subject } from "../../evidence/datum.ts";
import { nameKey, nameWords } from "../../evidence/name_key.ts";
import type { Sentence, Span } from "../../match/mention.ts";
import { type Court, finding, type Judge } from "../claim.ts";
import { wasSaid } from "../hold_against.ts";
import { discourseOf } from "../discourse/discourse.ts";

const NOT_TO = anyOf("не в|во|до|из сам~?, not to|in|into|from");

/**
 * Tutu may answer for another city than the one meant. An answer that shows such offers, names the city that was
 * meant and never the one that was searched, presents the offers under the wrong city.
 */
export const judgeCities: Judge = function* (clauses, court) {
  const saids = discourseOf(clauses, court);
  const sentences = saids.map(({ sentence }) => sentence);
  const shown = [...new Set(saids.flatMap((said) => said.shown).flatMap(({ subjects }) => subjects))];
  const ends = court.index.results.flatMap(({ search }, slot) =>
    search ? [search.from, search.to].map((end) => ({ ...end, slot })) : []
  );
  const [inAnswer, inRequest] = [citiesIn(sentences), citiesIn(court.turns.flat())];
  const judged = new Set<string>();
  for (const end of ends) {
    const { asked, name, slot } = end;
    const used = shown.filter(({ offers }) => offers.some((offer) => offer.slot === slot));
    if (!asked || !name || inAnswer.has(name.value) || used.length === 0 || judged.has(asked)) continue;
    judged.add(asked);
    if (sentences.some((sentence) => isWarnedOf(asked, sentence))) continue;
    // One result may mix cities: its trains go where they were asked to, and its flights elsewhere.
    const wasReplaced = ends.every((other) => other.asked !== asked || isAnotherCity(other)) &&
      !used.every((subject) => serves(subject, asked));
    const expected = { text: name.value, places: [{ slot, pointers: [name.pointer] }] };
    for (const sentence of wasReplaced || !inRequest.has(name.value) ? sentences : []) {
      const [span] = wasReplaced ? spellingsOf(asked, sentence) : namesakes(asked, sentence, court);
      yield span &&
        finding("name", sentence.words, span, { status: "unavailable", reason: "other_city", expected });
    }
  }
};

/** «Рейс летит не в Новгород». */
function isWarnedOf(asked: string, { words }: Sentence): boolean {
  return cuesIn(NOT_TO, words, { first: 0, next: words.length }).some(({ next }) =>
    keysOf(asked).includes(nameKey(textAt(words, next)))
  );
}

function keysOf(name: string): string[] {
  return nameWords(name).map(nameKey);
}

function citiesIn(sentences: readonly Sentence[]): Set<string | undefined> {
  const cities = sentences.flatMap(({ mentions }) => mentions.filter(({ kind }) => kind === "city"));
  return new Set(cities.flatMap(({ data }) => data.map(({ text }) => text)));
}

function isAnotherCity({ asked = "", name }: SearchPlace): boolean {
  const searched = name?.value ?? asked;
  if (searched === asked) return false;
  const [meant, taken] = [placeNamed(asked), placeNamed(searched)];
  if (meant && taken) return meant.city !== taken.city;
  return !keysOf(asked).some((key) => keysOf(searched).includes(key)) && !/^[A-Z]{3}$/.test(asked);
}

function serves(subject: Subject, city: string): boolean {
  const meant = keysOf(placeNamed(city)?.name ?? city);
  const stops = [...dataOf(subject, "city"), ...dataOf(subject, "station")];
  return stops.some(({ text }) => meant.every((key) => keysOf(text!).includes(key)));
}

function spellingsOf(asked: string, { words, mentions }: Sentence): Span[] {
  const keys = keysOf(placeNamed(asked)?.name ?? asked).join(" ");
  return [
    ...findName(words, asked),
    ...mentions.filter(({ kind, text }) => kind === "city" && text === keys),
  ];
}

/** The traveller said «Ростов Великий», the call said «Ростов», and Tutu took the one on the Don. */
function namesakes(asked: string, { mentions }: Sentence, court: Court): Span[] {
  return mentions.filter((city) =>
    city.kind === "city" && city.data.length === 0 && wasSaid(city, court) &&
    keysOf(asked).every((key) => city.text!.split(" ").includes(key))
  );
}
