// `check --run`, on programs that need only Node.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { expectRefusal, folderOf, outputOf, reportsOf, textOf } from './support/cli';
import { IS_WINDOWS, NODE, WINE, runGridworlds, startGridworlds } from './support/executable';

const printing = (name: string) => `console.log(${JSON.stringify(textOf(name))});`;
const RIGHT = printing('correct.txt');
const WRONG = printing('no-diagonals.txt');
/** Starts a child that writes to the file `ticks` for ever, and waits for it. */
const TICKING = `console.log('waiting');
  require('child_process').execFileSync(process.execPath, ['-e',
    'setInterval(() => fs.appendFileSync("ticks", "."), 10)'], { cwd: __dirname });`;

/** The command that runs this source. */
const program = (source: string) =>
  `${NODE} "${join(folderOf({ 'main.cjs': source }), 'main.cjs')}"`;

/** The exit status and the JSON reports of a check with one run, unless more are asked for. */
function check(...args: string[]) {
  const { status, stdout } = runGridworlds(['check', '--json', '--times', '1', ...args]);
  return { status, reports: reportsOf(stdout) };
}

async function expectNoMoreTicks() {
  const ticks = () => readFileSync(join(folderOf({}), 'ticks'), 'utf8');
  const before = ticks();
  await sleep(300);
  expect(ticks()).toBe(before);
}

test.describe('a program', () => {
  test('runs 50 times, and is judged by all of its runs', () => {
    const command = `${program(textOf('safari.cjs', 'programs'))} --no-diagonals`;
    const { status, stdout } = runGridworlds(['check', '--run', command, '--json']);
    expect(reportsOf(stdout)).toMatchObject([
      { file: command, verdict: 'wrong', runs: 50, likelyCauses: ['no-diagonals'], count: 'right' },
    ]);
    expect(status).toBe(1);
  });

  test('with a fixed board has a concern, which fails it only under --strict', () => {
    const args = ['--run', program(RIGHT), '--times', '3'];
    const reports = [{ verdict: 'right', concerns: expect.arrayContaining(['board-not-random']) }];
    expect(check(...args)).toMatchObject({ status: 0, reports });
    expect(check(...args, '--strict')).toMatchObject({ status: 1, reports });
  });

  test('that crashes once has its last message shown, and its other runs judged', () => {
    const source = `const fs = require('fs'), seen = __dirname + '/seen';
      if (!fs.existsSync(seen)) { fs.writeFileSync(seen, ''); throw new RangeError('too far'); }
      ${RIGHT}`;
    const [report] = check('--run', program(source), '--times', '3').reports;
    expect(report).toMatchObject({ verdict: 'wrong', runs: 3, runsRight: 2 });
    expect(report.explanation).toContain(
      'Run 1 crashed (status 1). Its last message: "RangeError: too far"',
    );
  });

  test('that prints an error and still ends well has a concern', () => {
    const { reports } = check('--run', program(`${RIGHT} console.error('EOFError: no line');`));
    expect(reports).toMatchObject([
      { verdict: 'right', concerns: expect.arrayContaining(['error-printed']) },
    ]);
  });

  test('gets empty lines to read, after any --input, and the settings of a terminal', () => {
    const source = `const { PYTHONIOENCODING, PYTHONUNBUFFERED } = process.env;
      const lines = require('fs').readFileSync(0, 'utf8').split('\\n').slice(0, 4);
      throw new Error([PYTHONIOENCODING, PYTHONUNBUFFERED, ...lines].join('/'));`;
    const messageWith = (...args: string[]) =>
      check('--run', program(source), ...args).reports[0].explanation;
    expect(messageWith()).toContain('"Error: utf-8/1////"');
    expect(messageWith('--input', 'y\\n3 4')).toContain('"Error: utf-8/1/y/3 4//"');
  });

  test('that hangs is ended, with all that it started', async () => {
    test.skip(Boolean(WINE), 'Wine’s taskkill cannot end a tree of processes.');
    const args = ['--run', program(TICKING), '--timeout', '1', '--times', '9'];
    const { status, reports } = check(...args);
    expect(reports[0].feedback).toMatch(/still running after 1 second.*"waiting"[^]*after 5 of 9/);
    expect(status).toBe(1);
    await expectNoMoreTicks();
  });

  test('that never stops printing is ended', () => {
    const source = `for (;;) require('fs').writeSync(1, 'y'.repeat(99_999));`;
    expect(check('--run', program(source)).reports[0].explanation).toContain('past 32 MB');
  });

  for (const signal of ['SIGINT', 'SIGQUIT'] as const) {
    test(`is ended with the check by ${signal}`, async () => {
      test.skip(IS_WINDOWS, 'Windows has no signals to send.');
      const child = startGridworlds(['check', '--run', program(TICKING), '--timeout', '60']);
      await expect.poll(() => existsSync(join(folderOf({}), 'ticks'))).toBe(true);
      child.kill(signal);
      expect(await once(child, 'exit')).toEqual(signal === 'SIGINT' ? [null, signal] : [131, null]);
      await expectNoMoreTicks();
    });
  }
});

