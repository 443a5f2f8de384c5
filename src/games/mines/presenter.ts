import { DIRECTIONS, type Direction } from '../../engine/direction.ts';
import { type Command, type Key, steering } from '../../ui/commands.ts';
import type { Message, Pointer, Signal, Stage, StatusItem, Summary } from '../../ui/presenter.ts';
import { Adviser } from './adviser.ts';
import { stepFrom } from './asides/aside.ts';
import { Assistant } from './assistant.ts';
import { hasEnded, isCovered } from './board.ts';
import { SharedCursors } from './cursors.ts';
import { cellAt, neighbours, pointOf } from './grid.ts';
import { type Gesture, Mouse } from './mouse.ts';
import { hintFaces, type Scene, type Target } from './scene.ts';
import { type MinesTypes, SOLVER_DISPLAYS, type View } from './types.ts';
import { messageFor, statusOf, summaryOf } from './wording.ts';
import { worksheetFor } from './worksheet.ts';

/** Not a round number, so that every digit of the timer is seen to run. */
const TIMER_FRAME_MS = 47;
const JUMP_CELLS = 8;
const JUMP_KEYS: Record<Direction, Key[]> = {
  up: ['page-up', 'wheel-up'],
  left: ['home'],
  down: ['page-down', 'wheel-down'],
  right: ['end'],
};

/** The game's own board. */
export class MinesPresenter {
  private readonly mouse = new Mouse();
  private readonly assistant: Assistant;
  private readonly adviser: Adviser;
  private readonly shared: SharedCursors;
  private cursor: number;
  private steered = true;
  /** False while a mouse is off the board. */
  private pointing = true;
  private tool: Gesture = 'open';
  private summed: Summary | undefined;
  private drawn: { inputs: unknown[]; scene: Scene } | undefined;

  constructor(private readonly stage: Stage<MinesTypes>) {
    const view = stage.view();
    this.assistant = new Assistant(stage);
    this.adviser = new Adviser(stage);
    this.shared = new SharedCursors(stage);
    this.cursor = cellAt(view, { x: view.width >> 1, y: view.height >> 1 });
  }

  scene(): Scene {
    // The pause menu can switch the solver on, and no event tells of that.
    this.assistant.update();
    this.adviser.update();
    const { highlight, chinese, solver } = this.stage.options();
    const view = this.stage.view();
    const inputs = [
      ...[view.moves, this.assistant.solution, this.adviser.hint, this.adviser.odds],
      ...[highlight, chinese, solver],
      ...[
        this.cursor,
        this.steered,
        this.pointing,
        this.tool,
        this.mouse.armed,
        this.shared.others,
      ],
    ];
    if (this.drawn?.inputs.every((input, index) => input === inputs[index])) {
      return this.drawn.scene;
    }
    this.drawn = { inputs, scene: this.buildScene(view) };
    return this.drawn.scene;
  }

  status(): StatusItem[] {
    return statusOf(this.stage.view(), this.stage.elapsed());
  }

  message(): Message {
    const scene = this.scene();
    const { hint } = this.adviser;
    return hint ? { text: hint.text, colour: 'accent' } : messageFor(scene);
  }

  summary(): Summary {
    this.summed ??= summaryOf(this.stage.view());
    return this.summed;
  }

  frameMs(): number | undefined {
    const isBusy = this.stage.view().status === 'playing' || this.shared.isUntold(this.cursor);
    return isBusy ? TIMER_FRAME_MS : undefined;
  }

  advance(ms: number): void {
    this.shared.advance(ms, this.cursor);
  }

  signalled(signal: Signal): void {
    this.shared.hear(signal);
  }

  changed(): void {
    this.drawn = undefined;
    this.summed = undefined;
    this.assistant.update();
  }

  commands(): Command[] {
    const { assist } = this.stage.view();
    const run = (): void => this.stage.restart();
    const inRoom = this.stage.company().length > 0;
    const moves = steering('Move', (direction) => this.move(direction, 1));
    return [
      ...moves.map((command) => ({ ...command, forWatchers: inRoom })),
      this.cursorCommand('open', 'Open', ['space', 'enter'], 'Space'),
      this.cursorCommand('flag', 'Flag', ['f'], 'f'),
      ...this.adviceCommands(),
      ...(inRoom ? [] : [{ id: 'restart', label: 'New game', keys: ['n'], prominent: true, run }]),
      this.cursorCommand('chord', assist ? 'Assist' : 'Chord', ['c'], 'c'),
      {
        id: 'solver',
        label: 'Solver',
        keys: ['v'],
        forWatchers: true,
        prominent: true,
        run: () => this.cycleSolver(),
      },
      this.toolCommand('flag', 'Flag mode', 't'),
      ...(assist ? [this.toolCommand('chord', 'Assist mode', 'r')] : []),
      ...DIRECTIONS.map((direction) => ({
        id: `jump-${direction}`,
        label: `Jump ${direction}`,
        keys: JUMP_KEYS[direction],
        group: { keys: 'PgUp PgDn Home End', label: 'Jump' },
        run: () => this.move(direction, JUMP_CELLS),
      })),
    ];
  }

