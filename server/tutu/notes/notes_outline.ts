import { type Outline, outlineOf } from "../../json/outline.ts";

const NUMBER = { voyage_no: true, train_number: true } as const;

/** A leg with no segments is its own segment, and a row with no legs its own leg. */
const LEG = {
  ...NUMBER,
  from: true,
  to: true,
  departure_at: true,
  arrival_at: true,
  duration_min: true,
  duration_sec: true,
  segments: outlineOf(NUMBER),
} as const;

const TRIP = outlineOf({
  ...LEG,
  transport: true,
  price: true,
  price_party: true,
  price_basis: true,
  legs: outlineOf(LEG),
  variants: outlineOf({ offer_hash: true, price: true }),
});

const HOTEL = outlineOf({ best_offer: outlineOf({ price: true }) });

/**
 * All that the notes on a search read: a few fields of each row, and everything outside the rows. A note that
 * reads another field of a row must add it here; the tests of the notes run on both the outline and the whole.
 */
export const NOTES_OUTLINE: Outline = outlineOf({ offers: TRIP, variants: TRIP, hotels: HOTEL }, {
  keepsOthers: true,
});
