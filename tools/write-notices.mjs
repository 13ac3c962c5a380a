// Writes the licence of every package that is bundled into the site, its workers or the command.
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const SITE = 'dist/gridworlds/browser';
const NOTICES = 'third-party-notices.txt';
const TYPEFACE = '@fontsource-variable/figtree';
const INTRODUCTION = 'Gridworlds includes the following software, icons and typeface.\n';
const NODE_NOTICE = `Node.js (MIT, and others for its parts), in the executable only

https://github.com/nodejs/node/blob/${process.version}/LICENSE
`;

const read = (file) => readFileSync(file, 'utf8');

/** Angular lists what it bundled into the page, but not into the workers. */
function packagesOfPage() {
  const list = read('dist/gridworlds/3rdpartylicenses.txt');
  return Array.from(list.matchAll(/^Package: (\S+)/gm), ([, name]) => `node_modules/${name}`);
}

async function packagesOf(...entryPoints) {
  const { metafile } = await build({
    entryPoints,
    bundle: true,
    platform: 'node',
    outdir: 'dist',
    write: false,
    metafile: true,
  });
  const packageFolder = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
  return Object.keys(metafile.inputs).flatMap((file) => file.match(packageFolder) ?? []);
}

/** A package's name and the texts that it asks to have passed on. */
function noticeOf(folder) {
  const { name, version, license } = JSON.parse(read(`${folder}/package.json`));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file.`);
  const texts = files.map((file) => read(`${folder}/${file}`).trim());
  return `${name} ${version} (${license})\n\n${texts.join('\n\n')}\n`;
}

/** The build listed the service worker's files before the notices were there. */
function keepForOfflineUse(notices) {
  const manifest = JSON.parse(read(`${SITE}/ngsw.json`));
  const url = manifest.index.replace(/index\.html$/, NOTICES);
  manifest.assetGroups[0].urls.push(url);
  manifest.hashTable[url] = createHash('sha1').update(notices).digest('hex');
  writeFileSync(`${SITE}/ngsw.json`, JSON.stringify(manifest, null, 2));
}

const folders = new Set([
  ...packagesOfPage(),
  ...(await packagesOf('src/app/**/*.worker.ts', 'src/cli/main.ts')),
  `node_modules/${TYPEFACE}`,
]);
const sections = [INTRODUCTION, ...[...folders].sort().map(noticeOf), NODE_NOTICE];
const notices = sections.join(`\n${'-'.repeat(80)}\n`);
writeFileSync(`${SITE}/${NOTICES}`, notices);
keepForOfflineUse(notices);
