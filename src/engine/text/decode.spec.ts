import { readFlatworld } from '../flatworld/text/world-text';
import { MAX_INPUT_BYTES, checkInputSize } from '../limits';
import { drawnWorld, messageOf, valueOf } from '../testing/arbitraries';
import { decodeText } from './decode';

const decode = (bytes: string) => decodeText(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));

describe('decodeText', () => {
  const encodings = {
    'UTF-8': 'O \xe2\x80\x93\n\xe2\x80\x93 O',
    'UTF-8 with a mark': '\xef\xbb\xbfO \xe2\x80\x93\n\xe2\x80\x93 O',
    'UTF-8 after a long plain opening': `${'Loading\n'.repeat(2_000)}O \xe2\x80\x93\n\xe2\x80\x93 O`,
    'UTF-16LE': 'O\0 \0-\0\r\0\n\0-\0 \0O\0',
    'UTF-16BE': '\0O\0 \0-\0\n\0-\0 \0O',
    'UTF-16LE with a mark': '\xff\xfeO\0 \0\x13\x20\n\0\x13\x20 \0O\0',
    'UTF-16BE with a mark': '\xfe\xff\0O\0 \x20\x13\0\n\x20\x13\0 \0O',
    'Windows-1252': 'O \x96\n\x96 O',
  };
  for (const [name, bytes] of Object.entries(encodings)) {
    it(`reads ${name}`, () => {
      expect(valueOf(readFlatworld(valueOf(decode(bytes))))).toEqual(drawnWorld('O.', '.O'));
    });
  }

  it('keeps the one accent of a short UTF-8 text', () => {
    expect(valueOf(decode('Tiger,Wolf\nCaf\xc3\xa9,Deer,Lion'))).toContain('Café');
  });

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
