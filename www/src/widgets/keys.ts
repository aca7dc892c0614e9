import type { LitElement } from "lit";

/**
 * Keeps a key that a widget's control uses from reaching the page, where it would turn a slide.
 * After a click on a button, a presenter's arrow keys and clicker still work.
 */
export function keepKeysIn(widget: HTMLElement): void {
  const keep = (event: KeyboardEvent) => {
    const path = event.composedPath().filter((node) => node instanceof Element);
    const used =
      event.defaultPrevented ||
      event.key === " " ||
      event.key === "Enter" ||
      path.some((element) => element.matches("input, textarea, select, dialog, .scroller")) ||
      (event.key === "Escape" && path[0]?.hasAttribute("popovertarget"));
    if (used) event.stopPropagation();
  };
  for (const type of ["keydown", "keyup", "keypress"] as const) widget.addEventListener(type, keep);
}

/** A button that does away with itself, as Undo does, leaves the focus on the widget's heading. */
export function keepFocusIn(widget: LitElement): void {
  let focused: Element | null | undefined;
  widget.addController({
    hostUpdate() {
      focused = widget.shadowRoot?.activeElement;
    },
    hostUpdated() {
      if (!focused || (focused.isConnected && !focused.closest("[hidden]"))) return;
      widget.shadowRoot?.querySelector("h2")?.focus({ preventScroll: true });
    },
  });
}
