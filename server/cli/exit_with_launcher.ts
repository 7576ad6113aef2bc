import { setInterval } from "node:timers";

export const LAUNCHED_FLAG = "--launched";

const POLL_MS = 500;

/** A launcher that is killed outright forwards no signal, and its server would go on holding the port. */
export function exitWithLauncher(): void {
  if (!Deno.args.includes(LAUNCHED_FLAG)) return;
  const launcher = Deno.ppid;
  setInterval(() => Deno.ppid === launcher || Deno.exit(1), POLL_MS).unref();
}
