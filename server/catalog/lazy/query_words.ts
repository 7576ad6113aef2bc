/** Words that point at a domain or a tool. A trailing `*` stands for any ending. */
type WordTable = Readonly<Record<string, string>>;

export const DOMAIN_WORDS: WordTable = {
  rail: "rail* train trains sleeper berth* compartment* sapsan rzd поезд поезда поезде поезду поездом " +
    "поездов поездах поездам поездами жд ржд железн* сапсан* ласточк* купе* плацкарт* вагон* полк* св",
  avia: "avia* air airline* airplane* airport* airfare* flight* fly flying plane* авиа* самолет* рейс* " +
    "перелет* полет* лететь улет* вылет* долет* прилет* аэро*",
  bus: "bus buses coach* автобус* автовокзал* маршрутк*",
  etrain: "etrain* commuter suburban elektrichk* электрич* электропоезд* пригород*",
  hotels: "hotel* hostel* apartment* room rooms stay lodging accommodation* отел* гостиниц* хостел* " +
    "апарт* жиль* ночлег* переноч* прожива* санатор* квартир*",
  multitransport: "multitransport multimodal compar* modes route* добрат* добира* доеха* сравн* " +
    "маршрут маршрута маршруты транспорт* transport",
};

export const TOOL_WORDS: WordTable = {
  get_offer_details: "detail* review* amenit* cancellation подробн* детал* отзыв* удобств* отмен*",
  get_rail_seatmap: "seat seats seatmap место места мест схем*",
  create_checkout_link: "checkout link links buy purchase book booking pay* cart ссылк* купи* покуп* " +
    "оформ* оплат* корзин* брон* заброн*",
  fetch_resource: "fetch resource* uri status dictionary ресурс* статус* справочник* словар*",
};

export const PLAYBOOK_WORDS = "instruction* playbook* guide* инструкц* руководств*";

/** "Commuter train" names one domain, though its second word alone names another. */
const COMMUTER_TRAIN = /(commuter|suburban|пригородн\p{L}*)\s+(?:trains?|rail|поезд\p{L}*)/gu;

export function wordsOf(text: string): string[] {
  const plain = text.toLowerCase().replaceAll("ё", "е").replaceAll("ж/д", "жд");
  return plain.replace(COMMUTER_TRAIN, "$1").match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function mentions(words: readonly string[], entry: string): boolean {
  return entry.split(" ").some((form) =>
    form.endsWith("*") ? words.some((word) => word.startsWith(form.slice(0, -1))) : words.includes(form)
  );
}

/** The keys of the table whose words occur. */
export function pointedAt(words: readonly string[], table: WordTable): string[] {
  return Object.keys(table).filter((key) => mentions(words, table[key]!));
}
