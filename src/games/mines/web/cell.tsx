import type { VNode } from 'preact';
import { type CellFace, faceOf, type Scene, SIGNS } from '../presenter/scene.ts';
import { hasEnded } from '../rules/board.ts';
import { cellName, pointOf } from '../rules/grid.ts';
import type { Geometry } from './geometry.ts';
import { FlagIcon, MineIcon, WrongFlagIcon } from './icons.tsx';

/** In pixels. */
const ROOMY_CELL = 44;

const DESCRIPTIONS: Record<Exclude<CellFace['kind'], 'clue'>, string> = {
  covered: 'covered',
  flag: 'flagged',
  wrong: 'wrongly flagged',
  mine: 'mine',
  exploded: 'exploded mine',
  provedSafe: 'proved safe',
  provedMine: 'proved mine',
  odds: 'per cent risk',
  farOdds: 'per cent risk',
  guess: 'guess',
  centre: 'the clue',
  neighbour: 'counted',
};

function signOf(kind: CellFace['kind']): VNode | string {
  if (kind === 'flag') return <FlagIcon />;
  if (kind === 'wrong') return <WrongFlagIcon />;
  if (kind === 'mine' || kind === 'exploded') return <MineIcon />;
  return SIGNS[kind] ?? '';
}

function writingOf({ kind, text }: CellFace, { cellWidth }: Geometry): VNode | string {
  if (kind === 'odds') return `${text}%`;
  // A field of equal odds in small print would drown the rest. The message has them.
  if (kind === 'farOdds') return cellWidth < ROOMY_CELL ? '' : `${text}%`;
  return kind === 'clue' || text === '' ? text : <i>{text}</i>;
}

export function cellId(cell: number): string {
  return `mines-cell-${cell}`;
}

export function drawCell(scene: Scene, geometry: Geometry, cell: number): VNode {
  const { view } = scene;
  const face = faceOf(scene, cell);
  const { kind, text, colour } = face;
  const { x, y } = geometry.cornerOf(cell);
  const classes = [
    `mines-cell mines-${kind}`,
    scene.lit.has(cell) && 'mines-lit',
    scene.evidence?.has(cell) && 'mines-evidence',
    scene.pressed.has(cell) && 'mines-pressed',
    cell === scene.cursor && !hasEnded(view) && 'mines-cursor',
    scene.chinese && text.length > 1 && 'mines-long',
  ];
  const description = kind === 'clue' ? view.clues[cell] : `${DESCRIPTIONS[kind]} ${text}`.trim();
  return (
    // biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: the grid holds the focus, and a table cannot be a honeycomb.
    <div
      key={cell}
      id={cellId(cell)}
      role="gridcell"
      aria-colindex={pointOf(view, cell).x + 1}
      aria-label={`${cellName(view, cell)}: ${description}${scene.evidence?.has(cell) ? ', marked' : ''}`}
      data-cell={cell}
      class={classes.filter(Boolean).join(' ')}
      style={{ left: `${x}px`, top: `${y}px`, '--mines-ink': `var(--${colour})` }}
    >
      {signOf(kind)}
      {writingOf(face, geometry)}
    </div>
  );
}
