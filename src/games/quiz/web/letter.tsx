import type { VNode } from 'preact';
import { type AnswerStyle, answerStyleOf } from '../presenter/answer-styles.ts';

/** In a box of 40, each with room for a letter in the middle. */
const OUTLINES: Record<AnswerStyle['shape'], string> = {
  star: 'M20 1l6.5 11.5 12.5 3-8.5 9.5 1.5 13-12-5.5L8 38l1.5-13L1 15.5l12.5-3z',
  circle: 'M20 3a17 17 0 100 34 17 17 0 000-34z',
  triangle: 'M20-1l20 33H0z',
  pill: 'M11 9h18a11 11 0 010 22H11a11 11 0 010-22z',
  diamond: 'M20 1l19 19-19 19L1 20z',
  cross: 'M12 2h16v10h10v16H28v10H12V28H2V12h10z',
  wedge: 'M20 41L0 8h40z',
  heart: 'M20 38L4 21C-3 11 10-2 20 8 30-2 43 11 36 21z',
};

/** A choice's letter, in its shape. */
export function Letter({ letter }: { letter: string }): VNode {
  const style = answerStyleOf(letter);
  return (
    <span class="quiz-letter" data-hue={style?.colour} data-shape={style?.shape}>
      {style && (
        <svg viewBox="0 0 40 40" aria-hidden="true">
          <path d={OUTLINES[style.shape]} />
        </svg>
      )}
      {letter}
    </span>
  );
}
