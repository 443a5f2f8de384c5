import type { VNode } from 'preact';
import type { Pawn, PawnShape } from '../../presenter/party/pawns.ts';

/** Each head's outline in a box of 48, and the point between its eyes. */
const HEADS: Record<PawnShape, { outline: string; face: [x: number, y: number] }> = {
  star: {
    outline: 'M24 2l7 13 15 3-10 11 2 15-14-6-14 6 2-15L2 18l15-3z',
    face: [24, 23],
  },
  heart: {
    outline: 'M24 44C10 35 3 27 3 18 3 6 19 2 24 13 29 2 45 6 45 18c0 9-7 17-21 26z',
    face: [24, 22],
  },
  moon: {
    outline: 'M25 3a20.5 20.5 0 1020 22C32 30 19 17 25 3z',
    face: [17, 27],
  },
  clover: {
    outline: 'M14 19a11 11 0 1120 0 11.5 11.5 0 11-10 19 11.5 11.5 0 11-10-19z',
    face: [24, 25],
  },
  note: {
    outline: 'M30 2h6c1 7 12 6 10 19-2-5-6-6-9-6v16c0 17-32 18-32 1 0-11 15-16 25-11z',
    face: [21, 30],
  },
  crown: {
    outline: 'M8 41L3 10l12 10 9-16 9 16 12-10-5 31z',
    face: [24, 28],
  },
  sun: {
    outline: 'M24 1l5 7 8-3v9l9 2-5 7 5 8-9 2v9l-8-3-5 7-5-7-8 3v-9l-9-2 5-8-5-7 9-2V5l8 3z',
    face: [24, 22],
  },
  flower: {
    outline:
      'M16 12a8 8 0 1116 0 8.2 8.2 0 115 15 8.2 8.2 0 11-13 10 8.2 8.2 0 11-13-10 8.2 8.2 0 115-15z',
    face: [24, 22],
  },
};
const BODY = 'M19 34h10l4 20q8 2 8 8H7q0-6 8-8z';

/** A name always stands beside it, so it is hidden from screen readers. */
export function PawnArt({ shape, colour }: Pawn): VNode {
  const { outline, face } = HEADS[shape];
  return (
    <svg class="party-pawn" viewBox="0 0 48 64" data-hue={colour} aria-hidden="true">
      <path d={BODY} />
      <path d={outline} />
      <g transform={`translate(${face})`}>
        <path class="party-eyes" d="M-4.5-1.5v2M4.5-1.5v2" />
        <path d="M-3 5q3 3 6 0" />
      </g>
    </svg>
  );
}
