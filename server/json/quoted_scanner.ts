const SPACE = 0x20;
const QUOTE = 0x22;
const PLUS = 0x2b;
const COMMA = 0x2c;
const MINUS = 0x2d;
const POINT = 0x2e;
const SLASH = 0x2f;
const ZERO = 0x30;
const NINE = 0x39;
const COLON = 0x3a;
const CAPITAL_A = 0x41;
const OPEN_BRACKET = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE_BRACKET = 0x5d;
const LETTER_E = 0x65;
const LETTER_U = 0x75;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
const LOWER_CASE_BIT = 0x20;

const SHORT_ESCAPES = "/bfnrt";
const LITERALS = ["true", "false", "null"];
const FAILED = -1;
/** The containers that are open are the bits of one small integer. */
const DEEPEST = 1 << 28;

/** 1 for each byte that stands for itself in a string. */
const PLAIN = Uint8Array.from(
  { length: 256 },
  (_, byte) => Number(byte >= SPACE && byte < 0x80 && byte !== QUOTE && byte !== BACKSLASH),
);

/** The value of each byte that is a hexadecimal digit, and NaN for the others. */
const HEX = Float32Array.from({ length: 256 }, (_, byte) => parseInt(String.fromCharCode(byte), 16));

/**
 * Steps over JSON that is itself spelled as a JSON string, where `"` is `\"` and `\` is `\\`, in valid UTF-8.
 * A method takes the position of a first byte and gives the one after the last, or a negative number if the
 * bytes are no JSON or a rare spelling of it.
 */
export class QuotedScanner {
  /** The bytes so far that only the outer spelling has. */
  escapeBytes = 0;
  /** The bytes of UTF-8 so far beyond one for each UTF-16 unit. */
  wideBytes = 0;
  /** The escapes so far, of either spelling, inside strings. */
  escapes = 0;

  constructor(readonly bytes: Uint8Array) {}

  /** Nearly all of a payload passes through this loop, which is twice as fast as a recursive descent. */
  value(start: number): number {
    const { bytes } = this;
    // Below the leading bit, 1 for each open object and 0 for each open list.
    let open = 1;
    for (let at = start;;) {
      if (open > 1 && (open & 1) === 1 && (at = this.key(at)) < 0) return FAILED;
      const first = bytes[at];
      if (first === OPEN_BRACE || first === OPEN_BRACKET) {
        if (open >= DEEPEST) return FAILED;
        open = open << 1 | (first === OPEN_BRACE ? 1 : 0);
        if (bytes[++at] !== closerOf(open)) continue;
      } else if ((at = first === BACKSLASH ? this.#string(at) : this.#bare(at)) < 0) return FAILED;
      for (; open > 1 && bytes[at] === closerOf(open); open >>= 1) at++;
      if (open === 1) return at;
      if ((at = this.comma(at)) < 0) return FAILED;
    }
  }

  /** A key with its colon. */
  key(start: number): number {
    const end = this.#string(start);
    return end >= 0 && this.bytes[end] === COLON ? this.#space(end + 1) : FAILED;
  }

  comma(start: number): number {
    return this.bytes[start] === COMMA ? this.#space(start + 1) : FAILED;
  }

  /** Whether the bytes from `start` on begin with this ASCII text. */
  spells(text: string, start: number): boolean {
    for (let index = 0; index < text.length; index++) {
      if (this.bytes[start + index] !== text.charCodeAt(index)) return false;
    }
    return true;
  }

  #space(start: number): number {
    return this.bytes[start] === SPACE ? start + 1 : start;
  }

  #string(start: number): number {
    const { bytes } = this;
    if (bytes[start] !== BACKSLASH || bytes[start + 1] !== QUOTE) return FAILED;
    this.escapeBytes += 2;
    for (let at = start + 2; at >= 0; at = this.#special(at)) {
      while (PLAIN[bytes[at]!] === 1) at++;
      if (bytes[at] === BACKSLASH && bytes[at + 1] === QUOTE) return at + 2;
    }
    return FAILED;
  }

  /** An escape, or a run of characters beyond ASCII. */
  #special(start: number): number {
    const { bytes } = this;
    if (bytes[start] === BACKSLASH) return this.#escape(start + 1);
    let at = start;
    for (let lead = bytes[at]!; lead >= 0x80; lead = bytes[at]!) {
      this.wideBytes += lead < 0xe0 ? 1 : 2;
      at += lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    }
    return at > start ? at : FAILED;
  }

  #escape(start: number): number {
    this.escapes++;
    const kind = this.bytes[start];
    if (kind === LETTER_U) return this.#outerUnit(start + 1);
    this.escapeBytes++;
    if (kind === BACKSLASH) return this.#innerEscape(start + 1);
    return kind === SLASH ? start + 1 : FAILED;
  }

  /** What follows a backslash of the inner text. */
  #innerEscape(start: number): number {
    const { bytes } = this;
    const kind = bytes[start]!;
    if (kind === BACKSLASH) {
      this.escapeBytes++;
      return bytes[start + 1] === QUOTE || bytes[start + 1] === BACKSLASH ? start + 2 : FAILED;
    }
    if (kind === LETTER_U) return Number.isNaN(this.#hex(start + 1)) ? FAILED : start + 5;
    return SHORT_ESCAPES.includes(String.fromCharCode(kind)) ? start + 1 : FAILED;
  }

  /**
   * The digits of an outer `\u`. Half a character is declined, and so is ASCII that means something to the inner
   * text or that could hide a key's name from a search of the outline.
   */
  #outerUnit(start: number): number {
    const unit = this.#hex(start);
    if (!(unit < 0x80 ? unit < CAPITAL_A && PLAIN[unit] === 1 : unit < 0xd800 || unit > 0xdfff)) {
      return FAILED;
    }
    const width = unit < 0x80 ? 1 : unit < 0x800 ? 2 : 3;
    this.escapeBytes += 6 - width;
    this.wideBytes += width - 1;
    return start + 4;
  }

  #hex(start: number): number {
    let unit = 0;
    for (let at = start; at < start + 4; at++) unit = unit * 16 + HEX[this.bytes[at]!]!;
    return unit;
  }

  /** A number or a literal. */
  #bare(start: number): number {
    if (this.bytes[start]! <= NINE) return this.#number(start);
    for (const literal of LITERALS) if (this.spells(literal, start)) return start + literal.length;
    return FAILED;
  }

  #number(start: number): number {
    const { bytes } = this;
    let at = bytes[start] === MINUS ? start + 1 : start;
    at = bytes[at] === ZERO ? at + 1 : this.#digits(at);
    if (at >= 0 && bytes[at] === POINT) at = this.#digits(at + 1);
    if (at < 0 || (bytes[at]! | LOWER_CASE_BIT) !== LETTER_E) return at;
    return this.#digits(bytes[at + 1] === PLUS || bytes[at + 1] === MINUS ? at + 2 : at + 1);
  }

  #digits(start: number): number {
    const { bytes } = this;
    let at = start;
    while (bytes[at]! >= ZERO && bytes[at]! <= NINE) at++;
    return at > start ? at : FAILED;
  }
}

function closerOf(open: number): number {
  return (open & 1) === 1 ? CLOSE_BRACE : CLOSE_BRACKET;
}
