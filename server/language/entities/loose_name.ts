import { isTypoOf } from "../text/is_typo_of.ts";
import { soundKey } from "../text/sound_key.ts";
import { tokenize } from "../text/tokenize.ts";
import { wordKey } from "../text/word_key.ts";

/** Words of a name that do not tell it from other names. */
const GENERIC: ReadonlySet<string> = new Set(
  ("вокзал аэропорт город станция автовокзал область край республика курорт поселок остров пасс главный центр " +
    "airport station city airlines airways авиалинии авиакомпания транс экспресс").split(" "),
);

const isLatin = (word: string): boolean => word.charCodeAt(0) < 0x400;

let last = { name: "", words: [] as readonly string[] };

/** Whether a normalized word is one of a name's, as people mangle it: another ending, a typo, a clipped form, the other alphabet. */
export function namesLoosely(word: string, name: string): boolean {
  // One name is held against many words in a row.
  if (last.name !== name) {
    const words = tokenize(name).filter(({ kind, text }) =>
      kind === "word" && text.length > 2 && !GENERIC.has(text)
    );
    last = { name, words: words.slice(0, 4).map(({ text }) => text) };
  }
  return last.words.some((own) =>
    isLatin(word) === isLatin(own) ? isMangled(word, own) : soundsLike(word, own)
  );
}

function soundsLike(said: string, name: string): boolean {
  const [a, b] = [soundKey(said), soundKey(name)];
  const [latin, russian] = isLatin(said) ? [a, name] : [b, said];
  const stem = soundKey(wordKey(russian));
  return a === b || (a.length > 3 && isTypoOf(a, b)) ||
    (stem.length > 3 && latin.startsWith(stem) && latin.length - stem.length < 4);
}

function isMangled(said: string, name: string): boolean {
  if (said[0] !== name[0]) return false;
  const [a, b] = [wordKey(said), wordKey(name)];
  if (a === b || (a.length > 3 && b.length > 3 && isTypoOf(a, b))) return true;
  return (said.length > 4 && isTypoOf(said, name)) || (a.length > 3 && name.startsWith(a));
}
