// The game's own board: turns keys and clicks into actions, and the view into a scene.
// It also shows hints, odds, the solver's verdicts and the other players' cursors.
import type { Signal } from '../../../runtime/drivers/driver.ts';
import type { Command, Key } from '../../../ui/commands.ts';
import type { Notice, Pointer, Session, StatusItem, Summary } from '../../../ui/presenter.ts';
import { hasEnded, isCovered } from '../rules/board.ts';
import { cellAt, neighbours, pointOf } from '../rules/grid.ts';
import type { MinesTypes, PlayerAction, View } from '../rules/types.ts';
import { BackgroundSolver } from './background-solver.ts';
import { BoardCursor } from './cursor.ts';
import { equationListFor } from './equation-list.ts';
import { HintsAndOdds } from './hints-and-odds.ts';
import { type Gesture, Mouse } from './mouse.ts';
import { hintFaces, type Scene, type Target } from './scene.ts';
import { SharedCursors } from './shared-cursors.ts';
import { messageFor, riskAtCursor, statusOf, summaryOf } from './wording.ts';

/** Not a round number, so that every digit of the timer is seen to run. */
const TIMER_FRAME_MS = 47;

export class PlayScreen {
  private readonly mouse = new Mouse();
  private readonly solver: BackgroundSolver;
  private readonly hints: HintsAndOdds;
  private readonly shared: SharedCursors;
  private readonly cursor: BoardCursor;
  private tool: Gesture = 'open';
  private isActing = false;
  private followed: number | null = null;
  private cachedSummary: Summary | undefined;
  private cachedScene: { inputs: unknown[]; scene: Scene } | undefined;

  constructor(private readonly session: Session<MinesTypes>) {
    const view = session.view();
    this.solver = new BackgroundSolver(session, (action) => this.act(action));
    this.shared = new SharedCursors(session);
    this.cursor = new BoardCursor(cellAt(view, { x: view.width >> 1, y: view.height >> 1 }));
    this.hints = new HintsAndOdds(session, this.cursor);
  }

  scene(): Scene {
    const inputs = this.sceneInputs();
    if (!this.cachedScene?.inputs.every((input, index) => input === inputs[index])) {
      this.cachedScene = { inputs, scene: this.buildScene() };
    }
    return this.cachedScene.scene;
  }

  status(): StatusItem[] {
    return [
      ...riskAtCursor(this.scene()),
      ...statusOf(this.session.view(), this.session.elapsed()),
    ];
  }

  message(): Notice {
    const scene = this.scene();
    const { hint } = this.hints;
    return hint ? { text: hint.text, colour: 'accent' } : messageFor(scene, this.lastPlayer());
  }

  summary(): Summary {
    this.cachedSummary ??= summaryOf(this.session.view(), this.lastPlayer());
    return this.cachedSummary;
  }

  frameMs(): number | undefined {
    const isBusy =
      this.session.view().status === 'playing' || this.shared.needsSending(this.cursor.cell);
    return isBusy ? TIMER_FRAME_MS : undefined;
  }

  advance(ms: number): void {
    this.shared.advance(ms, this.cursor.cell);
    // The pause menu can switch the solver or the odds on, and no event tells of that.
    this.solver.update();
    this.hints.update();
  }

  signalled(signal: Signal): void {
    this.shared.receive(signal);
  }

  changed(): void {
    this.cachedScene = undefined;
    this.cachedSummary = undefined;
    this.followOthersMove();
    this.solver.update();
    this.hints.update();
  }

  commands(): Command[] {
    const view = this.session.view();
    // In a replay these keys belong to the viewer.
    const forWatchers = this.session.room !== undefined;
    const steps = this.cursor.stepCommands(view).map((step) => ({ ...step, forWatchers }));
    const jumps = this.cursor.jumpCommands(view).map((jump) => ({ ...jump, forWatchers }));
    const restart = this.session.room ? [] : [this.restartCommand()];
    if (hasEnded(view)) return [...restart, ...steps, ...jumps];
    return [
      ...steps,
      this.cursorCommand('open', 'Open', ['space', 'enter'], 'Space'),
      this.cursorCommand('flag', 'Flag', ['f'], 'f'),
      ...this.hints.commands(),
      ...restart,
      this.cursorCommand('chord', view.assist ? 'Assist' : 'Chord', ['c'], 'c'),
      this.solver.displayCommand(),
      this.toolCommand('flag', 'Flag mode', 't'),
      ...(view.assist ? [this.toolCommand('chord', 'Assist mode', 'r')] : []),
      ...jumps,
    ];
  }

