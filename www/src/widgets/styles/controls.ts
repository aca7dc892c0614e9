import { unsafeCSS } from "lit";
import sheet from "./controls.css?inline";

/** The look of buttons, fields and dialogs. */
export const controls = unsafeCSS(sheet);
