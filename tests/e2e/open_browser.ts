import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
const NO_BACKGROUND_TRAFFIC = [
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function findChromium() {
  const folders = Deno.env.get("PATH")?.split(delimiter) ?? [];
  const path = Deno.env.get("CHROMIUM_PATH") ||
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path) throw new Error("These tests need Chromium: put it on PATH, or set CHROMIUM_PATH.");
  return path;
}

export async function openBrowser() {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", ...NO_BACKGROUND_TRAFFIC],
  });
  return {
    /** Opens `url` in a fresh profile, and fails if the page logs an error or asks for anything but itself. */
    async visit(url: string, use: (page: Page) => Promise<unknown>, options: BrowserContextOptions = {}) {
      const context = await browser.newContext({
        locale: "en-GB",
        viewport: { width: 1440, height: 900 },
        ...options,
      });
      const page = await context.newPage();
      page.setDefaultTimeout(20_000);
      const faults: string[] = [];
      page.on("console", (message) => {
        // The browser logs a page's own 404, which the test that asks for such a page asserts itself.
        if (message.type() === "error" && !message.text().includes("status of 404")) {
          faults.push(message.text());
        }
      });
      page.on("pageerror", (error) => faults.push(String(error)));
      await context.route(() => true, (route) => {
        const asked = route.request().url();
        if (asked.split("#")[0] === url.split("#")[0]) return route.continue();
        faults.push(`request to ${asked}`);
        return route.abort();
      });
      try {
        await page.goto(url);
        await use(page);
      } finally {
        await context.close();
        assert.deepEqual(faults, []);
      }
    },
    [Symbol.asyncDispose]: () => browser.close(),
  };
}

/** Waits for `read` to give `expected`: a page draws a moment after the click. */
export async function eventually(read: () => Promise<unknown>, expected: unknown) {
  for (let attempt = 0;; attempt++) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (attempt === 200) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

export const showsTexts = (locator: Locator, ...expected: string[]) =>
  eventually(() => locator.allTextContents(), expected);

export const overflowsSideways = (page: Page) =>
  page.evaluate(
    `[...document.querySelectorAll("html, main, .drawer, .answer, .call")].some((e) => e.scrollWidth > e.clientWidth)`,
  );
