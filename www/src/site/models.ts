/** Which model the front page uses, and the files that a reader has given it. */
import { type Engine, openEngine } from "../public/engine";
import type { Params } from "../public/fragment";

/** Each part is an address or a file. With none, it is the site's own model. */
export interface Choice {
  model?: string | File;
  dictionary?: string | File;
  definitions?: string | File;
}

const PARTS = ["model", "dictionary", "definitions"] as const;

export const isSame = (one: Choice, other: Choice): boolean =>
  PARTS.every((part) => one[part] === other[part]);

export const fileNames = (choice: Choice): string[] =>
  PARTS.map((part) => choice[part]).flatMap((file) => (file instanceof File ? file.name : []));

export const hasFiles = (choice: Choice): boolean => fileNames(choice).length > 0;

export const isSitesOwn = (choice: Choice): boolean => isSame(choice, {});

export const namedIn = ({ model, dictionary, definitions }: Params): Choice => ({
  model: model || undefined,
  dictionary: dictionary || undefined,
  definitions: definitions || undefined,
});

/** A dictionary joins the model that it comes with, or else the one in use. So do definitions. */
export function withFiles(current: Choice, files: File[]): Choice {
  const isSide = (file: File, part: string) => file.name.toLowerCase().endsWith(`.${part}`);
  const [dictionary, definitions] = PARTS.slice(1).map((part) =>
    files.find((file) => isSide(file, part)),
  );
  const others = files.filter((file) => file !== dictionary && file !== definitions);
  const model = others.find((file) => isSide(file, "polyseme")) ?? others[0];
  if (model) return { model, dictionary, definitions };
  return dictionary
    ? { model: current.model, dictionary, definitions }
    : { ...current, definitions };
}

export const open = ({ model, ...sideFiles }: Choice): Promise<Engine> =>
  openEngine(model, sideFiles);
