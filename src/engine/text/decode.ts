// Turns a file's bytes into text. The app's first download holds this file, but not the reader.
import { MAX_INPUT_BYTES, MAX_INPUT_MEGABYTES } from '../limits';
import { Result, ok, refuse } from '../result';

/** The encoding shows in the first bytes, so the rest need not be looked at. */
const SNIFFED_BYTES = 4_096;
const SAVE_AS_TEXT = 'Save the board as CSV or plain text, or copy and paste its cells.';

/** How the files begin that people most often open by mistake. */
const FOREIGN_FILES: readonly (readonly [signature: string, kind: string])[] = [
  ['PK\x03\x04', 'a workbook, a document or a zip archive'],
  ['\xd0\xcf\x11\xe0', 'an Office file'],
  ['%PDF-', 'a PDF'],
  ['{\\rtf', 'rich text'],
  ['\xff\xfe\0\0', 'UTF-32'],
  ['\0\0\xfe\xff', 'UTF-32'],
];

const WINDOWS_PUNCTUATION: Readonly<Record<string, string>> = {
  '\x85': '…',
  '\x91': '‘',
  '\x92': '’',
  '\x93': '“',
  '\x94': '”',
  '\x96': '–',
  '\x97': '—',
};

/** Refuses an input that is too large. Call it before reading, where the size is known. */
export function checkInputSize(bytes: number): Result<number> {
  return bytes <= MAX_INPUT_BYTES
    ? ok(bytes)
    : refuse(`A file or a paste may hold at most ${MAX_INPUT_MEGABYTES} MB.`);
}

/** Decodes UTF-8, UTF-16 or, failing those, Windows-1252. A byte order mark is dropped. */
export function decodeText(bytes: Uint8Array): Result<string> {
  const size = checkInputSize(bytes.length);
  if (!size.ok) return size;
  const head = String.fromCharCode(...bytes.subarray(0, SNIFFED_BYTES));
  const foreign = FOREIGN_FILES.find(([signature]) => head.startsWith(signature));
  if (foreign) return refuse(`This file is ${foreign[1]}, not plain text. ${SAVE_AS_TEXT}`);
  const utf16 = detectUtf16(head);
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : decodeSingleBytes(bytes);
  return text.includes('\0') ? refuse(`This file is not text. ${SAVE_AS_TEXT}`) : ok(text);
}

/** Without a byte order mark, UTF-16 shows by the zero that goes with each Latin letter. */
function detectUtf16(head: string): string | null {
  if (head.startsWith('\xff\xfe')) return 'utf-16le';
  if (head.startsWith('\xfe\xff')) return 'utf-16be';
  const mostlyZero = (parity: number): boolean =>
    [...head].filter((byte, index) => index % 2 === parity && byte === '\0').length >
    head.length / 4;
  if (mostlyZero(1)) return 'utf-16le';
  return mostlyZero(0) ? 'utf-16be' : null;
}

/** Windows-1252 gives every byte a meaning, so it can only be the last resort. */
function decodeSingleBytes(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Some releases of Node decode this as Latin-1, which leaves its punctuation as control codes.
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\x85\x91-\x94\x96\x97]/g, (code) => WINDOWS_PUNCTUATION[code]);
  }
}
