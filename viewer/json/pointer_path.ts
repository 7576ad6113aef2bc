export type Path = readonly string[];

/** The keys of a JSON pointer (RFC 6901). */
export function pointerPath(pointer: string): Path {
  return pointer.split("/").slice(1).map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

export function childOf(node: unknown, key: string): unknown {
  const isMember = typeof node === "object" && node !== null &&
    Object.prototype.propertyIsEnumerable.call(node, key);
  return isMember ? (node as Record<string, unknown>)[key] : undefined;
}
