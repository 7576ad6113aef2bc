import { buildCatalog } from "../../catalog/build_catalog.ts";
import { DEFAULT_PROFILE, type Era, type Profile } from "../../mcp/profile.ts";
import { type Catalog, isReadOnly } from "../../mcp/tool.ts";
import { MEASURED_PROFILES } from "./measured_profiles.ts";
import { type Size, surfaceSize, textSize, toolSize } from "./size.ts";
import { change, count, textTable, tokenCount } from "./text_table.ts";

/** Each tool and the total, direct against `/mcp` on protocol 2026-07-28, the larger of its two catalogs. */
export function toolTable(upstream: Catalog): string {
  const listed = buildCatalog(upstream, { era: "modern", profile: DEFAULT_PROFILE });
  return textTable([
    ["", "direct bytes", "proxy bytes", "direct tokens", "proxy tokens", "change"],
    row("instructions", textSize(upstream.instructions), textSize(listed.instructions)),
    ...listed.tools.map((tool) => {
      const original = upstream.tools.find(({ name }) => name === tool.name);
      const label = isReadOnly(tool) ? tool.name : `${tool.name} (writes, kept whole)`;
      return row(label, original && toolSize(original), toolSize(tool));
    }),
    row("total", surfaceSize(upstream), surfaceSize(listed)),
  ]);
}

function row(label: string, direct: Size | undefined, proxy: Size): string[] {
  return [
    label,
    direct ? count(direct.bytes) : "-",
    count(proxy.bytes),
    direct ? tokenCount(direct.tokens) : "-",
    tokenCount(proxy.tokens),
    change(direct?.tokens ?? 0, proxy.tokens),
  ];
}

/** The whole catalog under each profile and era. */
export function profileTable(upstream: Catalog): string {
  const direct = surfaceSize(upstream).tokens;
  const cell = (era: Era, profile: Profile): string => {
    const { tokens } = surfaceSize(buildCatalog(upstream, { era, profile }));
    return `${tokenCount(tokens)} (${change(direct, tokens)})`;
  };
  return textTable([
    ["", "up to 2025-11-25", "2026-07-28"],
    ...MEASURED_PROFILES.map((
      { label, profile },
    ) => [label, cell("legacy", profile), cell("modern", profile)]),
  ]);
}
