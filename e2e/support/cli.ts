// What the command line's tests share.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { runGridworlds } from './executable';

/** The path of a fixture. Those of a format version are never regenerated: they must open for ever. */
export const fixture = (name: string, folder = 'text') =>
  join(import.meta.dirname, '..', 'fixtures', folder, name);

export const textOf = (name: string, folder?: string) =>
  readFileSync(fixture(name, folder), 'utf8');

/** The output of a command that must succeed without a word on standard error. */
export function outputOf(args: string[], input?: string): string {
  const { status, stdout, stderr } = runGridworlds(args, input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

export const jsonOf = (args: string[], input?: string) =>
  JSON.parse(outputOf([...args, '--json'], input));

/** A refusal is one line on standard error, nothing on standard output, and status 2. */
export function expectRefusal(args: string[], cause: string, input?: string): void {
  const { status, stdout, stderr } = runGridworlds(args, input);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^gridworlds: .*\n$/);
  expect(stderr).toContain(cause);
}

export const savedGame = (game: object) =>
  JSON.stringify({ format: 'gridworlds', version: 1, ...game });
