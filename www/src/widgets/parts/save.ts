/** Saves charts and tables as files. Loaded on the first download. */
import Papa from "papaparse";
import { save } from "../../share/save";
import { type Captions, standalone } from "./picture";

export type Cell = string | number | null;

const PNG_SCALE = 3;

/** What a spreadsheet would take for a formula. */
const FORMULA = /^\s*[=+\-@]/;

/** A terminal obeys these, and the overrides of direction turn the rest of a row around. */
const CONTROL = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

const printable = (cell: Cell) => (typeof cell === "string" ? cell.replace(CONTROL, " ") : cell);

export function saveCsv(name: string, rows: Cell[][]): void {
  const cells = rows.map((row) => row.map(printable));
  saveCsvRows(name, [Papa.unparse(cells, { escapeFormulae: FORMULA })]);
}

export function saveCsvRows(name: string, rows: string[]): void {
  // The byte-order mark tells Excel that the file is UTF-8.
  const text = `\ufeff${rows.join("\r\n")}\r\n`;
  save(new Blob([text], { type: "text/csv" }), `${name}.csv`);
}

export function saveSvg(name: string, chart: SVGSVGElement, captions: Captions): void {
  const { markup } = standalone(chart, captions);
  save(new Blob([markup], { type: "image/svg+xml" }), `${name}.svg`);
}

export async function savePng(name: string, chart: SVGSVGElement, captions: Captions) {
  const { markup, width, height } = standalone(chart, captions);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(Math.ceil(width * PNG_SCALE), Math.ceil(height * PNG_SCALE));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  save(await canvas.convertToBlob(), `${name}.png`);
}
