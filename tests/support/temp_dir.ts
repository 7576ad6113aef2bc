/** A new folder that is removed, with all in it, at the end of its `using`. */
export function tempDir() {
  const path = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "tutu-proxy-" }));
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}
