import { createHash } from "node:crypto";
import { propertiesOf } from "../../catalog/schema_tree.ts";
import { SUMMARIES, summaryOf } from "../../catalog/summaries/summary_of.ts";
import { isJsonObject } from "../../json/json_object.ts";
import { isReadOnly, type Tool } from "../../mcp/tool.ts";
import type { UpstreamCatalog } from "../../upstream/port.ts";

/** Hashes of the upstream texts that summaries stand for, by `tool` and `tool.field`. The texts are Tutu's. */
export interface ProseHashes {
  readonly server_version: string;
  readonly hashes: Readonly<Record<string, string>>;
}

export interface SummaryDrift {
  /** Summaries whose upstream text is not the one that they were checked against. */
  readonly changed: readonly string[];
  /** Tools and fields that are listed with the opening of upstream's text. */
  readonly unsummarised: readonly string[];
  /** Summaries of tools and fields that upstream no longer has. */
  readonly gone: readonly string[];
}

interface UpstreamText {
  readonly key: string;
  readonly text: unknown;
  readonly summarised: boolean;
}

export function proseHashes({ server, tools }: UpstreamCatalog): ProseHashes {
  const summarised = tools.filter(isReadOnly).flatMap(textsOf).filter(({ summarised }) => summarised);
  return {
    server_version: server.version,
    hashes: Object.fromEntries(summarised.map(({ key, text }) => [key, hash(text)])),
  };
}

export function summaryDrift(upstream: UpstreamCatalog, reviewed: ProseHashes): SummaryDrift {
  const { hashes } = proseHashes(upstream);
  const texts = upstream.tools.filter(isReadOnly).flatMap(textsOf);
  return {
    changed: Object.keys(hashes).filter((key) => hashes[key] !== reviewed.hashes[key]),
    unsummarised: texts.filter(({ summarised }) => !summarised).map(({ key }) => key),
    gone: Object.keys(reviewed.hashes).filter((key) => !(key in hashes)),
  };
}

function textsOf({ name, description, inputSchema }: Tool): UpstreamText[] {
  const tool = { key: name, text: description, summarised: SUMMARIES.has(name) };
  if (!tool.summarised) return [tool];
  const fields = Object.entries(propertiesOf(inputSchema)).map(([field, schema]) => ({
    key: `${name}.${field}`,
    text: isJsonObject(schema) ? schema.description : undefined,
    summarised: summaryOf(name, field) !== undefined,
  }));
  return [tool, ...fields];
}

/** Rewrapping a text does not change what it says. */
function hash(text: unknown): string {
  const words = typeof text === "string" ? text.trim().split(/\s+/).join(" ") : "";
  return createHash("sha256").update(words).digest("hex").slice(0, 8);
}

export function driftText({ changed, unsummarised, gone }: SummaryDrift, reviewedVersion: string): string {
  const list = (heading: string, keys: readonly string[]): string[] =>
    keys.length > 0 ? [heading, ...keys.map((key) => `  ${key}`)] : [];
  return [
    ...(changed.length > 0
      ? list(`Summaries whose upstream text has changed since server ${reviewedVersion}:`, changed)
      : [`No summary's upstream text has changed since server ${reviewedVersion}.`]),
    ...list("No summary yet, so listed with the opening of upstream's text:", unsummarised),
    ...list("Summaries that this server has no use for:", gone),
  ].join("\n");
}
