import { payloadText } from "../../server/mcp/tool_result.ts";
import { MOST_CALLS, type Page } from "../../server/query/query.ts";
import { readQuery } from "../../server/query/read_query.ts";
import { parseResult } from "../../server/tutu/parse_result.ts";
import { demo } from "../demo/call_demo.ts";
import { memo } from "../support/memo.ts";
import type { Json } from "../support/shared.ts";

/** Gives a call's payload, or nothing for a call that fails. */
export type Tutu = (name: string, args: Json) => Json | Promise<Json>;

export const demoTutu: Tutu = memo(async (name, args) =>
  JSON.parse(payloadText(await demo.callTool({ name, arguments: args }, { readOnly: true }))!)
);

/** Runs a query with no proxy around it. `calls` are the arguments that Tutu got. */
export async function ask(tutu: Tutu, name: string, args: Json): Promise<Json> {
  const query = readQuery({ name, arguments: args })!;
  const pages: Page[] = [];
  const next = () => query.next(pages).slice(0, MOST_CALLS - pages.length);
  for (let calls = next(); calls.length > 0; calls = next()) {
    for (const call of calls) {
      const text = JSON.stringify(await tutu(name, call.arguments));
      pages.push({
        call,
        result: text ? parseResult({ tool: name, arguments: call.arguments, text }) : undefined,
      });
    }
  }
  const answer = query.answer(pages);
  return { ...answer?.payload, ...answer?.notes, calls: pages.map(({ call }) => call.arguments) };
}

const KEYS: Record<string, (offer: Json) => number> = {
  price_asc: (offer) => offer.price.amount,
  price_desc: (offer) => -offer.price.amount,
  duration_asc: (offer) => offer.duration_min,
  departure_asc: (offer) => Date.parse(offer.departure_at),
};

export const sorted = (offers: Json[], sort = "price_asc") =>
  offers.toSorted((a, b) => KEYS[sort]!(a) - KEYS[sort]!(b));

/** A search that sorts and pages the offers of each day as Tutu does. */
export function listing(offersOn: (day: string) => Json[] | undefined, more: Json = {}): Tutu {
  return (_name, { departure_date, sort, page, page_size, price_max }) => {
    const pool = offersOn(departure_date)?.filter(({ price }) => price.amount <= (price_max ?? Infinity));
    if (!pool) return undefined;
    const offers = sorted(pool, sort).slice((page - 1) * page_size, page * page_size);
    return {
      offers,
      meta: { page, total_matched: pool.length, has_more: pool.length > page * page_size, ...more },
    };
  };
}

/** A ride that leaves `minute` minutes into the day. */
export function offerAt(day: string, minute: number, amount: number, more: Json = {}): Json {
  const { duration_min = 200 } = more;
  const at = (minutes: number) =>
    new Date(Date.parse(day) + minutes * 60_000).toISOString().slice(0, 19) + "+03:00";
  const times = { departure_at: at(minute), arrival_at: at(minute + duration_min), duration_min };
  const segments = [{ ...times, voyage_no: more.number ?? `${minute}` }];
  return { price: { amount, currency: "RUB" }, ...times, legs: [{ ...times, segments }], ...more };
}
