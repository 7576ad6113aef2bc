/// <reference lib="dom" />
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "playwright-core";
import { runDeno } from "../support/start_process.ts";
import { tempDir } from "../support/temp_dir.ts";
import { eventually, openBrowser, showsTexts } from "./open_browser.ts";

const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true };
const RUSSIAN = { locale: "ru-RU" };

const showsPage = (page: Page, id: string) =>
  eventually(() => page.locator("main > article:visible").evaluateAll((all) => all.map(({ id }) => id)), [
    id,
  ]);

const pageIds = (page: Page) => page.locator("main > article").evaluateAll((all) => all.map(({ id }) => id));

/** Whole on the screen, and below the top bar. */
const isInView = (locator: Locator) =>
  locator.evaluate((element) => {
    const { top, bottom, right } = element.getBoundingClientRect();
    const bar = Math.max(...[...document.querySelectorAll(".top-bar")].map((bar) => bar.clientHeight));
    return element.checkVisibility() && top >= bar && bottom <= innerHeight && right <= innerWidth;
  });

const scriptHasRun = (page: Page) => page.locator("input[type=search]").waitFor({ state: "attached" });

Deno.test("the manual in a browser", async (t) => {
  using folder = tempDir();
  const build = await runDeno(["task", "--quiet", "docs", "--out", folder.path], { TUTU_FIXTURES_DIR: "" });
  assert.equal(build.code, 0, build.stderr);
  const url = pathToFileURL(join(folder.path, "index.html")).href;
  await using browser = await openBrowser();
  const step = (name: string, hash: string, options: object, use: (page: Page) => Promise<unknown>) =>
    t.step(
      name,
      () => browser.visit(url + hash, (page) => scriptHasRun(page).then(() => use(page)), options),
    );

  await step(
    "opens in Russian for a Russian browser, until the reader chooses English",
    "",
    RUSSIAN,
    async (page) => {
      await showsPage(page, "ru");
      await eventually(() => page.locator("html").getAttribute("lang"), "ru");
      const contents = page.getByRole("navigation", { name: "Содержание" });
      await contents.getByRole("link", { name: "Настройки" }).click();
      await showsTexts(page.locator(".contents [aria-current=true]"), "Настройки");
      assert.equal(await page.getByRole("navigation", { name: "Contents" }).count(), 0);
      await page.getByRole("link", { name: "English" }).click();
      await showsPage(page, "settings");
      await page.goto(url);
      await scriptHasRun(page);
      await showsPage(page, "index");
      await page.getByRole("banner").getByRole("link", { name: "По-русски" }).click();
      await showsPage(page, "ru");
    },
  );

  await step(
    "keeps a link to an English page for a Russian browser",
    "#gate",
    RUSSIAN,
    (page) => showsPage(page, "gate"),
  );

  for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
    await step(`search opens at the match on a ${screen}`, "", options, async (page) => {
      for (
        const [from, query, to, word, block] of [
          ["index", "port", "settings", /^port$/i, "td"],
          ["index", "What to do", "errors", /^What$/, "th"],
          ["ru", "дешевый", "ru/quick-start", /^дешёвый$/, "p"],
          ["ru", "по умолчанию", "ru/settings", /^По$/, "th"],
        ] as const
      ) {
        await page.goto(`${url}#${from}`);
        if (screen === "phone") await page.locator("[data-action=menu]:visible").click();
        await page.getByRole("searchbox", { name: from === "ru" ? "Поиск" : "Search" }).fill(query);
        await page.locator(`.hits a:nth-child(-n + 3)[href^="#${to}"]`).first().click();
        await showsPage(page, to);
        const mark = page.locator(`[id="${to}"] ${block} mark.found`).first();
        assert.match(await mark.innerText(), word);
        await eventually(() => isInView(mark), true);
      }
    });
  }

  await step("search works by keyboard, and says when it finds nothing", "#ru", {}, async (page) => {
    await page.keyboard.type("/ъъъъ");
    await showsTexts(page.locator(".hits"), "Ничего не найдено.");
    await page.getByRole("searchbox").fill("ограничения");
    await page.locator(".hits a").first().waitFor();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await showsPage(page, "ru/errors");
    await page.locator("mark.found:focus").waitFor();
  });

  await step(
    "on a phone the menu closes on Escape and Back, and leaves no step behind",
    "#gate",
    PHONE,
    async (page) => {
      const button = page.getByRole("button", { name: "Contents" });
      const link = page.getByRole("navigation", { name: "Contents" }).getByRole("link", {
        name: "Quick start",
      });
      await page.evaluate(() => scrollTo(0, 500));
      for (const close of [() => page.keyboard.press("Escape"), () => page.goBack(), () => button.click()]) {
        await button.click();
        await link.focus();
        await close();
        await link.waitFor({ state: "hidden" });
        await showsPage(page, "gate");
        await page.locator("[data-action=menu][aria-expanded=false]:focus").waitFor();
        await eventually(() => page.evaluate(() => scrollY), 500);
      }
      await button.click();
      await link.click();
      await showsPage(page, "quick-start");
      await page.goBack();
      await showsPage(page, "gate");
      assert.equal(await link.isVisible(), false);
    },
  );

  for (const home of ["index", "ru"]) {
    await step(
      `on a phone a tap on the example in ${home} shows its explanation`,
      `#${home}`,
      PHONE,
      async (page) => {
        const example = page.locator(".live-example:visible");
        const value = example.locator(".answer td").getByRole("button").first();
        await value.evaluate((element) => element.scrollIntoView({ block: "end" }));
        assert.equal(await isInView(example.locator(".explanation")), false);
        await value.tap();
        await showsTexts(example.locator(".drawer h2"), (await value.textContent())!);
        await eventually(() => isInView(example.locator(".explanation")), true);
      },
    );
  }

  for (const width of [320, 768]) {
    await step(`nothing overflows at ${width} px, and no cell is cut off`, "", {
      viewport: { width, height: 640 },
    }, async (page) => {
      const boxes = `html, .top-bar, .table-scroll, .widget, .live-example > *, td${
        width === 320 ? ", .snippet pre" : ""
      }`;
      const ids = await pageIds(page);
      assert.ok(ids.includes("settings") && ids.includes("ru/settings"));
      const faults = [];
      for (const id of ids) {
        await page.goto(`${url}#${id}`);
        await showsPage(page, id);
        faults.push(
          ...await page.locator(boxes).evaluateAll((all) =>
            all.filter((box) => box.scrollWidth > box.clientWidth)
              .map((box) =>
                `${location.hash} ${box.tagName}.${box.className} ${box.textContent.slice(0, 30)}`
              )
          ),
        );
      }
      assert.deepEqual(faults, []);
    });
  }

  await step("on a phone a table's last column has the whole width", "#settings", PHONE, async (page) => {
    const cell = page.locator("td:last-child:visible").first();
    assert.ok((await cell.boundingBox())!.width > 240);
  });

  for (
    const [screen, options] of Object.entries({
      desktop: { viewport: { width: 1300, height: 500 } },
      phone: PHONE,
    })
  ) {
    await step(`the focus is never under the top bar on a ${screen}`, "", options, async (page) => {
      for (const id of ["index", "quick-start"]) {
        await page.goto(`${url}#${id}`);
        await page.locator("article:visible [rel=next]").focus();
        const tops = [];
        for (;;) {
          await page.keyboard.press("Shift+Tab");
          const top = await page.evaluate(() =>
            document.activeElement!.closest("main article") &&
            document.activeElement!.getBoundingClientRect().top
          );
          if (top === null) break;
          tops.push(top);
        }
        const bar = (await page.getByRole("banner").boundingBox())!.height;
        assert.ok(tops.length > 5 && Math.min(...tops) >= bar, `${id}: ${tops}`);
      }
      await page.evaluate(() => scrollTo(0, 400));
      await page.getByRole("button", { name: "Light or dark theme" }).focus();
      assert.equal(await page.evaluate(() => scrollY), 400);
    });
  }
});
