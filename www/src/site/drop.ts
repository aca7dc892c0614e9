/** Calls `use` with a file that is dropped anywhere on the page, showing `veil` during the drag. */
export function acceptDrops(veil: HTMLElement, use: (file: File) => void): void {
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
    const [file] = event.dataTransfer?.files ?? [];
    // The matrix takes a dropped table for itself.
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    use(file);
  });
}
