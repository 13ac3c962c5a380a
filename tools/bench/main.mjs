// `npm run bench` runs every topic, and `npm run bench -- TOPIC...` the named ones. A topic is a
// function that a file in this folder exports: `benchPar` is the topic `par`.
import { cpus } from 'node:os';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

// Bundled, so that the engine is timed as it ships, and each file has its own copy to warm up.
const { metafile } = await build({
  entryPoints: ['tools/bench/*.ts'],
  outdir: 'dist/bench',
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20',
  format: 'esm',
  metafile: true,
});

const topics = new Map();
for (const [file, { exports }] of Object.entries(metafile.outputs)) {
  for (const name of exports.filter((name) => /^bench[A-Z]/.test(name))) {
    const run = async () => (await import(pathToFileURL(file)))[name]();
    topics.set(name.slice('bench'.length).toLowerCase(), run);
  }
}

const asked = process.argv.slice(2);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model.trim()}`);

// A topic that cannot run, or whose answers differ, fails the run but does not stop the others.
for (const name of asked.length > 0 ? asked : topics.keys()) {
  try {
    const topic = topics.get(name);
    if (!topic) throw new Error(`There is no such topic. Try ${[...topics.keys()].join(', ')}.`);
    await topic();
  } catch (error) {
    console.error(`\n${name}: ${error.message}`);
    process.exitCode = 1;
  }
}
