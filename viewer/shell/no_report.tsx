import type { VNode } from "preact";
import { Icon } from "../components/icon.tsx";
import { useTexts } from "../texts/use_texts.ts";
import { OpenButton } from "./open_button.tsx";

interface Props {
  readonly why: "empty" | "lacking" | "unknown_trace";
  /** The file that the link names. */
  readonly file: string | undefined;
  /** The page has a report inside, though not the one asked for. */
  readonly hasOwn: boolean;
  readonly open: (file: File) => void;
}

export function NoReport({ why, file, hasOwn, open }: Props): VNode {
  const t = useTexts();
  const [title, note] = t.noReport[why];
  return (
    <main class="welcome" tabIndex={-1}>
      <Icon name={why === "unknown_trace" ? "question" : "open"} />
      <h1>{title}</h1>
      {file && <code>{file}</code>}
      <p class="muted">{note}</p>
      <div class="row">
        <OpenButton open={open} />
        {hasOwn && <a class="button" href="#">{t.ownReport}</a>}
      </div>
    </main>
  );
}
