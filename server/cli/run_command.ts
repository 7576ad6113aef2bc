import { SettingsError } from "../settings/settings.ts";

/** A command line or an input that the user has to mend. The message is one line. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

const BAD_INPUT = 2;

/** Runs a command and exits with its code. */
export async function runCommand(main: (args: string[]) => Promise<number>): Promise<never> {
  return Deno.exit(await exitOnBadInput(() => main(Deno.args)));
}

/** Bad input ends the process with one line on stderr; a bug keeps its stack. */
export async function exitOnBadInput<Value>(work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!isBadInput(error)) throw error;
    console.error(error.message.replaceAll("\n", " "));
    return Deno.exit(BAD_INPUT);
  }
}

function isBadInput(error: unknown): error is Error {
  if (error instanceof UsageError || error instanceof SettingsError) return true;
  return error instanceof Error && "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS_");
}
