// Each kind of hint as a sentence. It must fit on one line of 78 columns.
// The board shows + on the safe cells and ! on the mines.
import { msg, type Text } from '../../../engine/messages.ts';

/** `safe` is how many cells that frees. */
export function clueSatisfied(clue: number, safe: number): Text {
  return msg(
    'mines.hint.satisfied',
    'The marked {clue} already has {clue, plural, =1 {its mine} other {all its mines}}, so ' +
      '{safe, plural, =1 {+ is safe} other {each + is safe}}.',
    { clue, safe },
  );
}

export function clueNeedsAll(clue: number, needs: number): Text {
  if (needs < clue) {
    return msg(
      'mines.hint.needsRest',
      'The marked {clue} needs {needs, plural, one {# more mine} other {# more mines}} and ' +
        'has just {needs, plural, one {# cell} other {# cells}} left, marked !.',
      { clue, needs },
    );
  }
  return msg(
    'mines.hint.needsAll',
    'The marked {clue} needs {needs, plural, one {# mine} other {# mines}} and has just ' +
      '{needs, plural, one {# cell} other {# cells}} left, marked !.',
    { clue, needs },
  );
}

/** The mines that `clue` shares with `other` are all that `other` needs. */
export function sharingFills(clue: number, other: number, shared: number, safe: number): Text {
  if (clue === other) {
    return msg(
      'mines.hint.fillsEqual',
      'One {clue} must share {shared, plural, one {# mine} other {# mines}} with the other. ' +
        'That fills it, so {safe, plural, =1 {+ is safe} other {each + is safe}}.',
      { clue, shared, safe },
    );
  }
  return msg(
    'mines.hint.fills',
    'The {clue} must share {shared, plural, one {# mine} other {# mines}} with the ' +
      '{other}. That fills it, so {safe, plural, =1 {+ is safe} other {each + is safe}}.',
    { clue, other, shared, safe },
  );
}

export function sharingFallsShort(clue: number, other: number, shared: number): Text {
  if (clue === other) {
    return msg(
      'mines.hint.needsOwnEqual',
      'One {clue} can share only {shared, plural, one {# mine} other {# mines}} with the ' +
        'other, so it needs each ! as well.',
      { clue, shared },
    );
  }
  return msg(
    'mines.hint.needsOwn',
    'The {clue} can share only {shared, plural, one {# mine} other {# mines}} with the ' +
      '{other}, so it needs each ! as well.',
    { clue, other, shared },
  );
}

export function mineBreaksClues(clues: number): Text {
  return msg(
    'mines.hint.contradiction',
    'A mine at + would not fit the {clues, plural, one {# marked clue} other {# marked ' +
      'clues}}, so + is safe.',
    { clues },
  );
}

export function totalRulesOut(left: number): Text {
  if (left === 0) return msg('mines.hint.allFound', 'Every mine is found, so + is safe.');
  return msg(
    'mines.hint.total',
    'With {left, plural, one {# mine} other {# mines}} left, the marked clues allow no mine at ' +
      '+, so it is safe.',
    { left },
  );
}
