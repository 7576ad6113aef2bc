import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { startRedis } from "../../support/start_redis.ts";
import { startDeployEntry } from "./start_server.ts";
import { type Chat, openChat, payloadOf, percentile, post, searchArguments } from "./workload.ts";

const CITIES = ["Казань", "Сочи", "Санкт-Петербург"];
const WORDS = ["а если 26-го, нас двое", "бюджет до 5000 рублей", "лучше купе", "а обратно 30 августа"];
const LONGEST_ANSWER = 100_000;

const repeated = (length: number, sentence: (index: number) => string) =>
  Array.from({ length: length / 10 }, (_, index) => sentence(index)).join(" ").slice(0, length);

/** Prints how long the largest legal calls take, and the longest that a bystander waits meanwhile. */
export async function stalls() {
  await using redis = await startRedis();
  await using proxy = await startDeployEntry("", {
    TUTU_PROXY_MODE: "mock",
    TUTU_STORE: redis.url,
    TUTU_TRACES: "true",
  });
  const call = async (chat: Chat, name: string, args: object) =>
    payloadOf(await post(proxy.url, chat, name, args));
  const newChat = () => openChat(proxy.url, "2026-07-28", 0);

  async function watch<Value>(name: string, work: () => Promise<Value>) {
    const startedAt = performance.now();
    let [done, longest] = [false, 0];
    const outcome = work().finally(() => done = true);
    while (!done) {
      const askedAt = performance.now();
      await proxy.health();
      longest = Math.max(longest, performance.now() - askedAt);
      await sleep(5);
    }
    const cells = [performance.now() - startedAt, longest].map((ms) => ms.toFixed(0).padStart(14));
    console.log(name.padEnd(50) + cells.join(""));
    return await outcome;
  }

  console.log(
    "\nStalls of server/deploy.ts on Redis: one client's largest calls on the demo data, while another asks for /healthz every 5 ms.\n",
  );
  console.log(`${"".padEnd(50)}      takes ms  others wait ms`);
  const full: Chat = { protocol: "2025-11-25", id: crypto.randomUUID() };
  for (let [page, bytes] = [0, 0]; bytes < 11_000_000 && page < 950; page++) {
    const args = {
      ...searchArguments(page, 0),
      destination: CITIES[Math.floor(page / 80) % 3],
      page_size: 30,
      view: "full",
    };
    bytes += (await post(proxy.url, full, "search_rail", args)).length;
  }
  const check = (answer_text: string, more = {}) =>
    call(full, "check_groundedness", { answer_text, ...more });
  const prices = repeated(LONGEST_ANSWER, (at) => `Самый дешёвый поезд стоит ${3000 + at} ₽.`);
  const report = await watch("A check of 100,000 characters over 8 MiB", () => check(prices));
  assert.ok(report.dropped_results > 0, "the conversation is full");
  await watch("The same as one sentence", () => check(prices.replaceAll(".", ",")));
  await watch("Six such checks at once", () => Promise.all(Array.from({ length: 6 }, () => check(prices))));
  await watch(
    "A check of 100,000 characters of phone numbers",
    () => check(repeated(LONGEST_ANSWER, (at) => `8 900 ${1_000_000 + at},`)),
  );
  await watch("That conversation's trace", () => fetch(report.trace_url).then((page) => page.bytes()));
  await call(full, "assess_request", { user_request: "Поезд из Москвы в Казань 25 августа" });
  await watch(
    "A stopped search over 8 MiB",
    () => call(full, "search_rail", { ...searchArguments(5, 0), price_max: 7777 }),
  );

  const handles: string[] = [];
  await watch("Twenty conversations of five longest turns", async () => {
    while (handles.length < 20) {
      const chat = await newChat();
      handles.push(chat.id!);
      await call(chat, "search_rail", {
        ...searchArguments(0, 0),
        price_max: 90_000,
        _assume: { price_max: "a guess" },
      });
      for (let turn = 0; turn < 5; turn++) {
        await call(chat, "assess_request", { user_request: repeated(19_900, (at) => `${WORDS[at % 4]}.`) });
      }
    }
  });
  await watch("A check of all twenty", () => check(prices, { conversation: handles.join() }));

  const chat = await newChat();
  const times: number[] = [];
  await watch("A conversation of 1,500 turns", async () => {
    for (let turn = 0; turn < 1_500; turn++) {
      const sentAt = performance.now();
      await call(chat, "assess_request", { user_request: WORDS[turn % 4] });
      times.push(performance.now() - sentAt);
    }
  });
  const mean = (part: number[]) => part.reduce((sum, ms) => sum + ms) / part.length;
  const ratio = (of: (part: number[]) => number) =>
    (of(times.slice(1_000)) / of(times.slice(500, 1_000))).toFixed(1);
  console.log(
    `\nA turn past the 1,000th, as a ratio of the 500 before: median ${
      ratio((part) => percentile(part, 0.5))
    }, mean ${ratio(mean)}`,
  );
  console.log(`Peak memory: ${(await proxy.peakMiB()).toFixed(0)} MiB`);
}
