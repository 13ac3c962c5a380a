// Says for each student's folder or file where its commands run.
import { ARCHIVE_ADVICE, isArchive } from '@engine/safari/check/class-files';
import { Result, ok, refuse } from '@engine/result';
import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { CommandError } from '../exit';
import { Program } from './execute';

const NO_PLACE =
  'This is a file, and the command has no {} for it. A command goes in quotes: --run "python3 {}"';

/** For each submission, its program, or why it cannot be run. If none can, that is bad usage. */
export function programsOf(
  paths: readonly string[],
  command: string,
  build = '',
): Result<Program>[] {
  const programs = paths.map((path): Result<Program> => {
    const entry = statSync(path, { throwIfNoEntry: false });
    if (!entry) return refuse('There is no such file or folder.');
    if (entry.isDirectory()) return ok({ command, folder: path, file: '.' });
    if (isArchive(path)) return refuse(ARCHIVE_ADVICE);
    const folder = dirname(path);
    // Without {}, a command would run the same for each file of a folder, or has lost its quotes.
    const hasCompany = paths.some((other) => other !== path && dirname(other) === folder);
    const needsFile = hasCompany || (!build && /^\w+$/.test(command));
    if (needsFile && !(command + build).includes('{}')) return refuse(NO_PLACE);
    // A name must not pass for an option.
    return ok({ command, folder, file: basename(path).replace(/^[-+@]/, './$&') });
  });
  const [first] = programs;
  if (first.ok || programs.some((program) => program.ok)) return programs;
  throw new CommandError(`${paths[0]}: ${first.message}`);
}
