import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { complain } from '../terminal';

/** Shows an address in the user's browser. A machine without one just goes on serving. */
export function openBrowser(address: string): void {
  const [command, ...options] = opener();
  const advise = (): void => complain('No browser could be opened. Open the address yourself.');
  // Detached, so that Ctrl-C does not take a browser that was started here with it.
  spawn(command, [...options, address], { stdio: 'ignore', detached: true, windowsHide: true })
    .on('error', advise)
    .on('exit', (status) => status && advise())
    .unref();
}

/** Full paths where the system fixes them, so that an empty PATH does no harm. */
function opener(): string[] {
  if (process.platform === 'darwin') return ['/usr/bin/open'];
  if (process.platform !== 'win32') return ['xdg-open'];
  const windows = process.env['SystemRoot'] ?? 'C:\\Windows';
  return [join(windows, 'System32', 'rundll32.exe'), 'url.dll,FileProtocolHandler'];
}
