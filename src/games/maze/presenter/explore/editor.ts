// Sets the ends and draws walls, mud and blocks, by cursor or by pointer. Each change is sent to
// the rules as an action.
import type { Direction, Point } from '../../../../engine/geometry.ts';
import { type Command, steering } from '../../../../ui/commands.ts';
import type { Notice, Pointer, Session } from '../../../../ui/presenter.ts';
import { cellAt, type Grid, isBlocked, isSamePoint, MUD_COST } from '../../grid/grid.ts';
import { endAt } from '../../rules/edit.ts';
import { ENDS, type End, type ExploreTypes, type ExploreView } from '../../rules/types.ts';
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
    private readonly session: Session<ExploreTypes>,
    private readonly grid: () => Grid,
  ) {}

  get toolName(): string {
    return TOOLS[this.tool].name;
  }

  scene(): ModeScene {
    const { start, goal } = this.session.view();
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
    const { start, goal } = this.session.view();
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
        disabled: !this.session.view().canUndo,
        prominent: this.session.view().canUndo || this.tool !== 'ends',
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

  /** With walls, the cursor first turns to face that side. */
  private steer(side: Direction): void {
    const turns = this.tool === 'wall' && this.cursor.side !== side;
    const { x, y } = turns ? this.cursor : movedWithin(this.cursor, side, this.session.view());
    this.cursor = { x, y, side };
    this.focus = { x, y };
  }

  private toggle(end: End): Command {
    const stands = this.session.view()[end] !== null;
    return {
      id: end,
      label: `${stands ? 'Clear' : 'Set'} ${end}`,
      keys: [END_KEYS[end]],
      run: () => (stands ? this.session.act({ type: 'remove', end }) : this.place(end)),
    };
  }

  private place(end: End, continues = false): void {
    const { x, y } = this.cursor;
    this.session.act({ type: 'place', end, x, y, ...(continues && { continues }) });
  }

  /** The ends tool removes the end that stands here, or else places one. */
  private choose(): void {
    const { session, tool, cursor } = this;
    const end = endAt(session.view(), cursor);
    if (tool !== 'ends') session.act(new Stroke(tool, this.grid(), cursor).first);
    else if (end) session.act({ type: 'remove', end });
    else this.place(session.view().start ? 'goal' : 'start');
  }

  private press(): void {
    const { tool, cursor } = this;
    const end = tool === 'ends' ? endAt(this.session.view(), cursor) : undefined;
    this.held = end && { end, moved: false };
    this.stroke = tool === 'ends' ? undefined : new Stroke(tool, this.grid(), cursor);
    this.viewAtPress = this.session.view();
    if (!end) this.choose();
  }

  private drag(): void {
    const { session, held, cursor } = this;
    const grid = this.grid();
    for (const action of this.stroke?.extendTo(grid, cursor) ?? []) {
      const blocksEnd =
        action.type === 'paint' && action.ground === 'block' && endAt(session.view(), action);
      if (!blocksEnd) session.act({ ...action, continues: session.view() !== this.viewAtPress });
    }
    if (!held || isSamePoint(session.view()[held.end], cursor)) return;
    held.moved = true;
    if (endAt(session.view(), cursor) || isBlocked(grid, cellAt(grid, cursor))) return;
    this.place(held.end, session.view() !== this.viewAtPress);
  }

  private release(target: Target | undefined): void {
    const { held } = this;
    this.held = undefined;
    this.stroke = undefined;
    if (held && !held.moved && isSamePoint(this.session.view()[held.end], target)) this.choose();
  }
}
