// Runs a command once, within limits, and leaves none of its processes behind.
import { ChildProcess, spawn, spawnSync } from 'node:child_process';

/** How one execution went. */
export interface Execution {
  readonly ending: 'done' | 'crashed' | 'hung' | 'flooded';
  /** Its exit status, or the signal that ended it. */
  readonly status: string;
  readonly stdout: Buffer;
  readonly stderr: Buffer;
}

const IS_WINDOWS = process.platform === 'win32';
const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The command gets no input, so one that asks a question meets its end and does not wait. */
export function execute(command: string, seconds: number, maxBytes: number): Promise<Execution> {
  // In a process group of its own, all that it starts can be ended at once.
  const child = spawn(command, {
    shell: true,
    detached: !IS_WINDOWS,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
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
  // Ctrl-C no longer reaches that group by itself.
  const passOn = (signal: NodeJS.Signals): void => {
    endAll(child);
    process.kill(process.pid, signal);
  };
  for (const signal of INTERRUPTS) process.once(signal, passOn);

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
      for (const interrupt of INTERRUPTS) process.off(interrupt, passOn);
      const [stdout, stderr] = outputs.map((chunks) => Buffer.concat(chunks));
      const ending = stoppedFor ?? (code === 0 ? 'done' : 'crashed');
      resolve({ ending, status: signal ?? `status ${code}`, stdout, stderr });
    });
  });
}

function endAll({ pid }: ChildProcess): void {
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else if (pid) process.kill(-pid, 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}
