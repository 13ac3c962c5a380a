import { MAX_INPUT_BYTES, MAX_INPUT_MEGABYTES } from '../limits';
import { Result, ok, refuse } from '../result';

/** Refuses an input that is too large. Call it before reading, where the size is known. */
export function checkInputSize(bytes: number): Result<number> {
  return bytes <= MAX_INPUT_BYTES
    ? ok(bytes)
    : refuse(`A file or a paste may hold at most ${MAX_INPUT_MEGABYTES} MB.`);
}
