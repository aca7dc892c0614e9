/** Saves charts and tables as files. Loaded on the first download. */
import Papa from "papaparse";
import { save } from "../../share/save";
import { type Captions, standalone } from "./picture";

export type Cell = string | number | null;

const PNG_SCALE = 3;

/** What a spreadsheet would take for a formula. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

export function saveCsv(name: string, rows: Cell[][]): void {
  // The byte-order mark tells Excel that the file is UTF-8.
  const text = `\ufeff${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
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
