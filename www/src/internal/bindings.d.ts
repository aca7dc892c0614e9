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
