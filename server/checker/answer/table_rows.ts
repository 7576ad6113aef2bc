import { prefixOf } from "../../language/text/prefix.ts";
import { matchPhrase, phraseSet } from "../../language/text/phrase_table.ts";
import { splitAt, type Word, type Words } from "./words.ts";

export const CELL_MARK = "|";
/** Ends the header's words that stand before a cell. */
export const LABEL_MARK = "\ue001";
/** A header is repeated in every row, so a long one is cut. */
const LONGEST_LABEL = 12;
const FIELD_TITLES = phraseSet(
  "цен~, стоимость, отправлени*, прибыти*, вылет, прилет, выезд, заезд, дата, время, в пути, длительность, рейтинг, оценка, отзыв*, " +
    "багаж, перевозчик, авиакомпания, рейс, номер поезда|рейса, вокзал, аэропорт, откуда, куда, звезд*, завтрак, за ночь, до центра, сам~, " +
    "price, cost, depart*, arriv*, date, time, duration, rating, score, reviews, baggage, carrier, airline, stars, cheapest, fastest",
);

export function isTableRule(line: Words): boolean {
  return line.some(({ text }) => text === CELL_MARK) && line.some(({ text }) => text === "-") &&
    line.every(({ text }) => "|-:+".includes(text));
}

/**
 * A table as one run of words for each thing described, in the form «header: cell | header: cell», so that a
 * header works as a cue just as it would in prose. The first run is the header itself.
 * Where the header names the offers, or the first column names their fields, the columns are the things described.
 */
export function tableRows(
  header: Words,
  body: readonly Words[],
  namesOffer: (cell: Words) => boolean,
): Words[] {
  const framed = header[0]?.text === CELL_MARK;
  const titles = cellsOf(header, framed);
  const rows = body.map((line) => cellsOf(line, framed));
  const openers = rows.map((cells) => cells[0] ?? []);
  const fields =
    openers.filter((cell) => matchPhrase(FIELD_TITLES, cell, cell.findIndex(({ kind }) => kind === "word")))
      .length;
  const transposed = !openers.some(namesOffer) &&
    (titles.slice(1).some(namesOffer) || (fields >= 2 && fields * 2 > rows.length));
  if (!transposed) {
    return [
      joinCells(titles),
      ...rows.map((cells) => joinCells(cells.map((cell, at) => labelled(titles[at], cell)))),
    ];
  }
  const columns = titles.slice(1).map((title, column) =>
    joinCells([title, ...rows.map((cells) => labelled(cells[0], cells[column + 1] ?? []))])
  );
  return [titles[0] ?? [], ...columns];
}

function cellsOf(line: Words, framed: boolean): Words[] {
  const cells = splitAt(line, CELL_MARK);
  return cells.slice(framed && cells[0]?.length === 0 ? 1 : 0, cells.at(-1)?.length === 0 ? -1 : undefined);
}

function mark(text: string, { start }: Word): Word {
  return {
    kind: "mark",
    text,
    prefix: prefixOf(text),
    gap: 1,
    start,
    end: start,
    capital: false,
    allCapitals: false,
    marked: false,
    label: true,
    link: undefined,
  };
}

function labelled(title: Words | undefined, cell: Words): Words {
  if (!title?.length || !cell[0]) return cell;
  const label = title.slice(0, LONGEST_LABEL).filter((word) => !word.link).map((word) => ({
    ...word,
    label: true,
  }));
  return [...label, mark(LABEL_MARK, cell[0]), ...cell];
}

function joinCells(cells: readonly Words[]): Words {
  return cells.filter((cell) => cell.length > 0)
    .flatMap((cell, index) => index === 0 ? cell : [mark(CELL_MARK, cell[0]!), ...cell]);
}
