import { daysBetween } from "../../language/calendar.ts";
import type { Message, Topic } from "../read_message.ts";
import { isQuestion } from "../relation.ts";
import type { StayMention } from "./read_stays.ts";
import type { DateMention } from "./resolve_dates.ts";

/**
 * The dates that stand after one more message. Its own replace the earlier ones of their role, unless it is about
 * something else: another place, the hotel after the journey, one more day to compare.
 */
export function updateDates(
  earlier: readonly DateMention[],
  message: Message,
  asked: ReadonlySet<Topic>,
): DateMention[] {
  const { standing, withdrawn } = message.dates;
  const said = standing.filter(({ weak }) => !weak);
  const answers = asked.has("start_date") || asked.has("end_date");
  const namesPlace = message.places.known.length + message.places.unknown.length > 0;
  const movedStart = said.find(({ role }) => role !== "end")?.dates[0];
  const replaces = message.relation === "corrects" || answers ||
    (message.relation === "plain" && !namesPlace);
  const roles = new Set(said.map(({ role }) => role === "end"));
  const refused = new Set(withdrawn.flatMap(({ dates }) => dates.slice(0, 1)));
  const namesDay = said.some(({ dates }) => dates.length > 0);

  const cancelsReturn = message.signals.has("one_way") && !namesPlace && !isQuestion(message.utterance);

  const kept = earlier.filter((old) => {
    if (refused.has(old.dates[0] ?? "")) return false;
    if (old.role === "end" && old.scope.domain !== "hotel" && cancelsReturn) return false;
    const sameRole = roles.has(old.role === "end");
    if (sameRole && namesDay && (old.fault || old.dates.length === 0)) return false;
    // A new start leaves an earlier end behind.
    if (
      replaces && old.role === "end" && movedStart !== undefined && old.dates.every((date) =>
        date <= movedStart
      ) && !answers
    ) return false;
    const elsewhere = message.scopes.domains.size > 0 && old.scope.domain !== undefined &&
      !message.scopes.domains.has(old.scope.domain);
    return !(replaces && sameRole && !elsewhere && refused.size === 0 && !isOneOfSeveral(old, earlier));
  });
  const moves = message.stays.length > 0 && replaces && !roles.has(true);
  return [
    ...kept.filter(({ role, scope }) => !(moves && role === "end" && scope.domain !== "transport")),
    ...standing,
  ];
}

/** «Давай с 20-го» may keep the length of the stay that it moves. */
export function keptStays(earlier: readonly DateMention[], { dates, stays }: Message): StayMention[] {
  const [from, to] = [earlier.at(-2)?.dates[0], earlier.at(-1)?.dates[0]];
  const moved = dates.standing.filter(({ weak, dates }) => !weak && dates.length > 0);
  if (!from || !to || from >= to || earlier.at(-1)!.role !== "end" || stays.length > 0) return [];
  if (moved.length === 0 || moved.some(({ role }) => role === "end")) return [];
  return [{ first: moved[0]!.first, next: moved[0]!.next, nights: [daysBetween(from, to)] }];
}

/** With two trips on the table, nothing says which of them a new date moves. */
function isOneOfSeveral(old: DateMention, earlier: readonly DateMention[]): boolean {
  const peers = earlier.filter(({ role, link, weak, dates }) =>
    (role === "end") === (old.role === "end") && link !== "or" && !weak && dates.length > 0
  );
  return new Set(peers.map(({ dates }) => dates[0])).size > 1;
}
