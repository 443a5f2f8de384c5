// Confetti over a game that the player has won, and the cup that stands on its results.
import './celebration.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Picture } from '../../palette.ts';
import type { RunningGame } from '../../shell/running-game.ts';

const PIECES = 48;
const HUES = ['gold', 'pink', 'cyan', 'green', 'purple', 'red'];

export const CUP: Picture = {
  rows: [
    '  ########  ',
    'oo#*######oo',
    'o #*###### o',
    'o #*###### o',
    ' o########o ',
    '   ######   ',
    '    ####    ',
    '     oo     ',
    '     oo     ',
    '   ######   ',
    '  oooooooo  ',
  ],
  legend: { '#': 'gold', o: 'orange', '*': 'white' },
};

function piece(_: unknown, index: number): VNode {
  const style = {
    background: `var(--${HUES[index % HUES.length]})`,
    animationDelay: `${Math.random() * 0.35}s`,
    '--across': `${Math.random() * 100 - 50}vw`,
    '--up': `${-45 - Math.random() * 55}vh`,
    '--spin': `${Math.random() * 6 - 3}turn`,
  };
  return <i key={index} style={style} />;
}

/** To be shown once the game is over. */
export function Celebration({ running }: { running: RunningGame }): VNode | null {
  const isWon = (): boolean => !running.context.watching && running.presenter.summary().won;
  const [pieces, setPieces] = useState(() => isWon() && Array.from({ length: PIECES }, piece));
  if (!pieces) return null;
  return (
    <div class="confetti" aria-hidden="true" onAnimationEnd={() => setPieces(false)}>
      {pieces}
    </div>
  );
}
