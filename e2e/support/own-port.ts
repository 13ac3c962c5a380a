// On loopback the app works offline only on port 4747, which the developer may be using. A proxy
// lets the browser find a test's server at that address.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { AddressInfo } from 'node:net';

export const OWN_ADDRESS = 'http://127.0.0.1:4747';

export async function startProxy(firstTarget: string) {
  let target = firstTarget;
  const server = createServer(({ url = '', headers }, response) => {
    const { pathname, search } = new URL(url);
    request(target, { path: pathname + search, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    )
      .on('error', () => response.destroy())
      .end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    forwardTo: (url: string) => (target = url),
    stop: () => server.close().closeAllConnections(),
  };
}
