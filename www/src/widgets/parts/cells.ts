/** What a table's cells hold. A form's sheet has its writers' names and addresses beside their text. */

export const isNumber = (cell: string): boolean => /^[-−]?[\d.,]+$/.test(cell.normalize("NFKC"));

export const isAddress = (cell: string): boolean => /^[^\s@]+@\S+$|<[^\s@<]+@\S+>$/.test(cell);

/** A number, a date, a time or an email address. */
export const isDatum = (cell: string): boolean =>
  /^[-−]?\d[\d\s.,:/TZ+-]*([ap]m\b.*)?$/i.test(cell) || isAddress(cell);

/** Running text. Names and postal addresses are short, or nearly all in capitals. */
export function isProse(cell: string): boolean {
  const words = cell.split(/\s+/).filter((word) => /\p{L}/u.test(word));
  const small = words.filter((word) => !/^\P{L}*\p{Lu}/u.test(word));
  return words.length >= 3 && small.length * 3 > words.length && !isDatum(cell);
}

export const most = <Item>(items: Item[], test: (item: Item) => unknown): boolean =>
  items.filter(test).length * 2 > items.length;

/** The columns of running text in cells from a spreadsheet, or else those that are no data. */
function textOfCells(pasted: string): string | undefined {
  const lines = pasted.split(/\r\n?|\n/).filter((line) => line.trim());
  if (!most(lines, (line) => line.trim().includes("\t"))) return undefined;
  const rows = lines.map((line) => line.split("\t").map((cell) => cell.trim()));
  const places = [...(rows.find(({ length }) => length > 1) ?? []).keys()];
  const holds = (test: typeof isProse) => (place: number) =>
    most(
      rows.flatMap((cells) => cells[place] || []),
      test,
    );
  const prose = places.filter(holds(isProse));
  const kept = prose.length > 0 ? prose : places.filter(holds((cell) => !isDatum(cell)));
  const texts = rows.map((cells) =>
    cells.filter((_, place) => cells.length === 1 || kept.includes(place)).join(" "),
  );
  return kept.length > 0 ? texts.join("\n") : undefined;
}

/** For a field whose value goes into links: pasted cells bring only their text. */
export function pasteTextOnly(event: ClipboardEvent): void {
  const field = event.target as HTMLInputElement | HTMLTextAreaElement;
  if (event.defaultPrevented || field.readOnly) return;
  const text = textOfCells(event.clipboardData?.getData("text/plain") ?? "");
  if (text === undefined) return;
  event.preventDefault();
  // Unlike a new value, this leaves the browser's own undo working.
  document.execCommand("insertText", false, text);
}
