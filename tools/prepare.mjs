// npm runs this before it packs the project or installs it from git, and both need dist/cli.
// It also runs after `npm ci` in a checkout, which should not pay for a build.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';

const ROOT = join(import.meta.dirname, '..');
const { npm_command, npm_config_global, npm_config_local_prefix, npm_execpath } = process.env;

function npm(...args) {
  // The output goes to standard error, so that `npm pack` still prints only the tarball's name.
  execFileSync(process.execPath, [npm_execpath, ...args], { cwd: ROOT, stdio: ['ignore', 2, 2] });
}

const isCheckoutInstall =
  !['pack', 'publish'].includes(npm_command) &&
  npm_config_global !== 'true' &&
  relative(ROOT, npm_config_local_prefix ?? ROOT) === '';

// npm prepares a git clone twice: after installing in it, which sets this, and then to pack it.
const isFirstOfTwo = '_PACOTE_NO_PREPARE_' in process.env;

if (!isCheckoutInstall && !isFirstOfTwo) {
  // A global install hands its settings down, so npm has not installed the build tools here.
  const here = ['--global=false', `--prefix=${ROOT}`];
  if (!existsSync(join(ROOT, 'node_modules', 'esbuild'))) {
    npm('ci', '--include=dev', '--ignore-scripts', '--dry-run=false', ...here);
  }
  npm('run', 'build', ...here);
  npm('run', 'bundle', ...here);
}
