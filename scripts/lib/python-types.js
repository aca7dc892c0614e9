/** Translates www/src/answers.ts into the Python package's typed dicts. */

const HEADING = `# Generated from the Rust structs by \`npm run types\`: do not edit.
"""The fields of every answer. In Python, \`start\` and \`end\` index the string."""

from __future__ import annotations

from typing import Any, Literal, TypeAlias

from typing_extensions import NotRequired, TypedDict
`;

const snakeCase = (name) => name.replace(/(?<=[a-z])[A-Z]/g, (next) => `_${next.toLowerCase()}`);

/** TypeScript has one kind of number. */
const WHOLE =
  /^(id|topics?|start|end|count|counts|total|seed|chains?|sweeps?|drawn|assignments|group|line|page|words|senses|meanings|lemmas|texts|documents|correction|applied|rival|done|bytes|dim|.*(Bytes|Dim|Words|Version))$/;
const WHOLE_ONLY_IN = { Draw: ["position"] };
const NEVER_WHOLE_IN = ["Scales", "Blend"];

const PLAIN = { string: "str", boolean: "bool", null: "None", unknown: "Any" };

function typeOf(type, isWhole) {
  return (
    type
      .trim()
      .replace(/\s+/g, " ")
      .replace(/^\| /, "")
      .replace(/\{ ?\[key in string\]\??: (\w+);? ?\}/g, "Record<string, $1>")
      // JSON has no tuples.
      .replace(/\[(\w+), \1\]/g, "Array<$1>")
      .replace(/\bArray</g, "list[")
      .replace(/\bRecord</g, "dict[")
      .replaceAll(">", "]")
      .replace(/"[^"]*"( \| "[^"]*")*|\w+/g, (word) => {
        if (word.startsWith('"')) return `Literal[${word.replaceAll(" |", ",")}]`;
        return word === "number" ? (isWhole ? "int" : "float") : (PLAIN[word] ?? word);
      })
  );
}

function docstring(comment, indent) {
  if (!comment) return [];
  const text = comment
    .replace(/^\/\*\*|\*\/\s*$/g, "")
    .replace(/\s*\n\s*\*?\s*/g, " ")
    .replace(/`[^`]+`/g, (code) => (/^`[a-z]/.test(code) ? snakeCase(code) : code))
    .replace(/\bnull\b/g, "None")
    .replace(/ in UTF-16 code units[^.]*/, " in the text")
    .trim();
  return [`${indent}"""${text.replaceAll("\\", "\\\\").replace(/"$/, '" ')}"""`];
}

const COMMENT = String.raw`(\/\*\*(?:(?!\*\/).)*\*\/\s*)?`;

function typedDict(name, comment, body) {
  const fields = [...body.matchAll(new RegExp(`${COMMENT}(\\w+)(\\??): (.+?);\\n`, "gs"))];
  const lines = fields.flatMap(([, about, field, optional, type]) => {
    const isWhole = WHOLE.test(field) || WHOLE_ONLY_IN[name]?.includes(field);
    const python = typeOf(type, isWhole && !NEVER_WHOLE_IN.includes(name));
    const declared = optional ? `NotRequired[${python}]` : python;
    return [`    ${snakeCase(field)}: ${declared}`, ...docstring(about, "    ")];
  });
  return [`class ${name}(TypedDict):`, ...docstring(comment, "    "), "", ...lines];
}

export function pythonTypes(typescript) {
  const pattern = new RegExp(`${COMMENT}export type (\\w+) =(.+?);\\n(?=\\n|$)`, "gs");
  const declared = [...typescript.matchAll(pattern)].map(([, comment, name, body]) => {
    if (body.startsWith(" {") && !body.includes("} & ")) return typedDict(name, comment, body);
    // A union or an intersection of objects.
    const type = body.includes("{") ? "dict[str, Any]" : typeOf(body);
    return [`${name}: TypeAlias = ${type}`, ...docstring(comment, "")];
  });
  return `${[HEADING.trim(), ...declared.map((lines) => lines.join("\n"))].join("\n\n\n")}\n`;
}
