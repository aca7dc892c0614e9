/** The script that a page includes. A worker or Node imports the same file, without the elements. */
export * from "./public/index.ts";

if ("customElements" in globalThis) void import("./widgets/index.ts");
