import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { expectRefusal, fixture, outputOf } from './support/cli';
import { runGridworlds, startGridworlds } from './support/executable';

const reportsOf = (stdout: string) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A folder with a right, a wrong and a zero-based printout. */
function classFolder(): string {
  const folder = test.info().outputPath('class (1)');
  mkdirSync(join(folder, 'late'), { recursive: true });
  copyFileSync(fixture('correct.txt'), join(folder, '=2+2.txt'));
  copyFileSync(fixture('no-diagonals.txt'), join(folder, 'b.txt'));
  copyFileSync(fixture('zero-based.txt'), join(folder, 'late', 'c.txt'));
  writeFileSync(join(folder, '.hidden'), 'no printout');
  return folder;
}

test('a correct printout passes, and is told what was read and what is untested', () => {
  expect(outputOf(['check', fixture('correct.txt')])).toMatch(
    /correct.txt: Correct\..*\n.*read as 14.*\n.*Untested/,
  );
});

test('a faulty printout gets its mistake, its first wrong step, its cells, and status 1', () => {
  const { status, stdout } = runGridworlds(['check', fixture('no-diagonals.txt')]);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /diagonal.*\n {2}\[4,3\] should have taken \[3,4\].*\n {2}\[2,5\]: expected -, found D\n/,
  );
});

test('another notation has status 1, unless any is allowed', () => {
  expect(runGridworlds(['check', fixture('zero-based.txt')]).status).toBe(1);
  expect(outputOf(['check', fixture('zero-based.txt'), '--any-notation'])).toContain('from 0');
});

test('one bad file does not stop the rest, and the status is the worst', () => {
  const files = ['missing.txt', 'zero-based.txt', 'correct.txt'].map((name) => fixture(name));
  const { status, stdout, stderr } = runGridworlds(['check', ...files, '--json']);
  expect(reportsOf(stdout)).toMatchObject([
    { file: files[0], verdict: 'unreadable', correct: false, error: 'There is no such file.' },
    { file: files[1], verdict: 'other-notation', correct: false, likelyCauses: ['zero-based'] },
    {
      file: files[2],
      verdict: 'right',
      correct: true,
      runs: 1,
      runsRight: 1,
      likelyCauses: [],
      differences: [],
      notes: [],
    },
  ]);
  expect(stderr).toContain('missing.txt');
  expect(status).toBe(2);
});

test('a second board with too many cells is refused', () => {
  expectRefusal(['check', fixture('example-flattened.txt')], '102 cells');
});

test('a folder gets a line for each file and a summary', () => {
  const { status, stdout } = runGridworlds(['check', classFolder()]);
  expect(status).toBe(1);
  expect(stdout.split('\n')).toEqual([
    expect.stringContaining('=2+2.txt: Correct'),
    expect.stringContaining('b.txt: Not correct'),
    expect.stringContaining('c.txt: The conquest is right'),
    '',
    '3 checked: 1 right, 1 in another notation, 1 wrong.',
    '',
  ]);
});

test('a wildcard is expanded without a shell', () => {
  const folder = classFolder();
  expect(reportsOf(runGridworlds(['check', join(folder, '*.txt'), '--json']).stdout)).toHaveLength(
    2,
  );
  expectRefusal(['check', join(folder, '*.out')], 'no such file');
});

test('in a spreadsheet a name stays text', () => {
  const { stdout } = runGridworlds(['check', '=2+2.txt', fixture('correct.txt'), '--csv']);
  expect(stdout).toMatch(
    /^\ufefffile,verdict,runs,runsRight,.*\r\n'=2\+2.txt,unreadable,0,0,.*\r\n.*,right,1,1,/,
  );
});

test('a pipe that closes early does not turn a failure into success', async () => {
  const files = [...Array<string>(100).fill(fixture('correct.txt')), fixture('no-diagonals.txt')];
  const child = startGridworlds(['check', ...files]);
  child.stdout.once('data', () => child.stdout.destroy());
  expect((await once(child, 'exit'))[0]).toBe(1);
});

test.describe('--run', () => {
  test.skip(
    Boolean(process.env['WINE']) || process.platform === 'win32',
    'The programs are for a Unix shell.',
  );
  // The tests give the command no PATH.
  const shell = (script: string) => `PATH=/bin:/usr/bin; ${script}`;
  const printing = (name: string) => shell(`cat "${fixture(name)}"`);

  test('runs each program 50 times, and notices that the board never changes', () => {
    const { status, stdout } = runGridworlds([
      'check',
      '--run',
      printing('correct.txt'),
      '--run',
      printing('no-diagonals.txt'),
      '--json',
    ]);
    expect(reportsOf(stdout)).toMatchObject([
      { verdict: 'right', runs: 50, notes: [expect.stringContaining('all had the same board')] },
      { verdict: 'wrong', runs: 50, runsRight: 0, likelyCauses: ['no-diagonals'] },
    ]);
    expect(status).toBe(1);
  });

  test('shows a crash with its last message', () => {
    const crash = `${printing('correct.txt')}; echo "IndexError: out of range" >&2; exit 3`;
    const { status, stdout } = runGridworlds(['check', '--run', crash, '--times', '2']);
    expect(stdout).toContain(
      '2 of 2 runs did not finish. Run 1 crashed (status 3). Its last message: "IndexError: out of range"',
    );
    expect(status).toBe(1);
  });

  test('ends a program that hangs, and all that it started', async () => {
    const file = test.info().outputPath('ticks');
    const hang = `(while echo tick >> "${file}"; do sleep 0.05; done) & echo waiting; wait`;
    const { status, stdout } = runGridworlds(['check', '--run', shell(hang), '--timeout', '0.3']);
    expect(stdout).toMatch(/still running after 0.3 seconds.*"waiting"[^]*stopped after 5 of 50/);
    expect(status).toBe(1);
    const ticks = readFileSync(file, 'utf8');
    await new Promise((resolve) => setTimeout(resolve, 300));
    expect(readFileSync(file, 'utf8')).toBe(ticks);
  });

  test('ends a program that never stops printing', () => {
    expect(runGridworlds(['check', '--run', shell('yes')]).stdout).toContain('past 32 MB');
  });

  test('refuses what it cannot use', () => {
    expectRefusal(['check', '--run', 'echo hello'], 'Run 1: No board was found');
    expectRefusal(['check', '--run', 'true', '--times', '1001'], '1 to 1,000');
    // A limit is accepted as its message writes it, so this gets as far as the output.
    expectRefusal(['check', '--run', 'true', '--times', '1,000', '--timeout', '3,600'], 'Run 1');
    expectRefusal(['check', '--run', 'true', '--timeout', '0'], 'above 0');
    expectRefusal(['check', '--run', 'python3', 'safari.py'], 'in quotes');
    expectRefusal(['check', 'a.txt', '--times', '3'], 'goes with --run');
    expect(outputOf(['check', '--help'])).toContain('no sandbox');
  });
});
