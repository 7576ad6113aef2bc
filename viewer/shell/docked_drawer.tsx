/// <reference lib="dom" />
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ClaimDrawer } from "../claims/claim_drawer.tsx";
import type { RevealCall } from "../claims/fragment_view.tsx";
import type { FoundClaim } from "../state/link_targets.ts";
import type { Navigation } from "../state/use_selection.ts";

const NEAREST = { block: "nearest", inline: "nearest" } as const;
/** Where the drawer is a sheet over the page, as in shell.css. */
const PHONE = "(width < 860px)";
/** The state of the history entry that an open sheet adds. */
const SHEET = "sheet";

interface Props {
  readonly found: FoundClaim;
  readonly results: readonly string[];
  readonly navigation: Navigation;
  readonly reveal: RevealCall;
}

/** The drawer for the selected claim. It takes the focus and gives it back to the claim. */
export function DockedDrawer(
  { found: { trace, answer }, results, navigation: { selection, update, link }, reveal }: Props,
): VNode {
  const element = useRef<HTMLElement>(null);
  const opener = useRef<HTMLElement | null>(null);
  const claim = selection.claim!;

  function close(): void {
    if (history.state === SHEET) history.back();
    else update({ claim: undefined });
  }

  useLayoutEffect(() => {
    if (!matchMedia(PHONE).matches || history.state === SHEET) return;
    const { hash } = location;
    history.replaceState(null, "", link({}));
    history.pushState(SHEET, "", hash);
  }, [answer]);

  useLayoutEffect(() => {
    const drawer = element.current!;
    if (!drawer.contains(document.activeElement)) drawer.focus();
    drawer.scrollTo(0, 0);
    const mark = document.querySelector<HTMLElement>(".claim.selected[tabindex]");
    // The drawer narrows the columns: the claim's whole answer should stay in sight, where it fits.
    const card = mark?.closest(".answer");
    if (card && card.clientHeight < innerHeight / 2) card.scrollIntoView(NEAREST);
    mark?.scrollIntoView(NEAREST);
    opener.current = mark;
    const onKeyDown = ({ key }: KeyboardEvent): unknown => key === "Escape" && close();
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [answer, claim.index]);

  useLayoutEffect(() => () => opener.current?.focus({ preventScroll: true }), []);

  return (
    <ClaimDrawer
      claims={answer.grounding.claims}
      index={claim.index}
      evidence={{ trace, results }}
      select={(index) => update({ claim: { ...claim, index } })}
      close={close}
      reveal={reveal}
      element={element}
    />
  );
}
