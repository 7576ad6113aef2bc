import type { TokenSpan } from "../language/text/find_name.ts";
import { readCount } from "../language/entities/read_number.ts";
import { asideAt, isOfAnotherTrip } from "./asides/aside_at.ts";
import { isBareCorrection } from "./corrections.ts";
import { placePhrases } from "./dates/date_roles.ts";
import { readBareDates } from "./dates/read_bare_dates.ts";
import { readDatePhrases } from "./dates/read_date_phrases.ts";
import { readSlack } from "./dates/read_slack.ts";
import { readStays, type StayMention } from "./dates/read_stays.ts";
import { type DateMention, resolveDates } from "./dates/resolve_dates.ts";
import { settleDates, type SettledDates } from "./dates/settle_dates.ts";
import { type PartyWords, readParty } from "./party/read_party.ts";
import type { FeatureMention } from "./feature.ts";
import { readFeatures } from "./read_features.ts";
import { readMeasures } from "./read_measures.ts";
import { type Places, readPlaces } from "./read_places.ts";
import { type PriceMention, readPrices } from "./read_prices.ts";
import { type RatingMention, readRatings } from "./read_ratings.ts";
import { readSignals, type Signal } from "./read_signals.ts";
import { readStars, type StarsMention } from "./read_stars.ts";
import { readVehicles, type VehicleMention } from "./read_vehicles.ts";
import { type Relation, relationOf } from "./relation.ts";
import { type Domain, readScopes, type Scopes } from "./scopes.ts";
import { Utterance } from "./utterance.ts";

/** What a question of ours was about. */
export type Topic = "start_date" | "end_date" | "guests" | "ages" | "place" | "event_end";

export interface MessageSetting {
  /** Every date that today may be, Moscow's first. */
  readonly todays: readonly string[];
  readonly asked: ReadonlySet<Topic>;
  readonly earlierDates: readonly DateMention[];
  readonly earlierDomain: Domain | undefined;
  /** The message before gave only the day of return or check-out. */
  readonly followsEnd: boolean;
}

/** All that one message of the traveller says. */
export interface Message {
  readonly utterance: Utterance;
  readonly relation: Relation;
  readonly scopes: Scopes;
  readonly signals: ReadonlySet<Signal>;
  readonly dates: SettledDates;
  readonly slackDays: number;
  readonly stays: readonly StayMention[];
  readonly party: PartyWords | undefined;
  readonly prices: readonly PriceMention[];
  readonly stars: readonly StarsMention[];
  readonly ratings: readonly RatingMention[];
  readonly vehicles: readonly VehicleMention[];
  readonly features: readonly FeatureMention[];
  readonly places: Places;
  /** Small numbers that no reader could explain. Any of them may be the one that a call uses. */
  readonly looseNumbers: readonly number[];
  /** Those of them that stand in no aside, and that no unexplained word follows. The 57 of «57 школа» is no train. */
  readonly loneNumbers: readonly number[];
}

/** The order of the readers matters: each claims its numbers, so the surest readings come first. */
export function readMessage(text: string, setting: MessageSetting): Message {
  const { asked } = setting;
  const utterance = new Utterance(text);
  const scopes = readScopes(utterance, setting.earlierDomain);
  const dated = readDatePhrases(utterance);
  const slackDays = readSlack(utterance);
  const stars = readStars(utterance);

  const measures = readMeasures(utterance);
  const party = readParty(utterance, asked.has("ages"));
  const stays = readStays(utterance);
  const ratings = readRatings(utterance);
  const vehicles = readVehicles(utterance);
  const prices = readPrices(utterance, scopes);
  const features = readFeatures(utterance);
  const looseBeforeDays = asked.size > 0 ? readLooseNumbers(utterance) : undefined;
  const expectsDay = (asked.has("start_date") || asked.has("end_date")) && !asked.has("guests");
  const isSettled = dated.length === 0 && setting.earlierDates.some(({ dates }) => dates.length > 0) &&
    scopes.last !== "hotel";
  const bare = readBareDates(utterance, dated, expectsDay ? "expected" : isSettled ? "settled" : "open");
  const phrases = [...dated, ...bare].sort((a, b) => a.first - b.first);

  const mentions = resolveDates(utterance, placePhrases(utterance, phrases, scopes), {
    todays: setting.todays,
    scopes,
    earlier: setting.earlierDates,
    answersEnd: (asked.has("end_date") && !asked.has("start_date")) ||
      (setting.followsEnd && isBareCorrection(utterance, phrases)),
  });
  const doubtfulDays = phrases.flatMap(({ sense, weak }) =>
    weak && sense.is === "day" && !sense.month ? [sense.day] : []
  );
  const places = readPlaces(utterance, asked.has("place"));
  const isBareReply = utterance.tokens.length <= 3;
  return {
    utterance,
    relation: relationOf(utterance, places),
    scopes,
    signals: readSignals(utterance, measures, places),
    dates: settleDates(utterance, mentions),
    slackDays,
    stays,
    party,
    prices,
    stars,
    ratings,
    vehicles,
    features,
    places,
    loneNumbers: readLooseNumbers(
      utterance,
      ({ first, next }) => !places.isUnexplained(next) && !asideAt(utterance, first),
    ),
    looseNumbers: isBareReply && looseBeforeDays
      ? looseBeforeDays
      : [...readLooseNumbers(utterance), ...doubtfulDays],
  };
}

function readLooseNumbers(utterance: Utterance, fits: (span: TokenSpan) => boolean = () => true): number[] {
  return utterance.tokens.flatMap(({ text }, index) => {
    const number = utterance.isFree(index) ? readCount(utterance.tokens, index) : undefined;
    const span = number && { first: index, next: number.next };
    if (!span || isOfAnotherTrip(utterance, span)) return [];
    // «один» and "one" are mostly articles, unless they stand alone.
    const isArticle = /^(?:од|one$)/.test(text) && utterance.tokens.length > 2 &&
      (text === "one" || utterance.isWord(index + 1) || utterance.isWord(index - 1));
    return !isArticle && fits(span) ? [number.value] : [];
  });
}
