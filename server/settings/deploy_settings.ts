import { type Environment, parseSettings } from "./parse_settings.ts";
import type { Settings } from "./settings.ts";

/**
 * The settings on Deno Deploy, where instances share nothing and every request is public. The app's production,
 * branch and preview names all lie under its organisation's domain.
 */
export function deploySettings(env: Environment): Settings {
  const given = (name: string): string | undefined => env[name]?.trim() || undefined;
  const organisation = given("DENO_DEPLOY_ORG_SLUG");
  const ownHosts = organisation ? `*.${organisation}.deno.net` : "*.deno.net";
  return parseSettings({
    ...env,
    TUTU_STORE: given("TUTU_STORE") ?? "kv",
    TUTU_PROXY_HOST: given("TUTU_PROXY_HOST") ?? "0.0.0.0",
    PORT: given("PORT") ?? "8000",
    TUTU_ALLOWED_HOSTS: [given("TUTU_ALLOWED_HOSTS") ?? [], ownHosts].flat().join(","),
  });
}
