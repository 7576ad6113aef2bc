import { openUpstream } from "../compose.ts";
import { Failure } from "../mcp/failure.ts";
import { RpcError } from "../mcp/rpc_error.ts";
import { loadEnvironment } from "../settings/load_settings.ts";
import { sourceOf } from "../settings/source_of.ts";
import { RecordingsError } from "../upstream/replay/recordings_error.ts";
import { measureOptions, USAGE } from "./measure/measure_options.ts";
import { measureReport } from "./measure/measure_report.ts";
import { proseHashes } from "./measure/summary_drift.ts";
import { runCommand, UsageError } from "../cli/run_command.ts";
import { typedPath } from "./typed_path.ts";

async function measure(args: string[]): Promise<number> {
  const options = measureOptions(args, loadEnvironment(), typedPath);
  if (!options) {
    console.log(USAGE);
    return 0;
  }
  const { settings, hashes, folderByFlag } = options;
  if (hashes && sourceOf(settings) === "demo") {
    throw new UsageError("--hashes needs Tutu's texts: add --fixtures DIR or --live.");
  }
  const opened = await openUpstream(settings).catch((error: Error) => {
    const { cause } = error;
    throw folderByFlag && cause instanceof RecordingsError
      ? new UsageError(`--fixtures: ${cause.message}`, { cause })
      : error;
  });
  try {
    if (hashes) console.log(JSON.stringify(proseHashes(await opened.upstream.catalog()), null, 2));
    else for await (const section of measureReport(settings, opened)) console.log(`${section}\n`);
    return 0;
  } catch (error) {
    if (!(error instanceof Failure || error instanceof RpcError)) throw error;
    console.error(`Cannot read the catalog: ${error.message}`);
    return 1;
  } finally {
    await opened.upstream.close();
  }
}

if (import.meta.main) await runCommand(measure);
