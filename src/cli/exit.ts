// How a command ends. Scripts rely on these statuses.
import { Result } from '@engine/result';

export const EXIT_DONE = 0;
export const EXIT_DIFFERENT = 1;
export const EXIT_BAD_INPUT = 2;

/** Ends the command with one line for the user. */
export class CommandError extends Error {}

/** The value of a result. A command has nothing to go on with after a refusal, so that ends it. */
export function orExit<T>(result: Result<T>, subject?: string): T {
  if (result.ok) return result.value;
  throw new CommandError(subject ? `${subject}: ${result.message}` : result.message);
}

/** An option that would have no effect is refused, since its user expects one. */
export function refuseUnused(option: string, value: unknown, reason: string): void {
  if (value !== undefined) throw new CommandError(`${option} has no effect here: ${reason}.`);
}

/** The code of a failed system call, such as `ENOENT`. */
export function errorCodeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : String(error);
}
