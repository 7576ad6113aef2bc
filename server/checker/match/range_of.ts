import { PLAIN_NUMBER } from "../../language/entities/read_number.ts";
import { type Rule, rule } from "../../language/text/grammar.ts";
import type { Reader } from "../../language/text/pattern.ts";
import { tokenize } from "../../language/text/tokenize.ts";
import { spanOf, type Value } from "./mention.ts";

const WIDEST = 50;

/** Two amounts that share the unit of the second: «4–7 тыс. ₽», «от 8 до 9 часов». */
export function rangeOf(
  amount: Reader<readonly Value[]>,
  examples: Rule<unknown>["examples"],
): Rule<readonly Value[]> {
  return rule({
    name: "range",
    pattern: ["<low> +- <high>", "от|from <low> до|to <high>"],
    parts: { low: PLAIN_NUMBER, high: amount },
    yields: ({ low, high: [high] }, { tokens, at }) => {
      // The low end is read as if it stood in the place of the high one's number.
      const unit = tokens.slice(PLAIN_NUMBER(tokens, at.high.first)?.next ?? at.high.next, at.high.next);
      const asIf = amount([...tokens.slice(at.low.first, at.low.next), ...unit, ...tokenize(".")], 0)
        ?.value[0];
      const first = asIf && asIf.value < high!.value ? asIf : { ...high!, value: low.value, step: low.step };
      if (first.value >= high!.value || first.value * WIDEST < high!.value) return undefined;
      return [{ ...first, ...spanOf(at.low), ranged: true }, { ...high!, ranged: true }];
    },
    examples,
  });
}
