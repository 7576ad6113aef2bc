import { setInterval } from "node:timers";

/** Says that the parent process only launches this one: `deno task` for the launcher, the launcher for the server. */
export const LAUNCHED_FLAG = "--launched";

const POLL_MS = 250;

/** A parent that is killed outright forwards no signal, and the server would go on holding the port. */
export function exitWithLauncher(): void {
  if (!Deno.args.includes(LAUNCHED_FLAG)) return;
  const launcher = Deno.ppid;
  setInterval(() => Deno.ppid === launcher || Deno.exit(1), POLL_MS).unref();
}
