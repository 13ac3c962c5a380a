import { MAX_INPUT_BYTES } from '../limits';
import { messageOf, valueOf } from '../testing/arbitraries';
import { checkInputSize, decodeText } from './decode';

const decode = (bytes: string) => decodeText(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));

describe('decodeText', () => {
  const encodings = {
    'UTF-8': 'L \xe2\x80\x93 T W',
    'UTF-8 with a mark': '\xef\xbb\xbfL \xe2\x80\x93 T W',
    'UTF-16LE': 'L\0 \0\x13\x20 \0T\0 \0W\0',
    'UTF-16BE': '\0L\0 \x20\x13\0 \0T\0 \0W',
    'UTF-16LE with a mark': '\xff\xfeL\0 \0\x13\x20 \0T\0 \0W\0',
    'UTF-16BE with a mark': '\xfe\xff\0L\0 \x20\x13\0 \0T\0 \0W',
    'Windows-1252': 'L \x96 T W',
  };
  for (const [name, bytes] of Object.entries(encodings)) {
    it(`reads ${name}`, () => expect(valueOf(decode(bytes))).toBe('L – T W'));
  }

  it('says what to do with a workbook', () => {
    expect(messageOf(decode('PK\x03\x04\x14\0'))).toMatch(/workbook.*Save the board as CSV/);
  });

  it('refuses other binary files', () => {
    expect(messageOf(decode('\x89PNG\r\n\x1a\n\0\0\0\rIHDR'))).toContain('not text');
  });

  it('holds the limit to the byte', () => {
    expect(checkInputSize(MAX_INPUT_BYTES).ok).toBeTrue();
    expect(messageOf(decodeText(new Uint8Array(MAX_INPUT_BYTES + 1)))).toContain('32 MB');
  });
});
