/// <reference lib="dom" />
import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { hasShared, sharedPath } from "../support/shared.ts";
import { ROOT, startProcess, startProxy, waitFor } from "../support/start_process.ts";
import { tempDir } from "../support/temp_dir.ts";
import { eventually, openBrowser, showsTexts } from "./open_browser.ts";

/** The project as a clone has it: with no dist/. */
function freshClone() {
  const folder = tempDir();
  for (const name of ["deno.json", "deno.lock", "server", "viewer", "site", "fixtures"]) {
    cpSync(join(ROOT, name), join(folder.path, name), { recursive: true });
  }
  return folder;
}

async function statusOf(url: string) {
  const response = await fetch(url);
  await response.body?.cancel();
  return response.status;
}

Deno.test("a fresh clone serves its pages with no build step", async (t) => {
  using clone = freshClone();
  const [proxy, twin] = await Promise.all([1, 2].map(() => startProxy({}, { cwd: clone.path })));
  await using running = proxy!;
  await using second = twin!;
  await using browser = await openBrowser();

  await t.step("to two launchers that start at once", async () => {
    assert.deepEqual(await Promise.all([running, second].map(({ origin }) => statusOf(origin))), [200, 200]);
    assert.doesNotMatch(running.output.stderr + second.output.stderr, /Could not build/);
  });

  await t.step(
    "a live conversation opens at its trace_url and saves as one file with no handle",
    async () => {
      await using agent = await running.connect();
      const request = "Поезд из Москвы в Санкт-Петербург на завтра";
      const { conversation, today } = (await agent.call("assess_request", { user_request: request })).json;
      const departure_date = new Date(Date.parse(today) + 86_400_000).toISOString().slice(0, 10);
      const search = { origin: "Москва", destination: "Санкт-Петербург", departure_date, conversation };
      const [offer] = (await agent.call("search_rail", search)).json.offers;
      const answer_text = `Поезд ${offer.legs[0].segments[0].voyage_no} стоит **${offer.price.amount} ₽**.`;
      const { trace_url } = (await agent.call("check_groundedness", { answer_text, conversation })).json;
      assert.equal(trace_url, `${running.origin}/traces/${conversation}`);

      const saved = join(clone.path, "saved.html");
      for (const url of [trace_url, pathToFileURL(saved).href]) {
        await browser.visit(url, async (page) => {
          await showsTexts(page.locator(".turn"), request);
          await page.getByRole("button", { name: "₽: Confirmed" }).click();
          await showsTexts(
            page.getByRole("complementary").locator("mark").first(),
            String(offer.price.amount),
          );
          if (url !== trace_url) return;
          const download = page.waitForEvent("download");
          await page.getByRole("button", { name: "Save as one file" }).click();
          await (await download).saveAs(saved);
        });
      }
      assert.ok(!(await Deno.readTextFile(saved)).includes(conversation));
      for (const path of ["/traces/", `/traces/${conversation}x`]) {
        assert.equal(
          await statusOf(running.origin + path),
          404,
        );
      }
    },
  );

  await t.step(
    "the docs page copies snippets with this server's address",
    () =>
      browser.visit(`${running.origin}/#viewer`, async (page) => {
        await page.getByRole("searchbox").waitFor();
        await page.getByRole("button", { name: "Copy" }).first().click();
        await eventually(
          () => page.evaluate(() => navigator.clipboard.readText()),
          `${running.origin}/traces/<conversation>`,
        );
        assert.equal(await page.locator('a[href="trace-viewer.html"]').count(), 0);
      }, { permissions: ["clipboard-read", "clipboard-write"] }),
  );

  await t.step("a changed page is rebuilt at the next start", async () => {
    await Deno.writeTextFile(join(clone.path, "site/docs/extra.md"), "# A page added later\n");
    await using _restarted = await startProxy({}, { cwd: clone.path });
    await waitFor(
      "the new page",
      async () => (await (await fetch(running.origin)).text()).includes("A page added later"),
    );
  });

  await t.step("a build that fails leaves MCP and the earlier pages alone", async () => {
    await Deno.writeTextFile(join(clone.path, "viewer/main.tsx"), "not ( a program");
    await using broken = await startProxy({}, { cwd: clone.path });
    await waitFor("the warning", () => /Could not build.*main\.tsx/.test(broken.output.stderr));
    await using agent = await broken.connect();
    assert.ok((await agent.tools()).some(({ name }) => name === "search_rail"));
    assert.equal(await statusOf(broken.origin), 200);
  });
});

Deno.test("the docs page as a static site", async (t) => {
  using folder = tempDir();
  const fixtures = hasShared ? ["--fixtures", sharedPath("recordings/0.38")] : [];
  const build = startProcess({ TUTU_FIXTURES_DIR: "" }, {
    args: ["task", "--quiet", "docs", "--out", folder.path, ...fixtures],
  });
  assert.equal(await build.exit, 0, build.output.stderr);
  const url = pathToFileURL(join(folder.path, "index.html")).href;
  await using browser = await openBrowser();

  await t.step("has contents that lead to every page", () =>
    browser.visit(url, async (page) => {
      const files = readdirSync(join(ROOT, "site/docs"), { recursive: true, encoding: "utf8" });
      const links = await page.locator(".contents > nav a").evaluateAll((all) =>
        all.map((a) => a.getAttribute("href"))
      );
      assert.equal(links.length, files.filter((name) => name.endsWith(".md")).length);
      assert.deepEqual(
        links,
        await page.locator("main > article").evaluateAll((all) => all.map(({ id }) => `#${id}`)),
      );
    }));

  await t.step("finds a heading on another page", () =>
    browser.visit(url, async (page) => {
      await page.getByRole("searchbox").fill("rules of honesty");
      await page.locator(".hits a").first().waitFor();
      await page.keyboard.press("Enter");
      await page.getByRole("heading", { name: "Three rules of honesty" }).waitFor();
      await showsTexts(page.locator(".contents [aria-current=true]"), "Trace viewer");
    }));

  await t.step(
    "has a chart, a live drawer and, with recordings, a description before and after",
    () =>
      browser.visit(url, async (page) => {
        const widget = async (selector: string) => {
          const article = page.locator(`article[lang=en]:has(${selector})`).first();
          await page.goto(`${url}#${await article.getAttribute("id")}`);
          return article.locator(selector).first();
        };
        await (await widget(".token-chart")).getByText(/^−\d+%$/).first().waitFor();
        const example = await widget(".live-example");
        await example.getByText("belongs to another offer").waitFor();
        const train = example.getByRole("button", { name: /^\d{3}\S: Confirmed/u }).first();
        await train.click();
        await showsTexts(example.locator("mark").first(), `"${await train.textContent()}"`);
        if (hasShared) await (await widget(".descriptions")).getByText("Through the proxy").waitFor();
      }),
  );

  await t.step(
    "reads with no script, and links to the demo viewer beside it",
    () =>
      browser.visit(url, async (page) => {
        const demo = await page.getByRole("link", { name: "Demo traces", exact: true }).getAttribute("href");
        assert.match(await Deno.readTextFile(join(folder.path, demo!)), /"agent":"demo:/);
        await page.getByRole("navigation", { name: "Contents" }).getByRole("link", { name: "Trace viewer" })
          .click();
        await showsTexts(page.locator("h1:visible"), "Trace viewer");
      }, { javaScriptEnabled: false }),
  );
});
