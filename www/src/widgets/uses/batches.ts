/** Texts go to the worker a little at a time, so that the page can draw, and the reader stop it. */
import type { Document } from "../../types";

const BATCH_CHARACTERS = 500_000;
const BATCH_DOCUMENTS = 2000;

/** Several long books. Only a whole corpus in one file is cut. */
const LONGEST_WHOLE = 8_000_000;

const sizeOf = (document?: Document) => document?.text?.length ?? 0;

/** A very long plain text in parts that end at blank lines, each with its first line's number. */
function* parts(document: Document): Generator<Document> {
  if (sizeOf(document) <= LONGEST_WHOLE || (document.layout ?? "text") !== "text") {
    return yield document;
  }
  const blankLine = /\n\r?\n/g;
  let line = document.line ?? 1;
  for (let start = 0; start < document.text.length; ) {
    blankLine.lastIndex = start + BATCH_CHARACTERS;
    const end = blankLine.test(document.text) ? blankLine.lastIndex : document.text.length;
    const text = document.text.slice(start, end);
    yield { ...document, text, line };
    line += text.split("\n").length - 1;
    start = end;
  }
}

export function* batches(documents: Iterable<Document>): Generator<[Document[], size: number]> {
  let [batch, size]: [Document[], number] = [[], 0];
  for (const document of documents) {
    for (const part of parts(document)) {
      size += sizeOf(part);
      if (batch.push(part) < BATCH_DOCUMENTS && size < BATCH_CHARACTERS) continue;
      yield [batch, size];
      [batch, size] = [[], 0];
    }
  }
  if (batch.length > 0) yield [batch, size];
}
