import { once } from 'node:events';
import { IncomingMessage, RequestOptions, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { expectRefusal } from './support/cli';
import { startGridworlds } from './support/executable';

/** Node's own client, because it sends a path as it is and leaves a body compressed. */
async function ask(origin: string | undefined, path: string, options: RequestOptions = {}) {
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    request(String(origin), { path, ...options }, resolve)
      .on('error', reject)
      .end(),
  );
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

async function mainScript(origin: string | undefined): Promise<string> {
  const { body } = await ask(origin, '/');
  return `/${/main-\w+\.js/.exec(body.toString())?.[0]}`;
}

test('every route of the app gets the page, under a strict policy', async ({ baseURL }) => {
  const page = await ask(baseURL, '/index.html');
  expect(page.headers['content-type']).toBe('text/html; charset=utf-8');
  expect(page.headers['cache-control']).toBe('no-cache');
  expect(page.headers['content-security-policy']).toMatch(/default-src 'none'; script-src 'self';/);
  for (const route of ['/', '/safari?seed=a.b%', '/flatworld', '/no/such/page']) {
    expect(await ask(baseURL, route)).toMatchObject({ status: 200, body: page.body });
  }
});

test('a hashed file is kept for good, and others are revalidated', async ({ baseURL }) => {
  const { headers } = await ask(baseURL, await mainScript(baseURL));
  expect(headers['content-type']).toBe('text/javascript; charset=utf-8');
  expect(headers['cache-control']).toContain('immutable');
  for (const path of ['/ngsw.json', '/ngsw-worker.js', '/manifest.webmanifest']) {
    const first = await ask(baseURL, path);
    expect(first.headers['cache-control']).toBe('no-cache');
    const again = await ask(baseURL, path, { headers: { 'If-None-Match': first.headers.etag } });
    expect(again.status).toBe(304);
  }
});

test('files are compressed as the client allows', async ({ baseURL }) => {
  const path = await mainScript(baseURL);
  const bodyFor = async (accepted: string) =>
    (await ask(baseURL, path, { headers: { 'Accept-Encoding': accepted } })).body;
  const plain = await bodyFor('identity');
  expect(brotliDecompressSync(await bodyFor('gzip, br')).equals(plain)).toBe(true);
  expect(gunzipSync(await bodyFor('gzip, br;q=0')).equals(plain)).toBe(true);
  const head = await ask(baseURL, path, { method: 'HEAD' });
  expect([head.body.length, head.headers['content-length']]).toEqual([0, String(plain.length)]);
});

test('a bad request gets a 4xx, and the server goes on', async ({ baseURL }) => {
  const statuses = { '/missing.js': 404, '/%': 400, '/%00': 400, '/../package.json': 400 };
  for (const [path, status] of Object.entries(statuses)) {
    expect((await ask(baseURL, path)).status, path).toBe(status);
  }
  expect((await ask(baseURL, '/', { method: 'POST' })).status).toBe(405);
  expect((await ask(baseURL, '/')).status).toBe(200);
});

test('a port that is taken is reported', ({ baseURL }) => {
  expectRefusal(['serve', '--port', new URL(String(baseURL)).port, '--no-open'], '--port');
});

test('with no browser it keeps serving, until Ctrl-C ends it cleanly', async () => {
  test.skip(process.platform !== 'linux', 'Elsewhere an empty PATH still opens a browser.');
  const server = startGridworlds(['serve', '--port', '0']);
  try {
    const [[banner], [advice]] = await Promise.all([
      once(server.stdout, 'data'),
      once(server.stderr, 'data'),
    ]);
    expect(String(advice)).toContain('No browser');
    const address = /http:\/\/127\.0\.0\.1:\d+/.exec(String(banner))?.[0];
    expect((await ask(address, '/')).status).toBe(200);
    server.kill('SIGINT');
    expect(await once(server, 'exit')).toEqual([0, null]);
  } finally {
    server.kill();
  }
});

test('the typeface is served with its type, and kept for good', async ({ baseURL }) => {
  const { hashTable } = JSON.parse((await ask(baseURL, '/ngsw.json')).body.toString());
  const typeface = Object.keys(hashTable).find((path) => path.endsWith('.woff2'));
  const { headers } = await ask(baseURL, String(typeface));
  expect(headers['content-type']).toBe('font/woff2');
  expect(headers['cache-control']).toContain('immutable');
});
