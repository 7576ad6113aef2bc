/// <reference lib="dom" />
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "playwright-core";
import { embedReport } from "../../server/report/embedded_report.ts";
import { stopBundler } from "../../server/tooling/pages/bundle.ts";
import { viewerPage } from "../../server/tooling/pages/viewer_page.ts";
import { tempDir } from "../support/temp_dir.ts";
import {
  answer,
  RAIL_RESULT,
  RIGHT,
  runOf,
  SAMPLE_RUN,
  search,
  trial,
  WRONG,
} from "../viewer/sample_report.ts";
import { eventually, openBrowser, overflowsSideways, showsTexts } from "./open_browser.ts";
import { claim, drawer, drop, saveAs, titles } from "./viewer_parts.ts";

const PHONE = { viewport: { width: 320, height: 640 } };
const REAL = "https://t.example/buy?train=020&date=2026-10-20&class=2&sign=abcdef";
const MANGLED = REAL.replace("020", "054").replace("cde", "cxe");
const wrongLink = (expected?: string) =>
  answer(`Ссылка: ${MANGLED}`, "unsupported_claims", {
    text: MANGLED,
    kind: "link",
    status: "unavailable",
    reason: "not_found",
    expected,
  });
const terms = answer(
  "Билет возвратный, душ есть везде. В вагоне тихо.",
  "unsupported_claims",
  { text: "возвратный", kind: "term", status: "unavailable", reason: "contradicted" },
  { text: "душ есть везде", kind: "all_or_none", status: "unavailable", reason: "not_stated" },
);
const unchecked = { unchecked: 1, unchecked_sentences: [{ text: "В вагоне тихо.", start: 34, end: 48 }] };
const cut = trial("cut", "proxy", "passed", [search(), RIGHT]);

/** Its `mixup` has the sample's ids with the opposite verdict. */
const OTHER = JSON.stringify(runOf([
  trial("mixup", "baseline", "passed", [search(), RIGHT]),
  trial("late", "baseline", "passed", [search(), RIGHT]),
  trial("late", "baseline", "failed", [search(), WRONG], 2),
  trial("late", "proxy", "passed", [search(), RIGHT]),
  trial("long", "proxy", "failed", [...Array(40).fill(search()), WRONG]),
  trial("links", "baseline", "passed", [search({ result: 1 }), wrongLink(REAL)]),
  trial("links", "proxy", "passed", [search({ result: 1 }), wrongLink()]),
  trial("terms", "proxy", "passed", [{ ...terms, grounding: { ...terms.grounding, ...unchecked } }]),
  { ...cut, trial: { ...cut.trial!, truncated_context: true } },
], [RAIL_RESULT, JSON.stringify({ home: "https://t.example/", checkout_url: REAL })]));

