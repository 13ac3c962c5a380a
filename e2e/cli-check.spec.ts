import { expect, test } from '@playwright/test';
import { expectRefusal, fixture, outputOf } from './support/cli';
import { runGridworlds } from './support/executable';

test('a correct printout passes', () => {
  expect(outputOf(['check', fixture('correct.txt')])).toContain('correct.txt: Correct.');
});

test('a faulty printout gets its mistake and its cells, and status 1', () => {
  const { status, stdout } = runGridworlds(['check', fixture('no-diagonals.txt')]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/diagonal.*\n {2}\[2,5\]: expected -, found D\n/);
});

test('one bad file does not stop the rest, and the status is the worst', () => {
  const files = ['missing.txt', 'zero-based.txt', 'correct.txt'].map(fixture);
  const { status, stdout, stderr } = runGridworlds(['check', ...files, '--json']);
  const lines = stdout.trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { file: files[0], correct: false, error: 'There is no such file.' },
    { file: files[1], correct: false, likelyCauses: ['zero-based'] },
    { file: files[2], correct: true, likelyCauses: [], differences: [] },
  ]);
  expect(stderr).toContain('missing.txt');
  expect(status).toBe(2);
});

test('a second board with too many cells is refused', () => {
  expectRefusal(['check', fixture('example-flattened.txt')], '102 cells');
});
