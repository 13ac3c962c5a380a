import { freshSeed } from './random';
import { checkRoundyCount, parseLevel, parseSeed, parseSide, parseSize } from './settings';
import { messageOf, valueOf } from './testing/arbitraries';
import { quoted } from './wording';

describe('settings', () => {
  it('trims and normalises a seed of 1 to 200 characters', () => {
    expect(valueOf(parseSeed('  cafe\u0301 '))).toBe('café');
    expect(valueOf(parseSeed('🦁'.repeat(200)))).toBe('🦁'.repeat(200));
    expect(valueOf(parseSeed('a\ud800'))).toBe('a\ufffd');
    for (const seed of [' ', 'x'.repeat(201), '🦁'.repeat(201)]) {
      expect(messageOf(parseSeed(seed))).toContain('1 to 200');
    }
  });

  it('draws readable seeds', () => {
    expect(freshSeed()).toMatch(/^[a-z]{6}-\d\d$/);
  });

  it('reads a size as WxH or as one side', () => {
    expect(valueOf(parseSize('1000x2'))).toEqual({ width: 1000, height: 2 });
    expect(valueOf(parseSize(' 3 × 4 '))).toEqual({ width: 3, height: 4 });
    expect(valueOf(parseSize('7'))).toEqual({ width: 7, height: 7 });
    expect(messageOf(parseSize('big'))).toContain('looks like 12x8');
    expect(messageOf(parseSize('1x5'))).toContain('The width');
    expect(messageOf(parseSize('5x1001'))).toContain('The height');
  });

  it('reads thousands as its messages write them, and as other keyboards do', () => {
    for (const text of ['1,000', ' 1 000 ', '1\u202f000', '１，０００']) {
      expect(valueOf(parseSide(text, 'Width'))).toBe(1_000);
    }
    const size = valueOf(parseSize('1,000×1,000'));
    expect(size).toEqual({ width: 1_000, height: 1_000 });
    expect(valueOf(checkRoundyCount('9,999', size))).toBe(9_999);
    for (const text of ['10,10', '1,0000', '0,010', '8x', 'x8', '2x2x2']) {
      expect(messageOf(parseSize(text))).toContain('looks like 12x8');
    }
  });

  it('reads a level', () => {
    expect(valueOf(parseLevel(' Hard '))).toBe('hard');
    expect(messageOf(parseLevel('expert'))).toContain('easy, medium, hard, not "expert"');
  });

  it('names the limits of a side', () => {
    for (const text of ['', '1', '1001', '2.5', '1e2', '-3', '0x10']) {
      expect(messageOf(parseSide(text, 'Width'))).toContain(
        'Width must be a whole number from 2 to 1,000',
      );
    }
  });

  it('leaves room for the user’s Roundy', () => {
    expect(valueOf(checkRoundyCount('63', { width: 8, height: 8 }))).toBe(63);
    expect(messageOf(checkRoundyCount('64', { width: 8, height: 8 }))).toContain('1 to 63');
    expect(messageOf(checkRoundyCount('10000', { width: 500, height: 500 }))).toContain(
      '1 to 9,999',
    );
  });

  it('quotes a user’s text short, and without control characters', () => {
    expect(quoted('\u001b[2J')).toBe('"\\u001b[2J"');
    expect(quoted('x'.repeat(99))).toBe(`"${'x'.repeat(40)}…"`);
  });
});
