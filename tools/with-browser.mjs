// Runs a command with CHROME_BIN set, and installs Chromium first if the machine has none that runs.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).filter(existsSync);
}

/** Where Chrome's installers put it on macOS and Windows, which is not on the PATH. */
function placesOfChrome() {
  const { PROGRAMFILES, 'PROGRAMFILES(X86)': PROGRAMFILES_X86, LOCALAPPDATA } = process.env;
  const onMac = ['/', homedir()].map((folder) =>
    join(folder, 'Applications/Google Chrome.app/Contents/MacOS/Google Chrome'),
  );
  const onWindows = [PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA]
    .filter(Boolean)
    .map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe'));
  return [...onMac, ...onWindows];
}

/** The first browser that really starts. Ubuntu's `chromium-browser` may be a stub for a snap. */
async function findBrowser() {
  const { chromium } = await import('@playwright/test');
  const places = [...onPath(NAMES), ...placesOfChrome(), chromium.executablePath()];
  for (const executablePath of places.filter(existsSync)) {
    try {
      const browser = await chromium.launch({ executablePath, timeout: 60_000 });
      await browser.close();
      return executablePath;
    } catch {
      console.error(`Passing over ${executablePath}, which does not start.`);
    }
  }
}

function installBrowser() {
  const canUseApt = process.getuid?.() === 0 && onPath(['apt-get']).length > 0;
  if (canUseApt && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))) {
    console.log("Found no Chrome or Chromium that runs: installing Debian's chromium package.");
    run('apt-get', ['update']);
    run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium'], {
      DEBIAN_FRONTEND: 'noninteractive',
    });
  } else {
    console.log("Found no Chrome or Chromium that runs: installing Playwright's Chromium.");
    run('playwright', ['install', '--no-shell', ...(canUseApt ? ['--with-deps'] : []), 'chromium']);
  }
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

let browser = process.env.CHROME_BIN || (await findBrowser());
if (!browser) {
  installBrowser();
  browser = await findBrowser();
}
if (!browser) {
  console.error(
    'The installed Chromium does not start. "npx playwright install-deps chromium" adds the libraries that it needs; or set CHROME_BIN to a browser that runs.',
  );
  process.exit(1);
}
const [command, ...args] = process.argv.slice(2);
run(command, args, { CHROME_BIN: browser });
