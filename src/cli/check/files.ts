// Expands folders and wildcards, which Windows shells leave to the program.
import { compareNames } from '@engine/safari/check/results-table';
import { stat } from 'node:fs/promises';
import { isAbsolute, join, resolve, sep } from 'node:path';
// eslint-disable-next-line @typescript-eslint/no-require-imports -- Its ES module needs `import.meta`, which the executable lacks.
import tinyglobby = require('tinyglobby');

/** The files that the names stand for. A name that gives none stays, and gets its message later. */
export async function filesOf(names: readonly string[]): Promise<string[]> {
  const files: string[][] = [];
  for (const name of names) {
    const found = name === '-' ? [] : await expand(name);
    files.push(found.length > 0 ? found.sort(compareNames) : [name]);
  }
  return files.flat();
}

/** A folder is searched to any depth, without its hidden files. */
async function expand(name: string): Promise<string[]> {
  const entry = await stat(name).catch(() => null);
  if (entry?.isDirectory()) {
    return (await tinyglobby.glob('**', { cwd: name })).map((file) => join(name, file));
  }
  if (entry || !/[*?]/.test(name)) return [];
  // On Windows a path from the root may lack its drive, which the pattern needs.
  const absolute = isAbsolute(name);
  const path = absolute ? resolve(name) : name;
  // Only `*` and `?` are wildcards: brackets are common in the names of downloads.
  const pattern = path.replaceAll(sep, '/').replace(/[()[\]{}!]/g, '\\$&');
  return tinyglobby.glob(pattern, { absolute });
}
