// Sets the ends and draws walls, mud and blocks, by cursor or by pointer. Each change is sent to
// the rules as an action.

import type { Direction, Point } from '../../../../engine/geometry.ts';
import { msg, type Text } from '../../../../engine/messages.ts';
import { type Command, keyLabel, steering } from '../../../../ui/commands.ts';
import { t, translate } from '../../../../ui/language.ts';
import type { Notice, Pointer, Session } from '../../../../ui/presenter.ts';
import { cellAt, type Grid, isBlocked, isSamePoint, MUD_COST } from '../../grid/grid.ts';
import { endAt } from '../../rules/edit.ts';
import { ENDS, type End, type ExploreTypes, type ExploreView } from '../../rules/types.ts';
import {
  DRAWING_TOOLS,
  type DrawingTool,
  type ModeScene,
  movedWithin,
  type Target,
} from '../scene.ts';
import { Stroke } from './stroke.ts';

type Tool = 'ends' | DrawingTool;

const END_KEYS: Readonly<Record<End, string>> = { start: '1', goal: '2' };

interface ToolInfo {
  /** For the command that uses the tool. */
  use: Text;
  help?: Text;
  next: Tool;
}

const TOOLS: Readonly<Record<Tool, ToolInfo>> = {
  ends: {
    use: msg('maze.tool.useEnds', 'Place'),
    next: 'wall',
  },
  wall: {
    use: msg('maze.tool.useWall', 'Wall'),
    help: msg('maze.tool.wallHelp', 'Choose a side, or drag along a line, to draw or erase walls.'),
    next: 'mud',
  },
  mud: {
    use: msg('maze.tool.useMud', 'Mud'),
    help: msg(
      'maze.tool.mudHelp',
      'Paint or wipe mud. A step into it counts {cost}; Dijkstra and A* use that.',
      { cost: MUD_COST },
    ),
    next: 'block',
  },
  block: {
    use: msg('maze.tool.useBlock', 'Block'),
    help: msg('maze.tool.blockHelp', 'Choose cells, or drag over them, to fill or free them.'),
    next: 'ends',
  },
};

const PROMPTS = {
  start: msg('maze.edit.chooseStart', 'Watch it being solved, or choose a cell to start from.'),
  goal: msg('maze.edit.chooseGoal', 'Now choose a cell for the goal.'),
  ready: msg(
    'maze.edit.ready',
    'Ready to solve. Drag an end to move it, or choose it to remove it.',
  ),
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

  get isDrawing(): boolean {
    return this.tool !== 'ends';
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
      tool: this.tool === 'ends' ? undefined : this.tool,
      cursor: this.tool === 'wall' ? { x, y, side } : { x, y },
    };
  }

  message(): Notice {
    const missing = ENDS.find((end) => !this.session.view()[end]);
    return { text: translate(TOOLS[this.tool].help ?? PROMPTS[missing ?? 'ready']) };
  }

  commands(): Command[] {
    const { isDrawing, session } = this;
    const label = translate(TOOLS[this.tool].use);
    return [
      ...this.toolCommands(),
      {
        id: 'undo',
        label: t('maze.command.undo', 'Undo'),
        keys: ['u'],
        run: () => session.act({ type: 'undo' }),
        disabled: !session.view().canUndo,
        prominent: isDrawing,
      },
      {
        id: 'choose',
        label,
        keys: ['space'],
        run: () => this.choose(),
        prominent: true,
        group: { keys: keyLabel('space'), label },
      },
    ];
  }

  private toolCommands(): Command[] {
    const { isDrawing } = this;
    return [
      {
        id: 'tool',
        label: isDrawing ? t('maze.tool.next', 'Next tool') : t('maze.tool.open', 'Tools'),
        keys: ['e'],
        run: () => this.take(TOOLS[this.tool].next),
        prominent: true,
        onBoard: isDrawing,
      },
      ...DRAWING_TOOLS.map(({ id, label, key }) => ({
        id,
        label: translate(label),
        keys: [key],
        run: () => this.take(id),
      })),
    ];
  }

  doneCommand(): Command {
    const { isDrawing } = this;
    return {
      id: 'done',
      label: t('maze.tool.close', 'Done'),
      keys: ['b', 'backspace'],
      run: () => this.take('ends'),
      disabled: !isDrawing,
      prominent: isDrawing,
    };
  }

  cursorCommands(): Command[] {
    return [
      ...steering(t('maze.command.move', 'Move'), (direction) => this.steer(direction)),
      ...ENDS.map((end) => this.toggle(end)),
    ];
  }

  point({ phase, button, target }: Pointer<Target>): void {
    if (target) this.cursor = target;
    if (phase === 'release') this.release(target);
    else if (target && button === 'left' && phase === 'press') this.press();
    else if (target && button === 'left') this.drag();
  }

  private take(tool: Tool): void {
    this.tool = tool;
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
    const label = stands
      ? t('maze.command.clearEnd', '{end, select, start {Clear start} other {Clear goal}}', { end })
      : t('maze.command.setEnd', '{end, select, start {Set start} other {Set goal}}', { end });
    const run = (): void => (stands ? this.session.act({ type: 'remove', end }) : this.place(end));
    return { id: end, label, keys: [END_KEYS[end]], run };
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
