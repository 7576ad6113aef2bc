import { matchPhrase, phraseTable } from "../text/phrase_table.ts";
import { tokenize } from "../text/tokenize.ts";

export interface Carrier {
  /** As Tutu usually spells it. */
  readonly name: string;
  /** An airline's two-character code, in lower case. */
  readonly code?: string;
  /** What people call it, in the syntax of a phrase table. */
  readonly phrases: string;
}

const ROWS: readonly (readonly [name: string, code: string, phrases: string])[] = [
  ["Аэрофлот", "su", "аэрофлот*, аерофлот*, айрофлот*, афл, aeroflot"],
  ["S7 Airlines", "s7", "s|с|эс 7 airlines?, эс семь|севен, эссевен*, эска|эской|эску, сибирью"],
  ["Победа", "dp", "победа|победой|победу|победе|победы, pobeda"],
  ["Россия", "fv", 'россией, авиакомпани*|ак|компани~ «|"? росси~, «|" росси~ »|", а / к росси~, rossiya'],
  ["Уральские авиалинии", "u6", "уральск~ авиалини*, уральскими|уральские|уральских|уралами, ural airlines"],
  ["Utair", "ut", "utair, ютэйр*|ютейр*|ютеир*|ютэир*|ютайр*, ю тэйр*|тейр*"],
  ["Smartavia", "5n", "smartavia, смартави*, смарт авиа"],
  ["Nordwind", "n4", "nordwind, нордвинд*, норд винд*, северн~ ветер|ветр~"],
  ["Red Wings", "wz", "red wings, redwings, ред вингс*, редвингс*"],
  ["Азимут", "a4", "азимут~, azimuth|azimut"],
  ["Azur Air", "zf", "azur, азур~"],
  ["NordStar", "y7", "nordstar, нордстар*"],
  ["Ямал", "yc", "ямалом, авиакомпани* ямал, yamal airlines"],
  ["Якутия", "r3", "якутией, авиакомпани* якутия, yakutia airlines"],
  ["Аврора", "hz", "аврор~, aurora"],
  ["ИрАэро", "io", "ираэро, iraero"],
  ["РусЛайн", "7r", "руслайн*, rusline"],
  ["Белавиа", "b2", "белави*, belavia"],
  ["Turkish Airlines", "tk", "turkish, туркиш*|теркиш*, турецк~ авиалини*, турецкими|турками"],
  ["Pegasus", "pc", "pegasus, пегасус*|пегас~"],
  ["Emirates", "ek", "emirates, эмирейтс*|эмиратами"],
  ["flydubai", "fz", "flydubai, fly dubai airlines, флайдуба*, флай дуба*"],
  ["Etihad", "ey", "etihad, этихад*"],
  ["Qatar Airways", "qr", "qatar airways, катарск~ авиалини*, катарскими|катаром"],
  ["Air Arabia", "g9", "air arabia, эйр|эир араби*"],
  ["Air Astana", "kc", "air astana, эйр|эир астан~"],
  ["Uzbekistan Airways", "hy", "uzbekistan airways, узбекск~ авиалини*, узбекскими"],
  ["AZAL", "j2", "azal, азал~, azerbaijan airlines, азербайджанск~ авиалини*"],
  ["Air Serbia", "ju", "air serbia, эйр|эир серби*"],
  ["Air China", "ca", "air china, эйр|эир чайн~"],
  ["China Southern", "cz", "china southern"],
  ["China Eastern", "mu", "china eastern"],
  ["FlyOne", "3f", "flyone, флайван*|флайуан*"],
  ["РЖД", "", "ржд, rzd, russian railways"],
  ["ФПК", "", "фпк, fpk, федеральн~ пассажирск~"],
  ["ДОСС", "", "досс"],
  ["Гранд Сервис Экспресс", "", "гранд сервис*, гсэ, таври~, grand service"],
  ["Тверской экспресс", "", "тверск~ экспресс~"],
  ["БЧ", "", "бч, бжд, белорусск~ железн~ дорог~, белорусск~ жд, belarusian railway*"],
  ["ЦППК", "", "цппк, центральн~ ппк|пригородн~"],
  ["СЗППК", "", "сзппк"],
  ["Аэроэкспресс", "", "аэроэкспресс*, aeroexpress"],
  ["Ecolines", "", "ecolines, эколайн*"],
  ["Lux Express", "", "lux express, люкс экспресс~, люксэкспресс*"],
];

/** Well-known carriers, whose nicknames and English names cannot be worked out. Any other is matched by its name. */
export const CARRIERS: readonly Carrier[] = ROWS.map(([name, code, phrases]) => ({
  name,
  phrases,
  ...(code === "" ? {} : { code }),
}));

const BY_CODE = new Map(CARRIERS.map((carrier) => [carrier.code, carrier]));
const BY_NAME = new Map(CARRIERS.map((carrier) => [carrier.name.toLowerCase(), carrier]));
const BY_PHRASE = phraseTable(CARRIERS.map((carrier) => [carrier, carrier.phrases]));

export function carrierWithCode(code: string): Carrier | undefined {
  return BY_CODE.get(code);
}

/** The carrier that a value such as "aeroflot", «АО ФПК» or "SU" stands for. */
export function carrierNamed(name: string): Carrier | undefined {
  const lower = name.trim().toLowerCase();
  const tokens = tokenize(name);
  return BY_NAME.get(lower) ?? BY_CODE.get(lower) ??
    tokens.map((_, index) => matchPhrase(BY_PHRASE, tokens, index)).find(Boolean)?.value;
}
