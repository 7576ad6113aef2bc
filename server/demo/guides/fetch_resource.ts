import type { JsonObject } from "../../json/json_object.ts";
import { defineTool } from "../tool/define_tool.ts";
import { choice, either, required, text } from "../tool/field.ts";
import { ToolError } from "../tool/tool_error.ts";
import { RESOURCES } from "./resources.ts";

const URIS = RESOURCES.map(({ uri }) => uri).join(", ");

export const fetchResource = defineTool({
  name: "fetch_resource",
  title: "Read a resource (demo)",
  description: "Reads a tutu:// resource, for clients that can call tools but cannot read resources.",
  openWorld: false,
  fields: {
    uri: required(
      either(choice("tutu://help/overview", "tutu://geo", "tutu://status", "tutu://special-offers"), text),
      `One of ${URIS}.`,
    ),
  },
  run({ uri }, today): JsonObject {
    const resource = RESOURCES.find((known) => known.uri === uri);
    if (!resource) throw new ToolError(`uri ${JSON.stringify(uri)} names no resource; use ${URIS}`);
    return { uri, mime_type: resource.mimeType, content: resource.read(today) };
  },
});
