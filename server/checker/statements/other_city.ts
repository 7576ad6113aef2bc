import { findName } from "../../language/text/find_name.ts";
import { placeNamed } from "../../language/entities/known_place.ts";
import type { SearchPlace } from "../../tutu/parse_search.ts";
import { dataOf, isOffer, type Subject } from "../evidence/datum.ts";
import { nameKey, nameWords } from "../evidence/name_key.ts";
import type { Court } from "../judge/court.ts";
import { type Finding, finding, type Place } from "../judge/finding.ts";
import type { Span } from "../mentions/parts.ts";
import type { Sentence } from "../mentions/read_sentence.ts";
import { travellerSaid } from "../traveller.ts";

/**
 * Tutu may answer for another city than the one meant. An answer that uses such offers, names the city that was
 * meant and never the one that was searched, presents the offers under the wrong city.
 */
export function judgeCities(
  sentences: readonly Sentence[],
  used: readonly Place[],
  court: Court,
): Finding[] {
  const ends = court.index.results.flatMap(({ search }, slot) =>
    search ? [search.from, search.to].map((end) => ({ end, slot })) : []
  );
  const inAnswer = citiesIn(sentences);
  const inRequest = citiesIn(court.traveller.turns.flat());
  const findings = new Map<number, Finding>();
  for (const { end, slot } of ends) {
    const { asked, name } = end;
    if (!asked || !name || inAnswer.has(name.value)) continue;
    const subjects = used.flatMap((place) => place.slot === slot && place.subject ? [place.subject] : []);
    if (subjects.length === 0) continue;
    // One result may mix cities: its trains go where they were asked to, and its flights elsewhere.
    const wasReplaced = isAnotherCity(end) && !subjects.every((subject) => serves(subject, asked)) &&
      !ends.some((other) => other.end.asked === asked && !isAnotherCity(other.end));
    const expected = { text: name.value, places: [{ slot, pointers: [name.pointer] }] };
    for (const sentence of sentences) {
      const spans = wasReplaced
        ? spellingsOf(asked, sentence)
        : inRequest.has(name.value)
        ? []
        : namesakes(asked, sentence, court);
      for (const span of spans) {
        const found = finding("name", sentence.words, span, {
          status: "unavailable",
          reason: "other_city",
          expected,
        });
        findings.set(found.start, found);
      }
    }
  }
  return [...findings.values()];
}

function keysOf(name: string): string[] {
  return nameWords(name).map(nameKey);
}

function citiesIn(sentences: readonly Sentence[]): Set<string | undefined> {
  const cities = sentences.flatMap(({ mentions }) => mentions.filter(({ kind }) => kind === "city"));
  return new Set(cities.flatMap(({ data }) => data!.map(({ text }) => text)));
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
  // A summary of the whole search says nothing about any one offer.
  if (!isOffer(subject)) return subject.domain === undefined;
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
function namesakes(asked: string, { mentions }: Sentence, { traveller }: Court): Span[] {
  return mentions.filter((city) =>
    city.kind === "city" && city.data!.length === 0 && travellerSaid(traveller, city) &&
    keysOf(asked).every((key) => city.text!.split(" ").includes(key))
  );
}
