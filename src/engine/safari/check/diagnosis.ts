// Pools the evidence of all runs: which mistakes account for them, and which they cannot rule out.
import { indexOf } from '../../grid';
import { animalAt, sizeOf } from '../board';
import { Fault, Fight, combine, couldMark } from './faulty-conquest';
import { ConquestMistake, FIGHTS, VARIANTS, Variant, wrongRanking } from './mistakes';
import { Account, Trial } from './trials';

/** The mistakes that account for every run's result. */
export interface Diagnosis {
  /** The naming under which they do. */
  readonly account: Account;
  readonly causes: readonly Variant[];
  /** Whether the program makes both. If not, it makes any one of them. */
  readonly isPair: boolean;
}

/** There are about a thousand pairs, and each costs a conquest. */
const MAX_CELLS_FOR_PAIRS = 10_000;
/** A larger run would make a pass take seconds, so it is not used to rule anything out. */
const MAX_CELLS_FOR_UNTESTED = 100_000;

/** Looks for single mistakes under each naming that could be the program's, and then for a pair. */
export function diagnose(accounts: readonly Account[]): Diagnosis {
  const plausible = accounts
    .filter(({ trials }, index) => index === 0 || trials.every(({ wrongAnimal }) => !wrongAnimal))
    .filter(({ trials }) => trials.some(({ hasRightCells }) => !hasRightCells));
  for (const search of [findSingles, findPair]) {
    for (const account of plausible) {
      // A failing run rules out a mistake soonest.
      const causes = search(
        account.trials.toSorted((a, b) => Number(a.hasRightCells) - Number(b.hasRightCells)),
      );
      if (causes.length > 0) return { account, causes, isPair: search === findPair };
    }
  }
  return { account: accounts[0], causes: [], isPair: false };
}

/** The mistakes that, made in some way, would have given the same results as these right runs. */
export function findUntested(trials: readonly Trial[]): ConquestMistake[] {
  const variants = [...VARIANTS, ...FIGHTS.map((fight) => wrongRanking([fight]))];
  const affordable = trials.filter(({ marked }) => marked.length <= MAX_CELLS_FOR_UNTESTED);
  return firstOfEach(variants, affordable).map(({ mistake }) => mistake);
}

/** A negative index can imitate a full wrap, and a wrong ranking much else, so they give way. */
function findSingles(trials: readonly Trial[]): Variant[] {
  const singles = firstOfEach(VARIANTS, trials);
  if (singles.length === 0) return findRanking({}, seenUpsets(trials), trials);
  const wraps = singles.some(({ mistake }) => mistake === 'wraps-edges');
  return singles.filter(({ mistake }) => !wraps || mistake !== 'negative-index');
}

/** Two mistakes that account for the runs together, one of them perhaps a wrong ranking. */
function findPair(trials: readonly Trial[]): Variant[] {
  if (trials[0].marked.length > MAX_CELLS_FOR_PAIRS) return [];
  for (const [index, first] of VARIANTS.entries()) {
    const second = VARIANTS.slice(index + 1).find(
      ({ mistake, fault }) =>
        mistake !== first.mistake && explains(combine(first.fault, fault), trials),
    );
    if (second) return [first, second];
  }
  const upsets = seenUpsets(trials);
  for (const first of VARIANTS) {
    const [ranking] = findRanking(first.fault, upsets, trials);
    if (ranking) return [first, ranking];
  }
  return [];
}

/** The fights that go wrong if each kind defeats just those that it was seen to take. */
function seenUpsets(trials: readonly Trial[]): Fight[] {
  const hasTaken = ([attacker, occupant]: Fight): boolean =>
    trials.some(({ run: { board }, starts: [start], marked }) => {
      if (!start || animalAt(board, start) !== attacker) return false;
      const letters = board.join('');
      const own = indexOf(sizeOf(board), start);
      return marked.some(
        (mark, index) => mark && index !== own && letters[index] === occupant.letter,
      );
    });
  return FIGHTS.filter((fight) => hasTaken(fight) !== fight[0].defeats(fight[1]));
}

/** The ranking with just those of the seen upsets that the results call for, if it explains them. */
function findRanking(other: Fault, seen: readonly Fight[], trials: readonly Trial[]): Variant[] {
  const fits = (upsets: readonly Fight[]): boolean => explains({ ...other, upsets }, trials);
  let upsets = seen;
  if (!fits(upsets)) return [];
  for (const upset of upsets) {
    const fewer = upsets.filter((fight) => fight !== upset);
    if (fits(fewer)) upsets = fewer;
  }
  return [wrongRanking(upsets)];
}

/** For each mistake, the first of its variants that accounts for every run. */
function firstOfEach(variants: readonly Variant[], trials: readonly Trial[]): Variant[] {
  const found = new Map<ConquestMistake, Variant>();
  for (const variant of variants) {
    const { mistake, fault } = variant;
    if (!found.has(mistake) && explains(fault, trials)) found.set(mistake, variant);
  }
  return [...found.values()];
}

/** Whether a program with this fault could have printed every run. */
function explains(fault: Fault, trials: readonly Trial[]): boolean {
  return trials.every(
    ({ run, starts, marked, isIntact }) =>
      isIntact && starts.some((start) => couldMark(fault, run.board, start, marked)),
  );
}
