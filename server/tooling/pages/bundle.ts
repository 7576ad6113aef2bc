import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { PROJECT_ROOT } from "../../cli/page_sources.ts";

/** A module of each package that the pages carry. */
export const PAGE_PACKAGES: readonly string[] = [
  "preact",
  "marked",
  "zod",
  "minisearch",
  "@orama/stemmers/russian",
  "@exodus/bytes/encoding-browser.js",
];

/** There is no node_modules: Deno knows where it keeps each package. */
const denoPackages: esbuild.Plugin = {
  name: "deno-packages",
  setup(build: esbuild.PluginBuild): void {
    build.onResolve({ filter: /^(preact|marked|zod|minisearch|@orama)(\/|$)/ }, ({ path }) => ({
      path: fileURLToPath(import.meta.resolve(path)),
    }));
    // Resolved from inside its own package, so that esbuild picks its build for browsers.
    build.onResolve(
      { filter: /^@exodus\/bytes\// },
      ({ path, kind, pluginData }) =>
        pluginData ? undefined : build.resolve(path, {
          kind,
          resolveDir: fileURLToPath(new URL(".", import.meta.resolve(path))),
          pluginData: true,
        }),
    );
  },
};

/** One minified script or style sheet from an entry point, given by its path in the project. */
export async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await esbuild.build({
    entryPoints: [fileURLToPath(new URL(entry, PROJECT_ROOT))],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    charset: "utf8",
    target: ["chrome123", "firefox126", "safari18"],
    jsx: "automatic",
    jsxImportSource: "preact",
    tsconfigRaw: {},
    logLevel: "silent",
    plugins: [denoPackages],
  });
  return outputFiles[0]!.text.trim();
}

/** Ends the bundler's helper process, which would keep the program alive. */
export const stopBundler: () => Promise<void> = esbuild.stop;
