import type { Description, DescriptionPair } from "../../../site/manual/materials.ts";
import { buildCatalog } from "../../catalog/build_catalog.ts";
import { DEFAULT_PROFILE } from "../../mcp/profile.ts";
import type { Tool } from "../../mcp/tool.ts";
import { replayUpstream } from "../../upstream/replay/replay_upstream.ts";
import { textSize } from "../measure/size.ts";

/** Each tool's description in the recordings at `dir`, beside the one that the proxy lists. */
export async function recordedDescriptions(dir: string): Promise<Map<string, DescriptionPair>> {
  const recorded = await (await replayUpstream({ dir, warn: console.error })).catalog();
  const ours = buildCatalog(recorded, { era: "legacy", profile: DEFAULT_PROFILE }).tools;
  return new Map(recorded.tools.flatMap((before) => {
    const after = ours.find(({ name }) => name === before.name);
    return after ? [[before.name, { before: described(before), after: described(after) }]] : [];
  }));
}

function described({ description: text = "" }: Tool): Description {
  return { text, tokens: textSize(text).tokens };
}
