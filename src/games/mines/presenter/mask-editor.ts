// Lets a player draw a mask, on a board as large as the largest mask,
// and then start a game with it.

import { InputError } from '../../../engine/errors.ts';
import type { OptionValues } from '../../../engine/options.ts';
import { type Command, keyLabel } from '../../../ui/commands.ts';
import { t, translate } from '../../../ui/language.ts';
import type { Notice, Pointer, Session, StatusItem } from '../../../ui/presenter.ts';
import { writeRows } from '../formats/text.ts';
import { viewOfPosition } from '../rules/board.ts';
import { allCells, cellAt } from '../rules/grid.ts';
import { MASKS, MAX_MASK_SIDE, maskName, maskPicture, offsetsOf } from '../rules/mask.ts';
import { checkedSetup } from '../rules/setup.ts';
import type { MinesTypes } from '../rules/types.ts';
import { BoardCursor } from './cursor.ts';
import { DRAW_MASK, MASK } from './labels.ts';
import { isClick } from './mouse.ts';
import { type CellFace, plainScene, type Scene, type Target } from './scene.ts';
import { errorNotice, maskWord } from './wording.ts';

const SIDE = MAX_MASK_SIDE;
const CANVAS = viewOfPosition(
  { width: SIDE, height: SIDE, mines: 0, clues: new Array(SIDE * SIDE).fill(null), flags: [] },
  { mask: MASKS.square },
);
const CENTRE: CellFace = { kind: 'centre', text: '', colour: 'accent' };
const NEIGHBOUR: CellFace = { kind: 'neighbour', text: '', colour: 'blue' };

export class MaskEditor {
  private centre: number;
  private readonly counted: Set<number>;
  private readonly cursor: BoardCursor;
  private isPlacingCentre = false;

  constructor(private readonly session: Session<MinesTypes>) {
    const offsets = [[0, 0], ...offsetsOf(session.view().mask)];
    // The x goes in the middle, unless that would push a neighbour off the canvas.
    const place = (axis: number): number => {
      const along = offsets.map((offset) => offset[axis]);
      return Math.max(-Math.min(...along), Math.min(SIDE >> 1, SIDE - 1 - Math.max(...along)));
    };
    const [centre, ...counted] = offsets.map(([dx, dy]) =>
      cellAt(CANVAS, { x: place(0) + dx, y: place(1) + dy }),
    );
    this.centre = centre;
    this.counted = new Set(counted);
    this.cursor = new BoardCursor(centre);
  }

  scene(): Scene {
    const faces = new Map([...this.counted].map((cell) => [cell, NEIGHBOUR]));
    faces.set(this.centre, CENTRE);
    return { ...plainScene(CANVAS, this.cursor), faces, title: translate(DRAW_MASK), isMask: true };
  }

  status(): StatusItem[] {
    const name = this.counted.size > 0 ? maskName(this.picture()) : undefined;
    const mask = name ? maskWord(name) : t('mines.editor.ownMask', 'your own');
    const neighbours = t('mines.editor.neighbours', 'Neighbours');
    return [
      { label: translate(MASK), value: mask },
      { label: neighbours, value: String(this.counted.size), colour: 'accent' },
    ];
  }

  message(): Notice {
    if (this.isPlacingCentre)
      return { text: t('mines.editor.placeCentre', 'Choose a cell for the x.'), colour: 'accent' };
    if (this.counted.size === 0)
      return { text: t('mines.editor.empty', 'Choose the cells that a clue at x counts.') };
    return { text: t('mines.editor.picture', 'x counts each o: {mask}', { mask: this.picture() }) };
  }

  commands(): Command[] {
    const command = (label: string, key: string, run: () => void): Command => ({
      id: `mask-${key}`,
      label,
      keys: [key],
      run,
      prominent: true,
    });
    const draw = command(t('mines.editor.draw', 'Draw'), 'space', () => this.draw());
    const play = command(t('mines.editor.play', 'Play'), 'enter', () => this.play());
    return [
      { ...draw, group: { keys: keyLabel('space'), label: draw.label } },
      { ...play, disabled: this.counted.size === 0 },
      command(t('mines.editor.moveCentre', 'Move x'), 'x', () => {
        this.isPlacingCentre = !this.isPlacingCentre;
      }),
      command(t('mines.editor.clear', 'Clear'), 'c', () => this.counted.clear()),
      ...this.cursor.stepCommands(CANVAS),
    ];
  }

  point(pointer: Pointer<Target>): void {
    if (!pointer.target) return;
    this.cursor.moveTo(pointer.target.cell);
    if (!isClick(pointer) || pointer.target.scrolls) return;
    if (pointer.button === 'right') this.isPlacingCentre = true;
    this.draw();
  }

  private draw(): void {
    const { cell } = this.cursor;
    const wasCounted = this.counted.delete(cell);
    if (this.isPlacingCentre) this.centre = cell;
    else if (!wasCounted && cell !== this.centre) this.counted.add(cell);
    this.isPlacingCentre = false;
  }

  private picture(): string {
    const marks = allCells(CANVAS).map((cell): string => (this.counted.has(cell) ? 'o' : '.'));
    marks[this.centre] = 'x';
    return maskPicture(writeRows(marks, SIDE).join('/'));
  }

  private play(): void {
    const view = this.session.view();
    const { width, height, mines } = view;
    const mask = this.picture();
    try {
      checkedSetup({ ...view, mask });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.session.notify(errorNotice(error.text));
      return;
    }
    // A random game would choose a mask of its own.
    const isRandom = this.session.options().size === 'random';
    const size: OptionValues = isRandom ? { size: 'custom', width, height, mines } : {};
    this.session.restart({ ...size, mask });
  }
}
