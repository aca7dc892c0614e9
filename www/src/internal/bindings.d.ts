/** What crates/wasm exports, through the script that wasm-bindgen writes. */
declare module "#bindings" {
  type Loaded = import("../types.ts").Model;

  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function freshSeed(): number;
  export const Study: import("./studies.ts").BindingsClass;
  interface Missed {
    free(): void;
  }
  export class Assembly {
    constructor(head: Uint8Array);
    pieces(): number;
    add(number: number, piece: Uint8Array): void;
    model(): Loaded;
    takeMissed(): Missed | undefined;
    has(missed: Missed): boolean;
    isWhole(): boolean;
    free(): void;
  }
  export const Model: {
    fromBytes(bytes: Uint8Array): Loaded;
    fromResponse(
      response: Response,
      onProgress: (loaded: number, total: number) => void,
    ): Promise<Loaded>;
    toy(): Loaded;
  };
}

declare module "#bindings.wasm?url&no-inline" {
  const url: string;
  export default url;
}

/** What crates/readers-wasm exports. */
declare module "#readers" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function read(extension: string, bytes: Uint8Array): [text: string, unread?: string];
  export function layout(extension: string): import("../types.ts").Layout;
  export function __wbg_reset_state(): void;
}

declare module "#readers.wasm?url&no-inline" {
  const url: string;
  export default url;
}

/** What crates/tables-wasm exports. */
declare module "#tables" {
  export interface Row {
    line: number;
    cells: string[];
  }
  export interface Shape {
    delimiter: string;
    width?: number;
    header?: Row;
  }
  export interface TextRecord {
    line: number;
    text: string;
    columns: Record<string, string>;
  }
  export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
  export function decode(bytes: Uint8Array): string;
  export function shapes(text: string): [evenest: Shape, headed: Shape[]];
  export function rows(text: string, shape: Shape, most: number): Row[];
  export function cellsOfLine(line: string, delimiter: string): string[];
  export function sheets(bytes: Uint8Array): { name: string; rows: Row[] }[];
  export function possibleHeaders(rows: Row[]): number[];
  export function standsOverData(row: Row, below: Row[]): boolean;
  export function isAboutWriter(name: string): boolean;
  export function textColumn(names: string[], words: number[]): number | undefined;
  export class Texts {
    constructor(bytes: Uint8Array, isWorkbook: boolean, column?: string);
    summary(): [columns: string[], chosen: string, unread?: string];
    take(): TextRecord | undefined;
    free(): void;
  }
}

declare module "#tables.wasm?url&inline" {
  const address: string;
  export default address;
}
