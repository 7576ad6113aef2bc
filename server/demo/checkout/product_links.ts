import type { JsonObject } from "../../json/json_object.ts";
import { readCabin } from "../avia/cabins.ts";
import { ToolError } from "../tool/tool_error.ts";
import { demoLink } from "../values/demo_link.ts";
import type { CheckoutArguments } from "./checkout_fields.ts";
import { hasFields, linkFields, neededFields } from "./link_fields.ts";

const SEAT_PAGE_NOTE = "The link opens the page where the traveller picks seats.";
const CART_NOTE = "The link opens a cart that already holds this choice. Nothing is booked until it is paid.";

function link(kind: string, url: string, note: string): JsonObject {
  return { kind, checkout_url: url, purchase_url_note: note };
}

export function aviaLink(args: CheckoutArguments): JsonObject {
  const route = neededFields(args, "departure_geo_city_id", "arrival_geo_city_id", "departure_at");
  const search_results_url = args.search_results_url ?? demoLink("/avia", route);
  if (!hasFields(args, "offer_hash") || (args.is_round_trip && !hasFields(args, "return_departure_at"))) {
    return {
      kind: "search_redirect",
      search_results_url,
      checkout_url: demoLink("/avia", route),
      fallback_note:
        "Without offer_hash, and return_departure_at for a round trip, the link can only open a search.",
    };
  }
  const url = demoLink("/checkout/avia", {
    ...route,
    ...linkFields(args, "offer_hash", "return_departure_at", "passengers_child", "passengers_infant"),
    passengers_full: args.passengers_full ?? 1,
    service_class: readCabin(args.service_class ?? "Y").code,
  });
  return { ...link("deeplink", url, "The link opens the purchase page of this fare."), search_results_url };
}

export function railLink(args: CheckoutArguments): JsonObject {
  const train = neededFields(args, "train_number", "departure_at");
  const points = ["departure_geo_point_id", "arrival_geo_point_id"] as const;
  if (hasFields(args, "seat_numbers")) {
    const url = demoLink("/cart/rail", {
      ...train,
      ...neededFields(args, ...points, "offer_hash", "segment_hash", "car_number"),
      seat_numbers: chosenSeats(args).join(","),
      ...linkFields(args, "fare_type", "gender_type"),
    });
    return link("checkout_deeplink", url, CART_NOTE);
  }
  if (hasFields(args, ...points)) {
    return link(
      "deeplink",
      demoLink("/checkout/rail", { ...train, ...linkFields(args, ...points) }),
      SEAT_PAGE_NOTE,
    );
  }
  const stations = neededFields(args, "departure_station_code", "arrival_station_code");
  return link("order_url", demoLink("/rail/order", { ...train, ...stations }), SEAT_PAGE_NOTE);
}

export function busLink(args: CheckoutArguments): JsonObject {
  if (hasFields(args, "seat_numbers")) {
    const seats = chosenSeats(args);
    const url = demoLink("/cart/bus", {
      ...neededFields(args, "offer_hash", "departure_at", "departure_id", "arrival_id", "search_id"),
      seat_numbers: seats.join(","),
      seat_count: args.seat_count ?? seats.length,
    });
    return link("checkout_deeplink", url, CART_NOTE);
  }
  const trip = ["offer_hash", "departure_geo_city_id", "arrival_geo_city_id", "departure_at"] as const;
  if (hasFields(args, ...trip)) {
    return link(
      "deeplink",
      demoLink("/checkout/bus", linkFields(args, ...trip, "passengers")),
      SEAT_PAGE_NOTE,
    );
  }
  const route = neededFields(args, "departure_id", "arrival_id", "departure_at", "passengers");
  return link("seats_url", demoLink("/bus/seats", route), SEAT_PAGE_NOTE);
}

export function etrainLink(args: CheckoutArguments): JsonObject {
  const { departure_etrain_id: from, arrival_etrain_id: to, departure_at } = neededFields(
    args,
    "departure_etrain_id",
    "arrival_etrain_id",
    "departure_at",
  );
  const url = demoLink("/etrain", { from, to, date: String(departure_at).slice(0, 10) });
  return link("deeplink", url, "The link opens the day's timetable.");
}

export function hotelLink(args: CheckoutArguments): JsonObject {
  const note = "The link opens the hotel's page with the dates and guests filled in.";
  const guests = linkFields(args, "adults", "children_ages");
  const fallback = args.fallback_url !== undefined && { fallback_url: args.fallback_url };
  if (fallback && !hasFields(args, "hotel_alias")) {
    const stay = neededFields(args, "hotel_geo_id", "check_in", "check_out");
    return {
      kind: "hotel_page",
      checkout_url: demoLink("/hotels", { ...stay, ...guests }),
      ...fallback,
      note,
    };
  }
  const stay = { ...neededFields(args, "hotel_alias", "check_in", "check_out"), ...guests };
  if (!hasFields(args, "offer_pack_hash")) {
    return { kind: "deeplink", checkout_url: demoLink("/checkout/hotel", stay), ...fallback, note };
  }
  const url = demoLink("/cart/hotel", { ...stay, ...linkFields(args, "offer_pack_hash") });
  return { ...link("checkout_deeplink", url, CART_NOTE), ...fallback };
}

function chosenSeats(args: CheckoutArguments): string[] {
  const seats = (args.seat_numbers ?? []).map(String);
  if (new Set(seats).size < seats.length) throw new ToolError("seat_numbers names a seat twice");
  return seats;
}
