import { join } from "node:path";
import { arch, platform as os } from "node:process";
import { parseTarGzip } from "nanotar";
import { UsageError } from "../../cli/run_command.ts";

export const OWN_PLATFORM = `${os}-${arch}`;
export const PLATFORMS = ["darwin", "win32", "linux"].flatMap((os) => [`${os}-arm64`, `${os}-x64`]);

/** The running Deno, or the same version for another platform from its makers' npm package. */
export async function denoBinary(platform: string): Promise<Uint8Array> {
  if (platform === OWN_PLATFORM) return Deno.readFile(Deno.execPath());
  if (!PLATFORMS.includes(platform)) {
    throw new UsageError(
      `--platform must be one of ${PLATFORMS.join(", ")}, not ${JSON.stringify(platform)}.`,
    );
  }
  const spec = `@deno/${platform}${platform.startsWith("linux") ? "-glibc" : ""}@${Deno.version.deno}`;
  const cwd = await Deno.makeTempDir();
  try {
    const files = await parseTarGzip(await Deno.readFile(join(cwd, await npmPack(spec, cwd))));
    return files.find(({ name }) => /^package\/deno(\.exe)?$/.test(name))!.data!;
  } finally {
    await Deno.remove(cwd, { recursive: true });
  }
}

async function npmPack(spec: string, cwd: string): Promise<string> {
  try {
    const npm = os === "win32" ? "npm.cmd" : "npm";
    const { success, stdout, stderr } = await new Deno.Command(npm, {
      args: ["pack", "--loglevel=error", spec],
      cwd,
    }).output();
    if (!success) throw new Error(new TextDecoder().decode(stderr).trim());
    return new TextDecoder().decode(stdout).trim();
  } catch (cause) {
    throw new UsageError(`npm could not fetch ${spec}: ${(cause as Error).message}`, { cause });
  }
}
