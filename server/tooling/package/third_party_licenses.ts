import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

/** The notices of the npm packages that these files lie in, which a bundle has to carry. */
export function thirdPartyLicenses(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => packageFolder(dirname(file)) ?? []));
  return [...folders].map(noticeOf).sort().join(`\n\n${"-".repeat(80)}\n\n`) + "\n";
}

/** A package may hold further package.json files: one that only sets a module type, or a copy of its own. */
function packageFolder(folder: string): string | undefined {
  if (dirname(folder) === folder) return undefined;
  const { name } = manifestOf(folder);
  const isCopy = name !== undefined && manifestOf(dirname(folder)).name === name;
  return name !== undefined && !isCopy ? folder : packageFolder(dirname(folder));
}

function manifestOf(folder: string): { name?: string; version?: string; license?: string } {
  const path = join(folder, "package.json");
  return existsSync(path) ? JSON.parse(Deno.readTextFileSync(path)) : {};
}

function noticeOf(folder: string): string {
  const { name, version, license = "see below" } = manifestOf(folder);
  const texts = [...Deno.readDirSync(folder)]
    .filter((entry) => entry.isFile && /^(licen[cs]e|notice)/i.test(entry.name))
    .map((entry) => Deno.readTextFileSync(join(folder, entry.name)).trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}
