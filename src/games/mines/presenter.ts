import type { Command, Key } from '../../ui/commands.ts';
import type { Message, Pointer, Signal, Stage, StatusItem, Summary } from '../../ui/presenter.ts';
import { Adviser } from './adviser.ts';
import { Assistant } from './assistant.ts';
import { hasEnded, isCovered } from './board.ts';
import { SharedCursors } from './cursors.ts';
import { cellAt, neighbours, pointOf } from './grid.ts';
import { type Gesture, Mouse } from './mouse.ts';
import { OwnCursor } from './own-cursor.ts';
import { focusOf, hintFaces, type Scene, type Target } from './scene.ts';
import { type MinesTypes, type PlayerAction, SOLVER_DISPLAYS, type View } from './types.ts';
import { messageFor, riskAtCursor, statusOf, summaryOf } from './wording.ts';
import { worksheetFor } from './worksheet.ts';

/** Not a round number, so that every digit of the timer is seen to run. */
const TIMER_FRAME_MS = 47;

/** The game's own board. */
export class MinesPresenter {
  private readonly mouse = new Mouse();
  private readonly assistant: Assistant;
  private readonly adviser: Adviser;
  private readonly shared: SharedCursors;
  private readonly cursor: OwnCursor;
  private readonly isInRoom: boolean;
  private tool: Gesture = 'open';
  private isActing = false;
  private followed: number | null = null;
  private summed: Summary | undefined;
  private drawn: { inputs: unknown[]; scene: Scene } | undefined;

  constructor(private readonly stage: Stage<MinesTypes>) {
    const view = stage.view();
    this.assistant = new Assistant(stage, (action) => this.act(action));
    this.adviser = new Adviser(stage);
    this.shared = new SharedCursors(stage);
    this.cursor = new OwnCursor(cellAt(view, { x: view.width >> 1, y: view.height >> 1 }));
    this.isInRoom = stage.invitation !== undefined;
  }

  scene(): Scene {
    // The pause menu can switch the solver on, and no event tells of that.
    this.assistant.update();
    this.adviser.update();
    const inputs = this.sceneInputs();
    if (!this.drawn?.inputs.every((input, index) => input === inputs[index])) {
      this.drawn = { inputs, scene: this.buildScene() };
    }
    return this.drawn.scene;
  }

  status(): StatusItem[] {
    return [...riskAtCursor(this.scene()), ...statusOf(this.stage.view(), this.stage.elapsed())];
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
    const isBusy = this.stage.view().status === 'playing' || this.shared.isUntold(this.cursor.cell);
    return isBusy ? TIMER_FRAME_MS : undefined;
  }

  advance(ms: number): void {
    this.shared.advance(ms, this.cursor.cell);
  }

  signalled(signal: Signal): void {
    this.shared.hear(signal);
  }

  changed(): void {
    this.drawn = undefined;
    this.summed = undefined;
    this.followOthersMove();
    this.assistant.update();
  }

  commands(): Command[] {
    const view = this.stage.view();
    // In a replay these keys belong to the viewer.
    const forWatchers = this.isInRoom;
    const steps = this.cursor.stepCommands(view).map((step) => ({ ...step, forWatchers }));
    const jumps = this.cursor.jumpCommands(view).map((jump) => ({ ...jump, forWatchers }));
    const restart = this.isInRoom ? [] : [this.restartCommand()];
    if (hasEnded(view)) return [...restart, ...steps, ...jumps];
    return [
      ...steps,
      this.cursorCommand('open', 'Open', ['space', 'enter'], 'Space'),
      this.cursorCommand('flag', 'Flag', ['f'], 'f'),
      ...this.adviceCommands(),
      ...restart,
      this.cursorCommand('chord', view.assist ? 'Assist' : 'Chord', ['c'], 'c'),
      this.solverCommand(),
      this.toolCommand('flag', 'Flag mode', 't'),
      ...(view.assist ? [this.toolCommand('chord', 'Assist mode', 'r')] : []),
      ...jumps,
    ];
  }

  point(pointer: Pointer<Target>): void {
    const { target } = pointer;
    const gesture = this.mouse.read(pointer, this.stage.view().assist);
    if (target?.scrolls && gesture) this.cursor.steerTo(target.cell);
    if (!target || target.scrolls) {
      this.cursor.isOnBoard = false;
      return;
    }
    this.cursor.hoverOver(target.cell);
    if (gesture) this.perform(gesture === 'open' ? this.clickGesture() : gesture);
  }

  /** All that a scene depends on, but for the view, whose changes are announced. */
  private sceneInputs(): unknown[] {
    const { highlight, chinese, solver } = this.stage.options();
    const { cursor, adviser } = this;
    const pointing = [cursor.cell, cursor.steered, cursor.isOnBoard, this.tool, this.mouse.armed];
    const advice = [this.assistant.solution, adviser.hint, adviser.odds];
    return [...pointing, ...advice, highlight, chinese, solver, this.shared.others];
  }

