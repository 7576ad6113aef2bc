import { banner } from "./cli/banner.ts";
import { exitOnListenError } from "./cli/exit_on_listen_error.ts";
import { exitWithLauncher } from "./cli/exit_with_launcher.ts";
import { jsonLog } from "./cli/json_log.ts";
import { LAYOUT } from "./cli/layout.ts";
import { exitOnBadInput } from "./cli/run_command.ts";
import { stdioCommandToShow } from "./cli/stdio_command.ts";
import { stopOnSignal } from "./cli/stop_on_signal.ts";
import { compose } from "./compose.ts";
import { pagesFrom } from "./transport/pages/pages_from.ts";
import { exportedVariables } from "./settings/exported_variables.ts";
import { parseSettings } from "./settings/parse_settings.ts";

const settings = await exitOnBadInput(() => parseSettings(exportedVariables()));
const parts = {
  log: jsonLog(console.log),
  pages: pagesFrom(LAYOUT.pages),
  stdio: stdioCommandToShow(settings),
};
const app = await exitOnBadInput(() => compose(settings, parts));
exitOnListenError(settings);
exitWithLauncher();
const handle = stopOnSignal(app);

export default {
  fetch: (request: Request, { remoteAddr }: Deno.ServeHandlerInfo): Promise<Response> =>
    handle(request, "hostname" in remoteAddr ? remoteAddr.hostname : undefined),
  onListen: (address: Deno.Addr): void =>
    console.log(banner(settings, "port" in address ? address.port : settings.port)),
} satisfies Deno.ServeDefaultExport;
