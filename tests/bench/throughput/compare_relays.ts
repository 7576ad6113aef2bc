import assert from "node:assert/strict";
import { trainAnswer } from "../../support/proxy_on_fake.ts";
import { type BenchServer, startBenchProxy, startModule } from "./start_server.ts";
import {
  type Chat,
  CLIENTS,
  inParallel,
  openChat,
  payloadOf,
  percentile,
  post,
  type Protocol,
  search,
  searchArguments,
  SEARCHES_A_CONVERSATION,
} from "./workload.ts";

export interface Plan {
  readonly protocol: Protocol;
  /** Rounds are played for this long unmeasured, and then for this long measured. */
  readonly warmUpSeconds: number;
  readonly measuredSeconds: number;
  /** For each server in a round. */
  readonly requests: number;
}

const LONGEST_ROUND_S = 2;
const SDK_RELAYS = { "2025-11-25": "sdk_relay.ts", "2026-07-28": "modern_sdk_relay.ts" };

type Round = Awaited<ReturnType<typeof playRound>>;

async function playRound(server: BenchServer, standIn: BenchServer, { protocol, requests }: Plan) {
  const chats = Array.from(
    { length: requests / SEARCHES_A_CONVERSATION },
    (): Chat => ({ protocol, id: crypto.randomUUID() }),
  );
  const isProxy = server.name === "proxy";
  if (isProxy) {
    await inParallel(chats.length, 60, async (at) => chats[at] = await openChat(server.url, protocol, at));
  }
  const upstreamCalls = async () => JSON.parse(await standIn.health()).calls;
  const before = { calls: await upstreamCalls(), cpuMs: await server.cpuMs(), at: performance.now() };
  const latencies: number[] = [];
  let first: Uint8Array | undefined;
  const done = await inParallel(requests, LONGEST_ROUND_S, async (index) => {
    const conversation = Math.floor(index / SEARCHES_A_CONVERSATION);
    const args = searchArguments(conversation, index % SEARCHES_A_CONVERSATION);
    const sentAt = performance.now();
    const reply = await search(server.url, chats[conversation]!, args);
    latencies.push(performance.now() - sentAt);
    if (index === 0) first = reply;
  });
  const perSecond = done / (performance.now() - before.at) * 1000;
  const cpuMs = (await server.cpuMs() - before.cpuMs) / done;

  assert.equal(await upstreamCalls() - before.calls, done, "every request reached the stand-in");
  if (isProxy) await assertAllIsOn(server.url, chats[0]!, first!);
  return { perSecond, cpuMs, latencies };
}

async function assertAllIsOn(url: string, chat: Chat, reply: Uint8Array) {
  const result = payloadOf(reply);
  assert.ok(result._notes.length > 0, "notes are on");
  const otherDay = payloadOf(await post(url, chat, "search_rail", searchArguments(1, 0)));
  assert.equal(otherDay.status, "clarification_required", "the gate reads the turn");
  const check = payloadOf(
    await post(url, chat, "check_groundedness", { answer_text: trainAnswer(result) }),
  );
  assert.equal(check.verdict, "grounded", "evidence is kept");
}

export const METHOD =
  `Throughput: ${CLIENTS} clients send the same distinct searches through each server, in rotating order, to one stand-in
on loopback. The result is 30 KB. The proxy's cache is off. Each ${SEARCHES_A_CONVERSATION} searches follow a traveller's turn, recorded
before the round. Every round checks that all calls went upstream and that gate, notes and evidence were on.`;

/** Prints the table, and gives the proxy's throughput as a ratio of the SDK relay's in each round. */
export async function compareRelays(standIn: BenchServer, plan: Plan) {
  await using bare = await startModule("bare relay", "bare_relay.ts", standIn.url);
  await using sdk = await startModule("SDK relay", SDK_RELAYS[plan.protocol], standIn.url);
  await using proxy = await startBenchProxy(standIn.url);
  const servers = [bare, sdk, proxy];

  async function play(seconds: number) {
    const played = new Map(servers.map((server) => [server, [] as Round[]]));
    const ends = performance.now() + seconds * 1000;
    for (let round = 0; performance.now() < ends; round++) {
      for (const place of servers.keys()) {
        const server = servers[(place + round) % servers.length]!;
        played.get(server)!.push(await playRound(server, standIn, plan));
      }
    }
    return played;
  }
  await play(plan.warmUpSeconds);
  const played = await play(plan.measuredSeconds);

  console.log(
    `\nProtocol ${plan.protocol}: ${
      played.get(proxy)!.length
    } rounds of ${plan.requests} requests, after ${plan.warmUpSeconds} s to warm up.\n`,
  );
  const row = (name: string, cells: string[]) =>
    console.log(name.padEnd(12) + cells.map((cell) => cell.padStart(12)).join(""));
  row("", ["requests/s", "p50 ms", "p99 ms", "CPU ms/req", "RSS MiB"]);
  for (const [server, rounds] of played) {
    const latencies = rounds.flatMap((round) => round.latencies);
    const median = (field: "perSecond" | "cpuMs") => percentile(rounds.map((round) => round[field]), 0.5);
    row(server.name, [
      median("perSecond").toFixed(0),
      percentile(latencies, 0.5).toFixed(1),
      percentile(latencies, 0.99).toFixed(1),
      median("cpuMs").toFixed(2),
      (await server.residentMiB()).toFixed(0),
    ]);
  }
  return played.get(proxy)!.map(({ perSecond }, round) => perSecond / played.get(sdk)![round]!.perSecond);
}
