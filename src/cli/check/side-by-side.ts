// Checks many programs at once, one on each of the machine's cores.
import { Result } from '@engine/result';
import { Verdict, unreadable } from '@engine/safari/check/verdict';
import { counted } from '@engine/wording';
import { availableParallelism } from 'node:os';
import { showProgress } from '../terminal';
import { Program, endCommandsOnExit, stopCommands } from './execute';
import { Plan, checkProgram } from './run-program';

/** A command of several steps, such as `gcc {} && ./a.out`, may hold a build. */
const SEVERAL_STEPS = /[;&]/;

/** The verdicts in the programs' order, each as soon as it is known. */
export async function* checkPrograms(
  programs: readonly Result<Program>[],
  plan: Plan,
): AsyncGenerator<Verdict> {
  endCommandsOnExit();
  let [runs, checked] = [0, 0];
  const onRun = (): void =>
    showProgress(`${checked} of ${programs.length} checked, ${counted(++runs, 'run')} so far`);
  const onCore = limitTo(availableParallelism());
  const lastInFolder = new Map<Program['folder'], Promise<Verdict>>();

  /** Builds in one folder would overwrite each other's files, so they take turns. */
  function schedule(program: Program): Promise<Verdict> {
    const check = (): Promise<Verdict> => onCore(() => checkProgram(program, plan, onRun));
    const mayBuild = plan.build || SEVERAL_STEPS.test(program.command);
    const verdict = (mayBuild && lastInFolder.get(program.folder)?.then(check)) || check();
    lastInFolder.set(program.folder, verdict);
    return verdict;
  }

  const verdicts = programs.map(async (program) => {
    const verdict = program.ok ? await schedule(program.value) : unreadable(program.message);
    checked++;
    return verdict;
  });
  // Bad usage in any of them ends the check at once.
  const failure = new Promise<never>((_, reject) => Promise.all(verdicts).catch(reject));
  try {
    for (const verdict of verdicts) {
      yield await Promise.race([failure, verdict]).finally(() => showProgress(''));
    }
  } finally {
    stopCommands();
  }
}

/** Runs jobs in their order, at most so many at a time. */
function limitTo(count: number): <T>(job: () => Promise<T>) => Promise<T> {
  const waiting: (() => void)[] = [];
  let free = count;
  return async (job) => {
    if (--free < 0) await new Promise<void>((start) => waiting.push(start));
    const result = await job();
    free++;
    waiting.shift()?.();
    return result;
  };
}
