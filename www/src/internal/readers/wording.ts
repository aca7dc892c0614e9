/** Rust words a fault as "cause; remedy". */
export const asSentences = (message: string): string =>
  message
    .split("; ")
    .map((clause) => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`)
    .join(" ");
