// The colour and shape of each answer. They go by its letter, so every screen in a room agrees.

import type { Colour } from '../../../ui/palette.ts';
import { letterOf } from '../questions/question.ts';

/** Green and red come last, since they also mean right and wrong. A square would pass for a tick box. */
const STYLES = [
  { colour: 'pink', shape: 'star', glyph: '★', ascii: '*' },
  { colour: 'blue', shape: 'circle', glyph: '●', ascii: '@' },
  { colour: 'yellow', shape: 'triangle', glyph: '▲', ascii: '^' },
  { colour: 'cyan', shape: 'diamond', glyph: '◆', ascii: '%' },
  { colour: 'orange', shape: 'pill', glyph: '▬', ascii: '=' },
  { colour: 'purple', shape: 'cross', glyph: '✚', ascii: '+' },
  { colour: 'green', shape: 'wedge', glyph: '▼', ascii: 'v' },
  { colour: 'red', shape: 'heart', glyph: '♥', ascii: '&' },
] as const satisfies { colour: Colour; shape: string; glyph: string; ascii: string }[];

export type AnswerStyle = (typeof STYLES)[number];

/** A row without a letter, such as a typed answer, has none. */
export function answerStyleOf(letter: string): AnswerStyle | undefined {
  return STYLES.find((_, index) => letterOf(index) === letter);
}
