import config from "../deno.json" with { type: "json" };

export const NAME = "tutu-mcp-proxy";
export const VERSION: string = config.version;
