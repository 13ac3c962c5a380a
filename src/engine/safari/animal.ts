/** An animal is stateless: boards hold letters, and each kind has one shared instance. */
export abstract class Animal {
  abstract readonly letter: string;
  abstract readonly name: string;

  /** Whether this animal wins a fight against the other. */
  abstract defeats(other: Animal): boolean;
}

/** Defeats nobody. */
export class Deer extends Animal {
  readonly letter = 'D';
  readonly name = 'Deer';

  defeats(): boolean {
    return false;
  }
}

/** Defeats Deer. */
export class Wolf extends Animal {
  readonly letter = 'W';
  readonly name = 'Wolf';

  defeats(other: Animal): boolean {
    return other instanceof Deer;
  }
}

/** Defeats Wolves and Deer. */
export class Tiger extends Animal {
  readonly letter = 'T';
  readonly name = 'Tiger';

  defeats(other: Animal): boolean {
    return other instanceof Wolf || other instanceof Deer;
  }
}

/** Defeats everyone but another Lion. */
export class Lion extends Animal {
  readonly letter = 'L';
  readonly name = 'Lion';

  defeats(other: Animal): boolean {
    return !(other instanceof Lion);
  }
}

/** Every kind, strongest first. */
export const ANIMALS: readonly Animal[] = [new Lion(), new Tiger(), new Wolf(), new Deer()];

const BY_LETTER = new Map(ANIMALS.map((animal) => [animal.letter, animal]));

/** The animal behind a letter that has already been validated. */
export function animalOf(letter: string): Animal {
  const animal = BY_LETTER.get(letter);
  if (!animal) throw new Error(`No animal has the letter ${letter}`);
  return animal;
}

/** The kinds that an animal defeats. */
export function preyOf(predator: Animal): Animal[] {
  return ANIMALS.filter((other) => predator.defeats(other));
}
