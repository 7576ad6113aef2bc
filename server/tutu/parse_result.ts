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
export function parseResult(raw: RawResult): ParsedResult {
  return new LazyResult(raw);
}

/** A class, since getters in an object literal keep the whole payload alive until a full collection. */
class LazyResult implements ParsedResult {
  readonly tool: string;
  readonly arguments: JsonObject;
  readonly text: string;
  #payload?: { readonly value: JsonObject | undefined };
  #search?: { readonly value: Search | undefined };
  #offers?: readonly Offer[];

  constructor({ tool, arguments: args, text }: RawResult) {
    this.tool = tool;
    this.arguments = args;
    this.text = text;
  }

  get payload(): JsonObject | undefined {
    return (this.#payload ??= { value: parsePayload(this.text) }).value;
  }

  get search(): Search | undefined {
    this.#search ??= { value: parseSearch(this.tool, rootNode(this.payload), rootNode(this.arguments)) };
    return this.#search.value;
  }

  get offers(): readonly Offer[] {
    return this.#offers ??= parseOffers(rootNode(this.payload), rootNode(this.arguments), this.search);
  }
}

function parsePayload(text: string): JsonObject | undefined {
  try {
    const value = parseExactJson(text);
    return isJsonObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
