// Runs the built executable as a stranger's machine would: from another folder, with no PATH.
import { ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const NAME = process.platform === 'win32' ? 'gridworlds.exe' : 'gridworlds';
const EXECUTABLE = join(import.meta.dirname, '..', '..', 'dist', 'bin', NAME);
const ELSEWHERE = { cwd: tmpdir(), env: { PATH: '' } };

export interface Run {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs one command to its end. */
export function runGridworlds(args: string[], input?: string): Run {
  const { status, stdout, stderr } = spawnSync(EXECUTABLE, args, {
    ...ELSEWHERE,
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
    timeout: 60_000,
  });
  return { status, stdout, stderr };
}

/** Starts a command, for a test that talks to it while it runs. */
export function startGridworlds(args: string[]): ChildProcessWithoutNullStreams {
  return spawn(EXECUTABLE, args, ELSEWHERE);
}
