/** What an agent must know of `get_offer_details`, however the offer is named in the call. */
export const DETAILS_CAVEATS =
  "A rate's price replaces best_offer's; a cancellation deadline ending in Z is UTC. " +
  "Rail: classes, amenities and fares, among them unlabelled child fares. " +
  "Bus: luggage, refunds, free seats, but not which are adjacent. Adds little for avia or etrain.";
