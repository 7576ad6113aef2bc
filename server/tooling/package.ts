import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { runCommand, UsageError } from "../cli/run_command.ts";
import { DIST } from "../transport/pages/pages_from.ts";
import { NAME, VERSION } from "../version.ts";
import { buildFolder, readFolder } from "./package/build_folder.ts";
import { denoBinary, OWN_PLATFORM, PLATFORMS } from "./package/deno_binary.ts";
import { mcpBundle } from "./package/mcp_bundle.ts";
import { npmTarball } from "./package/npm_tarball.ts";
import { serverJson } from "./package/server_json.ts";
import { typedPath } from "./typed_path.ts";
import { writeAtomically } from "./write_atomically.ts";

const USAGE = `Usage: deno task package [--out FOLDER] [--platform NAME] [--namespace NAME]

Writes the proxy as a folder, an npm tarball, a bundle for Claude Desktop and a server.json. Publishes nothing.
  --out        where to, dist/ by default
  --platform   whose Deno goes into the bundle: ${PLATFORMS.join(", ")}.
               This machine's by default; another's is fetched with npm
  --namespace  yours in the MCP registry, such as io.github.NAME; localhost by default`;

await runCommand(async (args) => {
  const { values: { out, platform, namespace, help } } = parseArgs({
    args,
    options: {
      out: { type: "string" },
      platform: { type: "string", default: OWN_PLATFORM },
      namespace: { type: "string", default: "localhost" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (help) {
    console.log(USAGE);
    return 0;
  }
  if (!/^[a-z\d.-]+$/i.test(namespace)) {
    throw new UsageError(`--namespace must be like io.github.NAME, not ${JSON.stringify(namespace)}.`);
  }
  const deno = await denoBinary(platform);
  const dist = out ? typedPath(out) : fileURLToPath(DIST);
  await buildFolder(join(dist, NAME));
  const files = readFolder(join(dist, NAME));
  const entry = serverJson(namespace);

  async function write(name: string, content: string | Uint8Array): Promise<string> {
    await writeAtomically(join(dist, name), content);
    return join(dist, name);
  }
  console.log([
    `Packaged ${NAME} ${VERSION}:`,
    `  With Deno       ${join(dist, NAME, `${NAME}.js`)}`,
    `  With npx        ${await write(`${NAME}-${VERSION}.tgz`, await npmTarball(files, entry.name))}`,
    `  Claude Desktop  ${await write(
      `${NAME}-${VERSION}-${platform}.mcpb`,
      mcpBundle(files, platform, deno),
    )}`,
    `  MCP registry    ${await write("server.json", `${JSON.stringify(entry, null, 2)}\n`)}`,
  ].join("\n"));
  return 0;
});
