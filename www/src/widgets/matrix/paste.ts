/** Tells a table from the box's own lines in what is pasted, and finds its rows their place. */

import { SAMPLE_ROWS, shapesOf, widthOf } from "../../internal/readers/tables";
import { isAddress, isNumber, most } from "../parts/cells";
import { isOfForm, type Mode, namesAll } from "./columns";
import { areOwnLines, asOwnLines, barredRows, hasTabs, withoutFences } from "./rows";

/** Prose has a space after its commas, or after the quotation mark or bracket that follows one. */
const TIGHT_SEPARATOR = /[,;](?![\s”’)]|["'](\s|$)|$)/;

const COMMA_IN_NUMBER = /(?<=\d),(?=\d)/g;

function isDelimited(lines: string[], mode: Mode): boolean {
  const isHeaded = shapesOf(lines.join("\n")).headed((row) => isOfForm(row) || namesAll(row, mode));
  const isRecord = (line: string) => {
    const cells = line.split(/[,;]/).map((cell) => cell.trim());
    const hasData = cells.some((cell) => isAddress(cell) || isNumber(cell));
    return TIGHT_SEPARATOR.test(line) || (widthOf({ line: 0, cells }) > 1 && hasData);
  };
  return !!isHeaded || most(lines, (line) => isRecord(line.replace(COMMA_IN_NUMBER, "")));
}

/** Whether text has columns to choose from, of which any may be nobody else's business. */
export function isTable(pasted: string, mode: Mode): boolean {
  const text = withoutFences(pasted);
  if (hasTabs(text)) return true;
  const lines = text
    .split(/\r\n?|\n/)
    .filter((line) => line.trim())
    .slice(0, SAMPLE_ROWS);
  if (!most(lines, (line) => line.includes("|"))) return isDelimited(lines, mode);
  return !areOwnLines([...barredRows(lines.join("\n"))], mode);
}

/** The box's text on either side of a selection, which pasted rows go between. */
export function around(text: string, start: number, end: number, mode: Mode): [string, string] {
  if (!text || (start === 0 && end === text.length)) return ["", ""];
  const own = asOwnLines(text, mode);
  if (own !== text) return [own, ""];
  // Rows do not cut a line in two.
  const isInLine = start === end && start > 0 && text[start - 1] !== "\n";
  const lineEnd = `${text}\n`.indexOf("\n", end);
  const [from, to] = isInLine ? [lineEnd, lineEnd] : [start, end];
  return [text.slice(0, from).replace(/\n$/, ""), text.slice(to).replace(/^\n/, "")];
}
