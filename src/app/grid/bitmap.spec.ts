import { toBitmap } from './bitmap';

describe('toBitmap', () => {
  it('makes a file that the browser decodes to the same colours, rows unpadded and top first', async () => {
    const shades = Uint8Array.of(0, 1, 1, 1, 1, 0);
    const file = toBitmap({
      size: { width: 3, height: 2 },
      palette: ['#102030', '#ff8000'],
      shades,
    });
    const context = new OffscreenCanvas(3, 2).getContext('2d');
    context?.drawImage(await createImageBitmap(file), 0, 0);
    expect([...(context?.getImageData(0, 0, 3, 2).data ?? [])]).toEqual(
      [...shades].flatMap((shade) => (shade ? [255, 128, 0, 255] : [16, 32, 48, 255])),
    );
  });
});