const isUncovered = (locator: Locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

async function openOther(page: Page, scenario: string) {
  await drop(page, "other.json", OTHER);
  await page.getByRole("link", { name: "Case terms" }).waitFor();
  await page.getByRole("link", { name: `Case ${scenario}` }).click();
}

Deno.test("links into the viewer", async (t) => {
  using folder = tempDir();
  const file = join(folder.path, "viewer.html");
  const { html } = await viewerPage().finally(stopBundler);
  await Deno.writeTextFile(file, embedReport(html, JSON.stringify(SAMPLE_RUN)));
  await using browser = await openBrowser();
  const step = (name: string, use: (page: Page) => Promise<unknown>, options = {}) =>
    t.step(name, () => browser.visit(pathToFileURL(file).href, use, options));

  await step(
    "a dropped report's claim survives a reload, and another browser asks for the file",
    async (page) => {
      await openOther(page, "mixup");
      await claim(page, "2 400 ₽").click();
      await page.reload();
      await showsTexts(drawer(page).locator("h2, .badge"), "2 400 ₽", "Confirmed", "exact");
      await browser.visit(page.url(), async (fresh) => {
        await showsTexts(
          fresh.locator("main :is(h1, code)"),
          "This link is for another report",
          "other.json",
        );
        await drop(fresh, "sample.json", JSON.stringify(SAMPLE_RUN));
        await fresh.getByRole("alert").getByText("sample.json is not the report that the link names")
          .waitFor();
        assert.equal(await drawer(fresh).count(), 0);
        await fresh.goBack();
        await fresh.getByRole("link", { name: "Show this page's report" }).waitFor();
        await drop(fresh, "renamed.json", OTHER);
        await showsTexts(drawer(fresh).locator("h2"), "2 400 ₽");
      });
    },
  );

  await step(
    "a link to the page's own report names it too, and a claim that is gone is said to be",
    async (page) => {
      await page.getByRole("link", { name: "Case mixup" }).click();
      await claim(page, "700 ₽").click();
      const link = page.url();
      await page.goto(link.replace(/-\w+$/, "-gone"));
      await showsTexts(page.getByRole("alert"), "This report does not hold the claim that the link names.");
      const rebuilt = join(folder.path, "rebuilt.html");
      await Deno.writeTextFile(rebuilt, embedReport(html, OTHER));
      await browser.visit(link.replace("viewer.html", "rebuilt.html"), async (other) => {
        await other.getByRole("link", { name: "Show this page's report" }).click();
        await other.getByRole("link", { name: "Case terms" }).waitFor();
      });
    },
  );

  for (const [screen, options] of [["a desktop", {}], ["a phone", PHONE]] as const) {
    await step(`a link scrolls to its claim on ${screen}`, async (page) => {
      await openOther(page, "long");
      await claim(page, "150 ₽").click();
      await page.reload();
      await drawer(page).waitFor();
      await eventually(() => isUncovered(claim(page, "150 ₽")), true);
    }, options);
  }

  await step("under Failures a scenario opens on a failing trial, by name or by stepping", async (page) => {
    await drop(page, "other.json", OTHER);
    await page.getByRole("link", { name: "Case terms" }).waitFor();
    await page.getByRole("button", { name: "Failures" }).click();
    await page.getByRole("link", { name: "Case late" }).click();
    const outcome = page.getByRole("article", { name: "baseline" }).locator(".trial-head header .badge");
    await showsTexts(outcome, "Failed");
    await page.getByRole("link", { name: "Next scenario" }).click();
    await showsTexts(page.locator("h1"), "Case long");
    await page.getByRole("link", { name: "proxy", exact: true }).click();
    await eventually(() => page.getByRole("article").count(), 1);
    await page.getByRole("link", { name: "Previous scenario" }).click();
    await showsTexts(outcome, "Failed");
  });

  await step("a wrong link shows where it differs from the expected or the nearest one", async (page) => {
    await openOther(page, "links");
    for (const [variant, title] of [["baseline", "Expected"], ["proxy", "The nearest link in the results"]]) {
      await page.getByRole("article", { name: variant }).locator(".claim").first().click();
      await showsTexts(drawer(page).locator("dt, del, ins"), "In the answer", "54", "x", title!, "20", "d");
      assert.equal(await overflowsSideways(page), false);
    }
  }, PHONE);

  await step("terms have their own words, and what was not examined is grey", async (page) => {
    await openOther(page, "terms");
    await showsTexts(
      page.locator(".unexamined, .answer > header .badge"),
      "Sentences not examined: 1",
      "В вагоне тихо.",
    );
    const colourOf = (selector: string) =>
      page.locator(selector).first().evaluate((e) => getComputedStyle(e).color);
    assert.equal(await colourOf(".unexamined"), await colourOf(".muted"));
    await claim(page, "возвратный").click();
    const words = drawer(page).locator(".eyebrow, .explanation");
    await showsTexts(words, "Term", "A result says otherwise. ");
    await page.keyboard.press("ArrowRight");
    await page.getByRole("button", { name: "RU", exact: true }).click();
    await showsTexts(words, "Все или ни один", "Ответ это утверждает, но ни в одном результате этого нет. ");
  });

  await step("a trial with a truncated context says so", async (page) => {
    await openOther(page, "cut");
    await page.getByRole("article", { name: "proxy" }).getByText("did not read them all").waitFor();
  });

  await step("the viewer opens its own saved page", async (page) => {
    await openOther(page, "terms");
    const saved = join(folder.path, "saved.html");
    await saveAs(page, saved);
    await browser.visit(pathToFileURL(file).href, async (fresh) => {
      await titles(fresh).first().waitFor();
      await fresh.locator("input[type=file]").setInputFiles(saved);
      await fresh.getByRole("link", { name: "Case terms" }).waitFor();
    });
    await browser.visit(
      page.url().replace("viewer.html", "saved.html"),
      (copy) => showsTexts(copy.locator("h1"), "Case terms"),
    );
  });

  await step("the drawer scrolls by keyboard, and the next claim starts at its top", async (page) => {
    await page.getByRole("link", { name: "Case mixup" }).click();
    await claim(page, "3 100 ₽").press("Enter");
    const scrolled = () => drawer(page).evaluate(({ scrollTop }) => scrollTop > 0);
    await drawer(page).waitFor();
    await page.keyboard.press("End");
    await eventually(
      () =>
        drawer(page).evaluate((e) => e.scrollTop > 0 && e.scrollHeight - e.scrollTop - e.clientHeight < 1),
      true,
    );
    await page.keyboard.press("ArrowRight");
    await eventually(scrolled, false);
  }, { viewport: { width: 1200, height: 420 } });

  await step(
    "on a phone Back closes the drawer, and closing it by hand leaves no step behind",
    async (page) => {
      await page.getByRole("link", { name: "Case mixup" }).click();
      for (
        const close of [
          () => page.goBack(),
          () => drawer(page).getByRole("button", { name: "Close" }).click(),
        ]
      ) {
        await claim(page, "3 100 ₽").click();
        await drawer(page).getByRole("button", { name: "Next claim" }).click();
        await close();
        await drawer(page).waitFor({ state: "detached" });
        await showsTexts(page.locator("h1, :focus"), "Case mixup", "700 ₽");
      }
      await page.goBack();
      await titles(page).first().waitFor();
    },
    PHONE,
  );
});
