import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { jsonLog } from "./cli/json_log.ts";
import { profileFlags } from "./cli/profile_flags.ts";
import { runCommand } from "./cli/run_command.ts";
import { compose } from "./compose.ts";
import { withClientHooks } from "./transport/client_hooks.ts";
import { LineTransport } from "./transport/line_transport.ts";
import { mcpServer } from "./transport/mcp_server.ts";
import { exportedVariables } from "./settings/exported_variables.ts";
import { parseSettings } from "./settings/parse_settings.ts";

await runCommand(async (args) => {
  const profile = profileFlags(args);
  const settings = parseSettings(exportedVariables());
  const app = await compose({ ...settings, traces: false }, { log: jsonLog(console.error) });
  const service = profile.checks === "host" ? withClientHooks(app.service) : app.service;
  const process = { kind: "stdio", id: crypto.randomUUID() } as const;
  const transport = new LineTransport(Deno.stdin.readable, Deno.stdout.writable);
  serveStdio(
    ({ era }) =>
      mcpServer(service, {
        era,
        profile,
        sessions: [process],
        address: process.id,
        client: process.kind,
      }),
    {
      transport,
      maxSubscriptions: 0,
    },
  );
  Deno.addSignalListener(Deno.build.os === "windows" ? "SIGINT" : "SIGTERM", () => transport.stopReading());
  await transport.drained;
  await app.close();
  return 0;
});
