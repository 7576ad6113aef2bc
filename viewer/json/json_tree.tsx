import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../components/icon.tsx";
import { useTexts } from "../texts/use_texts.ts";
import { isBranch } from "./parse_payload.ts";
import type { Path } from "./pointer_path.ts";
import { preview } from "./preview.ts";

/** Children drawn at a time, so that a huge list costs what a small one does. */
const PAGE = 50;
const CONTEXT_LINES = 1;
const SHORT_TEXT = 240;
/** For a marked value, such as a link, and for a result that is plain text. */
const LONG_TEXT = 2000;

interface TreeProps {
  readonly value: unknown;
  readonly name?: string | undefined;
  /** Values to mark. The way to each is open. */
  readonly marks?: readonly Path[];
  /** Fold all but the marks and their neighbours, as a diff does. */
  readonly excerpt?: boolean;
  /** How many levels start open. */
  readonly depth?: number;
}

export function JsonTree({ value, name, marks = [], excerpt = false, depth = 1 }: TreeProps): VNode {
  return (
    <div class="json">
      <JsonNode value={value} name={name} marks={marks} excerpt={excerpt} depth={depth} />
    </div>
  );
}

type NodeProps = TreeProps & { readonly marks: readonly Path[]; readonly depth: number };

function JsonNode(props: NodeProps): VNode {
  const { value, name, marks, depth } = props;
  const marked = marks.some((path) => path.length === 0);
  const [open, setOpen] = useState(depth > 0 || marks.length > 0);
  const label = name !== undefined && <span class="json-key">{`${name}: `}</span>;
  const mark = (content: ComponentChildren): ComponentChildren => marked ? <mark>{content}</mark> : content;
  const line = marked ? "json-line marked" : "json-line";
  const keys = isBranch(value) ? Object.keys(value) : [];
  if (keys.length === 0) {
    return (
      <div class={line}>
        {label}
        {mark(<Leaf value={value} quoted={name !== undefined} long={marked || name === undefined} />)}
      </div>
    );
  }
  const size = Array.isArray(value) ? `[${keys.length}]` : `{${keys.length}}`;
  return (
    <div>
      <button type="button" class={line} aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name="chevron" />
        {label}
        {mark(<span class="muted">{open ? size : preview(value)}</span>)}
      </button>
      {open && <Children {...props} keys={keys} />}
    </div>
  );
}

function Children(
  { value, keys, marks, excerpt, depth }: NodeProps & { readonly keys: readonly string[] },
): VNode {
  const t = useTexts();
  const [pages, setPages] = useState<readonly number[]>([0]);
  const [whole, setWhole] = useState(!excerpt);
  const ways = marks.map((path) => ({
    at: keys.indexOf(path[0]!),
    context: path.length === 1 ? CONTEXT_LINES : 0,
  }))
    .filter(({ at }) => at >= 0);
  const isNearMark = (index: number): boolean =>
    ways.some(({ at, context }) => Math.abs(at - index) <= context);
  const child = (key: string): VNode => (
    <JsonNode
      key={`key ${key}`}
      value={(value as Record<string, unknown>)[key]}
      name={key}
      marks={marks.filter((path) => path[0] === key).map((path) => path.slice(1))}
      excerpt={excerpt}
      depth={depth - 1}
    />
  );
  const fold = (key: number, count: number, unfold: () => void): VNode => (
    <button type="button" key={key} class="json-line json-fold" onClick={unfold}>··· {t.more(count)}</button>
  );
  if (!whole && ways.length > 0) {
    const shown = keys.filter((_, index) => isNearMark(index));
    const rest = keys.length - shown.length;
    return (
      <div class="json-children">
        {[...shown.map(child), rest > 0 && fold(0, rest, () => setWhole(true))]}
      </div>
    );
  }
  const isShown = (index: number): boolean =>
    isNearMark(index) || pages.some((start) => index >= start && index < start + PAGE);
  return (
    <div class="json-children">
      {visibleRuns(keys.length, isShown).flatMap(({ start, end, shown }) =>
        shown
          ? keys.slice(start, end).map(child)
          : fold(start, end - start, () => setPages([...pages, start]))
      )}
    </div>
  );
}

function Leaf({ value, quoted, long }: { value: unknown; quoted: boolean; long: boolean }): VNode {
  const t = useTexts();
  const [whole, setWhole] = useState(false);
  if (typeof value !== "string") return <span class="json-literal">{JSON.stringify(value)}</span>;
  const shown = whole ? value : value.slice(0, long ? LONG_TEXT : SHORT_TEXT);
  return (
    <span class={quoted ? "json-string" : undefined}>
      {quoted ? `"${shown}"` : shown}
      {shown.length < value.length && (
        <button type="button" class="json-fold" onClick={() => setWhole(true)}>
          {` ··· ${t.more(value.length - shown.length)}`}
        </button>
      )}
    </span>
  );
}

/** Neighbouring children of a node, from `start` up to but not including `end`. */
interface Run {
  readonly start: number;
  readonly end: number;
  readonly shown: boolean;
}

/** Splits `count` children into shown and folded runs. A fold of one line would save nothing, so it is shown. */
function visibleRuns(count: number, isShown: (index: number) => boolean): Run[] {
  const runs: Run[] = [];
  for (let start = 0, end = 1; end <= count; end++) {
    if (end < count && isShown(end) === isShown(start)) continue;
    runs.push({ start, end, shown: isShown(start) || end - start === 1 });
    start = end;
  }
  return runs;
}
