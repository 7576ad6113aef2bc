import { isJsonObject, tryParseJson } from "../json/json_object.ts";

const LINK = /https?:\/\/[^\s"<>]+/g;

/** The links of a result's text. JSON is read first, since it may escape `/` and `&`. */
export function linksIn(text: string): readonly string[] {
  const links: string[] = [];
  for (const waiting = [tryParseJson(text) ?? text]; waiting.length > 0;) {
    const value = waiting.pop();
    if (typeof value === "string") value.match(LINK)?.forEach((link) => links.push(link));
    else if (Array.isArray(value) || isJsonObject(value)) {
      Object.values(value).forEach((item) => waiting.push(item));
    }
  }
  return links;
}
