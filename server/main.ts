import { banner } from "./cli/banner.ts";
import { exitOnListenError } from "./cli/exit_on_listen_error.ts";
import { exitWithLauncher } from "./cli/exit_with_launcher.ts";
import { jsonLog } from "./cli/json_log.ts";
import { exitOnBadInput } from "./cli/run_command.ts";
import { compose } from "./compose.ts";
import { exportedVariables } from "./settings/exported_variables.ts";
import { parseSettings } from "./settings/parse_settings.ts";

const settings = await exitOnBadInput(() => parseSettings(exportedVariables()));
const app = await exitOnBadInput(() => compose(settings, { log: jsonLog(console.log) }));
exitOnListenError(settings);
exitWithLauncher();

export default {
  fetch: (request: Request, { remoteAddr }: Deno.ServeHandlerInfo): Promise<Response> =>
    app.fetch(request, "hostname" in remoteAddr ? remoteAddr.hostname : undefined),
  onListen: (address: Deno.Addr): void =>
    console.log(banner(settings, "port" in address ? address.port : settings.port)),
} satisfies Deno.ServeDefaultExport;
