// Turns a file's bytes into text.
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { detect } from 'chardet';
import { Result, ok, refuse } from '../result';
import { checkInputSize } from './input-size';

/** Naming an encoding takes a second for each megabyte, so it is done on a sample. */
const SAMPLE_BYTES = 4_096;

/** How the files begin that people most often open by mistake. */
const FOREIGN_FILES: readonly (readonly [signature: string, kind: string])[] = [
  ['PK\x03\x04', 'a workbook, a document or a zip archive'],
  ['\xd0\xcf\x11\xe0', 'an Office file'],
  ['%PDF-', 'a PDF'],
  ['{\\rtf', 'rich text'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
];

/** The text of a file, in whatever encoding it has. */
export function decodeText(bytes: Uint8Array): Result<string> {
  const size = checkInputSize(bytes.length);
  if (!size.ok) return size;
  const head = String.fromCharCode(...bytes.subarray(0, 8));
  const foreign = FOREIGN_FILES.find(([signature]) => head.startsWith(signature));
  if (foreign) {
    const advice = 'Save the board as CSV or plain text, or copy and paste its cells';
    return refuse(`This file is ${foreign[1]}, not text. ${advice}.`);
  }
  // Encodings differ only beyond ASCII, so that is where the sample starts.
  const start = bytes.findIndex((byte) => byte > 0x7f);
  const encoding = detect(bytes.subarray(start, start < 0 ? start : start + SAMPLE_BYTES));
  return ok(legacyHookDecode(bytes, normalizeEncoding(String(encoding)) ?? undefined));
}
