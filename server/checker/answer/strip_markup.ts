/** Stands in the plain text where a link's address was. */
const LINK_MARK = "\ue000";

export interface LinkTarget {
  readonly url: string;
  /** UTF-16 offsets into the answer. */
  readonly start: number;
  readonly end: number;
}

/** An answer without its inline Markdown, so that `**1 301**,88` and `159\*А` read as they look. */
export interface PlainText {
  readonly text: string;
  /** For each character of `text`, its offset in the answer. */
  readonly origin: readonly number[];
  /** For each character, whether it is bold or a link's caption. */
  readonly marked: readonly boolean[];
  /** By the position of their `LINK_MARK`. */
  readonly links: ReadonlyMap<number, LinkTarget>;
}

const MARKUP = new RegExp(
  [
    /(?<url>(?:https?:\/\/|tutu:\/\/|(?<![\w.@/-])(?:[a-z\d-]{1,30}\.){0,3}tutu\.ru\/)[^\s<>"«»`|]+)/,
    /\\(?<escaped>[^\p{L}\d\s])/u,
    /(?<bold>\*\*|__)/,
    /(?<caption>!?\[(?=[^\[\]\n]{0,300}\]\())/,
    /(?<target>\]\(<?)/,
    /(?<space>&nbsp;|&thinsp;|&#160;|<br ?\/?>)/,
    /(?<italic>(?<![\p{L}\d*])[*_](?=[\p{L}\d«][^*_\n]{0,200}[*_]))/u,
    /(?<star>[*_])/,
    /(?<line>\n)/,
    /`|~~|<\/?(?:b|i|u|em|strong)>|\ue000/u,
  ].map((part) => part.source).join("|"),
  "gu",
);
const TARGET_END = /^>?(?: +"[^"\n]{0,200}")?\)/;
const TRAILING_PUNCTUATION = ".,;:!?*_'…";

export function stripMarkup(answer: string): PlainText {
  const pieces: string[] = [];
  const origin: number[] = [];
  const marked: boolean[] = [];
  const links = new Map<number, LinkTarget>();
  const open = { bold: false, italic: false, caption: false };
  const emit = (text: string, from: number): void => {
    pieces.push(text);
    for (let offset = 0; offset < text.length; offset++) {
      origin.push(from + offset);
      marked.push(open.bold || open.caption);
    }
  };
  const markup = new RegExp(MARKUP);
  let done = 0;
  for (let match = markup.exec(answer); match; match = markup.exec(answer)) {
    emit(answer.slice(done, match.index), done);
    done = match.index + match[0].length;
    const { url, escaped, bold, caption, target, space, italic, star, line } = match.groups!;
    if (url) {
      const address = trimAddress(url);
      const link = { url: address, start: match.index, end: match.index + address.length };
      links.set(origin.length, link);
      emit(LINK_MARK, match.index);
      done = pastTarget(answer, link);
    } else if (escaped) emit(escaped === "|" ? "/" : escaped, match.index + 1);
    else if (bold) open.bold = !open.bold;
    else if (caption) open.caption = true;
    else if (target) {
      open.caption = false;
      emit(" ", match.index);
    } else if (space) emit(" ", match.index);
    else if (open.italic && (star ?? italic)) open.italic = false;
    else if (italic) open.italic = true;
    else if (star) emit(star, match.index);
    else if (line) {
      Object.assign(open, { bold: false, italic: false, caption: false });
      emit(line, match.index);
    }
    markup.lastIndex = done;
  }
  emit(answer.slice(done), done);
  return { text: pieces.join(""), origin, marked, links };
}

/** Where a link ends, with the title and the bracket that close a Markdown one. */
function pastTarget(answer: string, { start, end }: LinkTarget): number {
  const inTarget = /\]\(<?$/.test(answer.slice(Math.max(0, start - 3), start));
  return end + (inTarget ? TARGET_END.exec(answer.slice(end, end + 210))?.[0].length ?? 0 : 0);
}

/** An address ends before a bracket that it did not open, and before the punctuation of its sentence. */
function trimAddress(candidate: string): string {
  let end = 0;
  for (let depth = 0; end < candidate.length; end++) {
    if ("([".includes(candidate[end]!)) depth++;
    else if (")]".includes(candidate[end]!) && --depth < 0) break;
  }
  while (TRAILING_PUNCTUATION.includes(candidate[end - 1]!)) end--;
  return candidate.slice(0, end);
}
