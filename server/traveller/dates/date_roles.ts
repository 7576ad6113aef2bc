import { phraseGroups, phraseSet } from "../../language/text/phrase_table.ts";
import type { Scopes } from "../scopes.ts";
import { type Utterance, wordSet } from "../utterance.ts";
import type { DateLink, DatePhrase, DateRole } from "./date_phrase.ts";
import { purposeOf } from "./date_purpose.ts";

export interface PlacedPhrase extends DatePhrase {
  readonly role?: DateRole;
  readonly link?: DateLink;
}

/** «Выезд» ends a hotel stay and starts a journey. */
const CUES = phraseGroups<DateRole | "leaving" | "both">({
  both: "туда и|/? обратно, туда - обратно, there and back, round trip, return ticket*|flight*|trip",
  start: "туда, заезд*|заезж*|заед*|заехать, засел*, въезд*, check|checking in, checkin, outbound, there",
  end: "обратн*, назад, верн~|вернуть*|вернусь|вернемся, возвра*, домой, высел*, съезж*|съед*|съехать, " +
    "check|checking out, checkout, back, return|returning, home",
  leaving: "выезд~|выезж*|выед*|выехать, отъезд*, уезж*|уед*|уехать, leave|leaving",
});
const OPENING = wordSet("с со from");
const CLOSING = wordSet("по до until till through thru");
const LINKS = phraseGroups<DateLink>({
  range: "-, - >, →, . ., . -, по, до, to|till|until|through|thru the?",
  or: "или|либо|or на|в|во|on|the?, /",
  and: "и|and|& на|в|on|the?, на",
});
const NIGHT_OF = phraseSet("ночь с|со");
const REACH = 8;

/** Says which dates begin a trip or a stay and which end it, and how neighbours are joined. */
export function placePhrases(
  utterance: Utterance,
  phrases: readonly DatePhrase[],
  scopes: Scopes,
): PlacedPhrase[] {
  const links = phrases.map((phrase, index) => linkBetween(utterance, phrases[index - 1], phrase));
  const placed: PlacedPhrase[] = [];
  phrases.forEach((phrase, index) => {
    const link = links[index];
    const cue = cueOf(utterance, phrase, phrases[index - 1], phrases[index + 1]);
    const { domain } = scopes.of(phrase);
    const followsArrival = (): boolean =>
      index > 0 && purposeOf(utterance, phrases[index - 1]!) !== "occasion";
    const leaves = cue === "leaving" && (domain === "hotel" || (domain === undefined && followsArrival()))
      ? "end"
      : undefined;
    const cued = cue === "leaving" ? leaves : cue === "both" ? undefined : cue;
    // «обратно после праздников, 10-го»
    const narrows = placed.at(-1)?.sense.is === "period" && phrase.first - placed.at(-1)!.next <= 2;
    const inherited = link === "or" || narrows ? placed.at(-1)?.role : undefined;
    const opens = links[index + 1] === "range" && cued !== "end" ? "start" : undefined;
    placed.push({ ...phrase, link, role: link === "range" ? "end" : opens ?? cued ?? inherited });
  });
  return placed;
}

function linkBetween(
  utterance: Utterance,
  previous: DatePhrase | undefined,
  phrase: DatePhrase,
): DateLink | undefined {
  if (!previous) return undefined;
  const link = utterance.at(LINKS, previous.next);
  if (link?.next !== phrase.first) return undefined;
  if (utterance.text(link.first) === "на") {
    // «с 5 на 6 мая» is one night; any other «на» joins nothing.
    return OPENING.has(utterance.text(previous.first - 1)) || utterance.before(NIGHT_OF, previous.first)
      ? "range"
      : undefined;
  }
  // «пятница - 15 мая» is one day said twice.
  const restates = (previous.sense.is === "weekday") !== (phrase.sense.is === "weekday") &&
    utterance.text(link.first) === "-";
  if (restates) return undefined;
  return link.value === "and" && ["между", "between"].includes(utterance.text(previous.first - 1))
    ? "range"
    : link.value;
}

function cueOf(
  utterance: Utterance,
  phrase: DatePhrase,
  previous: DatePhrase | undefined,
  following: DatePhrase | undefined,
): DateRole | "leaving" | "both" | undefined {
  if (phrase.sense.is === "offset" && phrase.sense.from === "end") return "end";
  const after = utterance.at(CUES, phrase.next);
  const leadsOn = after && following && following.first - after.next < REACH &&
    utterance.sameClause(after.first, following.first);
  if (after && !leadsOn && after.value !== "leaving" && after.value !== "both") return after.value;
  const cue = utterance.find(CUES, Math.max(previous?.next ?? 0, phrase.first - REACH), phrase.first).at(-1);
  const closesPrevious = cue?.first === previous?.next && cue &&
    !utterance.sameClause(cue.first, phrase.first);
  if (cue && !closesPrevious && utterance.sameSentence(cue.first, phrase.first)) return cue.value;
  const before = utterance.text(phrase.first - (utterance.text(phrase.first - 1) === "the" ? 2 : 1));
  return OPENING.has(before) ? "start" : CLOSING.has(before) ? "end" : undefined;
}
