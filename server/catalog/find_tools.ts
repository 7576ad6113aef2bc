import type { JsonObject } from "../json/json_object.ts";
import { isReadOnly, type Tool } from "../mcp/tool.ts";
import { domainTools } from "./domain_tools.ts";
import {
  DOMAIN_WORDS,
  mentions,
  PLAYBOOK_WORDS,
  pointedAt,
  TOOL_WORDS,
  wordsOf,
} from "./lazy/query_words.ts";
import { toolDefinition } from "./lazy/tool_definition.ts";
import { isOwnTool } from "./own_tools.ts";
import { leadingSentences } from "./sentences.ts";
import { SUMMARIES } from "./summaries/summary_of.ts";
import { playbookDomain } from "./tool_kinds.ts";

const CHECKOUT = "create_checkout_link";
const DETAILS = "get_offer_details";

/** For flights and commuter trains, details only restate the search. */
const DOMAINS_WITH_DETAILS = ["rail", "bus", "hotels"];

/** Words that the names of many tools share, and so tell none of them apart. */
const NAME_FILLERS = ["search", "get", "create", "list", "instructions"];

const INDEX_LINE_LIMIT = 60;

/**
 * The reply of `find_tools`. A domain brings the tools of a whole task, to spare a second look-up, and every
 * reply names the rest. `tools` is the catalog with all tools listed.
 */
export function findTools(query: string, tools: readonly Tool[]): JsonObject {
  const hidden = tools.filter((tool) => isReadOnly(tool) && !isOwnTool(tool.name));
  const wanted = wantedNames(query, hidden);
  const found = hidden.filter(({ name }) => wanted.includes(name));
  const others = hidden.filter((tool) => !found.includes(tool));
  const direct = tools.filter((tool) => !isReadOnly(tool)).map(({ name }) => name);
  return {
    tools: found.map(toolDefinition),
    ...(found.length > 0 ? { other_tools: others.map(({ name }) => name) } : noMatch(others)),
    ...(direct.length > 0 ? { call_directly: direct } : {}),
  };
}

function noMatch(tools: readonly Tool[]): JsonObject {
  return {
    other_tools: tools.map(({ name, description }) =>
      description ? `${name}: ${leadingSentences(description, INDEX_LINE_LIMIT)}` : name
    ),
    next_step: "Nothing matched. Call find_tools again with one or more names from other_tools.",
  };
}

function wantedNames(query: string, tools: readonly Tool[]): readonly string[] {
  const isName = (term: string): boolean => tools.some(({ name }) => name.toLowerCase() === term);
  const terms: string[] = query.toLowerCase().match(/[\p{L}\p{N}_/-]+/gu) ?? [];
  const named = tools.map(({ name }) => name).filter((name) => terms.includes(name.toLowerCase()));
  const words = wordsOf(terms.filter((term) => !isName(term)).join(" "));
  return [...named, ...namesByWords(words, tools), ...namesOfNewTools(words, tools)];
}

function namesByWords(words: readonly string[], tools: readonly Tool[]): readonly string[] {
  const domains = pointedAt(words, DOMAIN_WORDS);
  if (mentions(words, PLAYBOOK_WORDS)) {
    return tools.map(({ name }) => name).filter((name) => {
      const domain = playbookDomain(name);
      return domain !== undefined && (domains.length === 0 || domains.includes(domain));
    });
  }
  return [
    ...domains.flatMap((domain) => [
      ...domainTools(domain, tools).map(({ name }) => name),
      ...(DOMAINS_WITH_DETAILS.includes(domain) ? [DETAILS] : []),
      CHECKOUT,
    ]),
    ...pointedAt(words, TOOL_WORDS),
  ];
}

/** A tool that upstream added later is in no word table, so its own name has to find it. */
function namesOfNewTools(words: readonly string[], tools: readonly Tool[]): readonly string[] {
  const stem = (word: string): string => word.replace(/(?:ies|es|s|y|e)$/, "");
  const stems = new Set(words.filter((word) => !NAME_FILLERS.includes(word)).map(stem));
  return tools.map(({ name }) => name)
    .filter((name) => !SUMMARIES.has(name) && wordsOf(name).some((word) => stems.has(stem(word))));
}
