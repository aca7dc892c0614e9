/** A failure whose `message` names the cause for a reader, and whose `code` names it for a program. */
export class PolysemeError extends Error {
  override readonly name = "PolysemeError";
  readonly code: string;

  constructor(code: string, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}
