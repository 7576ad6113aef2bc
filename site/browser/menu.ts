/// <reference lib="dom" />

/** On a phone the contents cover the page. They are an entry of the history, so that Back closes them. */
const OPEN = "menu";

const isOpen = (): boolean => history.state === OPEN;
const buttons = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>("[data-action=menu]")];

function draw(): void {
  for (const button of buttons()) button.ariaExpanded = String(isOpen());
}

function followHistory(): void {
  const opener = buttons().find((button) => button.ariaExpanded === "true" && button.checkVisibility());
  draw();
  if (!opener) return;
  // The browser is about to move the focus and the page to the URL's fragment.
  const top = scrollY;
  requestAnimationFrame(() => {
    opener.focus({ preventScroll: true });
    scrollTo({ top });
  });
}

export function toggleMenu(): void {
  if (isOpen()) return history.back();
  history.pushState(OPEN, "");
  draw();
}

/** Goes to a place in the manual. It takes the open menu's entry, so that Back leads to the earlier page. */
export function goTo(hash: string): void {
  if (!isOpen()) return location.assign(hash);
  history.replaceState(null, "");
  draw();
  location.replace(hash);
}

export function bindMenu(): void {
  addEventListener("popstate", followHistory);
  addEventListener("keydown", ({ key }: KeyboardEvent) => key === "Escape" && isOpen() && history.back());
  addEventListener("click", (event: MouseEvent) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>("a[href^='#']");
    if (!link || !isOpen() || event.defaultPrevented) return;
    event.preventDefault();
    goTo(link.hash);
  });
  draw();
}
