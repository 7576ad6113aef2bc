/** Every kind of claim. Adding a kind is a file, and a line here. */
import type { ValueKind } from "../match/mention.ts";
import { BAGGAGE, judgeBaggage } from "./baggage.ts";
import type { Judge } from "./claim.ts";
import { DATE, judgeDates, MONTH_FIRST_DATE } from "./date.ts";
import { judgeDeadlines } from "./deadline.ts";
import { DISTANCE, judgeDistances } from "./distance.ts";
import { DURATION, judgeDurations } from "./duration.ts";
import { judgeLinks, LINK } from "./link.ts";
import { judgeNames } from "./name.ts";
import { judgeNamedDays } from "./named_day.ts";
import { judgeNumbers, NUMBER } from "./number.ts";
import { judgePrices } from "./price/judge_prices.ts";
import { PRICE } from "./price/read_price.ts";
import { judgeRatings, RATING } from "./rating.ts";
import { judgeRefundShares } from "./refund_share.ts";
import { judgeSeats, SEATS } from "./seat.ts";
import { STATEMENTS } from "./statements/statements.ts";
import { judgeTimes, TIME } from "./time.ts";
import { judgeUnknownNames } from "./unknown_name.ts";

/** Where two kinds read the same words equally well, the first wins. */
export const VALUE_KINDS: readonly ValueKind[] = [
  LINK,
  NUMBER,
  TIME,
  DURATION,
  DATE,
  MONTH_FIRST_DATE,
  RATING,
  SEATS,
  DISTANCE,
  BAGGAGE,
  PRICE,
];

/** Where two judges speak of the same words, a flag beats a confirmation, and the first flag the second. */
export const JUDGES: readonly Judge[] = [
  judgePrices,
  judgeTimes,
  judgeDates,
  judgeDeadlines,
  judgeNamedDays,
  judgeDurations,
  judgeNumbers,
  judgeLinks,
  judgeNames,
  judgeUnknownNames,
  judgeRatings,
  judgeDistances,
  judgeBaggage,
  judgeSeats,
  judgeRefundShares,
  ...STATEMENTS,
];
