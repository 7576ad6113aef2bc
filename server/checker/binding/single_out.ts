import { anyOf } from "../../language/text/readers.ts";
import type { Words } from "../answer/words.ts";
import { dataOf, isOffer, isRoundTrip, ownersOf, type Subject } from "../evidence/datum.ts";
import { isLimit, type Mention, ofKind } from "../match/mention.ts";

/** How much a value tells of whose it is. Many offers share a station or a date, so those only break ties. */
const WEIGHTS: Readonly<Record<string, number>> = {
  time: 3,
  price: 2,
  duration: 1.5,
  rating: 1.5,
  reviews: 1.5,
  distance: 1,
  station: 0.2,
  date: 0.1,
};
const LISTING = anyOf("и, или, либо, and, or");

export interface Singled {
  readonly subjects: readonly Subject[];
  /** The telling values that they hold. */
  readonly held: readonly Mention[];
}

export function tellingValues(mentions: readonly Mention[]): Mention[] {
  return mentions.filter(({ kind, bound, ranged, approximate }) =>
    (WEIGHTS[kind] ?? 0) >= 1 && !ranged && !approximate && !isLimit({ bound })
  );
}

/** The offers that hold most of the values, out of `among` or out of all. */
export function singleOut(mentions: readonly Mention[], among?: readonly Subject[]): Singled {
  const telling = tellingValues(mentions);
  const allowed = among && new Set(among);
  const scores = new Map<Subject, number>();
  for (const mention of [...telling, ...mentions.filter(({ kind }) => WEIGHTS[kind]! < 1)]) {
    const { kind, data } = mention;
    // Of two values that disagree, the first names the offer and the second is said of it.
    const weight = WEIGHTS[kind]! + (mention === telling[0] ? 0.01 : 0);
    for (const subject of ownersOf(data)) {
      if (isOffer(subject) && (allowed?.has(subject) ?? true)) {
        scores.set(subject, (scores.get(subject) ?? 0) + weight);
      }
    }
  }
  const top = [...scores.values()].reduce((a, b) => Math.max(a, b), 0);
  const subjects = [...scores].flatMap(([subject, score]) => score === top ? [subject] : []);
  return {
    subjects,
    held: telling.filter(({ data }) => data.some(({ subject }) => subject === subjects[0])),
  };
}

/** «В 10:00 и 18:10», or more times than one offer has: the values are of several offers. */
export function listsOffers(
  words: Words,
  mentions: readonly Mention[],
  { subjects, held }: Singled,
): boolean {
  const [best] = subjects;
  const telling = tellingValues(mentions);
  const times = ofKind(telling, "time");
  const mostTimes = best && isRoundTrip(best) ? dataOf(best, "time").length : 2;
  if (times.length > mostTimes && times.some((time) => !held.includes(time))) return true;
  return telling.some((one, at) => {
    const next = telling[at + 1];
    if (next?.kind !== one.kind || (held.includes(one) && held.includes(next))) return false;
    const gap = words.slice(one.next, next.first);
    return gap.some((_, place) => LISTING(gap, place)) || (gap[0]?.text === "," && gap.length <= 2);
  });
}
