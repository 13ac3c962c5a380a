/** Why an input or a move was refused, in words meant for the user. */
export interface Refusal {
  readonly ok: false;
  readonly message: string;
}

/** Bad input is an everyday outcome, so it is a value and not an exception. */
export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

/** A successful result. */
export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

/** A failed result. The message is a full sentence that names the cause. */
export function refuse(message: string): Refusal {
  return { ok: false, message };
}
