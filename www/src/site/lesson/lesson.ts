import { html, nothing, render } from "lit";
import "../../widgets/compare/element";
import "../../widgets/sampler/element";
import "../../widgets/senses/element";
import "../../widgets/topics/element";
import { CHAPTERS } from "./chapters";

/** Puts one chapter of the lesson on the stage. */
export function showChapter(stage: HTMLElement, id: string): void {
  const chapter = CHAPTERS.find((each) => each.id === id) ?? CHAPTERS[0];
  const index = CHAPTERS.indexOf(chapter);
  const [previous, next] = [CHAPTERS[index - 1], CHAPTERS[index + 1]];
  const article = document.createElement("article");
  render(
    html`<nav class="chapters" aria-label="Chapters">${CHAPTERS.map(
      (each, at) =>
        html`<a href="#lesson=${each.id}" aria-current=${each === chapter}><b>${at + 1}</b> <span>${each.short}</span></a>`,
    )}</nav>
      <h2 tabindex="-1"><span class="kicker">Chapter ${index + 1} of ${CHAPTERS.length} · ${chapter.method}</span> ${chapter.title}</h2>
      ${chapter.body()}
      <nav class="turn" aria-label="Previous and next chapter">
        ${previous && html`<a class="button" href="#lesson=${previous.id}">Back</a>`}
        ${next && html`<a class="button next" href="#lesson=${next.id}">Next: ${next.title}</a>`}
        ${next ? nothing : html`<a class="button next" href="#widget=compare">Next: try your own sentences</a>`}
      </nav>`,
    article,
  );
  const turning = stage.querySelector("article") !== null;
  stage.replaceChildren(article);
  scrollTo(0, 0);
  if (turning) article.querySelector("h2")?.focus({ preventScroll: true });
}
