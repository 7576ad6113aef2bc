/// <reference lib="dom" />
import type { Page } from "playwright-core";
import { eventually } from "./open_browser.ts";

export const claim = (page: Page, text: string) =>
  page.getByRole("button", { name: new RegExp(`^${text}:`) }).first();
export const drawer = (page: Page) => page.getByRole("complementary");
export const titles = (page: Page) => page.locator(".scenarios tbody strong");

export async function drop(page: Page, name: string, text: string) {
  await page.locator("main").waitFor();
  const dataTransfer = await page.evaluateHandle(([name, text]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], name));
    return transfer;
  }, [name, text] as const);
  await eventually(async () => {
    await page.dispatchEvent("main", "dragover", { dataTransfer });
    return page.locator(".drop-target").count();
  }, 1);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

export async function saveAs(page: Page, path: string) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save as one file" }).click();
  await (await download).saveAs(path);
}
