import { checkInputSize } from '@engine/limits';
import { Result, refuse } from '@engine/result';
import { ARCHIVE_ADVICE, isArchive } from '@engine/safari/check/class-files';
import { decodeText } from '@engine/text/decode';
import { printable } from '@engine/wording';

/** The text of a file that the user chose or dropped. */
export async function readFile(file: File): Promise<Result<string>> {
  if (isArchive(file.name)) return refuse(ARCHIVE_ADVICE);
  const fits = checkInputSize(file.size);
  if (!fits.ok) return fits;
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes
    ? decodeText(new Uint8Array(bytes))
    : refuse(`${printable(file.name)} cannot be read. Was it moved or changed?`);
}
