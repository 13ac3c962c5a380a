// Makes dist/bin/gridworlds: a copy of Node with dist/cli injected into it. See docs/executable.md.
import { execFileSync, spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { program } from 'commander';
import { inject } from 'postject';

/** Node looks for this marker in itself to learn that it holds a program. */
const FUSE = 'NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2';
const NOTICES = 'third-party-notices.txt';

const options = program
  .name('npm run package --')
  .option('--node <path>', 'the Node to copy, such as a Windows node.exe', process.execPath)
  .option('--no-build', 'use the site that is already built')
  .option('--or-script', 'with a Node that cannot be packaged, make only dist/cli')
  .parse()
  .opts();

// npm runs this in the project's root, and says where the user was.
const nodePath = resolve(process.env.INIT_CWD ?? '', options.node);
if (!statSync(nodePath, { throwIfNoEntry: false })?.isFile()) {
  program.error(`There is no file ${nodePath}.`);
}
const node = readFileSync(nodePath);
const isWindows = node.toString('latin1', 0, 2) === 'MZ';
const executable = join('dist', 'bin', isWindows ? 'gridworlds.exe' : 'gridworlds');

const obstacle = findObstacle();
if (obstacle && !options.orScript) program.error(obstacle);
if (options.build) npmRun('build');
npmRun('bundle');
if (obstacle) {
  // The tests would prefer an older executable to the new script.
  rmSync(executable, { force: true });
  console.log(`${obstacle}\nMade dist/cli/gridworlds.cjs instead.`);
} else {
  await makeExecutable();
  writeNotices();
  console.log(`Made ${executable} (${Math.round(statSync(executable).size / 2 ** 20)} MB)`);
}

/** Why the chosen Node cannot become the executable, if it cannot. */
function findObstacle() {
  if (!node.includes(FUSE)) {
    return `Packaging needs a self-contained Node, as from nodejs.org, not one built on a shared library: ${nodePath} will not do.`;
  }
  // The injected data's layout is private to a version. A Node for Windows may not run here to be
  // asked for its own, but holds it as a C string.
  if (!node.includes(`${process.version}\0`)) {
    return `${nodePath} is not Node ${process.version}, which is running this. The two must be the same version.`;
  }
  if (!isWindows && spawnSync(nodePath, ['--version']).status !== 0) {
    return `${nodePath} does not run here. Only Windows can be packaged for from another system.`;
  }
}

function npmRun(script) {
  const args = [process.env.npm_execpath, 'run', script];
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

async function makeExecutable() {
  const scratch = mkdtempSync(resolve('dist', 'packaging-'));
  try {
    const draft = join(scratch, 'draft');
    writeFileSync(draft, isWindows ? withoutWindowsSignature(node) : node, { mode: 0o755 });
    codesign('--remove-signature', draft);
    await inject(draft, 'NODE_SEA_BLOB', makeBlob(scratch), {
      sentinelFuse: FUSE,
      machoSegmentName: 'NODE_SEA',
    });
    codesign('--sign', '-', draft);
    if (!isWindows) execFileSync(draft, ['--version']);
    // Renamed into place, so that a copy that is running now is not disturbed.
    mkdirSync(dirname(executable), { recursive: true });
    renameSync(draft, executable);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function makeBlob(folder) {
  const config = {
    main: 'dist/cli/gridworlds.cjs',
    assets: { 'site.json': 'dist/cli/site.json' },
    output: join(folder, 'program.blob'),
    disableExperimentalSEAWarning: true,
  };
  const configFile = join(folder, 'config.json');
  writeFileSync(configFile, JSON.stringify(config));
  execFileSync(process.execPath, ['--experimental-sea-config', configFile], { stdio: 'pipe' });
  return readFileSync(config.output);
}

/** Signs or unsigns for macOS, which runs only signed programs. Injection breaks a signature. */
function codesign(...args) {
  if (process.platform === 'darwin' && !isWindows) execFileSync('codesign', args);
}

/** Cuts the signature off the end of a PE file, and clears the header's entry that points to it. */
function withoutWindowsSignature(file) {
  const optionalHeader = file.readUInt32LE(0x3c) + 24;
  const is64Bit = file.readUInt16LE(optionalHeader) === 0x20b;
  const certificateEntry = optionalHeader + (is64Bit ? 144 : 128);
  const signatureStart = file.readUInt32LE(certificateEntry) || file.length;
  const unsigned = Buffer.from(file.subarray(0, signatureStart));
  return unsigned.fill(0, certificateEntry, certificateEntry + 8);
}

/** Puts the notices beside the executable, with Node's own licence if it was installed with one. */
function writeNotices() {
  const licence = ['LICENSE', '../LICENSE', '../share/doc/nodejs/LICENSE']
    .map((place) => join(dirname(nodePath), place))
    .find((file) => existsSync(file) && readFileSync(file, 'utf8').startsWith('Node.js'));
  const files = [join('dist', 'cli', NOTICES), licence].filter(Boolean);
  const texts = files.map((file) => readFileSync(file, 'utf8'));
  writeFileSync(join('dist', 'bin', NOTICES), texts.join('\n'));
}
