import { formatDay, seedOfDay, streakOf } from './daily';

describe('the daily challenges', () => {
  it('take the local date as their seed, from its first minute to its last', () => {
    expect(seedOfDay(new Date(2026, 11, 25, 0, 0))).toBe('2026-12-25');
    expect(seedOfDay(new Date(2026, 11, 25, 23, 59))).toBe('2026-12-25');
    expect(seedOfDay(new Date(2027, 0, 5))).toBe('2027-01-05');
  });

  it('count a streak across the end of a year and a leap day', () => {
    const newYear = new Set(['2026-12-29', '2026-12-31', '2027-01-01']);
    expect(streakOf(newYear, new Date(2027, 0, 1))).toBe(2);
    const leap = ['2028-02-28', '2028-03-01'];
    expect(streakOf(new Set(leap), new Date(2028, 2, 1))).toBe(1);
    expect(streakOf(new Set([...leap, '2028-02-29']), new Date(2028, 2, 1))).toBe(3);
  });

  it('keep a streak until a whole day has gone without a win', () => {
    const won = new Set(['2026-12-23', '2026-12-24', '2026-12-27', '42']);
    expect(streakOf(won, new Date(2026, 11, 25, 23, 59))).toBe(2);
    expect(streakOf(won, new Date(2026, 11, 26, 0, 0))).toBe(0);
  });

  it('count every day of a year once, whenever the clocks change', () => {
    const days = Array.from({ length: 365 }, (_, index) => index + 1);
    const won = new Set(days.map((day) => new Date(Date.UTC(2026, 0, day)).toJSON().slice(0, 10)));
    for (const hour of [0, 23]) {
      expect(days.map((day) => streakOf(won, new Date(2026, 0, day, hour, 30)))).toEqual(days);
    }
  });
});

describe('a seed as a date', () => {
  it('is written as people write it, if it is one', () => {
    const seeds = ['2026-12-25', '2028-02-29', '2026-02-29', '2026-12', '2026', 'abc', ''];
    expect(seeds.map((seed) => formatDay(seed))).toEqual([
      '25 December',
      '29 February',
      ...Array(5).fill(null),
    ]);
  });
});
