/** A new folder that is removed, with all in it, at the end of its `await using`. */
export async function tempDir() {
  const path = await Deno.realPath(await Deno.makeTempDir({ prefix: "tutu-proxy-" }));
  return { path, [Symbol.asyncDispose]: () => Deno.remove(path, { recursive: true }) };
}
