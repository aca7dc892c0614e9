/** A view's state. Each key is also the name of an attribute; `widget` names the element. */
export type Params = Record<string, string>;
/** The URL fragment, without `#`, that reproduces a view. Browsers never send it to a server. */
export declare function encodeFragment(params: Params): string;
/** The state in a URL fragment, with or without its `#`. */
export declare function decodeFragment(fragment: string): Params;
