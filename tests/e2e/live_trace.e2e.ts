/// <reference lib="dom" />
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { startProxy } from "../support/start_process.ts";
import { eventually, openBrowser, overflowsSideways, showsTexts } from "./open_browser.ts";
import { drawer } from "./viewer_parts.ts";

const REQUEST = "Поезд из Москвы в Санкт-Петербург 15 сентября";
const SEARCH = { origin: "Москва", destination: "Санкт-Петербург", departure_date: "2026-09-15" };
const RUSSIAN_PHONE = { locale: "ru", viewport: { width: 320, height: 640 } };

const call = (page: Page, name: string | RegExp) =>
  page.locator(".timeline > li > .call", { has: page.getByRole("button", { name }) });

Deno.test("a live trace", async (t) => {
  await using proxy = await startProxy({ TUTU_TODAY: "2026-09-09" });
  await using agent = await proxy.connect("?results=lean");
  await using browser = await openBrowser();
  const plan = async (user_request: string, tool: string, args: object) =>
    (await agent.call("assess_request", { user_request, planned_calls: [{ tool, arguments: args }] })).json;

  const began = Date.now();
  const { conversation, blocking_slots: [{ ask }] } = await plan("Нужен поезд", "search_rail", {});
  await plan(REQUEST, "search_rail", { ...SEARCH, price_max: 3000 });
  await plan(REQUEST, "search_rail", SEARCH);
  await agent.call("search_rail", { ...SEARCH, price_max: 3000 });
  const { offers: [offer] } = (await agent.call("search_rail", SEARCH)).json;
  await agent.call("get_offer_details", { ref: "nonsense" });
  await agent.call("search_trains", SEARCH);
  await agent.call("check_groundedness", { answer_text: `Билет стоит ${offer.price} ₽.` });
  const url = `${proxy.origin}/traces/${conversation}`;
  const step = (name: string, use: (page: Page) => Promise<unknown>, options = {}) =>
    t.step(name, () => browser.visit(url, use, options));

  await step("shows plans, verdicts and questions, and a resent plan under one turn", async (page) => {
    await showsTexts(page.locator(".turn"), "Нужен поезд", REQUEST);
    const plans = call(page, /assess_request/);
    await showsTexts(plans.locator(".badge"), "Ask first", "Fix the arguments", "Proceed");
    await plans.first().getByText(ask).waitFor();
    await plans.nth(1).getByText("price_max: 3000").waitFor();
  });

  await step("says of a stopped call that no search ran, and why, in either language", async (page) => {
    const stopped = page.locator("[data-outcome=stopped]");
    await stopped.getByRole("button").click();
    await showsTexts(
      stopped.locator(".call-summary > *"),
      "No search ran.",
      "Price limit: the traveller's words do not call for 3000, so it must go.",
    );
    assert.doesNotMatch(await stopped.innerText(), /not kept/);
    await page.getByRole("button", { name: "RU", exact: true }).click();
    await showsTexts(
      stopped.locator(".call-summary > *"),
      "Поиск не выполнялся.",
      "Предел цены: значение 3000 из слов пользователя не следует, его нужно убрать.",
    );
  });

  await step("shows refused calls, and what a lean agent read", async (page) => {
    const refused = call(page, /Refused/);
    await showsTexts(refused.locator(".call-head code"), "get_offer_details", "search_trains");
    await refused.last().getByText("no tool named").waitFor();
    await page.locator("[data-outcome=ok]").getByRole("button", { name: /^search_rail/ }).click();
    await page.getByRole("group", { name: "What the agent read" }).getByText(offer.ref).first().waitFor();
  });

  await step("is dated by its steps, and not by the page's clock", async (page) => {
    await page.clock.setFixedTime("2001-01-01");
    await page.reload();
    await eventually(() => page.locator(".timeline > li > time").count(), 10);
    const times = await page.locator("time").evaluateAll((all) =>
      all.map((time) => time.getAttribute("datetime")!)
    );
    assert.deepEqual(times, times.toSorted());
    assert.ok(Date.parse(times[0]!) >= began);
    const day = new Date(times[0]!).toLocaleDateString("en-GB", { dateStyle: "medium" });
    await page.locator(".page-head").getByText(day).waitFor();
  });

  await step("keeps a link to a claim while the conversation grows", async (page) => {
    await page.locator(".claim").first().click();
    await agent.call("check_groundedness", { answer_text: "Билет стоит 1 ₽." });
    await page.reload();
    await eventually(() => page.locator(".answer").count(), 2);
    await showsTexts(drawer(page).locator("h2"), `${offer.price} ₽`);
  });

  await step("fits a phone with every call open", async (page) => {
    await page.locator(".answer").first().waitFor();
    for (const head of await page.locator(".timeline > li > .call > .call-head").all()) await head.click();
    assert.equal(await overflowsSideways(page), false);
  }, RUSSIAN_PHONE);

  await t.step("shows a lean query as one call with its pages inside", async () => {
    await using other = await proxy.connect("?results=lean");
    const user_request = "Поезд из Москвы в Санкт-Петербург в любой день с 15 по 17 сентября";
    const query = { ...SEARCH, date_to: "2026-09-17", user_request, assume: "Сравниваю дни." };
    const { _conversation, offers: [best] } = (await other.call("search_rail", query)).json;
    await other.call("check_groundedness", { answer_text: `Билет стоит ${best.price} ₽.` });
    await browser.visit(`${proxy.origin}/traces/${_conversation}`, async (page) => {
      await showsTexts(page.locator(".call-head code"), "search_rail");
      await page.locator(".claim").first().click();
      await drawer(page).getByRole("button", { name: "Показать в полном результате" }).first().click();
      await showsTexts(page.locator(".call mark").first(), String(best.price));
      await page.getByText("Подбор · страниц: 3").waitFor();
      const pages = page.getByRole("group", { name: "Страницы от Туту" }).locator(".call-head");
      await eventually(() => pages.getByText(/^Подходит: \d+$/).count(), 3);
      assert.equal(await overflowsSideways(page), false);
    }, RUSSIAN_PHONE);
  });

  await t.step(
    "has a page, with status 404, for an unknown conversation",
    () =>
      browser.visit(`${url}x#report=abc&claim=conversation.1.0`, async (page) => {
        assert.equal((await page.reload())!.status(), 404);
        await showsTexts(page.locator("h1"), "Такого разговора нет");
        assert.equal(await overflowsSideways(page), false);
      }, RUSSIAN_PHONE),
  );
});
