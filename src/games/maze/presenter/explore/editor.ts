import type { Direction, Point } from '../../../../engine/geometry.ts';
import { type Command, steering } from '../../../../ui/commands.ts';
import type { Notice, Pointer, Session } from '../../../../ui/presenter.ts';
import { cellAt, type Grid, isBlocked, isSamePoint, MUD_COST } from '../../grid/grid.ts';
import type { ExploreView } from '../../rules/explore.ts';
import { ENDS, type End } from '../../rules/schemas.ts';
import type { MazeTypes } from '../../rules/types.ts';
import { type ModeScene, movedWithin, type Target } from '../scene.ts';
import { type DrawingTool, Stroke } from './stroke.ts';

type Tool = 'ends' | DrawingTool;

const END_KEYS: Readonly<Record<End, string>> = { start: '1', goal: '2' };

const TOOLS: Readonly<Record<Tool, { name: string; next: Tool; label: string; help?: string }>> = {
  ends: { name: 'Ends', next: 'wall', label: 'Place' },
  wall: {
    name: 'Walls',
    next: 'mud',
    label: 'Wall',
    help: 'Choose a side, or drag along a line, to draw or erase walls.',
  },
  mud: {
    name: 'Mud',
    next: 'block',
    label: 'Mud',
    help: `Paint or wipe mud. A step into it counts ${MUD_COST}; Dijkstra and A* heed that.`,
  },
  block: {
    name: 'Blocks',
    next: 'ends',
    label: 'Block',
    help: 'Choose cells, or drag over them, to fill or free them.',
  },
};

/** Sets the ends and changes the maze, by cursor or by pointer. */
export class MazeEditor {
  private tool: Tool = 'ends';
  private cursor: Target = { x: 0, y: 0, side: 'right' };
  /** Follows the keys only: if it followed the pointer, hovering would scroll the maze away. */
  private focus: Point = { x: 0, y: 0 };
  private held: { end: End; moved: boolean } | undefined;
  private stroke: Stroke | undefined;
  /** While the view is still this one, the drag has changed nothing. */
  private viewAtPress: ExploreView | undefined;

  constructor(
    private readonly session: Session<MazeTypes>,
    private readonly grid: () => Grid,
  ) {}

  get toolName(): string {
    return TOOLS[this.tool].name;
  }

  content(): ModeScene {
    const { start, goal } = this.view;
    const { x, y, side } = this.cursor;
    return {
      activity: this.tool === 'ends' ? 'place' : 'draw',
      grid: this.grid(),
      start,
      goal,
      panes: [{ overlays: [], focus: this.focus }],
      legend: [],
      cursor: this.tool === 'wall' ? { x, y, side } : { x, y },
    };
  }

  message(): Notice {
    const { start, goal } = this.view;
    const { help } = TOOLS[this.tool];
    if (help) return { text: help };
    if (!start) return { text: 'Choose a cell for the start, or have the ends picked for you.' };
    if (!goal) return { text: 'Now choose a cell for the goal.' };
    return { text: 'Ready to search. Drag an end to move it, or choose it to remove it.' };
  }

  commands(): Command[] {
    const { next, label } = TOOLS[this.tool];
    const nextTool = (): void => {
      this.tool = next;
    };
    return [
      {
        id: 'choose',
        label,
        keys: ['space'],
        run: () => this.choose(),
        prominent: true,
        group: { keys: 'Space', label },
      },
      {
        id: 'tool',
        label: this.tool === 'ends' ? 'Edit' : `Edit ${TOOLS[next].name.toLowerCase()}`,
        keys: ['e'],
        run: nextTool,
        prominent: true,
      },
      {
        id: 'undo',
        label: 'Undo',
        keys: ['u'],
        run: () => this.session.act({ type: 'undo' }),
        disabled: !this.view.canUndo,
        prominent: this.view.canUndo || this.tool !== 'ends',
      },
    ];
  }

  cursorCommands(): Command[] {
    return [
      ...steering('Move', (direction) => this.steer(direction)),
      ...ENDS.map((end) => this.toggle(end)),
    ];
  }

  point({ phase, button, target }: Pointer<Target>): void {
    if (target) this.cursor = target;
    if (phase === 'release') this.release(target);
    else if (target && button === 'left' && phase === 'press') this.press();
    else if (target && button === 'left') this.drag();
  }

  private get view(): ExploreView {
    return this.session.view() as ExploreView;
  }

  /** With walls, the cursor first turns to face that side. */
  private steer(side: Direction): void {
    const turns = this.tool === 'wall' && this.cursor.side !== side;
    const { x, y } = turns ? this.cursor : movedWithin(this.cursor, side, this.view);
    this.cursor = { x, y, side };
    this.focus = { x, y };
  }

  private toggle(end: End): Command {
    const stands = this.view[end] !== null;
    return {
      id: end,
      label: `${stands ? 'Clear' : 'Set'} ${end}`,
      keys: [END_KEYS[end]],
      run: () => (stands ? this.session.act({ type: 'remove', end }) : this.place(end)),
    };
  }

  private endAt(point: Point): End | undefined {
    return ENDS.find((end) => isSamePoint(this.view[end], point));
  }

  private place(end: End, continues = false): void {
    const { x, y } = this.cursor;
    this.session.act({ type: 'place', end, x, y, ...(continues && { continues }) });
  }

  /** With the ends: removes the one that stands here, or else brings the start if it is missing, or the goal. */
  private choose(): void {
    const end = this.endAt(this.cursor);
    if (this.tool !== 'ends')
      this.session.act(new Stroke(this.tool, this.grid(), this.cursor).first);
    else if (end) this.session.act({ type: 'remove', end });
    else this.place(this.view.start ? 'goal' : 'start');
  }

  private press(): void {
    const { tool, cursor } = this;
    const end = tool === 'ends' ? this.endAt(cursor) : undefined;
    this.held = end && { end, moved: false };
    this.stroke = tool === 'ends' ? undefined : new Stroke(tool, this.grid(), cursor);
    this.viewAtPress = this.view;
    if (!end) this.choose();
  }

  private drag(): void {
    const { held, cursor } = this;
    const grid = this.grid();
    for (const action of this.stroke?.extendTo(grid, cursor) ?? []) {
      const buriesEnd = action.type === 'paint' && action.ground === 'block' && this.endAt(action);
      if (!buriesEnd) this.session.act({ ...action, continues: this.view !== this.viewAtPress });
    }
    if (!held || isSamePoint(this.view[held.end], cursor)) return;
    held.moved = true;
    if (this.endAt(cursor) || isBlocked(grid, cellAt(grid, cursor))) return;
    this.place(held.end, this.view !== this.viewAtPress);
  }

  private release(target: Target | undefined): void {
    const { held } = this;
    this.held = undefined;
    this.stroke = undefined;
    if (held && !held.moved && isSamePoint(this.view[held.end], target)) this.choose();
  }
}
