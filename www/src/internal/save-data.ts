/** Whether the reader has asked their browser to use little data. Only Chromium's tell. */
export const savesData = (): boolean =>
  !!(globalThis.navigator as { connection?: { saveData?: boolean } } | undefined)?.connection
    ?.saveData;
