import type { Params } from "../public/fragment.ts";
import type { DictionarySource, ModelSource } from "../public/source.ts";

/** A widget as it stands, with all that is needed to reproduce it. */
export interface Snapshot {
  /** `compare` for `<polyseme-compare>`. */
  widget: string;
  /** Its attributes, with `checksum`, `inference`, `method` and `seed` filled in. */
  params: Params;
  title: string;
  /** The inputs, scores and settings, as plain text. */
  lines: string[];
  /** The last of those lines, which name the settings and the model. */
  provenance: string[];
  /** A sentence on what the view has that its attributes do not. */
  omits?: string;
  /** What the widget opened its engine on. */
  source?: ModelSource;
  dictionary?: DictionarySource;
  definitions?: DictionarySource;
}

/** The snapshot with one attribute set, or without it. */
export function withParam(snapshot: Snapshot, name: string, value?: string): Snapshot {
  const { [name]: _, ...params } = snapshot.params;
  return { ...snapshot, params: value === undefined ? params : { ...params, [name]: value } };
}
