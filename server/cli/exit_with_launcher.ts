import process from "node:process";

export const LAUNCHED_FLAG = "--launched";

/** The launcher holds this process's stdin open, so its end means that the launcher was killed outright. */
export function exitWithLauncher(): void {
  if (!Deno.args.includes(LAUNCHED_FLAG)) return;
  // Unlike a pending `Deno.stdin.read`, an unreferenced stream does not keep a finished server alive.
  process.stdin.on("end", () => Deno.exit(1)).resume().unref();
}
