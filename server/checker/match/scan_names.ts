import { anyOf, readBefore } from "../../language/text/readers.ts";
import type { Words } from "../answer/words.ts";
import type { NameIndex } from "../evidence/name_index.ts";
import { nameKey } from "../evidence/name_key.ts";
import { isQuoted, matchName, type NameMatch } from "./match_name.ts";
import type { Mention } from "./mention.ts";

/** What stands before a street's name, which may be part of a hotel's too. */
const STREET = anyOf("ул|пр|пер|наб ., улиц~, проспект~, шоссе, переул*, набережн*");

/** The names in a sentence that a result holds or that are well known. `anyCase` is for a traveller's typing. */
export function scanNames(words: Words, names: NameIndex, anyCase = false): Mention[] {
  const mentions: Mention[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index]!;
    if (word.kind === "mark") continue;
    const matches = bestMatches(words, index, names);
    const [best] = matches;
    if (!best || !isWrittenAsName(words, index, best, anyCase)) continue;
    if (!best.sure && readBefore(STREET, words, best.first, 2)) continue;
    mentions.push({
      kind: best.entry.kind,
      first: Math.max(best.first, mentions.at(-1)?.next ?? 0),
      next: best.next,
      value: 0,
      tolerance: 0,
      text: best.entry.keys.filter((_, at) => best.entry.telling.includes(at)).join(" "),
      data: [...new Set(matches.flatMap(({ entry }) => entry.data))],
      hint: !best.sure,
    });
    index = best.next - 1;
  }
  return mentions;
}

/** Lower-case words and digits are a name only where much of it is there, or where it is spelt so, as "izzzi" is. */
function isWrittenAsName(words: Words, index: number, match: NameMatch, anyCase: boolean): boolean {
  const { capital, kind, text } = words[index]!;
  if (capital) return true;
  if (!match.sure) return false;
  if (kind === "digits") {
    return match.complete && (match.told > 1 || isQuoted(words, index) || match.first < index);
  }
  return anyCase ||
    (match.complete && (words[match.first]!.capital || (match.told > 1 && match.entry.kind === "hotel"))) ||
    match.entry.data.some((datum) => datum.text!.startsWith(text));
}

/** The matches that rank highest. Several hotels may fit a shortened name equally well. */
function bestMatches(words: Words, index: number, names: NameIndex): NameMatch[] {
  const entries = names.get(nameKey(words[index]!.text));
  if (!entries) return [];
  const matches = entries
    .flatMap(({ entry, at }) => matchName(words, index, entry, at) ?? []);
  const rank = ({ sure, told, complete, entry }: NameMatch): number =>
    told * 4 + (sure ? 5 : 0) + (complete && told < 2 ? 1 : 0) + (entry.data.length > 0 ? 1.5 : 0) +
    (entry.kind === "city" ? 3 : 0);
  const top = Math.max(...matches.map(rank));
  const best = matches.filter((match) => rank(match) === top).sort((a, b) =>
    (b.next - b.first) - (a.next - a.first)
  );
  return best.filter(({ entry }) => entry.kind === best[0]!.entry.kind);
}
