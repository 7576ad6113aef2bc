import { dirname, resolve } from "node:path";

/** A comma ends a path in a permission flag and Deno 2.9 has no escape for it, so a folder above it is granted. */
export function grantablePath(path: string): string {
  const absolute = resolve(path);
  return absolute.includes(",") ? grantablePath(dirname(absolute)) : absolute;
}
