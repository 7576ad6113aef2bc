import { parseExactJson } from "../json/exact_json.ts";
import { isJsonObject, type JsonObject } from "../json/json_object.ts";
import { rootNode } from "./node.ts";
import type { Offer } from "./offer.ts";
import { parseOffers } from "./parse_offers.ts";
import { parseSearch, type Search } from "./parse_search.ts";

export interface RawResult {
  /** "" for a result of unknown origin. */
  readonly tool: string;
  readonly arguments: JsonObject;
  readonly text: string;
}

export interface ParsedResult extends RawResult {
  /** The text as a JSON object, or `undefined` when it is anything else. Huge integers are kept exact. */
  readonly payload: JsonObject | undefined;
  /** Present when the payload is a search, even an empty one. */
  readonly search: Search | undefined;
  /** A search's rows and then its plans; or the one offer that details, a seat map or a link are about. */
  readonly offers: readonly Offer[];
}

/** Never throws. Each part is computed when first read, so a result that nobody looks at costs nothing. */
export function parseResult({ tool, arguments: args, text }: RawResult): ParsedResult {
  const payload = once(() => parsePayload(text));
  const search = once(() => parseSearch(tool, rootNode(payload()), rootNode(args)));
  const offers = once(() => parseOffers(rootNode(payload()), rootNode(args), search()));
  return {
    tool,
    arguments: args,
    text,
    get payload(): JsonObject | undefined {
      return payload();
    },
    get search(): Search | undefined {
      return search();
    },
    get offers(): readonly Offer[] {
      return offers();
    },
  };
}

function parsePayload(text: string): JsonObject | undefined {
  try {
    const value = parseExactJson(text);
    return isJsonObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function once<T>(compute: () => T): () => T {
  let cell: { readonly value: T } | undefined;
  return () => (cell ??= { value: compute() }).value;
}
