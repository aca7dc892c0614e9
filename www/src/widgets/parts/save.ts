/** Saves charts and tables as files. Loaded on the first download. */
import Papa from "papaparse";
import { save } from "../../share/save";

export type Cell = string | number | null;

const PNG_SCALE = 3;
const MARGIN = 12;

/** What a spreadsheet would take for a formula. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

/** What XML cannot hold, even escaped. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const PAINT = (
  "fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap " +
  "stroke-linejoin opacity paint-order font-family font-size font-style font-weight text-anchor"
).split(" ");

export function saveCsv(name: string, rows: Cell[][]): void {
  // The byte-order mark tells Excel that the file is UTF-8.
  const text = `\ufeff${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
  save(new Blob([text], { type: "text/csv" }), `${name}.csv`);
}

/** A copy of a chart that needs no style sheet, on the background that it is shown on. */
function standalone(chart: SVGSVGElement, background: string) {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  chart.querySelectorAll("*").forEach((shape, index) => {
    const style = getComputedStyle(shape);
    for (const name of PAINT) copies[index]?.setAttribute(name, style.getPropertyValue(name));
  });
  const width = chart.viewBox.baseVal.width + 2 * MARGIN;
  const height = chart.viewBox.baseVal.height + 2 * MARGIN;
  const backdrop = document.createElementNS(chart.namespaceURI, "rect");
  const box = { x: -MARGIN, y: -MARGIN, width, height, fill: background };
  for (const [name, value] of Object.entries(box)) backdrop.setAttribute(name, `${value}`);
  copy.prepend(backdrop);
  copy.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${width} ${height}`);
  copy.setAttribute("width", `${width}`);
  copy.setAttribute("height", `${height}`);
  const markup = new XMLSerializer().serializeToString(copy).replace(NOT_XML, "");
  return { markup, width, height };
}

export function saveSvg(name: string, chart: SVGSVGElement, background: string): void {
  const { markup } = standalone(chart, background);
  save(new Blob([markup], { type: "image/svg+xml" }), `${name}.svg`);
}

export async function savePng(name: string, chart: SVGSVGElement, background: string) {
  const { markup, width, height } = standalone(chart, background);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(Math.ceil(width * PNG_SCALE), Math.ceil(height * PNG_SCALE));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  save(await canvas.convertToBlob(), `${name}.png`);
}
