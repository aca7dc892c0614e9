/** A failure whose `message` names the cause for a reader, and whose `code` names it for a program. */
export declare class PolysemeError extends Error {
    readonly name = "PolysemeError";
    readonly code: string;
    constructor(code: string, message: string, options?: {
        cause?: unknown;
    });
}
