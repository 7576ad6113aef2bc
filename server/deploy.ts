/** The entry point on Deno Deploy, which runs it with every permission and no launcher. */
import { boundHeap } from "./cli/bound_heap.ts";
import { jsonLog } from "./cli/json_log.ts";
import { exitOnBadInput } from "./cli/run_command.ts";
import { compose } from "./compose.ts";
import { DIST, pagesFrom } from "./transport/pages/pages_from.ts";
import { deploySettings } from "./settings/deploy_settings.ts";

const log = jsonLog(console.log);
const settings = await exitOnBadInput(() => deploySettings(Deno.env.toObject()));
// With no database attached, Deno would otherwise open a KV in this instance's memory and say nothing.
if (Deno.env.has("DENO_DEPLOY") && settings.store.kind === "kv" && settings.store.path === undefined) {
  Deno.env.set("DENO_KV_REQUIRES_DISTRIBUTED_DATABASE", "error");
}
// The build step has made the pages, so there is none to wait for.
const app = await exitOnBadInput(() => compose(settings, { log, pages: pagesFrom(DIST, { graceMs: 0 }) }));

boundHeap();
const server = Deno.serve(
  {
    hostname: settings.host,
    port: settings.port,
    onListen: () => log({ event: "listening", mode: settings.mode, store: settings.store.kind }),
  },
  (request, { remoteAddr }) => app.fetch(request, remoteAddr.hostname),
);

let stopping: Promise<void> | undefined;
// Deploy stops an instance with SIGINT, and kills it five seconds later.
for (const signal of Deno.build.os === "windows" ? ["SIGINT"] as const : ["SIGINT", "SIGTERM"] as const) {
  Deno.addSignalListener(signal, () => {
    stopping ??= server.shutdown().then(app.close).then(() => Deno.exit(0));
  });
}
