import type { JsonObject } from "../../json/json_object.ts";
import { filterFields, isEmpty, isRecord, omit, sameJson } from "../../json/records.ts";

/**
 * How one kind of object in Tutu's payloads shrinks. Nulls always go. A field that no shape names is copied as
 * it is, with all that it holds, so what upstream adds later is never lost.
 */
export interface Shape {
  readonly drop?: readonly string[];
  /** Only these go when empty: elsewhere `[]` says "none", which is not the same as "not returned". */
  readonly dropEmpty?: readonly string[];
  /** The shape of a field, or of each item where the field is a list. */
  readonly fields?: Readonly<Record<string, Shape>>;
  /** The shape of every field, for an object that is a map. */
  readonly values?: Shape;
  /** The last step, over the object with its fields already shrunk. */
  readonly fold?: (object: JsonObject) => unknown;
}

export function applyShape(value: unknown, shape: Shape): unknown {
  if (Array.isArray(value)) return value.map((item) => applyShape(item, shape));
  if (!isRecord(value)) return value;
  const kept: [string, unknown][] = [];
  for (const [key, field] of Object.entries(value)) {
    if (field === null || shape.drop?.includes(key)) continue;
    const inner = shape.fields && Object.hasOwn(shape.fields, key) ? shape.fields[key] : shape.values;
    const shrunk = inner ? applyShape(field, inner) : field;
    if (!(shape.dropEmpty?.includes(key) && isEmpty(shrunk))) kept.push([key, shrunk]);
  }
  const object = Object.fromEntries(kept);
  return shape.fold ? shape.fold(object) : object;
}

/** The object's only field, when that is `key`; otherwise the object. */
export function unwrap(object: JsonObject, key: string): unknown {
  const keys = Object.keys(object);
  return keys.length === 1 && keys[0] === key ? object[key] : object;
}

/** Without those of `keys` whose value the parent has too. */
export function omitRepeats(child: JsonObject, parent: JsonObject, keys: readonly string[]): JsonObject {
  return filterFields(child, (key, value) => !(keys.includes(key) && sameJson(value, parent[key])));
}

/** Puts the fields of `child` in place of `parent[key]`, unless the two disagree on one. */
export function mergeChild(parent: JsonObject, key: string, child: unknown): JsonObject {
  if (!isRecord(child)) return parent;
  const rest = omit(parent, key);
  const agrees = Object.entries(child)
    .every(([name, value]) => !Object.hasOwn(rest, name) || sameJson(rest[name], value));
  if (!agrees) return parent;
  return Object.fromEntries(
    Object.entries(parent).flatMap((entry) => entry[0] === key ? Object.entries(child) : [entry]),
  );
}

export function onlyItem(list: unknown): unknown {
  return Array.isArray(list) && list.length === 1 ? list[0] : undefined;
}
