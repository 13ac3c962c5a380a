// The built app, as tools/bundle-cli.mjs packs it: inside the executable, or beside the script.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getAsset, isSea } from 'node:sea';

/** The best compression first. */
export const ENCODINGS = ['br', 'gzip', 'identity'] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** One file of the app, in every encoding that was worth keeping. */
export interface SiteFile {
  readonly hash: string;
  readonly bodies: Readonly<Partial<Record<Encoding, Buffer>>> & { readonly identity: Buffer };
}

/** Files by their path in an address. Requests are looked up here and never reach the disk. */
export type Site = ReadonlyMap<string, SiteFile>;

type Range = readonly [start: number, end: number];

/** Node 20 cannot list an executable's assets, so an index says where each file lies in one. */
interface IndexEntry {
  readonly path: string;
  readonly hash: string;
  readonly identity: Range;
  readonly br?: Range;
  readonly gzip?: Range;
}

export function loadSite(): Site {
  const index: readonly IndexEntry[] = JSON.parse(readAsset('site.json').toString());
  const contents = readAsset('site.bin');
  const cut = (range: Range): Buffer => contents.subarray(...range);
  return new Map(
    index.map(({ path, hash, identity, br, gzip }) => [
      path,
      { hash, bodies: { identity: cut(identity), br: br && cut(br), gzip: gzip && cut(gzip) } },
    ]),
  );
}

function readAsset(name: string): Buffer {
  return isSea() ? Buffer.from(getAsset(name)) : readFileSync(join(__dirname, name));
}
