import { at, objects, positive, text } from "../node.ts";
import type { Offer, TransportOffer } from "../offer.ts";
import type { SearchContext } from "./note_context.ts";
import { counted, listed } from "./phrases.ts";

const PRICE_IN_HASH = /"Price":\s*([\d.]+)/;

/** Whom a price is for, when more than one travels. */
export function partyNotes({ search, trips, meta, party: named = 1, lean }: SearchContext): string[] {
  const party = Math.max(named, search.party);
  if (party < 2) return [];
  const perSeat = trips.filter((trip) => trip.price?.covers === "seat");
  const perParty = trips.filter((trip) => trip.price?.covers === "party");
  const prices = (group: readonly TransportOffer[]): string =>
    perSeat.length > 0 && perParty.length > 0
      ? `The ${listed([...new Set(group.map((trip) => trip.mode))])} prices`
      : "The prices";
  const total = search.party === party && (lean || perSeat.every((trip) => trip.partyPrice))
    ? "price_party has the total"
    : `multiply by ${party} for an estimate at adult fares`;
  const dearer = perSeat.some((trip) => trip.mode === "rail") ? ", and lower berths may cost more" : "";
  const notes = perSeat.length > 0
    ? [`${prices(perSeat)} are for one seat, not for ${party}: ${total}${dearer}.`]
    : [];
  if (perParty.length === 0) return notes;
  if (search.party < party) {
    return [
      ...notes,
      `${prices(perParty)} are for ${
        counted(search.party, "passenger")
      }, but the traveller named ${party}: ` +
      "search again for the whole party, or say whom the price is for.",
    ];
  }
  const tutuSaysIt = perSeat.length === 0 && text(at(meta, "pricing", "basis"));
  return tutuSaysIt
    ? notes
    : [...notes, `${prices(perParty)} already cover all ${party}: do not multiply them.`];
}

export function nightlyCapNotes({ search, arguments: args, offers }: SearchContext): string[] {
  const nights = search.stay?.nights?.value ?? 1;
  const cap = positive({ value: args.price_max, pointer: "" });
  if (!cap || nights < 2 || offers.length === 0) return [];
  return [`price_max=${cap.value} was applied per night, while each price here is for all ${nights} nights.`];
}

export function unknownPriceNotes({ offers }: SearchContext): string[] {
  const unpriced = offers.filter((offer) => !offer.price).length;
  if (unpriced === 0) return [];
  return [
    `A price of 0 or none, as on ${
      counted(unpriced, "row")
    } here, is unknown: never call it free or cheapest.`,
  ];
}

export function hashPriceNotes({ payload, search, lean }: SearchContext): string[] {
  if (lean || search.domain === "hotels") return [];
  const misleads = objects(at(payload, search.listKey)).flatMap((row) => objects(at(row, "variants")))
    .some((fare) => {
      const hash = text(at(fare, "offer_hash"))?.value ?? "";
      const inHash = hash.startsWith("{") ? PRICE_IN_HASH.exec(hash)?.[1] : undefined;
      return inHash !== undefined && Number(inHash) !== positive(at(fare, "price", "amount"))?.value;
    });
  return misleads ? ["The Price inside offer_hash is rounded up: quote only price.amount."] : [];
}

/** Prices in a train's details and seat map are not what the cart will ask. */
export function trainPriceNotes(offer: Offer): string[] {
  if (offer.kind !== "transport" || offer.mode !== "rail") return [];
  const amounts = offer.fares.flatMap((fare) => fare.price?.value ?? []);
  if (offer.origin === "seatmap" && amounts.length > 0) {
    return [
      "Seat map prices run below the cart's, which adds a larger fee: do not quote one as the final price.",
    ];
  }
  const listedAt = offer.price?.value;
  if (offer.origin !== "details" || !listedAt || amounts.every((amount) => amount >= listedAt)) return [];
  return [
    `Fares below the listed ${listedAt} are unlabelled child fares or lack the cart's fee: do not offer one ` +
    "as an adult's price.",
  ];
}
