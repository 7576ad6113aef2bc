function byWord(rows: readonly (readonly [number, string])[]): ReadonlyMap<string, number> {
  return new Map(rows.flatMap(([value, words]) => words.split(" ").map((word) => [word, value] as const)));
}

/** «пять», «пяти», «пятью». */
const soft = (stem: string): string => `${stem}ь ${stem}и ${stem}ью`;

export const CARDINALS: ReadonlyMap<string, number> = byWord([
  [1, "один одна одно одну одного одной одному одним одном одни one"],
  [1.5, "полтора полторы полутора"],
  [2, "два две двух двум двумя двое двоих двоим two"],
  [3, "три трех трем тремя трое троих троим three"],
  [4, "четыре четырех четырем четырьмя четверо четверых четверым four"],
  [5, `${soft("пят")} пятеро пятерых пятерым five`],
  [6, `${soft("шест")} шестеро шестерых шестерым six`],
  [7, "семь семи семеро семерых seven"],
  [8, "восемь восьми восемью восьмеро восьмерых eight"],
  [9, `${soft("девят")} девятеро девятерых nine`],
  [10, `${soft("десят")} десятеро десятерых ten`],
  [11, `${soft("одиннадцат")} ${soft("одинадцат")} eleven`],
  [12, `${soft("двенадцат")} twelve`],
  [13, `${soft("тринадцат")} thirteen`],
  [14, `${soft("четырнадцат")} fourteen`],
  [15, `${soft("пятнадцат")} fifteen`],
  [16, `${soft("шестнадцат")} sixteen`],
  [17, `${soft("семнадцат")} seventeen`],
  [18, `${soft("восемнадцат")} eighteen`],
  [19, `${soft("девятнадцат")} nineteen`],
  [20, `${soft("двадцат")} twenty`],
  [30, `${soft("тридцат")} thirty`],
  [40, "сорок сорока forty"],
  [50, "пятьдесят пятидесяти fifty"],
  [60, "шестьдесят шестидесяти sixty"],
  [70, "семьдесят семидесяти seventy"],
  [80, "восемьдесят восьмидесяти eighty"],
  [90, "девяносто девяноста ninety"],
  [100, "сто ста"],
  [200, "двести двухсот"],
  [300, "триста трехсот"],
  [400, "четыреста четырехсот"],
  [500, "пятьсот пятисот"],
  [600, "шестьсот шестисот"],
  [700, "семьсот семисот"],
  [800, "восемьсот восьмисот"],
  [900, "девятьсот девятисот"],
]);

/** These count people, and nothing else that a trip has. */
export const COLLECTIVE = /^(?:дво|тро|четвер|пятер|шестер)(?:е|о|их|ых|им|ым)$/;

const ORDINAL_STEMS: readonly string[] = (
  "перв втор трет четверт пят шест седьм восьм девят десят одиннадцат двенадцат тринадцат четырнадцат " +
  "пятнадцат шестнадцат семнадцат восемнадцат девятнадцат двадцат"
).split(" ");

const ENGLISH_ORDINALS: readonly string[] = (
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth " +
  "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
).split(" ");

const ENDINGS = "ый ой ое ого ому ом ая ую";
const IRREGULAR: Readonly<Record<string, string>> = { "трет": "ий ье ьего ьему ьем ья ью ьей" };

function ordinalForms(stem: string): string {
  return (IRREGULAR[stem] ?? ENDINGS).split(" ").map((ending) => stem + ending).join(" ");
}

export const ORDINALS: ReadonlyMap<string, number> = byWord([
  ...ORDINAL_STEMS.map((stem, index) =>
    [index + 1, `${ordinalForms(stem)} ${ENGLISH_ORDINALS[index]}`] as const
  ),
  [30, `${ordinalForms("тридцат")} thirtieth`],
]);

/** What follows the digits of an ordinal: «25-го», «3е», "10th". */
export const ORDINAL_SUFFIXES: ReadonlySet<string> = new Set(
  "го ого его е ое ье му ому й ый ой ий м ом st nd rd th".split(" "),
);

/** What follows the digits of a declined cardinal: «2-х», «5-ти», «на 2-их». */
export const CARDINAL_SUFFIXES: ReadonlySet<string> = new Set("х ух ех их ых оих ро ти ми мя и".split(" "));

export const SCALES: ReadonlyMap<string, number> = byWord([
  [100, "hundred сотни сотен"],
  [
    1e3,
    "тыс тысяч тысяча тысячи тысячу тысяче тыще тысячам тысячах тысячей тысяци тысячь тыщ тыщи тыща тыщу тыщь тыш",
  ],
  [1e3, "косарь косаря косарей косарям тр тыр thousand grand"],
  [1e6, "млн миллион миллиона миллионов million"],
]);
