/** What a widget says when it has no result, or when its result needs a caution. */
import { html, nothing } from "lit";
import type { Info } from "../../types";
import type { Failure } from "../connection";
import { asSentence, megabytes, shorten } from "./format";

export const problem = (title: string, advice: unknown, action: unknown = nothing) =>
  html`<div class="notice problem" role="alert">
    <span><strong>${title}</strong> ${advice}</span>${action}
  </div>`;

export const hint = (advice: unknown) => html`<p class="notice"><span>${advice}</span></p>`;

/** For a view that is about topics. */
export const noTopics = ({ senseKind }: Info) =>
  hint(
    html`<strong>This model has no topics</strong>, which this view needs. ${
      senseKind === "clusters"
        ? "Its senses are clusters of each word’s contexts: see them in the senses widget."
        : "It has one vector a word."
    }`,
  );

export function downloading(loaded: number, total: number) {
  const size = `${megabytes(loaded)}${total > 0 ? ` of ${megabytes(total)}` : ""} MB`;
  return html`<div class="stack tight">
    <progress aria-label="Downloading the model" max=${total || 1} value=${total ? loaded : 0}></progress>
    <p class="note">Downloading the model${loaded > 0 ? `: ${size}` : ""}. It will run on this device.</p>
  </div>`;
}

export const loadFailed = ({ code, message }: Failure, retry: () => void) =>
  code === "unsupported-browser"
    ? problem("The model cannot run here.", message)
    : problem(
        "The model is not loaded.",
        asSentence(message),
        html`<button @click=${retry}>Try again</button>`,
      );

export function refused({ code, message }: Failure, remedy: unknown) {
  const cause = asSentence(message);
  return code === "over-limit"
    ? problem("Too much text.", `${cause} Shorten it, or take it in parts.`)
    : problem("No result.", cause, remedy);
}

/** Warns when a link or snippet was made with something that gives other numbers. */
export function mismatch(info: Info, checksum?: string, inference?: string, dictionary?: string) {
  const advice = "The numbers here may differ from those that its author saw.";
  if (checksum && checksum.toLowerCase() !== info.checksum) {
    const which = `It names model ${shorten(checksum, 16)}, but ${info.checksum} is loaded.`;
    return problem("This view was made with a different model.", `${which} ${advice}`);
  }
  if (dictionary && dictionary.toLowerCase() !== info.dictionary?.checksum) {
    const which = `It names dictionary ${shorten(dictionary, 16)}, but ${info.dictionary?.checksum ?? "none"} is loaded.`;
    return problem("This view was made with a different dictionary.", `${which} ${advice}`);
  }
  if (inference && Number(inference) !== info.inferenceVersion) {
    const which = `It names inference version ${shorten(inference, 8)}, but this is ${info.inferenceVersion}.`;
    return problem("This view was made with a different version.", `${which} ${advice}`);
  }
  return nothing;
}