  point(pointer: Pointer<Target>): void {
    const { target } = pointer;
    const gesture = this.mouse.read(pointer, this.session.view().assist);
    if (target?.scrolls && gesture) this.cursor.moveTo(target.cell);
    if (!target || target.scrolls) {
      this.cursor.leaveBoard();
      return;
    }
    this.cursor.moveTo(target.cell, 'mouse');
    if (gesture) this.perform(gesture === 'open' ? this.clickGesture() : gesture);
  }

  /** All that a scene depends on, but for the view, whose changes are announced. */
  private sceneInputs(): unknown[] {
    const { highlight, chinese, solver } = this.session.options();
    const { cursor, hints } = this;
    const pointing = [cursor.cell, cursor.movedBy, cursor.isOnBoard, this.tool, this.mouse.pending];
    const advice = [this.solver.solution, hints.hint, hints.odds];
    return [...pointing, ...advice, highlight, chinese, solver, this.shared.others];
  }

  private buildScene(): Scene {
    const view = this.session.view();
    const { highlight, chinese, solver } = this.session.options();
    const { cell, movedBy, isOnBoard } = this.cursor;
    const { hint, hintedMines, odds } = this.hints;
    const isLive = isOnBoard && !hasEnded(view);
    const showsSolver = view.status === 'playing' && solver !== 'off';
    const solution = showsSolver ? this.solver.solution : undefined;
    const unmarkedMines = [...hintedMines].filter((mine) => !view.marks[mine]);
    return {
      view,
      cursor: cell,
      movedBy,
      others: hasEnded(view) ? [] : this.shared.others,
      tool: this.canPlay() ? this.tool : undefined,
      chinese,
      lit: new Set(isLive && highlight && !hint ? neighbours(view, cell) : []),
      pressed: new Set(isLive ? this.pressedCells(view) : []),
      verdicts: solution?.mined,
      equations: solver === 'equations' ? equationListFor(view, solution, cell) : undefined,
      ...(hint ? hintFaces(hint, unmarkedMines) : { odds }),
    };
  }

  private pressedCells(view: View): number[] {
    const { pending } = this.mouse;
    if (!pending || pending === 'flag') return [];
    const { cell } = this.cursor;
    const reach = isCovered(view, cell) ? [cell] : neighbours(view, cell);
    return reach.filter((other) => view.clues[other] === null && view.marks[other] === null);
  }

  /** Shows where a replay's move was, or a start that was opened. A room has too many moves. */
  private followOthersMove(): void {
    const { lastCell } = this.session.view();
    const isNew = lastCell !== null && lastCell !== this.followed;
    if (isNew && !this.isActing && !this.session.room) this.cursor.moveTo(lastCell, 'game');
    this.followed = lastCell;
  }

  /** In a group of its own, it is on the key bar but has no button: a finger goes straight to the cell. */
  private cursorCommand(id: Gesture, label: string, keys: Key[], shown: string): Command {
    const run = (): void => {
      this.cursor.moveTo(this.cursor.cell);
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
    const run = (): void => this.session.restart();
    return { id: 'restart', label: 'New game', keys: ['n'], run, prominent: true };
  }

  private lastPlayer(): string {
    const { seats, lastSeat } = this.session.view();
    if (!seats || (this.session.room && lastSeat === this.session.viewer())) return 'You';
    return this.session.room?.others().find(({ seat }) => seat === lastSeat)?.name ?? 'Someone';
  }

  private canPlay(): boolean {
    return !hasEnded(this.session.view()) && !this.session.isWatching();
  }

  private clickGesture(): Gesture {
    return isCovered(this.session.view(), this.cursor.cell) ? this.tool : 'open';
  }

  private perform(gesture: Gesture): void {
    if (!this.canPlay()) return;
    const view = this.session.view();
    const { cell } = this.cursor;
    const point = pointOf(view, cell);
    const covered = isCovered(view, cell);
    if (gesture === 'flag') {
      const type = view.marks[cell] === 'flag' ? 'unflag' : 'flag';
      if (covered) this.act({ type, ...point });
    } else if (gesture === 'open' && covered) {
      // A hint puts the cursor on the mine that it proves, where Space must not be a trap.
      const isHinted = this.hints.hint?.mines.includes(cell);
      this.act({ type: isHinted ? 'flag' : 'open', ...point });
    } else if (view.assist) {
      this.solver.click(cell);
    } else if (view.clues[cell] !== 0) {
      this.act({ type: 'chord', ...point });
    }
  }

  private act(action: PlayerAction): void {
    this.isActing = true;
    this.session.act(action);
    this.isActing = false;
  }
}
