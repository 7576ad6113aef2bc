import { type Grammar, grammar, rule } from "../text/grammar.ts";
import { oneOf } from "../text/readers.ts";
import { PLAIN_NUMBER } from "./read_number.ts";

export interface Measure {
  readonly value: number;
  /** The unit of the last digit shown. */
  readonly step: number;
}

export interface Distance extends Measure {
  readonly from?: "centre" | "metro";
}

const LENGTH_UNIT = oneOf({
  metres: "м, метр~, m, meter*, metre*",
  kilometres: "км, километр~, km, kilomet*",
});
export const LANDMARK = oneOf({
  centre: "от|до центра, from|to the? city? centre|center",
  metro: "от|до метро, from|to the? metro",
});

/** In kilograms. */
export const WEIGHT: Grammar<Measure> = grammar([rule({
  name: "weight",
  pattern: "<number> кг|килограмм*|kg|kilo|kilos|kilogram*",
  parts: { number: PLAIN_NUMBER },
  yields: ({ number: { value, step } }) => ({ value, step }),
  examples: { "до 23 кг": { value: 23 }, "a 20-kg bag": { value: 20 } },
})]);

/** In metres. */
export const DISTANCE: Grammar<Distance> = grammar([rule({
  name: "distance",
  pattern: "<number> <unit> !+²|2",
  parts: { number: PLAIN_NUMBER, unit: LENGTH_UNIT },
  yields: ({ number: { value, step }, unit }, { tokens, next }) => {
    const scale = unit === "metres" ? 1 : 1000;
    return { value: value * scale, step: step * scale, from: LANDMARK(tokens, next)?.value };
  },
  examples: {
    "1,2 км от центра": { value: 1200, step: 100, from: "centre" },
    "300 м": { value: 300 },
    "18 м²": undefined,
  },
})]);
