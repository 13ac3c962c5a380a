// What lies beside the outputs in a class's download: programs, archives and the system's own files.

const SOURCE_NAME =
  /\.(?:pyc?|ipynb|java|class|jar|kt|scala|[ch](?:pp)?|cc|cs|o|exe|[cm]?[jt]s|go|rs|rb|php|swift|sh)$/i;
const SYSTEM_NAME = /(?:^|[/\\])(?:desktop\.ini|thumbs\.db|__MACOSX|\.[^./\\][^/\\]*)(?:$|[/\\])/i;
const ARCHIVE_NAME = /\.(?:zip|7z|rar|tar|t?gz)$/i;
/** How programs begin in the languages that are taught most. */
const SOURCE_LINE =
  /^(?:import [\w.]+|from [\w.]+ import |def \w+\(|#include ?[<"]|using \w.*;|(?:public )?class \w+|function \w+\()/m;

export const SOURCE_ADVICE =
  'Source code has to be run. Check what it prints, or let the command line run it: gridworlds check FILE --run "python3 {}"';
export const ARCHIVE_ADVICE = 'This is an archive. Unzip it first.';

/** Whether a path is that of a program, as written or as built. */
export function isSourceFile(path: string): boolean {
  return SOURCE_NAME.test(path);
}

/** Whether a path is hidden, or was put there by the system. */
export function isSystemFile(path: string): boolean {
  return SYSTEM_NAME.test(path);
}

/** Whether a path is that of a zip or its like. */
export function isArchive(path: string): boolean {
  return ARCHIVE_NAME.test(path);
}

/** Whether a file among saved outputs is none of them. */
export function isPassedOver(path: string): boolean {
  return isSourceFile(path) || isSystemFile(path);
}

/** Whether a text reads like a program. */
export function looksLikeSource(text: string): boolean {
  return SOURCE_LINE.test(text);
}
