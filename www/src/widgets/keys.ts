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