  point(pointer: Pointer<Target>): void {
    const { target } = pointer;
    const gesture = this.mouse.read(pointer, this.stage.view().assist);
    if (target?.scrolls && gesture) this.steerTo(target.cell);
    if (!target || target.scrolls) {
      this.pointing = false;
      return;
    }
    this.cursor = target.cell;
    this.steered = false;
    this.pointing = true;
    if (gesture) this.perform(gesture === 'open' ? this.clickGesture() : gesture);
  }

  private buildScene(view: View): Scene {
    const { highlight, chinese, solver } = this.stage.options();
    const { cursor, steered, tool } = this;
    const { hint, told, odds } = this.adviser;
    const live = this.pointing && !hasEnded(view);
    const shown = view.status === 'playing' && solver !== 'off';
    const solution = shown ? this.assistant.solution : undefined;
    return {
      view,
      cursor,
      others: hasEnded(view) ? [] : this.shared.others,
      steered,
      tool,
      chinese,
      lit: new Set(live && highlight && !hint ? neighbours(view, cursor) : []),
      pressed: new Set(live ? this.pressedCells(view) : []),
      verdicts: solution?.mined,
      worksheet: solver === 'equations' ? worksheetFor(view, solution, cursor) : undefined,
      ...(hint
        ? hintFaces(
            hint,
            [...told].filter((cell) => !view.marks[cell]),
          )
        : { odds }),
    };
  }

  private pressedCells(view: View): number[] {
    const { armed } = this.mouse;
    if (!armed || armed === 'flag') return [];
    const reach = isCovered(view, this.cursor) ? [this.cursor] : neighbours(view, this.cursor);
    return reach.filter((cell) => view.clues[cell] === null && view.marks[cell] === null);
  }

  /** In a group of its own, it gets a hint but no button: a finger goes straight to the cell. */
  private cursorCommand(id: Gesture, label: string, keys: Key[], shown: string): Command {
    const run = (): void => {
      this.steerTo(this.cursor);
      this.perform(id);
    };
    return { id, label, keys, run, prominent: true, group: { keys: shown, label } };
  }

  private toolCommand(tool: Gesture, label: string, key: Key): Command {
    const run = (): void => {
      this.tool = this.tool === tool ? 'open' : tool;
    };
    return { id: `${tool}-mode`, label, keys: [key], run };
  }

  private adviceCommands(): Command[] {
    const { stage } = this;
    const { status } = stage.view();
    if (hasEnded(stage.view())) return [];
    const toggleOdds = (): void => {
      const odds = !stage.options().odds;
      stage.setOption('odds', odds);
      this.adviser.hint = undefined;
      if (status === 'ready') stage.notify({ text: `Odds: ${odds ? 'on' : 'off'}.` });
    };
    const run = (): void => void this.showHint();
    return [
      { id: 'hint', label: 'Hint', keys: ['i'], run, disabled: status === 'ready' },
      { id: 'odds', label: 'Odds', keys: ['o'], run: toggleOdds, forWatchers: true },
    ].map((command) => ({ ...command, prominent: true }));
  }

  private async showHint(): Promise<void> {
    const hint = await this.adviser.ask(this.cursor);
    if (hint) this.steerTo(hint.guess ?? hint.safe[0] ?? hint.mines[0] ?? this.cursor);
    this.stage.redraw();
  }

  private cycleSolver(): void {
    const now = SOLVER_DISPLAYS.indexOf(this.stage.options().solver);
    const next = SOLVER_DISPLAYS[(now + 1) % SOLVER_DISPLAYS.length];
    this.stage.setOption('solver', next);
    if (this.stage.view().status === 'ready') this.stage.notify({ text: `Solver: ${next}.` });
  }

  private move(direction: Direction, cells: number): void {
    this.steerTo(stepFrom(this.stage.view(), this.cursor, direction, cells));
  }

  private steerTo(cell: number): void {
    this.cursor = cell;
    this.steered = true;
    this.pointing = true;
  }

  private clickGesture(): Gesture {
    return isCovered(this.stage.view(), this.cursor) ? this.tool : 'open';
  }

  private perform(gesture: Gesture): void {
    const view = this.stage.view();
    if (hasEnded(view) || this.stage.viewer() === 'spectator') return;
    const point = pointOf(view, this.cursor);
    const covered = isCovered(view, this.cursor);
    if (gesture === 'flag') {
      const type = view.marks[this.cursor] === 'flag' ? 'unflag' : 'flag';
      if (covered) this.stage.act({ type, ...point });
    } else if (gesture === 'open' && covered) {
      // A hint puts the cursor on the mine that it proves, where Space must not be a trap.
      const isHinted = this.adviser.hint?.mines.includes(this.cursor);
      this.stage.act({ type: isHinted ? 'flag' : 'open', ...point });
    } else if (view.assist) {
      this.assistant.click(this.cursor);
    } else if (view.clues[this.cursor] !== 0) {
      this.stage.act({ type: 'chord', ...point });
    }
  }
}
