import { ToolError } from "../tool/tool_error.ts";

/** Tutu's name, the IATA letter and the number in a link, for each cabin. */
const CABINS = [
  { name: "ECONOMIC", letter: "Y", code: 1 },
  { name: "PREMIUM_ECONOMY", letter: "S", code: 2 },
  { name: "BUSINESS", letter: "C", code: 3 },
  { name: "FIRST", letter: "F", code: 4 },
] as const;

export type Cabin = (typeof CABINS)[number];

export function readCabin(serviceClass: string | number): Cabin {
  const given = String(serviceClass).trim().toUpperCase();
  const cabin = CABINS.find(({ name, letter, code }) => [name, letter, String(code)].includes(given));
  if (cabin) return cabin;
  const letters = CABINS.map(({ letter }) => letter).join(", ");
  throw new ToolError(`service_class has an unknown value ${JSON.stringify(serviceClass)}; use ${letters}`);
}
