import { parseEnvFile } from "./parse_env_file.ts";
import { parseSettings } from "./parse_settings.ts";
import { type Settings, SettingsError } from "./settings.ts";

/** The exported variables, over those of `.env` in the current folder. */
export function loadEnvironment(): Record<string, string> {
  return { ...readEnvFile(), ...Deno.env.toObject() };
}

export function loadSettings(): Settings {
  return parseSettings(loadEnvironment());
}

function readEnvFile(): Record<string, string> {
  let bytes: Uint8Array;
  try {
    bytes = Deno.readFileSync(".env");
  } catch (cause) {
    // A folder named .env is some other tool's virtual environment.
    if (cause instanceof Deno.errors.NotFound || cause instanceof Deno.errors.IsADirectory) return {};
    throw new SettingsError(`.env cannot be read: ${(cause as Error).message}`, { cause });
  }
  return parseEnvFile(bytes);
}
