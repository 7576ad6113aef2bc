/// <reference lib="dom" />
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "playwright-core";
import { ROOT, startProcess } from "../support/start_process.ts";
import { tempDir } from "../support/temp_dir.ts";
import { HOSTILE, RAIL_RESULT, runOf, SAMPLE_RUN, search, trial, WRONG } from "../viewer/sample_report.ts";
import { eventually, openBrowser, overflowsSideways, showsTexts } from "./open_browser.ts";
import { claim, drawer, drop, saveAs, titles } from "./viewer_parts.ts";

async function hue(locator: Locator) {
  const colour = await locator.evaluate((element) => getComputedStyle(element).backgroundColor);
  const [red, green, blue] = colour.match(/\d+/g)!.map(Number) as [number, number, number];
  if (Math.min(red, green) - blue > 30) return "yellow";
  return green > red && green > blue ? "green" : "other";
}

async function task(...args: string[]) {
  const { exit, output } = startProcess({}, { args: ["task", "--quiet", ...args] });
  return { code: await exit, ...output };
}

Deno.test("the trace viewer", async (t) => {
  using folder = tempDir();
  const [report, file] = [join(folder.path, "run.json"), join(folder.path, "viewer.html")];
  await Deno.writeTextFile(report, JSON.stringify(SAMPLE_RUN));
  const built = await task("viewer", report, "--out", file);
  assert.equal(built.code, 0, built.stderr);
  await using browser = await openBrowser();
  const step = (name: string, fragment: string, use: (page: Page) => Promise<unknown>, options = {}) =>
    t.step(name, () => browser.visit(pathToFileURL(file) + fragment, use, options));

  await t.step("is under 150 KB without its data", async () => {
    const bytes = (await Deno.stat(file)).size - (await Deno.stat(report)).size;
    assert.ok(bytes < 150_000, `${bytes} bytes`);
  });

  await step(
    "the drawer shows a source, operands, the real offer, or that there is none",
    "#scenario=mixup",
    async (page) => {
      await claim(page, "020У").click();
      await showsTexts(drawer(page).locator("mark"), '"020У"');
      await claim(page, "700 ₽").click();
      await showsTexts(drawer(page).locator("h3, mark"), "Operands", "3100", "2400");
      await claim(page, "3 100 ₽").click();
      await showsTexts(
        drawer(page).locator(".expected dd, .row-title, mark"),
        "3 100 ₽",
        "2 400 ₽",
        "054Ч · 23:40",
        "3100",
        "020У · 00:20",
        "2400",
      );
      await drawer(page).getByRole("button", { name: "Show in the whole result" }).first().click();
      await showsTexts(page.locator(".call mark"), "3100");
      await drawer(page).getByRole("button", { name: "2 more" }).first().click();
      await drawer(page).getByText('"2026-10-20T23:40:00+03:00"').waitFor();
      await claim(page, "150 ₽").click();
      await drawer(page).getByText("No result holds this value.").waitFor();
      assert.equal(await drawer(page).locator("mark").count(), 0);
    },
  );

  await step("works by keyboard, and the URL keeps the selection", "", async (page) => {
    await page.getByRole("link", { name: "Case mixup" }).press("Enter");
    await claim(page, "020У").press("Enter");
    await drawer(page).waitFor();
    await page.keyboard.press("ArrowRight");
    await showsTexts(drawer(page).locator("h2"), "3 100 ₽");
    await page.reload();
    await showsTexts(drawer(page).locator("h2"), "3 100 ₽");
    await page.keyboard.press("Escape");
    await drawer(page).waitFor({ state: "detached" });
    await showsTexts(page.locator(":focus"), "3 100 ₽");
    await page.goBack();
    await eventually(() => titles(page).count(), 4);
    await page.keyboard.press("/");
    await page.keyboard.type("vague");
    await showsTexts(titles(page), "Case vague");
  });

  await step("a call opens into its arguments, gate decision and result", "#scenario=vague", async (page) => {
    await page.getByRole("button", { name: "Stopped by the gate" }).click();
    await showsTexts(
      page.getByRole("group", { name: "Gate" }).locator(".badge, code"),
      "Drop the filter",
      "price_max = 3000",
    );
    const baseline = page.getByRole("article", { name: "baseline" });
    await baseline.getByRole("button", { name: /search_rail.*~120 tok/ }).click();
    await baseline.getByRole("button", { name: /^1: / }).click();
    await baseline.getByText('"2026-10-20T23:40:00+03:00"', { exact: true }).waitFor();
  });

  await step(
    "a scripted run has the amber badge in every view, and a model's run has none",
    "",
    async (page) => {
      const badge = page.getByRole("banner").getByText("НЕ ЗАМЕР");
      await titles(page).first().waitFor();
      assert.equal(await badge.count(), 0);
      for (const agent of ["demo:a", "scripted:b"]) {
        await drop(
          page,
          "run.json",
          JSON.stringify({ ...SAMPLE_RUN, run: { ...SAMPLE_RUN.run, agent, measurement: false } }),
        );
        await page.getByRole("heading", { name: agent }).waitFor();
        await page.getByRole("link", { name: "Case mixup" }).click();
        assert.equal(await hue(badge), "yellow");
      }
    },
  );

  await step(
    "an answer with no claims does not look clean",
    "#scenario=vague&variant=baseline",
    async (page) => {
      await page.locator(".answer").getByText("This is not a pass.").waitFor();
      await showsTexts(page.locator(".answer > header strong"), "No claims");
      assert.equal(await page.locator(".answer :is(.good, .icon-check), .answer.good").count(), 0);
    },
  );

  await step(
    "an assumption is yellow and is not counted as grounded",
    "#scenario=assumed&variant=proxy",
    async (page) => {
      assert.deepEqual([await hue(claim(page, "20 октября")), await hue(claim(page, "2 400 ₽"))], [
        "yellow",
        "green",
      ]);
      assert.equal(await hue(page.locator(".answer > header")), "yellow");
      await showsTexts(page.locator(".tally"), "1 of 2 confirmed");
      assert.equal(await claim(page, "20 октября").locator(".icon-approx").count(), 1);
    },
  );

  await step("filters and search narrow the overview", "", async (page) => {
    await page.getByRole("button", { name: "Failures" }).click();
    await showsTexts(titles(page), "Case mixup", "Case vague");
    await page.getByRole("link", { name: "Case mixup" }).click();
    await page.getByRole("link", { name: "Next scenario" }).click();
    await showsTexts(page.locator("h1"), "Case vague");
    await page.getByRole("link", { name: "Overview" }).click();
    await titles(page).first().waitFor();
    await page.getByRole("button", { name: "Differences" }).click();
    await page.reload();
    await showsTexts(titles(page), "Case mixup");
    await page.getByRole("searchbox").fill("выбирайте");
    await page.getByRole("button", { name: "Clear the filters" }).click();
    await eventually(() => titles(page).count(), 4);
  });

  await step(
    "hostile text stays text, also in a saved copy",
    "#scenario=hostile&variant=proxy",
    async (page) => {
      const check = async (page: Page) => {
        await claim(page, "2 400 ₽").click();
        await page.locator(".call-head").click();
        await showsTexts(drawer(page).locator("mark"), `"${HOSTILE}"`);
        await showsTexts(page.locator(".turn").last(), HOSTILE);
        assert.ok((await page.locator(".answer").textContent())!.includes(HOSTILE));
        assert.deepEqual(
          await page.locator(".answer a").evaluateAll((links) => links.map((a) => a.getAttribute("href"))),
          [
            "https://example.invalid/a.png",
            "https://example.invalid/",
          ],
        );
        assert.equal(await page.locator("#app :is(img, script)").count(), 0);
        assert.equal(await page.title(), "some-model · Tutu MCP Proxy");
      };
      await check(page);
      const saved = join(folder.path, "saved.html");
      await saveAs(page, saved);
      await browser.visit(`${pathToFileURL(saved)}#scenario=hostile&variant=proxy`, check);
    },
  );

  await step(
    "a wrong or newer file gets a message and loses nothing; a right one opens",
    "#failures=1",
    async (page) => {
      const refusals = [
        ["<html>", /Cannot open a\.json\..*not JSON/],
        ['{"name":"package"}', /not a trace report/],
        [JSON.stringify({ ...SAMPLE_RUN, version: 2 }), /has version 2/],
        [JSON.stringify({ ...SAMPLE_RUN, results: [] }), /damaged: traces\.0\.steps\.1\.result/],
      ] as const;
      for (const [text, message] of refusals) {
        await drop(page, "a.json", text);
        await page.getByRole("alert").getByText(message).waitFor();
      }
      await showsTexts(titles(page), "Case mixup", "Case vague");
      await drop(
        page,
        "a.json",
        await Deno.readTextFile(new URL("../../fixtures/traces/evals_v1.json", import.meta.url)),
      );
      await showsTexts(titles(page), "The cheapest train");
      assert.equal(await page.getByRole("alert").count(), 0);
      await page.locator("input[type=file]").setInputFiles(report);
      await eventually(() => titles(page).count(), 4);
    },
  );

  await step("speaks the browser's language until the switch says otherwise", "", async (page) => {
    await page.getByRole("link", { name: "Случай mixup" }).waitFor();
    assert.equal(await page.locator("html").getAttribute("lang"), "ru");
    await page.getByRole("button", { name: "EN" }).click();
    await page.getByRole("link", { name: "Case mixup" }).waitFor();
    await page.reload();
    await page.getByRole("link", { name: "Case mixup" }).waitFor();
  }, { locale: "ru-RU" });

  await step("fits a phone", "", async (page) => {
    await titles(page).first().waitFor();
    assert.equal(await overflowsSideways(page), false);
    await page.getByRole("link", { name: "Случай mixup" }).click();
    await claim(page, "3 100 ₽").click();
    await drawer(page).waitFor();
    assert.equal(await overflowsSideways(page), false);
  }, { viewport: { width: 320, height: 740 }, colorScheme: "dark", locale: "ru" });

  await step("draws only what is on screen of a 20 MB report", "", async (page) => {
    const { offers } = JSON.parse(RAIL_RESULT);
    const huge = JSON.stringify({ offers: Array(70_000).fill(offers).flat() });
    const traces = Array.from(
      { length: 1000 },
      (_, index) => trial(`n${index}`, "proxy", "failed", [search(), WRONG]),
    );
    const path = join(folder.path, "large.json");
    await Deno.writeTextFile(path, JSON.stringify(runOf(traces, [huge])));
    assert.ok((await Deno.stat(path)).size > 20e6);
    await page.locator("input[type=file]").setInputFiles(path);
    await eventually(() => titles(page).count(), 100);
    await page.getByRole("searchbox").fill("n999");
    await page.getByRole("link", { name: "Case n999" }).click();
    await claim(page, "3 100 ₽").click();
    await drawer(page).getByRole("button", { name: "Show in the whole result" }).first().click();
    await showsTexts(page.locator(".call mark"), "3100");
    assert.ok(await page.locator("*").count() < 1500);
  });

  await t.step("the demo traces open, marked as no measurement", async () => {
    const demo = join(folder.path, "demo.html");
    assert.equal((await task("viewer-demo", "--out", demo)).code, 0);
    await browser.visit(`${pathToFileURL(demo)}#failures=1`, async (page) => {
      await page.getByRole("banner").getByText("НЕ ЗАМЕР").waitFor();
      await page.getByRole("link", { name: "Unsupported claims" }).first().click();
      await page.locator("[data-status=unavailable]").first().click();
      await drawer(page).getByText("Unsupported", { exact: true }).waitFor();
    });
  });

  await t.step("a report that cannot be opened is refused in one line", async () => {
    for (
      const [path, message] of [[join(ROOT, "deno.json"), /^Cannot open .*not a trace report.*\n$/], [
        `${report}x`,
        /^Cannot read .*no such file\n$/,
      ]] as const
    ) {
      const { code, stderr } = await task("viewer", path);
      assert.equal(code, 2);
      assert.match(stderr, message);
    }
  });
});
