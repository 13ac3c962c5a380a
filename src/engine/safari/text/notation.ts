// How Safari boards are written, for the shared reader. It all follows from the list of animals.
import { Notation } from '../../text/notation';
import { ANIMALS } from '../animal';
import { CONQUERED_MARK } from '../board';

const LETTERS = ANIMALS.map(({ letter }) => letter);

/** The starting board, on which every cell holds an animal. */
export const BOARD_NOTATION: Notation = {
  marks: LETTERS.join(''),
  vacant: '',
  names: new Map(ANIMALS.map(({ name, letter }) => [name.toUpperCase(), letter])),
  allowsEmpty: false,
  example: LETTERS.join(' '),
  complaint: `is no animal. Use ${LETTERS.join(', ')} or their names`,
  heading:
    /^\W{0,80}(?:the )?(?:(?:final|new|resulting) )?(?:board|grid|safari|after|result|output|solution|chosen|selected|picked|start(?:ing)? cell|conquered)\b(?!.{0,20}continued)/i,
};

/** The board after a conquest. */
export const AFTER_NOTATION: Notation = {
  ...BOARD_NOTATION,
  marks: BOARD_NOTATION.marks + CONQUERED_MARK,
  vacant: CONQUERED_MARK,
  example: `${BOARD_NOTATION.example} ${CONQUERED_MARK}`,
  complaint: `${BOARD_NOTATION.complaint}, and ${CONQUERED_MARK} for a conquered cell`,
};
