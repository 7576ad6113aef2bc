import type { Settings } from "../settings/settings.ts";

/**
 * `deno serve` opens the port after the module has loaded, and reports a failure as an unhandled rejection with a
 * stack. This makes it one line.
 */
export function exitOnListenError({ host, port }: Settings): void {
  addEventListener("unhandledrejection", ({ reason }: PromiseRejectionEvent): void => {
    const problem = reason instanceof Deno.errors.AddrInUse
      ? `Port ${port} on ${host} is already in use. Stop what holds it, or set TUTU_PROXY_PORT.`
      : reason instanceof Deno.errors.PermissionDenied
      ? `This user may not listen on port ${port}. Set TUTU_PROXY_PORT to 1024 or above.`
      : reason instanceof Deno.errors.AddrNotAvailable || /lookup address|No such host/.test(String(reason))
      ? `TUTU_PROXY_HOST is ${host}, which is not an address of this machine.`
      : undefined;
    if (problem === undefined) return;
    console.error(problem);
    Deno.exit(2);
  });
}
