import { createTarGzip } from "nanotar";
import { NAME, VERSION } from "../../version.ts";
import { COMMAND, type Files } from "./build_folder.ts";
import { LISTING } from "./listing.ts";

const BIN = "npm_bin.mjs";

/** The folder as an npm package. `mcpName` is how the MCP registry ties it to its server.json. */
export function npmTarball(files: Files, mcpName: string): Promise<Uint8Array> {
  const { description, author, license, keywords } = LISTING;
  const manifest = {
    name: NAME,
    version: VERSION,
    description,
    author,
    license,
    keywords,
    mcpName,
    type: "module",
    bin: { [NAME]: BIN },
    engines: { node: ">=18" },
    // Exact, since the command calls into this package.
    dependencies: { deno: Deno.version.deno },
  };
  const all = {
    ...files,
    [BIN]: Deno.readFileSync(new URL(BIN, import.meta.url)),
    "package.json": JSON.stringify(manifest, null, 2),
  };
  return createTarGzip(
    Object.entries(all).map(([path, data]) => ({
      name: `package/${path}`,
      data,
      attrs: { mode: path === BIN || path === COMMAND ? "755" : "644" },
    })),
  );
}
