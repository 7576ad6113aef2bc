/// <reference lib="dom" />
import { render } from "preact";
import { copyText } from "../../viewer/components/copy_text.ts";
import { bindSearchShortcut } from "../../viewer/components/search_shortcut.ts";
import { keepPreference, readPreference, restoreTheme, toggleTheme } from "../../viewer/state/preferences.ts";
import { pickLanguage, TEXTS, TextsContext } from "../../viewer/texts/use_texts.ts";
import { highlight } from "../manual/code_block.tsx";
import { HOME } from "../manual/contents.ts";
import { Search } from "../search/search.tsx";
import { type ClaimExamples, EXAMPLES_ELEMENT_ID } from "../widgets/claim_example.ts";
import { followLocation } from "./follow_location.ts";
import { LiveExample } from "./live_example.tsx";
import { bindMenu, goTo, toggleMenu } from "./menu.ts";

const ACTIONS: Readonly<Record<string, (button: HTMLElement) => void>> = {
  copy: (button) => copyText(button.previousElementSibling!.textContent, button),
  menu: toggleMenu,
  skip: () => document.querySelector("main")!.focus(),
  theme: toggleTheme,
};

addEventListener("click", ({ target }: MouseEvent) => {
  if (!(target instanceof Element)) return;
  const button = target.closest<HTMLElement>("[data-action]");
  if (button) ACTIONS[button.dataset.action!]?.(button);
  const language = target.closest<HTMLAnchorElement>(".top-bar [hreflang]")?.hreflang;
  if (language) keepPreference("language", language);
});

// A browser does not scroll to a focused element of which any part is in view.
document.querySelector("main")!.addEventListener("focusin", ({ target }: FocusEvent) => {
  const element = target as Element;
  if (element.matches(":focus-visible:not([tabindex='-1'])")) element.scrollIntoView({ block: "nearest" });
});

// A link to a page opens that page, in whatever language.
const preferred = pickLanguage([readPreference("language"), ...navigator.languages]);
if (!location.hash && preferred !== "en") location.replace(`#${HOME[preferred]}`);

restoreTheme();
bindMenu();
bindSearchShortcut();
followLocation((language) =>
  render(<Search language={language} goTo={goTo} />, document.querySelector("[data-widget=search]")!)
);

// The server puts its own snippets in as plain text.
for (const code of document.querySelectorAll("code[data-client]:not(:empty)")) {
  const text = code.textContent;
  code.replaceChildren();
  render(highlight(text, text.startsWith("{") ? "json" : "sh"), code);
}

const examples: ClaimExamples = JSON.parse(document.getElementById(EXAMPLES_ELEMENT_ID)!.textContent);
for (const element of document.querySelectorAll<HTMLElement>("[data-widget=claim-drawer]")) {
  render(
    <TextsContext.Provider value={TEXTS[pickLanguage([element.lang])]}>
      <LiveExample {...examples} />
    </TextsContext.Provider>,
    element,
  );
}
