/** Reads an .xlsx file. Loaded when the first is opened. */
import { strFromU8, unzipSync } from "fflate";
import readSheets from "read-excel-file/universal";
import { megabytes } from "../parts/format";
import { refuse } from "./table";

const MOST_EXPANDED_BYTES = 100e6;

const damaged = () =>
  refuse("It is damaged, has a password, or is no workbook. Save it again as .xlsx.");

/** By the archive's own list, beyond which its parts are not expanded. */
function expandedSize(bytes: Uint8Array): number {
  let size = 0;
  const filter = ({ originalSize }: { originalSize: number }) => {
    size += originalSize;
    return false;
  };
  try {
    unzipSync(bytes, { filter });
  } catch {
    damaged();
  }
  return size;
}

const CONTENTS = "xl/workbook.xml";

/** Whether each sheet is hidden, as a class list may be beside the answers. */
function hiddenSheets(bytes: Uint8Array): boolean[] {
  const contents = unzipSync(bytes, { filter: ({ name }) => name === CONTENTS })[CONTENTS];
  const tags = strFromU8(contents ?? damaged()).match(/<(\w+:)?sheet\s("[^"]*"|[^">])*>/g) ?? [];
  return tags.map((tag) => /\sstate=["'](hidden|veryHidden)["']/.test(tag));
}

/** The sheets that a spreadsheet would show. */
export async function readWorkbook(file: Blob) {
  const bytes = new Uint8Array(await file.arrayBuffer().catch(damaged));
  const size = expandedSize(bytes);
  if (size > MOST_EXPANDED_BYTES) {
    const limit = `the limit of ${MOST_EXPANDED_BYTES / 1e6} MB`;
    refuse(`It expands to ${megabytes(size)} MB, over ${limit} for a workbook.`, "over-limit");
  }
  const sheets = await readSheets(file).catch(damaged);
  const hidden = hiddenSheets(bytes);
  return sheets.filter((_, at) => !hidden[at]);
}
