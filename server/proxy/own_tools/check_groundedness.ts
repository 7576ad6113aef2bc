import { z } from "zod";
import { checkInSteps, type Evidence } from "../../checker/check_answer.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { omit } from "../../json/records.ts";
import { wayOf } from "../../mcp/profile.ts";
import { jsonResult } from "../../mcp/tool_result.ts";
import type { Claim, GroundingReport } from "../../report/grounding_report.ts";
import { parseResult } from "../../tutu/parse_result.ts";
import type { Caller } from "../caller.ts";
import type { Conversation } from "../conversations/conversation.ts";
import { handleList, MOST_HANDLES } from "../conversations/handle_list.ts";
import { digest } from "../conversations/ids.ts";
import { findConversation } from "../find_conversation.ts";
import { inSlices } from "../long_work.ts";
import type { ProxyContext } from "../proxy_context.ts";
import type { Reply } from "../reply.ts";
import { countCheck } from "../telemetry.ts";
import { keepWords, ridingWords } from "../traveller_turn.ts";
import { externalResults } from "./external_results.ts";
import { gatherEvidence } from "./gather_evidence.ts";
import { keepCheck } from "./keep_check.ts";
import { missingEvidence } from "./missing_evidence.ts";
import { nextStep } from "./next_step.ts";
import { optional, parseArguments, text } from "./parse_arguments.ts";

const MOST_FACTS = 50;
const LONGEST_FACT = 500;

const ARGUMENTS = z.object({
  answer_text: text(100_000),
  conversation: optional(
    z.union([z.string(), z.array(z.string()).transform((ids) => ids.join(","))], "must be a string")
      .transform(handleList)
      .refine(
        (ids) => ids.length <= MOST_HANDLES,
        `names more than the limit of ${MOST_HANDLES} conversations`,
      ),
  ),
  tool_result_json: optional(externalResults),
  detail: optional(z.string('must be "all" or left out').trim().toLowerCase()),
  user_request: ridingWords,
  facts: optional(
    z.array(text(LONGEST_FACT), "must be a list of texts")
      .max(MOST_FACTS, `holds more than the limit of ${MOST_FACTS} texts`),
  ),
});

const WHICH_CHAT =
  "Several chats may share this connection, and this was checked against the one used last. " +
  "Before you change anything, check again with this chat's `conversation`.";

/** A check of more than this is large, and a usual one, of a few searches, never waits for those. */
const LARGE_BYTES = 2 * 1024 * 1024;
const LARGE_ANSWER = 20_000;

/** Checks an answer against what the proxy delivered in its conversation. A verdict is never an error. */
export async function checkGroundedness(
  context: ProxyContext,
  given: JsonObject,
  caller: Caller,
): Promise<Reply> {
  const args = parseArguments(
    ARGUMENTS,
    // A model that could state facts would vouch for itself.
    caller.isHost ? given : omit(given, "facts"),
    "Pass the draft as answer_text, a very long one in parts. tool_result_json is only for results from elsewhere.",
  );
  const conversations = await checkedConversations(context, args, caller);
  const sizes = [
    ...conversations.flatMap(({ entries }) => entries.map(({ bytes }) => bytes)),
    ...(args.tool_result_json ?? []).map(({ length }) => length),
  ];
  const isLarge = args.answer_text.length > LARGE_ANSWER ||
    sizes.reduce((sum, size) => sum + size, 0) > LARGE_BYTES;
  const run = (): Promise<Reply> => check(context, conversations, args, caller);
  return await (isLarge ? context.largeWork.run(caller.client, run) : run());
}

async function check(
  context: ProxyContext,
  conversations: readonly Conversation[],
  args: z.output<typeof ARGUMENTS>,
  caller: Caller,
): Promise<Reply> {
  caller.signal?.throwIfAborted();
  const gathered = await gatherEvidence(context, conversations);
  const { calls } = gathered;
  const { tool_result_json: results = [], facts = [] } = args;
  const external = facts.length > 0 ? [...results, JSON.stringify({ facts })] : results;
  const supplied = external.map((text, index): Evidence => ({
    call: calls.length + index + 1,
    result: parseResult({ tool: "", arguments: {}, text }),
    assumptions: [],
    external: true,
  }));

  const booked = new Map(calls.flatMap(({ links = [] }, index) => links.map((link) => [link, index + 1])));
  const isBooked = (url: string): boolean => booked.has(digest(url));
  const bookedLinks = new Set<string>();
  function bookedLink(url: string): number | undefined {
    const call = booked.get(digest(url));
    if (call !== undefined) bookedLinks.add(url);
    return call;
  }
  const steps = checkInSteps({
    answer: args.answer_text,
    turns: gathered.turns,
    earlier: gathered.earlier,
    today: context.today().date,
    evidence: [...gathered.evidence, ...supplied],
    ...(booked.size > 0 ? { bookedLink } : {}),
  });
  const { report, disclosed } = await inSlices(steps, caller.signal);

  countCheck(conversations, report.verdict);
  const body = { answer: args.answer_text, report, calls: calls.map(({ id }) => id), external };
  const finished = { body, disclosed, bookedLinks, isBooked };
  if (conversations.some(({ guessed }) => guessed)) {
    // Only an answer that this chat's results bear out is taken for its own.
    if (report.verdict === "grounded") await keepCheck(context, conversations, finished, caller);
    return { result: jsonResult(bareReport(report, caller)), outcome: "ok", status: report.verdict };
  }
  const result = jsonResult({
    ...report,
    ...args.detail !== "all" &&
      { claims: report.claims.filter(needsAttention), unchecked_sentences: undefined },
    next_step: nextStep(report, wayOf(caller.profile)),
    ...await missingEvidence(context, conversations, gathered, report.verdict),
    trace_url: await keepCheck(context, conversations, finished, caller),
  });
  return { result, outcome: "ok", status: report.verdict };
}

/** Those that are named, or else the one used last. The traveller's new words go to the last that exists. */
async function checkedConversations(
  context: ProxyContext,
  { conversation: handles = [], user_request: words }: z.output<typeof ARGUMENTS>,
  caller: Caller,
): Promise<readonly Conversation[]> {
  if (handles.length === 0) return [(await findConversation(context, caller, { words })).conversation];
  const named = await Promise.all(handles.map((handle) => context.conversations.read(handle, caller)));
  const last = named.findLastIndex(({ lost }) => !lost);
  return last < 0 ? named : named.with(last, await keepWords(context, named[last]!, words));
}

/** What may be said of a check against a chat that may be another's: no value, preamble or trace of it. */
function bareReport(report: GroundingReport, { profile }: Caller): JsonObject {
  const { verdict, claims } = report;
  return {
    verdict,
    claims: claims.filter(({ status }) => status === "unavailable")
      .map(({ text, kind, status }) => ({ text, kind, status, sources: [] })),
    next_step: verdict === "grounded" || verdict === "no_claims"
      ? nextStep(report, wayOf(profile))
      : WHICH_CHAT,
  };
}

function needsAttention({ status, external }: Claim): boolean {
  return status === "unavailable" || status === "assumed" || external === true;
}
