/// <reference lib="dom" />
import { useEffect, useState } from "preact/hooks";
import { formatSelection, parseSelection, type Selection } from "./selection.ts";

export interface Navigation {
  readonly selection: Selection;
  /** A small change, such as a filter or a claim: Back does not retrace it. */
  readonly update: (change: Partial<Selection>) => void;
  /** The target for a link to another view. It keeps the filters and closes the drawer. */
  readonly link: (change: Partial<Selection>) => string;
}

export function useSelection(): Navigation {
  const [selection, setSelection] = useState(() => parseSelection(location.hash));
  useEffect(() => {
    const follow = (): void => setSelection(parseSelection(location.hash));
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return {
    selection,
    update(change: Partial<Selection>): void {
      const next = { ...parseSelection(location.hash), ...change };
      setSelection(next);
      history.replaceState(history.state, "", formatSelection(next));
    },
    link: (change) => formatSelection({ ...selection, claim: undefined, ...change }),
  };
}

/** Every URL that it makes names `report`, also when the page's own URL names none. */
export function within({ selection, update, link }: Navigation, report: string | undefined): Navigation {
  return {
    selection,
    update: (change) => update({ report, ...change }),
    link: (change) => link({ report, ...change }),
  };
}
