import { isJsonObject } from "../json/json_object.ts";
import type { Condition, Covers, Fact, Price } from "./offer.ts";

/** A place in a payload. Reading what is absent or of another type gives nothing and never throws. */
export type Node = Fact<unknown>;

export function rootNode(value: unknown): Node {
  return { value, pointer: "" };
}

/** For the names of Tutu's fields, which need no escaping in a pointer. `entries` reads keys that are data. */
export function at(node: Node, ...keys: readonly string[]): Node {
  let found = node;
  for (const key of keys) found = child(found, key, key);
  return found;
}

function child({ value, pointer }: Node, key: string, token: string): Node {
  const inner = isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  return { value: inner, pointer: pointer + "/" + token };
}

export function items(node: Node): Node[] {
  if (!Array.isArray(node.value)) return [];
  return node.value.map((value: unknown, index) => ({ value, pointer: `${node.pointer}/${index}` }));
}

export function objects(node: Node): Node[] {
  return items(node).filter((item) => isJsonObject(item.value));
}

/** An object's members: all, or those whose keys match. */
export function entries(node: Node, keys?: RegExp): [string, Node][] {
  const all = isJsonObject(node.value) ? Object.keys(node.value) : [];
  const wanted = keys ? all.filter((key) => keys.test(key)) : all;
  return wanted.map((key) => [key, child(node, key, key.replaceAll("~", "~0").replaceAll("/", "~1"))]);
}

/** Tutu gives some identifiers as numbers in one reply and as strings in another. */
export function text({ value, pointer }: Node): Fact<string> | undefined {
  const trimmed = typeof value === "string" ? value.trim() : typeof value === "number" ? String(value) : "";
  return trimmed === "" ? undefined : { value: trimmed, pointer };
}

export function number({ value, pointer }: Node): Fact<number> | undefined {
  const parsed = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  return typeof parsed === "number" && Number.isFinite(parsed) ? { value: parsed, pointer } : undefined;
}

export function positive(node: Node): Fact<number> | undefined {
  const fact = number(node);
  return fact && fact.value > 0 ? fact : undefined;
}

export function flag({ value }: Node): boolean | undefined {
  return typeof value === "boolean" ? value : undefined;
}

/** A boolean field, or one whose value is `yes` or `no`. */
export function condition(node: Node, yes: unknown = true, no: unknown = false): Condition | undefined {
  const { value, pointer } = node;
  return value === yes || value === no ? { holds: value === yes, pointer } : undefined;
}

/** The texts at the end of each path, such as "amenities/label". A list on the way stands for each of its items. */
export function textsAt(node: Node, ...paths: readonly string[]): Fact<string>[] {
  const spread = (one: Node): Node[] => Array.isArray(one.value) ? items(one) : [one];
  return paths.flatMap((path) =>
    present(
      path.split("/").reduce((nodes, key) => nodes.flatMap((one) => spread(at(one, key))), [node]).map(text),
    )
  );
}

/** A date, with or without a time, in ISO 8601. */
export function moment(node: Node): Fact<string> | undefined {
  const fact = text(node);
  return fact && /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d|$)/.test(fact.value) ? fact : undefined;
}

/** Reads both `{amount, currency}` and a bare amount. */
export function price(node: Node, covers: Covers, currency = "RUB"): Price | undefined {
  const amount = positive(isJsonObject(node.value) ? at(node, "amount") : node);
  if (!amount) return undefined;
  return {
    value: amount.value,
    pointer: amount.pointer,
    covers,
    currency: text(at(node, "currency"))?.value ?? currency,
  };
}

/** The links that an object holds directly, under keys such as `checkout_url`. */
export function links(node: Node): Fact<string>[] {
  return present(entries(node, /url$/).map(([, link]) => text(link)));
}

export function present<T>(values: readonly (T | undefined)[]): T[] {
  return values.filter((value) => value !== undefined);
}