  private buildScene(): Scene {
    const view = this.stage.view();
    const { highlight, chinese, solver } = this.stage.options();
    const { cell, steered, isOnBoard } = this.cursor;
    const { hint, told, odds } = this.adviser;
    const isLive = isOnBoard && !hasEnded(view);
    const showsSolver = view.status === 'playing' && solver !== 'off';
    const solution = showsSolver ? this.assistant.solution : undefined;
    const unmarkedMines = [...told].filter((mine) => !view.marks[mine]);
    return {
      view,
      cursor: cell,
      steered,
      others: hasEnded(view) ? [] : this.shared.others,
      tool: this.canPlay() ? this.tool : undefined,
      chinese,
      lit: new Set(isLive && highlight && !hint ? neighbours(view, cell) : []),
      pressed: new Set(isLive ? this.pressedCells(view) : []),
      verdicts: solution?.mined,
      worksheet: solver === 'equations' ? worksheetFor(view, solution, cell) : undefined,
      ...(hint ? hintFaces(hint, unmarkedMines) : { odds }),
    };
  }

  private pressedCells(view: View): number[] {
    const { armed } = this.mouse;
    if (!armed || armed === 'flag') return [];
    const { cell } = this.cursor;
    const reach = isCovered(view, cell) ? [cell] : neighbours(view, cell);
    return reach.filter((other) => view.clues[other] === null && view.marks[other] === null);
  }

  /** Shows where a replay's move was, or a start that was opened. A room has too many moves. */
  private followOthersMove(): void {
    const { lastCell } = this.stage.view();
    const isNew = lastCell !== null && lastCell !== this.followed;
    if (isNew && !this.isActing && !this.isInRoom) this.cursor.steerTo(lastCell);
    this.followed = lastCell;
  }

  /** In a group of its own, it gets a hint but no button: a finger goes straight to the cell. */
  private cursorCommand(id: Gesture, label: string, keys: Key[], shown: string): Command {
    const run = (): void => {
      this.cursor.steerTo(this.cursor.cell);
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

  private restartCommand(): Command {
    const run = (): void => this.stage.restart();
    return { id: 'restart', label: 'New game', keys: ['n'], run, prominent: true };
  }

  private solverCommand(): Command {
    const { stage } = this;
    const run = (): void => {
      const now = SOLVER_DISPLAYS.indexOf(stage.options().solver);
      const next = SOLVER_DISPLAYS[(now + 1) % SOLVER_DISPLAYS.length];
      stage.setOption('solver', next);
      if (stage.view().status === 'ready') stage.notify({ text: `Solver: ${next}.` });
    };
    return { id: 'solver', label: 'Solver', keys: ['v'], run, prominent: true, forWatchers: true };
  }

  private adviceCommands(): Command[] {
    const { stage } = this;
    const hasClues = stage.view().status === 'playing';
    const toggleOdds = (): void => {
      // A hint hides the odds, so whoever asks for them then wants them on.
      const odds = !stage.options().odds || this.adviser.hint !== undefined;
      stage.setOption('odds', odds);
      this.adviser.hint = undefined;
      if (!hasClues) stage.notify({ text: `Odds: ${odds ? 'on' : 'off'}.` });
    };
    const run = (): void => void this.showHint();
    return [
      { id: 'hint', label: 'Hint', keys: ['i'], run, disabled: !hasClues },
      { id: 'odds', label: 'Odds', keys: ['o'], run: toggleOdds, forWatchers: true },
    ].map((command) => ({ ...command, prominent: true }));
  }

  private async showHint(): Promise<void> {
    const hint = await this.adviser.ask(this.cursor.cell);
    if (hint) this.cursor.steerTo(focusOf(hint) ?? this.cursor.cell);
    this.stage.redraw();
  }

  private canPlay(): boolean {
    return !hasEnded(this.stage.view()) && this.stage.viewer() !== 'spectator';
  }

  private clickGesture(): Gesture {
    return isCovered(this.stage.view(), this.cursor.cell) ? this.tool : 'open';
  }

  private perform(gesture: Gesture): void {
    if (!this.canPlay()) return;
    const view = this.stage.view();
    const { cell } = this.cursor;
    const point = pointOf(view, cell);
    const covered = isCovered(view, cell);
    if (gesture === 'flag') {
      const type = view.marks[cell] === 'flag' ? 'unflag' : 'flag';
      if (covered) this.act({ type, ...point });
    } else if (gesture === 'open' && covered) {
      // A hint puts the cursor on the mine that it proves, where Space must not be a trap.
      const isHinted = this.adviser.hint?.mines.includes(cell);
      this.act({ type: isHinted ? 'flag' : 'open', ...point });
    } else if (view.assist) {
      this.assistant.click(cell);
    } else if (view.clues[cell] !== 0) {
      this.act({ type: 'chord', ...point });
    }
  }

  private act(action: PlayerAction): void {
    this.isActing = true;
    this.stage.act(action);
    this.isActing = false;
  }
}
