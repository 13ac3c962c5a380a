// Runs a command once, within limits, and leaves none of its processes behind.
import { ChildProcess, spawn, spawnSync } from 'node:child_process';
import { constants } from 'node:os';

/** A command, and for a student's submission the folder that it runs in. */
export interface Program {
  readonly command: string;
  readonly folder?: string;
  /** What `{}` stands for. */
  readonly file?: string;
}

/** What one execution may read, and take. */
export interface Allowance {
  readonly input: string;
  readonly seconds: number;
  readonly maxBytes: number;
}

/** How one execution went. */
export interface Execution {
  readonly ending: 'done' | 'crashed' | 'hung' | 'flooded';
  /** Its exit status, or the signal that ended it. */
  readonly status: number | string;
  readonly stdout: Buffer;
  readonly stderr: Buffer;
}

export const IS_WINDOWS = process.platform === 'win32';
const INTERRUPTS = ['SIGINT', 'SIGQUIT', 'SIGBREAK', 'SIGTERM', 'SIGHUP'] as const;
/** Into a pipe, Python would hold its output back, and on Windows fail to print a box. */
const ENVIRONMENT = { PYTHONIOENCODING: 'utf-8', PYTHONUNBUFFERED: '1', ...process.env };

const running = new Set<ChildProcess>();
let isStopped = false;

/**
 * Ends the running commands when this process ends, as Ctrl-C no longer reaches them by itself.
 * Call it before the first one starts: the listeners stay, so that no signal falls between two runs.
 */
export function endCommandsOnExit(): void {
  process.on('exit', stopCommands);
  for (const signal of INTERRUPTS) {
    process.once(signal, () => {
      stopCommands();
      // A shell's loop stops only if the signal itself ends us. SIGQUIT would also dump core.
      if (IS_WINDOWS || signal === 'SIGQUIT') process.exit(128 + constants.signals[signal]);
      process.kill(process.pid, signal);
    });
  }
}

/** Ends the running commands, and lets no other start. */
export function stopCommands(): void {
  isStopped = true;
  running.forEach(endAll);
}

/** Runs a command in the system's shell. */
export function execute(
  { command, folder, file }: Program,
  allowance: Allowance,
): Promise<Execution> {
  if (isStopped) return Promise.reject(new Error('The check was stopped.'));
  const { input, seconds, maxBytes } = allowance;
  const withFileVariable = IS_WINDOWS ? forWindows : forUnix;
  // In a process group of its own, all that it starts can be ended at once.
  const child = spawn(file === undefined ? command : withFileVariable(command), {
    shell: true,
    detached: !IS_WINDOWS,
    cwd: folder,
    env: { ...ENVIRONMENT, GRIDWORLDS_FILE: file },
  });
  running.add(child);
  // A program need not read its input.
  child.stdin.on('error', () => undefined).end(input);
  let stoppedFor: Execution['ending'] | undefined;
  const stop = (reason: Execution['ending']): void => {
    stoppedFor ??= reason;
    endAll(child);
    // The check goes on even where `taskkill` fails.
    child.kill('SIGKILL');
    child.stdout.destroy();
    child.stderr.destroy();
  };
  const timer = setTimeout(stop, seconds * 1_000, 'hung');

  let bytes = 0;
  const outputs = [child.stdout, child.stderr].map((stream) => {
    const chunks: Buffer[] = [];
    stream.on('data', (chunk: Buffer) =>
      (bytes += chunk.length) > maxBytes ? stop('flooded') : chunks.push(chunk),
    );
    return chunks;
  });
  child.on('exit', () => IS_WINDOWS || endAll(child));
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code, signal) => {
      clearTimeout(timer);
      running.delete(child);
      const [stdout, stderr] = outputs.map((chunks) => Buffer.concat(chunks));
      const ending = stoppedFor ?? (code === 0 ? 'done' : 'crashed');
      resolve({ ending, status: signal ?? Number(code), stdout, stderr });
    });
  });
}

/** Puts a variable for each `{}`, bare or in quotes. No shell runs or expands a variable's value. */
function forUnix(command: string): string {
  const variable = '${GRIDWORLDS_FILE}';
  return command.replace(/\\.|"(?:\\.|[^"\\])*"|'[^']*'|\{\}/g, (part) => {
    const quoted = { '"': variable, "'": `'"${variable}"'` }[part[0]] ?? `"${variable}"`;
    return part.replaceAll('{}', () => quoted);
  });
}

/** The same for cmd.exe. A whole word is quoted, since in `.\"x"` the `\` would escape the quote. */
function forWindows(command: string): string {
  return command
    .replace(/"[^"]*"|[^\s"&|<>()]+/g, (word) => (/^[^"]*\{\}/.test(word) ? `"${word}"` : word))
    .replaceAll('{}', '%GRIDWORLDS_FILE%');
}

function endAll({ pid }: ChildProcess): void {
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else if (pid) process.kill(-pid, 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}
