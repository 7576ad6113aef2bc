import type { StayMention } from "./dates/read_stays.ts";
import type { DateMention } from "./dates/resolve_dates.ts";
import { keptStays, updateDates } from "./dates/update_dates.ts";
import { type Party, updateParty } from "./party/party.ts";
import type { FeatureKind, FeatureMention } from "./feature.ts";
import type { RatingMention, StarsMention } from "./read_grades.ts";
import { type Message, readMessage, type Topic } from "./read_message.ts";
import type { PriceMention } from "./read_prices.ts";
import type { Signal } from "./read_signals.ts";
import type { VehicleMention } from "./read_vehicles.ts";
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
  const earlierDomain = earlier.messages.at(-1)?.scopes.last;
  const message = readMessage(text, { todays, asked, earlierDates: earlier.dates, earlierDomain });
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
    if (kind !== earlier.kind || stance === "unclear") return false;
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

function updateParties(
  earlier: readonly Party[],
  message: Message,
  asked: ReadonlySet<Topic>,
): readonly Party[] {
  const { looseNumbers, scopes, relation } = message;
  const isCounted = message.party !== undefined &&
    message.party.adults.length + message.party.totals.length > 0;
  const answers = asked.has("guests") && !isCounted && looseNumbers.length === 1;
  const none = {
    adults: [],
    totals: [],
    plausible: [],
    companions: 0,
    split: false,
    shrinks: false,
    grows: false,
  };
  const isJustMe = asked.has("guests") && !message.party &&
    ["я", "me"].includes(message.utterance.tokens.at(-1)?.text ?? "");
  const words = answers || isJustMe
    ? { ...none, ...message.party, totals: isJustMe ? [1] : looseNumbers }
    : message.party;
  if (!words) return earlier;
  const domain = scopes.domains.size === 1 ? scopes.last : undefined;
  const others = earlier.filter((party) =>
    domain !== undefined && party.domain !== domain && relation !== "corrects"
  );
  return [...others.slice(-2), updateParty(earlier.at(-1), words, relation, domain)];
}

/** A reply that answers in words which we cannot read: «сам прикинь». */
function isOpaque({ signals, dates, stays, party, prices, features, places }: Message): boolean {
  const understood = dates.standing.length + stays.length + prices.length + features.length +
    places.known.length;
  return understood === 0 && !party?.children && !party?.adults.length && !party?.totals.length &&
    !signals.has("declines");
}

function updateDelegated(
  earlier: ReadonlySet<Topic>,
  message: Message,
  asked: ReadonlySet<Topic>,
): ReadonlySet<Topic> {
  const topics = new Set(
    message.signals.has("agrees") || isOpaque(message) ? [...earlier, ...asked] : earlier,
  );
  const namesDay = message.dates.standing.some(({ dates, weak }) => dates.length > 0 && !weak);
  const answered: Record<Topic, boolean> = {
    start_date: namesDay && message.utterance.tokens.length > 2,
    end_date: namesDay || message.stays.length > 0,
    guests: message.party !== undefined || message.looseNumbers.length > 0,
    ages: message.party?.children !== undefined,
    place: message.places.known.length > 0,
    event_end: false,
  };
  return new Set([...topics].filter((topic) => !answered[topic]));
}
