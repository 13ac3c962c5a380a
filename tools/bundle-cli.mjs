// Makes dist/cli, which is the whole npm package: the command as one script, the site and notices.
// Usage: node tools/bundle-cli.mjs [SITE_FOLDER]
import { createHash } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  writeFileSync,
} from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const ROOT = join(import.meta.dirname, '..');
const OUTPUT = join(ROOT, 'dist', 'cli');
const SITE = resolve(process.argv[2] ?? join(ROOT, 'dist', 'gridworlds', 'browser'));
const NOTICES = 'third-party-notices.txt';

/** Compressing here, once and as hard as possible, leaves the server nothing to do but send. */
function packFile(contents) {
  return {
    hash: createHash('sha256').update(contents).digest('base64url').slice(0, 16),
    identity: contents.toString('base64'),
    br: brotliCompressSync(contents).toString('base64'),
    gzip: gzipSync(contents, { level: constants.Z_BEST_COMPRESSION }).toString('base64'),
  };
}

/** Every file by its path, as src/cli/server/site.ts reads them. */
function packSite() {
  const site = readdirSync(SITE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((file) => [`/${relative(SITE, file).replaceAll(sep, '/')}`, packFile(readFileSync(file))]);
  writeFileSync(join(OUTPUT, 'site.json'), JSON.stringify(site));
}

if (!existsSync(join(SITE, 'index.html'))) {
  console.error(`There is no built site in ${SITE}. Run "npm run build" first.`);
  process.exit(1);
}
mkdirSync(OUTPUT, { recursive: true });
packSite();
copyFileSync(join(SITE, NOTICES), join(OUTPUT, NOTICES));
await build({
  entryPoints: [join(ROOT, 'src', 'cli', 'main.ts')],
  outfile: join(OUTPUT, 'gridworlds.cjs'),
  bundle: true,
  platform: 'node',
  target: 'node20',
  // A single executable can only hold CommonJS.
  format: 'cjs',
  banner: { js: '#!/usr/bin/env node' },
  logLevel: 'warning',
});
