import { toCyrillicLookAlikes } from "../../language/text/look_alikes.ts";

/** The same for every way of writing a number: any case, no leading zeros, Latin letters that look Cyrillic. */
export function trainNumberKey(number: string): string {
  return toCyrillicLookAlikes(number.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "").replace(/^0+/, ""))
    .toUpperCase();
}
