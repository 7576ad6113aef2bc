/** How every kind of package presents the proxy. */
export const LISTING = {
  title: "Tutu MCP Proxy",
  /** The MCP registry takes 100 characters. */
  description: "Tutu.ru's trains, flights, buses and hotels, with each search and answer checked",
  author: "The Tutu MCP Proxy contributors",
  license: "MIT",
  keywords: ["mcp", "tutu", "travel", "trains", "flights", "hotels"],
  modes: "mock serves made-up demo data with no network; live searches Tutu.ru for real offers",
} as const;
