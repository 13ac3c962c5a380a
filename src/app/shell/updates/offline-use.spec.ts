import { isSharedAddress } from './offline-use';

describe('isSharedAddress', () => {
  const shared = ['127.0.0.1:8080', '127.1.2.3', 'localhost:4200', 'a.localhost', '[::1]:3000'];
  const own = ['127.0.0.1:4747', 'localhost:4747', 'example.org:8080', '127.0.0.1.example.org'];

  it('holds for loopback, on any port but our own', () => {
    const found = [...shared, ...own].filter((host) => isSharedAddress(new URL(`http://${host}`)));
    expect(found).toEqual(shared);
  });
});
