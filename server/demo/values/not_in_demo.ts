import type { JsonObject } from "../../json/json_object.ts";
import { Failure } from "../../mcp/failure.ts";

export const DEMO_NOTICE = "Demo data: invented, not Tutu's offers. Nothing here can be bought.";

/** The demo lacks `what`. That says nothing about Tutu, so it is a failure and never an empty list. */
export function notInDemo(what: string, advice: string, details: JsonObject = {}): Failure {
  return new Failure("fixture_not_found", `The demo data has no ${what}.`, {
    nextStep: `${advice} For real offers, start the proxy with TUTU_PROXY_MODE=live.`,
    details: { ...details, _demo: DEMO_NOTICE },
  });
}
