import { NAME, VERSION } from "../../version.ts";
import { LISTING } from "./listing.ts";

/** The entry of the npm package in the MCP registry, which takes a name only from its namespace's owner. */
export function serverJson(namespace: string): { readonly name: string; readonly [field: string]: unknown } {
  return {
    $schema: "https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json",
    name: `${namespace}/${NAME}`,
    title: LISTING.title,
    description: LISTING.description,
    version: VERSION,
    packages: [{
      registryType: "npm",
      identifier: NAME,
      version: VERSION,
      runtimeHint: "npx",
      transport: { type: "stdio" },
      packageArguments: [
        { type: "positional", value: "stdio" },
        { type: "named", name: "--results", value: "lean" },
      ],
      environmentVariables: [
        { name: "TUTU_PROXY_MODE", description: LISTING.modes, choices: ["mock", "live"], default: "mock" },
      ],
    }],
  };
}
