// Makes dist/bin/gridworlds for this system: a copy of Node with dist/cli injected into it.
import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import { inject } from 'postject';

const DIST = join(import.meta.dirname, '..', 'dist');
const NAME = process.platform === 'win32' ? 'gridworlds.exe' : 'gridworlds';
/** Node looks for this marker in itself to learn that it holds a program. */
const FUSE = 'NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2';

function makeBlob(folder) {
  const bundled = (name) => join(DIST, 'cli', name);
  const config = {
    main: bundled('gridworlds.cjs'),
    assets: { 'site.json': bundled('site.json'), 'site.bin': bundled('site.bin') },
    output: join(folder, 'program.blob'),
    disableExperimentalSEAWarning: true,
  };
  const configFile = join(folder, 'config.json');
  writeFileSync(configFile, JSON.stringify(config));
  execFileSync(process.execPath, ['--experimental-sea-config', configFile], { stdio: 'pipe' });
  return readFileSync(config.output);
}

/** macOS runs only signed programs, and injection breaks Node's own signature. */
function codesign(...args) {
  if (process.platform === 'darwin') execFileSync('codesign', args);
}

const executable = join(DIST, 'bin', NAME);
const scratch = mkdtempSync(join(DIST, 'packaging-'));
try {
  const draft = join(scratch, NAME);
  copyFileSync(process.execPath, draft);
  chmodSync(draft, 0o755);
  codesign('--remove-signature', draft);
  await inject(draft, 'NODE_SEA_BLOB', makeBlob(scratch), {
    sentinelFuse: FUSE,
    machoSegmentName: 'NODE_SEA',
  });
  codesign('--sign', '-', draft);
  execFileSync(draft, ['--version']);
  // Renamed into place, so that a copy that is running now is not disturbed.
  mkdirSync(join(DIST, 'bin'), { recursive: true });
  renameSync(draft, executable);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
const megabytes = Math.round(statSync(executable).size / 2 ** 20);
console.log(`Made ${relative(process.cwd(), executable)} (${megabytes} MB)`);
