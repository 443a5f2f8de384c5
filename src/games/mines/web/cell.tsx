import type { VNode } from 'preact';
import { msg, type Text } from '../../../engine/messages.ts';
import { t } from '../../../ui/language.ts';
import { type CellFace, faceOf, type Scene, SIGNS } from '../presenter/scene.ts';
import { hasEnded } from '../rules/board.ts';
import { cellName, pointOf } from '../rules/grid.ts';
import type { Geometry } from './geometry.ts';
import { FlagIcon, MineIcon, WrongFlagIcon } from './icons.tsx';

/** In pixels. */
const ROOMY_CELL = 44;
const NARROW_CELL = 24;

const DESCRIPTIONS: Record<Exclude<CellFace['kind'], 'clue' | 'odds' | 'farOdds'>, Text> = {
  covered: msg('mines.cell.covered', 'covered'),
  flag: msg('mines.cell.flag', 'flagged'),
  wrong: msg('mines.cell.wrong', 'wrongly flagged'),
  mine: msg('mines.cell.mine', 'mine'),
  exploded: msg('mines.cell.exploded', 'exploded mine'),
  provedSafe: msg('mines.cell.provedSafe', 'proved safe'),
  provedMine: msg('mines.cell.provedMine', 'proved mine'),
  guess: msg('mines.cell.guess', 'guess'),
  centre: msg('mines.cell.centre', 'the clue'),
  neighbour: msg('mines.cell.neighbour', 'counted'),
};

function signOf(kind: CellFace['kind']): VNode | string {
  if (kind === 'flag') return <FlagIcon />;
  if (kind === 'wrong') return <WrongFlagIcon />;
  if (kind === 'mine' || kind === 'exploded') return <MineIcon />;
  return SIGNS[kind] ?? '';
}

function writingOf({ kind, text }: CellFace, { cellWidth }: Geometry): VNode | string {
  if (kind === 'odds') return cellWidth < NARROW_CELL ? text : `${text}%`;
  // A field of equal odds in small print would drown the rest. The message has them.
  if (kind === 'farOdds') return cellWidth < ROOMY_CELL ? '' : `${text}%`;
  return kind === 'clue' || text === '' ? text : <i>{text}</i>;
}

function contentOf({ view }: Scene, cell: number, { kind, text }: CellFace): Text {
  if (kind === 'clue') return String(view.clues[cell]);
  if (kind === 'odds' || kind === 'farOdds')
    return msg('mines.cell.risk', '{risk}% risk of a mine', { risk: text });
  const state = DESCRIPTIONS[kind];
  return text ? msg('mines.cell.lettered', '{state} {letter}', { state, letter: text }) : state;
}

function labelOf(scene: Scene, cell: number, face: CellFace): string {
  const values = { cell: cellName(scene.view, cell), content: contentOf(scene, cell, face) };
  if (scene.evidence?.has(cell)) return t('mines.cell.marked', '{cell}: {content}, marked', values);
  return t('mines.cell.label', '{cell}: {content}', values);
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
  return (
    // biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: the grid holds the focus, and a table cannot be a honeycomb.
    <div
      key={cell}
      id={cellId(cell)}
      role="gridcell"
      aria-colindex={pointOf(view, cell).x + 1}
      aria-label={labelOf(scene, cell, face)}
      data-cell={cell}
      class={classes.filter(Boolean).join(' ')}
      style={{ left: `${x}px`, top: `${y}px`, '--mines-ink': `var(--${colour})` }}
    >
      {signOf(kind)}
      {writingOf(face, geometry)}
    </div>
  );
}
