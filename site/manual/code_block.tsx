import type { ComponentChildren, VNode } from "preact";
import { CopyButton } from "../../viewer/components/copy_button.tsx";

const JSON_LIKE =
  /(?<key>"(?:[^"\\\n]|\\.)*"(?=\s*:))|(?<string>"(?:[^"\\\n]|\\.)*")|(?<comment>\/\/.*)|(?<literal>\b(?:\d[\d.]*|true|false|null)\b)/g;
const SHELL_LIKE = /(?<string>"[^"\n]*"|'[^'\n]*')|(?<comment>(?<!\S)#.*)|(?<literal>\b[A-Z][A-Z_]+(?==))/g;

/** Each named group is a colour. None cuts a URL, so the server finds its address whole. */
const GRAMMARS: Readonly<Record<string, RegExp>> = {
  json: JSON_LIKE,
  jsonc: JSON_LIKE,
  sh: SHELL_LIKE,
  bash: SHELL_LIKE,
  shell: SHELL_LIKE,
  ini: SHELL_LIKE,
  toml: SHELL_LIKE,
};

/** `info` follows the fence: a language, then `client=NAME` if a server is to put its own snippet here. */
export function CodeBlock({ code, info = "" }: { readonly code: string; readonly info?: string }): VNode {
  const client = /\bclient=(\S+)/.exec(info)?.[1];
  return (
    <div class="snippet">
      <pre tabIndex={0}><code data-client={client}>{highlight(code, info.split(" ")[0]!)}</code></pre>
      <CopyButton />
    </div>
  );
}

export function highlight(code: string, language: string): ComponentChildren {
  const grammar = GRAMMARS[language];
  if (!grammar) return code;
  const parts: ComponentChildren[] = [];
  let done = 0;
  for (const { 0: text, index, groups } of code.matchAll(grammar)) {
    const kind = Object.keys(groups!).find((name) => groups![name] !== undefined);
    parts.push(code.slice(done, index), <span key={index} class={`json-${kind}`}>{text}</span>);
    done = index + text.length;
  }
  return [...parts, code.slice(done)];
}