test.describe('a class', () => {
  test('with a folder for each gets a row for each, in order, whatever goes wrong', () => {
    const folder = folderOf({
      'ann 9/main.cjs': `setTimeout(() => { ${RIGHT} }, 500);`,
      'ann 10/main.cjs': WRONG,
      'bo/other.cjs': RIGHT,
      'cy.zip': '',
      'desktop.ini': '',
    });
    expect(check(join(folder, '*'), '--run', `${NODE} main.cjs`).reports).toMatchObject([
      { file: expect.stringMatching(/ann 9$/), verdict: 'right' },
      { file: expect.stringMatching(/ann 10$/), likelyCauses: ['no-diagonals'] },
      { verdict: 'wrong', explanation: expect.stringContaining('Cannot find module') },
      { verdict: 'unreadable', error: expect.stringContaining('Unzip') },
    ]);
  });

  test('with a file for each keeps every name as text', () => {
    const names = [
      '-e',
      "o'neil & co",
      '$(exit 1) `x`',
      'a^b !OS! 100%',
      // Wine's cmd expands a variable's value a second time.
      ...(WINE ? [] : ['%PATH%']),
      ...(IS_WINDOWS ? [] : ['"']),
    ];
    const folder = folderOf(Object.fromEntries(names.map((name) => [`${name}.cjs`, RIGHT])));
    for (const place of ['{}', '"{}"', `.${sep}{}`, ...(IS_WINDOWS ? [] : ["'{}'"])]) {
      const { reports } = check(join(folder, '*.cjs'), '--run', `${NODE} ${place}`);
      expect(reports.map(({ verdict }) => verdict)).toEqual(names.map(() => 'right'));
    }
  });

  test('is built once each, and in turns where the builds share a folder', () => {
    const building = (source: string) => `const fs = require('fs');
      fs.appendFileSync('builds', '.');
      fs.writeFileSync('built.cjs', ${JSON.stringify(source)});`;
    const folder = folderOf({ 'a.cjs': building(RIGHT), 'b.cjs': building(WRONG), 'c.cjs': '(' });
    const args = ['--build', `${NODE} {}`, '--run', `${NODE} built.cjs`, '--times', '3'];
    expect(check(join(folder, '?.cjs'), ...args).reports).toMatchObject([
      { verdict: 'right', runsRight: 3 },
      { verdict: 'wrong', runsRight: 0 },
      {
        verdict: 'wrong',
        explanation: expect.stringMatching(/build failed.*SyntaxError.*begin: .*c.cjs:1/),
      },
    ]);
    expect(readFileSync(join(folder, 'builds'), 'utf8')).toBe('..');
  });

  test('is not stopped by a program that one student lacks, but by one that all do', () => {
    const all = join(folderOf({ 'ann/a.txt': '', 'bo/b.txt': '' }), '*');
    expect(check(all, '--run', `.${sep}safari`).reports).toMatchObject([
      { verdict: 'wrong' },
      { verdict: 'wrong' },
    ]);
    expectRefusal(['check', all, '--run', 'pyhton3 safari.py'], 'was not found');
  });
});

test('--run refuses what it cannot use', () => {
  const files = join(folderOf({ 'a.py': '', 'b.py': '' }), '*.py');
  expectRefusal(['check', '--run', 'pyhton3 safari.py'], 'was not found');
  expectRefusal(['check', '--run', 'echo hello'], 'Run 1: No board was found');
  expectRefusal(['check', '--run', 'echo', '--times', '1001'], '1 to 1,000');
  // A limit is accepted as its message writes it, so this gets as far as the command.
  expectRefusal(['check', '--run', 'nil', '--times', '1,000', '--timeout', '3,600'], 'not found');
  expectRefusal(['check', '--run', 'echo', '--timeout', '0'], 'above 0');
  expectRefusal(['check', '--run', 'python3', files.replace('*', 'a')], 'in quotes');
  expectRefusal(['check', files, '--run', 'python3 a.py'], 'no {}');
  expectRefusal(['check', files, '--run', 'a {}', '--run', 'b {}'], 'only once');
  expectRefusal(['check', 'a.txt', '--build', 'make'], 'goes with --run');
  expect(outputOf(['check', '--help'])).toContain('no sandbox');
});
