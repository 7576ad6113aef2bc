import type { Tokens } from "marked";
import type { VNode } from "preact";
import type { RenderTokens } from "../../viewer/markdown/render_tokens.tsx";
import { plainText } from "./manual.ts";

/** Each cell carries its column's title, since on a phone a row becomes a card. */
export function Table(
  { token: { header, rows }, render }: { readonly token: Tokens.Table; readonly render: RenderTokens },
): VNode {
  const alignment = ({ align }: Tokens.TableCell): string | undefined => align ? `align-${align}` : undefined;
  const labels = header.map(({ tokens }, column) => column > 0 && header.length > 2 && plainText(tokens));
  return (
    <div class="table-scroll">
      <table>
        <thead>
          <tr>
            {header.map((cell, key) => <th key={key} class={alignment(cell)}>{render(cell.tokens)}</th>)}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, key) => (
            <tr key={key}>
              {row.map((cell, column) => (
                <td key={column} class={alignment(cell)} data-label={labels[column] || undefined}>
                  {render(cell.tokens)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
