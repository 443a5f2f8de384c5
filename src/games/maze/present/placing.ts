import { clamp, type Direction, type Point, STEP } from '../../../engine/direction.ts';
import type { Command } from '../../../ui/commands.ts';
import type { Message, Pointer } from '../../../ui/presenter.ts';
import { ENDS, type End, type ExploreAction } from '../actions.ts';
import type { ExploreView } from '../explore.ts';
import { isSamePlace, type Target } from '../scene.ts';

const END_KEYS: Readonly<Record<End, string>> = { start: '1', goal: '2' };

/** The point one cell on, or the same one at the border. */
export function nudged(point: Point, direction: Direction, view: ExploreView): Point {
  return {
    x: clamp(point.x + STEP[direction].x, 0, view.width - 1),
    y: clamp(point.y + STEP[direction].y, 0, view.height - 1),
  };
}

/** Sets the start and the goal, by cursor or by pointer. */
export class Placing {
  cursor: Point = { x: 0, y: 0 };
  /** Follows the keys only: if it followed the pointer, hovering would scroll the maze away. */
  focus: Point = this.cursor;
  private held: { end: End; moved: boolean } | undefined;

  constructor(
    private readonly view: () => ExploreView,
    private readonly act: (action: ExploreAction) => void,
  ) {}

  steer(direction: Direction): void {
    this.cursor = nudged(this.cursor, direction, this.view());
    this.focus = this.cursor;
  }

  message(): Message {
    const { start, goal } = this.view();
    if (!start)
      return { text: 'Choose a cell for the start: point at it, or use the arrows and Enter.' };
    if (!goal) return { text: 'Now choose a cell for the goal.' };
    return { text: 'Ready to search. Drag an end to move it, or choose it to remove it.' };
  }

  commands(): Command[] {
    return [
      ...ENDS.map((end) => this.toggle(end)),
      {
        id: 'suggest',
        label: 'Suggest',
        keys: ['r'],
        run: () => this.act({ type: 'suggest' }),
        prominent: true,
      },
      { id: 'choose', label: 'Choose cell', keys: ['space', 'enter'], run: () => this.choose() },
    ];
  }

  point({ phase, button, target }: Pointer<Target>): void {
    if (target) this.cursor = target;
    if (phase === 'release') this.release(target);
    else if (target && button === 'left' && phase === 'press') this.press();
    else if (target && button === 'left') this.drag();
  }

  private toggle(end: End): Command {
    const stands = this.view()[end] !== null;
    return {
      id: end,
      label: `${stands ? 'Clear' : 'Set'} ${end}`,
      keys: [END_KEYS[end]],
      run: () => (stands ? this.act({ type: 'remove', end }) : this.place(end)),
      prominent: true,
    };
  }

  private endAtCursor(): End | undefined {
    return ENDS.find((end) => isSamePlace(this.view()[end], this.cursor));
  }

  private place(end: End): void {
    this.act({ type: 'place', end, ...this.cursor });
  }

  /** Removes the end that stands here, or else brings the start if it is missing, or the goal. */
  private choose(): void {
    const end = this.endAtCursor();
    if (end) this.act({ type: 'remove', end });
    else this.place(this.view().start ? 'goal' : 'start');
  }

  private press(): void {
    const end = this.endAtCursor();
    this.held = end && { end, moved: false };
    if (!end) this.choose();
  }

  private drag(): void {
    const { held, cursor } = this;
    if (!held || isSamePlace(this.view()[held.end], cursor)) return;
    held.moved = true;
    if (!this.endAtCursor() && this.view().rows[cursor.y][cursor.x] !== '#') this.place(held.end);
  }

  private release(target: Target | undefined): void {
    const { held } = this;
    this.held = undefined;
    if (held && !held.moved && isSamePlace(this.view()[held.end], target)) this.choose();
  }
}
