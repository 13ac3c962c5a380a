import { Size } from '@engine/grid';
import { ok } from '@engine/result';
import { checkOutput } from '@engine/safari/check/check';
import { unreadable } from '@engine/safari/check/verdict';
import { readFile } from '../games/import/read-file';

/** A pasted text, or files. Each gets a reply of its own, in order. */
export interface CheckRequest {
  readonly sources: readonly (File | string)[];
  readonly size?: Size;
}

addEventListener('message', async ({ data: { sources, size } }: MessageEvent<CheckRequest>) => {
  for (const source of sources) {
    const text = typeof source === 'string' ? ok(source) : await readFile(source);
    const verdict = text.ok ? checkOutput(text.value, size) : unreadable(text.message);
    postMessage({ ...verdict, file: typeof source === 'string' ? '' : source.name });
  }
});
