/// <reference lib="dom" />
import { render } from "preact";
import { copyText } from "../../viewer/components/copy_text.ts";
import { bindSearchShortcut } from "../../viewer/components/search_shortcut.ts";
import { restoreTheme, toggleTheme } from "../../viewer/state/preferences.ts";
import { pickLanguage, TEXTS, TextsContext } from "../../viewer/texts/use_texts.ts";
import { type ClaimExamples, EXAMPLES_ELEMENT_ID } from "../widgets/claim_example.ts";
import { followLocation } from "./follow_location.ts";
import { LiveExample } from "./live_example.tsx";
import { Search } from "./search.tsx";

const menu = document.querySelector("[data-action=menu]")!;

const ACTIONS: Readonly<Record<string, (button: HTMLElement) => void>> = {
  copy: (button) => copyText(button.previousElementSibling!.textContent, button),
  menu: () => menu.ariaExpanded = String(menu.ariaExpanded !== "true"),
  skip: () => document.querySelector("main")!.focus(),
  theme: toggleTheme,
};

addEventListener("click", ({ target }: MouseEvent) => {
  if (!(target instanceof Element)) return;
  const button = target.closest<HTMLElement>("[data-action]");
  if (button) ACTIONS[button.dataset.action!]?.(button);
  if (target.closest("a")) menu.ariaExpanded = "false";
});

menu.ariaExpanded = "false";
restoreTheme();
followLocation();
bindSearchShortcut();
render(<Search />, document.querySelector("[data-widget=search]")!);

const examples: ClaimExamples = JSON.parse(document.getElementById(EXAMPLES_ELEMENT_ID)!.textContent);
for (const element of document.querySelectorAll<HTMLElement>("[data-widget=claim-drawer]")) {
  render(
    <TextsContext.Provider value={TEXTS[pickLanguage([element.lang])]}>
      <LiveExample {...examples} />
    </TextsContext.Provider>,
    element,
  );
}
