/** Copies text, and says whether it could. Call it straight from a click. */
export async function copyText(text: string): Promise<boolean> {
  // The older way comes first: it needs no permission, so it works in iframes and over plain http.
  let copied = false;
  const supply = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    copied = true;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("copy", supply, true);
  document.execCommand("copy");
  removeEventListener("copy", supply, true);
  if (copied) return true;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
