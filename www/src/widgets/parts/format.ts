/** How numbers and words are printed, the same in every view. */

/** A number with a true minus sign, and never "−0.00". */
export function fixed(value: number | null, digits = 2): string {
  if (value === null) return "–";
  const size = Math.abs(value).toFixed(digits);
  return value < 0 && Number(size) !== 0 ? `−${size}` : size;
}

export function percent(share: number | null): string {
  if (share === null) return "–";
  return share > 0 && share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`;
}

export const whole = (value: number): string => Math.round(value).toLocaleString("en");

export const counted = (count: number, noun: string): string =>
  `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

/** “line 3”, or “lines 3, 7, 9”. A long list says how many it leaves out. */
export function numbered(noun: string, numbers: number[]): string {
  const rest = numbers.length > 30 ? ` and ${whole(numbers.length - 30)} more` : "";
  return `${noun}${numbers.length === 1 ? "" : "s"} ${numbers.slice(0, 30).join(", ")}${rest}`;
}

export const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

/** Two sizes of one model share a name. */
export const modelName = ({ name, bytes }: { name: string; bytes: number }): string =>
  bytes < 1e5 ? name : `${name} (${megabytes(bytes)} MB)`;

export function shorten(text: string, length: number): string {
  const characters = [...text.slice(0, 2 * length + 2)];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : text;
}

export const quoted = (text: string): string => `“${shorten(text, 40)}”`;

/** The model's messages are clauses: this makes a sentence of one. */
export const asSentence = (message: string): string =>
  message.replace(/^./, (first) => first.toUpperCase()).replace(/(?<![.?!…])$/, ".");

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);
