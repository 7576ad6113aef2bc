import { strFromU8, strToU8, zipSync } from "fflate";
import { LAUNCHER_FLAGS } from "../../cli/layout.ts";
import { NAME, VERSION } from "../../version.ts";
import { COMMAND, type Files } from "./build_folder.ts";
import { LISTING } from "./listing.ts";

/** A zip keeps a Unix mode in the upper half of a file's attributes. */
const unixMode = (mode: number): { os: number; attrs: number } => ({ os: 3, attrs: mode << 16 });

/** The folder as an MCPB bundle. Claude Desktop has no Deno and installs nothing, so the bundle holds one. */
export function mcpBundle(files: Files, platform: string, deno: Uint8Array): Uint8Array {
  const [os] = platform.split("-");
  const binary = os === "win32" ? "deno.exe" : "deno";
  const { title, description, author, license, keywords, modes } = LISTING;
  const manifest = {
    manifest_version: "0.3",
    name: NAME,
    display_name: title,
    version: VERSION,
    description,
    author: { name: author },
    license,
    keywords,
    server: {
      type: "binary",
      entry_point: binary,
      mcp_config: {
        command: `\${__dirname}/${binary}`,
        args: [
          "run",
          "--no-config",
          ...LAUNCHER_FLAGS,
          `\${__dirname}/${COMMAND}`,
          "stdio",
          "--results=lean",
        ],
        env: { TUTU_PROXY_MODE: "${user_config.mode}", DENO_NO_UPDATE_CHECK: "1" },
      },
    },
    tools_generated: true,
    compatibility: { platforms: [os] },
    user_config: {
      mode: { type: "string", title: "Mode: mock or live", description: modes, default: "mock" },
    },
  };
  // Deno has the same licence, and its binary comes without the text.
  const denoLicense = strFromU8(files.LICENSE!).replace(/^Copyright .*/m, "Copyright the Deno authors");
  return zipSync({
    "manifest.json": strToU8(JSON.stringify(manifest, null, 2)),
    ...files,
    [binary]: [deno, { ...unixMode(0o100755), level: 1 }],
    "DENO_LICENSE.txt": strToU8(denoLicense),
  }, unixMode(0o100644));
}
