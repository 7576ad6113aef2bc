import type { Catalog, Tool } from "../mcp/tool.ts";
import { compactTool } from "./compact_tool.ts";
import { domainTools, productsOf } from "./domain_tools.ts";
import { fieldLine, type FieldProse, fieldProse } from "./field_prose.ts";
import { sentences } from "./sentences.ts";
import { playbookDomain } from "./tool_kinds.ts";

const HEADING = "# Tutu's full text on these tools";

/** How a passage says which product it is about: "For `bus`…", "- bus: …" or "`product_type=bus` …". */
const PRODUCT_OPENING = /^(?:(?:required )?for [^`:.]{0,20}`(\w+)`|- (\w+):|`product_type=(\w+)`)/i;

interface CutProse {
  readonly tool: string;
  readonly description: string;
  readonly fields: readonly FieldProse[];
}

/**
 * The prose that the catalog cut from a domain's tools, to follow that domain's playbook. What a shared
 * tool says only of other products is left to their playbooks.
 */
export function playbookAppendix(toolName: string, upstream: Catalog): string | undefined {
  const domain = playbookDomain(toolName);
  if (domain === undefined) return undefined;
  const own = domainTools(domain, upstream.tools);
  const shared = upstream.tools.filter((tool) => !own.includes(tool) && productsOf(tool).includes(domain));
  const sections = [
    ...own.map(cutProse),
    ...shared.map((tool) => narrowed(cutProse(tool), domain, productsOf(tool))),
  ].flatMap(section);
  return sections.length > 0 ? [HEADING, ...sections].join("\n\n") : undefined;
}

function cutProse(tool: Tool): CutProse {
  const listed = compactTool(tool);
  const kept = new Set(fieldProse(listed).map(fieldLine));
  return {
    tool: tool.name,
    description: listed.description === tool.description ? "" : tool.description ?? "",
    fields: fieldProse(tool).filter((prose) => !kept.has(fieldLine(prose))),
  };
}

function narrowed(prose: CutProse, domain: string, products: readonly string[]): CutProse {
  const productOf = (passage: string): string | undefined =>
    PRODUCT_OPENING.exec(passage)?.slice(1).find((name) => products.includes(name));
  const applies = (passage: string): boolean =>
    (productOf(passage) ?? domain) === domain || passage.includes(`\`${domain}\``);
  const lines = prose.description.split(/(?<=\n)/);
  return {
    tool: prose.tool,
    description: lines.flatMap((line) => passages(line, productOf)).filter(applies).join("").trim(),
    fields: prose.fields.filter(({ text }) => applies(text)),
  };
}

/** A sentence that opens with a product starts a passage, which runs to the next such sentence. */
function passages(line: string, productOf: (sentence: string) => string | undefined): string[] {
  const found: string[] = [];
  for (const sentence of sentences(line)) {
    found.push(productOf(sentence) ? sentence : (found.pop() ?? "") + sentence);
  }
  return found;
}

function section({ tool, description, fields }: CutProse): string[] {
  const lines = [...Map.groupBy(fields, ({ text }) => text)]
    .map(([text, sharing]) => fieldLine({ field: sharing.map(({ field }) => field).join(", "), text }));
  const body = [description, lines.join("\n")].filter((part) => part);
  return body.length > 0 ? [`## ${tool}`, ...body] : [];
}
