import type { Settings } from "./settings.ts";

/** Where the data comes from. */
export function sourceOf({ mode, fixturesDir }: Settings): "demo" | "fixtures" | "live" {
  if (mode === "live") return "live";
  return fixturesDir === undefined ? "demo" : "fixtures";
}
