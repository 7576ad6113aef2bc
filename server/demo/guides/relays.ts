import type { JsonObject } from "../../json/json_object.ts";
import { RESOURCE_NOT_FOUND, RpcError } from "../../mcp/rpc_error.ts";
import type { RelayedMethod } from "../../upstream/port.ts";
import { PLAN_TRIP, planTrip } from "./plan_trip.ts";
import { RESOURCES } from "./resources.ts";

export const RELAYS: Readonly<Record<RelayedMethod, (params: JsonObject, today: string) => JsonObject>> = {
  "resources/list": () => ({
    resources: RESOURCES.map(({ uri, name, description, mimeType }) => ({
      uri,
      name,
      description,
      mimeType,
    })),
  }),
  "resources/templates/list": () => ({ resourceTemplates: [] }),
  "resources/read": ({ uri }, today) => {
    const resource = RESOURCES.find((known) => known.uri === uri);
    if (!resource) throw new RpcError(RESOURCE_NOT_FOUND, `Unknown resource: ${uri}`, { uri });
    return { contents: [{ uri, mimeType: resource.mimeType, text: resource.read(today) }] };
  },
  "prompts/list": () => ({ prompts: [PLAN_TRIP] }),
  "prompts/get": planTrip,
};
