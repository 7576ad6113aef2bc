import { isJsonObject, tryParseJson } from "../json/json_object.ts";
import { at, type Node, objects, present, rootNode } from "./node.ts";
import type { Offer } from "./offer.ts";
import { parseCheckout } from "./parse_checkout.ts";
import { parseHotelDetails, parseHotelOffer } from "./parse_hotel_offer.ts";
import type { Search } from "./parse_search.ts";
import { parseSeatMap } from "./parse_seat_map.ts";
import { parseTransportDetails } from "./parse_transport_details.ts";
import { parsePlan, parseTransportOffer } from "./parse_transport_offer.ts";
import { priceCovers, transportMode } from "./transport_mode.ts";

/** A payload is known by its shape, not by its tool, because a result that the agent supplies has no tool. */
export function parseOffers(payload: Node, args: Node, search: Search | undefined): Offer[] {
  if (search) return searchOffers(payload, search);
  const has = (key: string): boolean => isJsonObject(at(payload, key).value);
  if (has("hotel")) return [parseHotelDetails(payload)];
  if (has("train_meta")) return [parseSeatMap(payload, detailsRef(args))];
  const mode = transportMode(at(payload, "transport").value);
  if (mode && has("summary")) return [parseTransportDetails(payload, mode, detailsRef(args))];
  return at(payload, "checkout_url").value ? present([parseCheckout(payload, args)]) : [];
}

function searchOffers(payload: Node, search: Search): Offer[] {
  const rows = objects(at(payload, search.listKey));
  if (search.domain === "hotels") return rows.map((row) => parseHotelOffer(row, search.stay ?? {}));
  const meta = at(payload, "meta");
  const offers = rows.flatMap((row) => {
    const mode = transportMode(at(row, "transport").value) ?? transportMode(search.domain);
    if (!mode) return [];
    const basis = at(row, "price_basis").value ?? at(meta, "pricing", "basis").value;
    return [parseTransportOffer(row, mode, priceCovers(mode, basis))];
  });
  const plans = [meta, at(meta, "modes_summary", "railway")]
    .flatMap((node) => objects(at(node, "interchange_routes")));
  return [...offers, ...plans.map(parsePlan)];
}

/** Some clients send an object argument as a JSON string. */
function detailsRef(args: Node): Node {
  const { value } = at(args, "details_ref");
  return rootNode(typeof value === "string" ? tryParseJson(value) : value);
}
