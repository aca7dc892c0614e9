/** A table with a text column, as a document for each row. Loaded for the first such file. */
import type { TextRecord } from "#tables";
import { reader, ready, refuse, SAMPLE_ROWS, worded } from "../../internal/readers/tables";
import { asSentences } from "../../internal/readers/wording";
import type { Document } from "../../types";
import { quoted, shorten } from "../parts/format";
import { jsonLines } from "./json-lines";

type Table = [records: Iterable<TextRecord>, columns: string[], chosen: string, unread?: string];

/** A cell of another column labels a bar, so it need not be kept at length. */
const LONGEST_LABEL = 100;

function ofSpreadsheet(bytes: Uint8Array, isWorkbook: boolean, wanted?: string): Table {
  const texts = worded(() => new reader.Texts(bytes, isWorkbook, wanted));
  const take = () => worded(() => texts.take());
  function* records() {
    try {
      for (let record = take(); record; record = take()) yield record;
    } finally {
      texts.free();
    }
  }
  return [records(), ...texts.summary()];
}

const asText = (value: unknown) => (typeof value === "object" ? "" : `${value ?? ""}`);

function ofJsonLines(bytes: Uint8Array, wanted?: string): Table {
  const source = worded(() => reader.decode(bytes));
  const sample: Record<string, unknown>[] = [];
  for (const { fields } of jsonLines(source)) if (sample.push(fields) === SAMPLE_ROWS) break;
  const names = [...new Set(sample.flatMap(Object.keys))];
  const wordsIn = (name: string) =>
    sample.flatMap((fields) => asText(fields[name]).match(/\p{L}+/gu) ?? []).length;
  const guessed = names[reader.textColumn(names, names.map(wordsIn)) ?? -1];
  const chosen = wanted ?? guessed ?? refuse("It has no column of text.");
  function* records() {
    for (const { line, fields } of jsonLines(source)) {
      const cells = Object.entries(fields).map(([name, value]) => [name, asText(value)]);
      const { [chosen]: text = "", ...columns } = Object.fromEntries(cells);
      yield { line, text, columns };
    }
  }
  return [records(), names, chosen];
}

function* documentsOf(name: string, [records, , chosen, unread]: Table): Generator<Document> {
  let isEmpty = true;
  for (const { line, text, columns: cells } of records) {
    if (!text.trim()) continue;
    const labels = Object.entries(cells)
      .map(([column, cell]) => [column, shorten(cell, LONGEST_LABEL)])
      .filter(([, label]) => label);
    const note = isEmpty && unread && { unread: asSentences(unread) };
    yield { name, text, layout: "row", line, columns: Object.fromEntries(labels), ...note };
    isEmpty = false;
  }
  if (isEmpty) refuse(`Its column ${quoted(chosen)} has no text.`);
}

export async function readTable(name: string, file: ArrayBuffer, wanted?: string) {
  await ready;
  const bytes = new Uint8Array(file);
  const table = /\.(jsonl|ndjson)$/i.test(name)
    ? ofJsonLines(bytes, wanted)
    : ofSpreadsheet(bytes, /\.xls.$/i.test(name), wanted);
  const [, columns, chosen] = table;
  return { documents: documentsOf(name, table), size: bytes.length, table: { columns, chosen } };
}
