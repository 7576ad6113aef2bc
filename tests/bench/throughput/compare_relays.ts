import assert from "node:assert/strict";
import { trainAnswer } from "../../support/proxy_on_fake.ts";
import { type BenchServer, startBenchProxy, startModule } from "./start_server.ts";
import {
  CLIENTS,
  inParallel,
  payloadOf,
  percentile,
  post,
  search,
  searchArguments,
  SEARCHES_A_CONVERSATION,
  turnArguments,
} from "./workload.ts";

export interface Plan {
  readonly warmUps: number;
  readonly rounds: number;
  /** A round ends with whichever of these comes first. */
  readonly requests: number;
  readonly seconds: number;
}

type Round = Awaited<ReturnType<typeof playRound>>;

async function playRound(server: BenchServer, standIn: BenchServer, { requests, seconds }: Plan) {
  const sessions = Array.from({ length: requests / SEARCHES_A_CONVERSATION }, () => crypto.randomUUID());
  const isProxy = server.name === "proxy";
  if (isProxy) {
    await inParallel(
      sessions.length,
      60,
      (at) => post(server.url, sessions[at]!, "assess_request", turnArguments(at)),
    );
  }
  const upstreamCalls = async () => JSON.parse(await standIn.health()).calls;
  const before = { calls: await upstreamCalls(), cpuMs: await server.cpuMs(), at: performance.now() };
  const latencies: number[] = [];
  let first: Uint8Array | undefined;
  const done = await inParallel(requests, seconds, async (index) => {
    const conversation = Math.floor(index / SEARCHES_A_CONVERSATION);
    const args = searchArguments(conversation, index % SEARCHES_A_CONVERSATION);
    const sentAt = performance.now();
    const reply = await search(server.url, sessions[conversation]!, args);
    latencies.push(performance.now() - sentAt);
    if (index === 0) first = reply;
  });
  const perSecond = done / (performance.now() - before.at) * 1000;
  const cpuMs = (await server.cpuMs() - before.cpuMs) / done;

  assert.equal(await upstreamCalls() - before.calls, done, "every request reached the stand-in");
  if (isProxy) await assertAllIsOn(server.url, sessions[0]!, first!);
  return { perSecond, cpuMs, latencies };
}

async function assertAllIsOn(url: string, session: string, reply: Uint8Array) {
  const result = payloadOf(reply);
  assert.ok(result._notes.length > 0, "notes are on");
  const otherDay = payloadOf(await post(url, session, "search_rail", searchArguments(1, 0)));
  assert.equal(otherDay.status, "clarification_required", "the gate reads the turn");
  const check = payloadOf(
    await post(url, session, "check_groundedness", { answer_text: trainAnswer(result) }),
  );
  assert.equal(check.verdict, "grounded", "evidence is kept");
}

/** Prints the table, and gives the proxy's throughput as a ratio of the SDK relay's in each round. */
export async function compareRelays(standIn: BenchServer, plan: Plan) {
  await using bare = await startModule("bare relay", "bare_relay.ts", standIn.url);
  await using sdk = await startModule("SDK relay", "sdk_relay.ts", standIn.url);
  await using proxy = await startBenchProxy(standIn.url);
  const servers = [bare, sdk, proxy];
  console.log(
    `Throughput: ${CLIENTS} clients send the same distinct searches through each server to one stand-in, on loopback.
The result is 30 KB. ${plan.rounds} rounds in rotating order, after ${plan.warmUps} to warm up; a round is ${plan.requests} requests or ${plan.seconds} s.
The proxy's cache is off. Each ${SEARCHES_A_CONVERSATION} searches follow a traveller's turn, recorded before the round. Every round
checks that all calls went upstream and that gate, notes and evidence were on.\n`,
  );

  const played = new Map(servers.map((server) => [server, [] as Round[]]));
  for (let round = -plan.warmUps; round < plan.rounds; round++) {
    for (const place of servers.keys()) {
      const server = servers.at((place + round) % servers.length)!;
      const result = await playRound(server, standIn, plan);
      if (round >= 0) played.get(server)!.push(result);
    }
  }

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
