/** Calls `use` with files dropped on the page that `offer` leaves, showing `veil` during the drag. */
export function acceptDrops(
  veil: HTMLElement,
  offer: (event: DragEvent) => void,
  use: (files: File[]) => void,
): void {
  const carriesFile = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!carriesFile(event)) return;
    event.preventDefault();
    veil.hidden = false;
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) veil.hidden = true;
  });
  addEventListener("drop", (event) => {
    veil.hidden = true;
    const files = [...(event.dataTransfer?.files ?? [])];
    // The matrix takes a dropped table for itself, and Uses its texts.
    offer(event);
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    use(files);
  });
}
