import { PolysemeError } from "../../public/errors";

type Fields = Record<string, unknown>;

export function* jsonLines(text: string): Generator<{ line: number; fields: Fields }> {
  for (const [at, line] of text.split(/\r\n?|\n/).entries()) {
    if (!line.trim()) continue;
    let fields: unknown;
    try {
      fields = JSON.parse(line);
    } catch {
      throw new PolysemeError("bad-table", `Line ${at + 1} is not JSON.`);
    }
    if (Object.prototype.toString.call(fields) !== "[object Object]") {
      throw new PolysemeError(
        "bad-table",
        `Line ${at + 1} is not an object such as {"text": "…"}.`,
      );
    }
    yield { line: at + 1, fields: fields as Fields };
  }
}
