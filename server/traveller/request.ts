import type { StayMention } from "./dates/read_stays.ts";
import type { DateMention } from "./dates/resolve_dates.ts";
import { keptStays, updateDates } from "./dates/update_dates.ts";
import type { Party } from "./party/party.ts";
import { updateParties } from "./party/update_parties.ts";
import type { FeatureKind, FeatureMention } from "./feature.ts";
import { type Message, readMessage, type Topic } from "./read_message.ts";
import type { PriceMention } from "./read_prices.ts";
import type { RatingMention } from "./read_ratings.ts";
import type { Signal } from "./read_signals.ts";
import type { StarsMention } from "./read_stars.ts";
import type { VehicleMention } from "./read_vehicles.ts";
import { updateDelegated } from "./update_delegated.ts";
import { updatePrices } from "./update_prices.ts";

/** What the traveller wants after all their messages. A later one overrides an earlier one where they disagree. */
export interface Request {
  readonly messages: readonly Message[];
  /** How the request stood each time that the traveller turned to another trip, the latest last. */
  readonly earlierTrips: readonly Request[];
  /** The last messages, which are about the present trip. */
  readonly ownMessages: number;
  readonly signals: ReadonlySet<Signal>;
  readonly dates: readonly DateMention[];
  readonly slackDays: number;
  readonly stays: readonly StayMention[];
  /** Usually one; more when the journey and the hotel are for different people. The latest is last. */
  readonly parties: readonly Party[];
  readonly prices: readonly PriceMention[];
  readonly stars: readonly StarsMention[];
  readonly ratings: readonly RatingMention[];
  readonly vehicles: readonly VehicleMention[];
  readonly features: readonly FeatureMention[];
  readonly looseNumbers: readonly number[];
  /** Questions of ours that the traveller answered with «да» or «любой», which leaves the value to the agent. */
  readonly delegated: ReadonlySet<Topic>;
}

export const EMPTY_REQUEST: Request = {
  messages: [],
  earlierTrips: [],
  ownMessages: 0,
  signals: new Set(),
  dates: [],
  slackDays: 0,
  stays: [],
  parties: [],
  prices: [],
  stars: [],
  ratings: [],
  vehicles: [],
  features: [],
  looseNumbers: [],
  delegated: new Set(),
};

/** Of each kind only the latest are kept, so that a long conversation costs no more than a short one. */
const MOST_MENTIONS = 256;
const MOST_MESSAGES = 64;
const MOST_TRIPS = 8;

/** Naming one of these replaces the one named before. Amenities add up. */
const SINGLE_CHOICE: ReadonlySet<FeatureKind> = new Set(["seat", "cabin", "carrier", "route"]);

export function extendRequest(
  earlier: Request,
  text: string,
  todays: readonly string[],
  questions: ReadonlySet<Topic>,
): Request {
  const asked = aboutTheWayBack(earlier, questions);
  const last = earlier.messages.at(-1);
  const lastDates = last?.dates.standing ?? [];
  const message = readMessage(text, {
    todays,
    asked,
    earlierDates: earlier.dates,
    earlierDomain: last?.scopes.last,
    followsEnd: lastDates.length > 0 && lastDates.every(({ role }) => role === "end"),
  });
  const startsAnew = message.signals.has("new_trip") && earlier.messages.length > 0 &&
    message.places.known.length + message.places.unknown.length > 0;
  const request = startsAnew ? setAside(earlier) : earlier;
  const filters = message.signals.has("no_filters") ? EMPTY_REQUEST : request;
  const adds = message.relation === "adds";
  const replace = <T>(earlier: readonly T[], said: readonly T[]): readonly T[] =>
    said.length === 0 ? earlier : latest(adds ? [...earlier, ...said] : said);
  const dates = latest(updateDates(request.dates, message, asked));
  const movesEnd = message.dates.standing.some(({ role }) => role === "end") && !adds &&
    message.places.known.length === 0;
  return {
    messages: [...request.messages, message].slice(-MOST_MESSAGES),
    earlierTrips: request.earlierTrips,
    ownMessages: Math.min(request.ownMessages + 1, MOST_MESSAGES),
    signals: updateSignals(request.signals, message, asked),
    dates,
    slackDays: message.slackDays || request.slackDays,
    stays: replace(movesEnd ? [] : request.stays, [...message.stays, ...keptStays(request.dates, message)]),
    parties: updateParties(request.parties, message, asked),
    prices: latest(updatePrices(filters.prices, message)),
    stars: replace(filters.stars, message.stars),
    ratings: replace(filters.ratings, message.ratings),
    vehicles: latest([
      ...message.relation === "corrects" && message.vehicles.length > 0 ? [] : filters.vehicles,
      ...message.vehicles,
    ]),
    features: latest([
      ...filters.features.filter((earlier) => outlives(earlier, message)),
      ...message.features,
    ]),
    looseNumbers: latest([...request.looseNumbers, ...message.looseNumbers]),
    delegated: updateDelegated(request.delegated, message, asked),
  };
}

/** Another trip inherits no dates, party or filters. The messages stay, since it may start from the same city. */
function setAside(request: Request): Request {
  const earlierTrips = [...request.earlierTrips, { ...request, earlierTrips: [] }].slice(-MOST_TRIPS);
  return { ...EMPTY_REQUEST, messages: request.messages, earlierTrips };
}

/** The way back is a search of its own, so a question about its day is filed under the day of departure. */
function aboutTheWayBack(
  { signals, dates, messages }: Request,
  asked: ReadonlySet<Topic>,
): ReadonlySet<Topic> {
  const hasOnlyWayOut = dates.length > 0 &&
    dates.every((date) => date.role !== "end" && !date.fault && date.dates.length > 0);
  const isReturn = asked.has("start_date") && hasOnlyWayOut && signals.has("return") &&
    messages.at(-1)?.scopes.last !== "hotel";
  return isReturn ? new Set([...asked].map((topic) => topic === "start_date" ? "end_date" : topic)) : asked;
}

function latest<T>(mentions: readonly T[]): readonly T[] {
  return mentions.slice(-MOST_MENTIONS);
}

function outlives(earlier: FeatureMention, { features, relation }: Message): boolean {
  return !features.some(({ kind, name, stance }) => {
    if (kind !== earlier.kind || stance === "unclear" || stance === "told") return false;
    if (name === earlier.name || name === "*" || kind === "route") return true;
    const replaces = SINGLE_CHOICE.has(kind)
      ? relation !== "adds"
      : relation === "corrects" && kind !== "amenity";
    return replaces && stance === "wanted" && earlier.stance === "wanted";
  });
}

function updateSignals(
  earlier: ReadonlySet<Signal>,
  message: Message,
  asked: ReadonlySet<Topic>,
): ReadonlySet<Signal> {
  const signals = new Set([...earlier, ...message.signals]);
  if (message.signals.has("return") && !message.signals.has("one_way")) signals.delete("one_way");
  if (!message.signals.has("flexible") && message.dates.standing.some(({ dates }) => dates.length > 0)) {
    signals.delete("flexible");
  }
  // Whatever the reply is, «не знаю» included, asking again would not help.
  if (asked.has("event_end")) signals.add("event_end");
  return signals;
}
