// `npm run bench` runs every topic, and `npm run bench -- TOPIC...` the named ones.
import { cpus } from 'node:os';
import { benchBrowser } from './browser';
import { benchConquest } from './conquest';
import { benchConquestMap } from './conquest-map';
import { benchPar } from './par';
import { benchScaling } from './scaling';

const TOPICS = new Map<string, () => Promise<void>>([
  ['conquest', benchConquest],
  ['map', benchConquestMap],
  ['par', benchPar],
  ['scaling', benchScaling],
  ['browser', benchBrowser],
]);

const asked = process.argv.slice(2);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model.trim()}`);

// A topic that cannot run, or whose answers differ, fails the run but does not stop the others.
for (const name of asked.length > 0 ? asked : TOPICS.keys()) {
  try {
    const topic = TOPICS.get(name);
    if (!topic) throw new Error(`There is no such topic. Try ${[...TOPICS.keys()].join(', ')}.`);
    await topic();
  } catch (error) {
    console.error(`\n${name}: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 1;
  }
}
