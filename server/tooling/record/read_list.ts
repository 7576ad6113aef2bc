import type { JsonObject } from "../../json/json_object.ts";
import type { Upstream } from "../../upstream/port.ts";
import { LIST_KEYS, type ListMethod } from "../../upstream/replay/folder_meta.ts";

const MAX_PAGES = 100;

/** Every page of a list as one, since a recording has no next page to give. */
export async function readList(live: Pick<Upstream, "relay">, method: ListMethod): Promise<JsonObject> {
  const key = LIST_KEYS[method];
  const items = new Map<string, unknown>();
  const followed = new Set<unknown>();
  for (let params = {};;) {
    const { nextCursor, [key]: page, ...rest } = await live.relay(method, params);
    for (const item of Array.isArray(page) ? page : []) items.set(JSON.stringify(item), item);
    if (!nextCursor || followed.has(nextCursor) || followed.size === MAX_PAGES) {
      return { ...rest, [key]: [...items.values()] };
    }
    followed.add(nextCursor);
    params = { cursor: nextCursor };
  }
}
