import type { ToolCall } from "../mcp/tool.ts";
import { isEmpty, recordsIn } from "../json/records.ts";
import type { JsonObject } from "../json/json_object.ts";
import { at, positive, rootNode, text } from "../tutu/node.ts";
import { quoted } from "../tutu/notes/phrases.ts";
import type { LoadResult } from "./refs.ts";
import { findTarget } from "./resolve_ref.ts";

/** What a link made from a ref sells. The agent never saw the hash that chose the fare, and Tutu's reply names none. */
export async function linkNotes(
  { name, arguments: sent }: ToolCall,
  via: string | undefined,
  load: LoadResult,
): Promise<string[]> {
  // The price of chosen seats is the seat map's, not the row's.
  if (name !== "create_checkout_link" || via === undefined || !isEmpty(sent.seat_numbers ?? "")) return [];
  const { row, fare } = await findTarget(via, load) ?? {};
  if (!row) return [];
  if (sent.offer_pack_hash) {
    const rate = fare ?? recordsIn(row.rates)[0];
    return [`This link is for the room${named(row.room_name)} at the chosen rate${listedAt(rate)}.`];
  }
  const flightFare = sent.transport === "avia" && sent.offer_hash
    ? fare ?? recordsIn(row.variants).find(({ offer_hash }) => offer_hash === sent.offer_hash)
    : undefined;
  if (!flightFare) return [];
  const family = at(rootNode(flightFare), "conditions", "fare_family").value;
  return [`This link is for the fare${named(family)}${listedAt(flightFare)}.`];
}

function named(name: unknown): string {
  const found = text(rootNode(name));
  return found ? ` ${quoted(found.value)}` : "";
}

function listedAt(priced: JsonObject | undefined): string {
  const price = at(rootNode(priced), "price");
  const amount = positive(at(price, "amount"));
  const currency = /^[A-Z]{3}$/.exec(text(at(price, "currency"))?.value ?? "")?.[0];
  return amount ? `, listed at ${[amount.value, currency].join(" ").trim()}` : "";
}
