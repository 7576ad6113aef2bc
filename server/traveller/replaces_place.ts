import { areNeighbours } from "../language/entities/known_place.ts";
import type { Message } from "./read_message.ts";
import type { PlaceMention } from "./read_places.ts";
import { prefers } from "./relation.ts";

/**
 * Whether a message puts another city for one end of the only route so far: «нет, лучше в Уфу».
 * `mentions` are those of that end, by message. With a word about a hotel or a way back, it may be another leg.
 */
export function replacesPlace(
  message: Message,
  earlier: readonly Message[],
  mentions: readonly (readonly PlaceMention[])[],
): boolean {
  const { utterance, relation, places, scopes, signals } = message;
  const [city, ...others] = places.known.filter(({ withdrawn }) => !withdrawn);
  if (!city?.direction || others.length > 0 || scopes.domains.has("hotel") || signals.has("return")) {
    return false;
  }
  if (relation !== "corrects" && !(relation === "plain" && prefers(utterance))) return false;
  const index = earlier.findLastIndex((_, at) => mentions[at]!.length > 0);
  const old = mentions[index]?.at(-1);
  if (!old?.place || areNeighbours(old.place.city, city.place!.city)) return false;
  const { known, arePaired } = earlier[index]!.places;
  const isSecond = known.some((other) => arePaired(other, old));
  const isFirst = known.some((other) => arePaired(old, other));
  return known.length <= 2 &&
    city.direction === (old.direction ?? (isSecond ? "to" : isFirst ? "from" : undefined));
}
