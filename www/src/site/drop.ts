/** Calls `use` with the files that are dropped anywhere on the page, showing `veil` during the drag. */
export function acceptDrops(veil: HTMLElement, use: (files: File[]) => void): void {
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
    // The matrix takes a dropped table for itself.
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    use(files);
  });
}
