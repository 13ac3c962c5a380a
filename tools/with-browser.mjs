// Runs a command with CHROME_BIN set, and installs Chromium first if the machine has no browser.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

/** Where Chrome's installers put it on macOS and Windows, which is not on the PATH. */
function installedChrome() {
  const { PROGRAMFILES, 'PROGRAMFILES(X86)': PROGRAMFILES_X86, LOCALAPPDATA } = process.env;
  const onMac = ['/', homedir()].map((folder) =>
    join(folder, 'Applications/Google Chrome.app/Contents/MacOS/Google Chrome'),
  );
  const onWindows = [PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA]
    .filter(Boolean)
    .map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe'));
  return [...onMac, ...onWindows].find(existsSync);
}

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function run(command, args, env = {}) {
  const { status, error } = spawnSync(command, args, {
    stdio: 'inherit',
    env: { ...process.env, ...env },
    // npm's commands are batch files on Windows.
    shell: process.platform === 'win32',
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

async function installBrowser() {
  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath())) return chromium.executablePath();
  if (process.getuid?.() === 0 && onPath(['apt-get'])) {
    console.log("No Chrome or Chromium found: installing Debian's chromium package.");
    run('apt-get', ['update']);
    run('apt-get', ['install', '--yes', 'chromium'], { DEBIAN_FRONTEND: 'noninteractive' });
    return onPath(NAMES);
  }
  console.log("No Chrome or Chromium found: installing Playwright's Chromium.");
  run('playwright', ['install', 'chromium']);
  return chromium.executablePath();
}

const [command, ...args] = process.argv.slice(2);
const browser =
  process.env.CHROME_BIN || onPath(NAMES) || installedChrome() || (await installBrowser());
run(command, args, { CHROME_BIN: browser });
