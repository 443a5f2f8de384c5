// The game's own board: turns keys and clicks into actions, and the view into a scene.
// It also shows hints, odds, the solver's verdicts and the other players' cursors.

import type { Signal } from '../../../runtime/drivers/driver.ts';
import { type Command, type Key, keyLabel } from '../../../ui/commands.ts';
import { t, translate } from '../../../ui/language.ts';
import { shownName } from '../../../ui/player-names.ts';
import type { Notice, Pointer, Session, StatusItem, Summary } from '../../../ui/presenter.ts';
import { type ThreeBv, threeBv } from '../review/three-bv.ts';
import { hasEnded, isCovered, isRevealed } from '../rules/board.ts';
import { cellAt, neighbours, pointOf } from '../rules/grid.ts';
import type { MinesTypes, PlayerAction, View } from '../rules/types.ts';
import { BackgroundSolver } from './background-solver.ts';
import { BoardCursor } from './cursor.ts';
import { equationListFor } from './equation-list.ts';
import { hintMarks, litCells } from './hint-marks.ts';
import { HintsAndOdds } from './hints-and-odds.ts';
import { ASSIST_MODE, FLAG_MODE } from './labels.ts';
import { type Gesture, Mouse } from './mouse.ts';
import { faceOf, plainScene, type Scene, type Target } from './scene.ts';
import { SharedCursors } from './shared-cursors.ts';
import { summaryOf } from './summary.ts';
import { type LastPlayer, messageFor, riskAtCursor, statusOf } from './wording.ts';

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
  private cachedThreeBv: ThreeBv | undefined;
  private cachedScene: { inputs: unknown[]; scene: Scene } | undefined;

  constructor(
    private readonly session: Session<MinesTypes>,
    private readonly offersHelp: boolean,
  ) {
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
    const { hint } = this.hints;
    if (hint) return { text: translate(hint.text), colour: 'accent' };
    return messageFor(this.scene(), this.lastPlayer());
  }

  summary(): Summary {
    const view = this.session.view();
    if (isRevealed(view)) this.cachedThreeBv ??= threeBv(view);
    return summaryOf(view, this.lastPlayer(), this.cachedThreeBv);
  }

  /** The first click is no work yet, and players often try several openings. */
  workAtStake(): string | undefined {
    const { moves } = this.session.view();
    if (moves < 2) return undefined;
    return t('mines.atStake', 'You are {moves} moves into this board.', { moves });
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
    this.cachedThreeBv = undefined;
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
    const chordLabel = view.assist
      ? t('mines.command.assist', 'Assist')
      : t('mines.command.chord', 'Chord');
    return [
      ...steps,
      this.cursorCommand('open', t('mines.command.open', 'Open'), ['space', 'enter']),
      this.cursorCommand('flag', t('mines.command.flag', 'Flag'), ['f']),
      ...(this.offersHelp ? this.hints.commands() : []),
      ...restart,
      this.cursorCommand('chord', chordLabel, ['c']),
      ...(this.offersHelp ? [this.solver.displayCommand()] : []),
      this.toolCommand('flag', translate(FLAG_MODE), 't'),
      ...(view.assist ? [this.toolCommand('chord', translate(ASSIST_MODE), 'r')] : []),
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
    const usesTool = gesture === 'open' && isCovered(this.session.view(), target.cell);
    if (gesture) this.perform(usesTool ? this.tool : gesture);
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
    const { cell, isOnBoard } = this.cursor;
    const { hint, hintedMines, odds } = this.hints;
    const isLive = isOnBoard && !hasEnded(view);
    const showsSolver = view.status === 'playing' && solver !== 'off';
    const solution = showsSolver ? this.solver.solution : undefined;
    return {
      ...plainScene(view, this.cursor),
      others: hasEnded(view) ? [] : this.shared.others,
      tool: this.canPlay() ? this.tool : undefined,
      chinese,
      lit: new Set(isLive && highlight ? litCells(view, cell, hint) : []),
      pressed: new Set(isLive ? this.pressedCells(view) : []),
      verdicts: solution?.mined,
      equations: solver === 'equations' ? equationListFor(view, solution, cell) : undefined,
      odds: hint ? undefined : odds,
      ...hintMarks(view, hint, hintedMines),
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
    const { lastCell, seats, moves } = this.session.view();
    const mayFollow = !this.session.room || (!seats && moves === 0);
    const isNew = lastCell !== null && lastCell !== this.followed;
    if (isNew && !this.isActing && mayFollow) this.cursor.moveTo(lastCell, 'game');
    this.followed = lastCell;
  }

  /** In a group of its own, it is on the key bar but has no button: a finger goes straight to the cell. */
  private cursorCommand(id: Gesture, label: string, keys: Key[]): Command {
    const run = (): void => {
      this.cursor.moveTo(this.cursor.cell);
      this.perform(id);
    };
    return { id, label, keys, run, prominent: true, group: { keys: keyLabel(keys[0]), label } };
  }

  private toolCommand(tool: Gesture, label: string, key: Key): Command {
    const run = (): void => {
      this.tool = this.tool === tool ? 'open' : tool;
    };
    return { id: `${tool}-mode`, label, keys: [key], run };
  }

  private restartCommand(): Command {
    const run = (): void => this.session.restart();
    const label = t('mines.command.restart', 'New game');
    return { id: 'restart', label, keys: ['n'], run, prominent: true };
  }

  private lastPlayer(): LastPlayer {
    const { seats, lastSeat } = this.session.view();
    if (!seats || (this.session.room && lastSeat === this.session.viewer())) return { who: 'you' };
    const member = this.session.room?.others().find(({ seat }) => seat === lastSeat);
    return member ? { who: 'named', name: shownName(member.name) } : { who: 'someone' };
  }

  private canPlay(): boolean {
    return !hasEnded(this.session.view()) && !this.session.isWatching();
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
      this.open(cell);
    } else if (view.assist) {
      this.solver.click(cell);
    } else if (view.clues[cell] !== 0) {
      this.act({ type: 'chord', ...point });
    }
    this.hints.playedAt(cell);
  }

  /** Does what the cell's sign says, so that a click on a proved mine is never a trap. */
  private open(cell: number): void {
    const scene = this.scene();
    const { kind } = faceOf(scene, cell);
    const point = pointOf(scene.view, cell);
    if (kind === 'wrong') this.act({ type: 'unflag', ...point });
    this.act({ type: kind === 'provedMine' || kind === 'mine' ? 'flag' : 'open', ...point });
  }

  private act(action: PlayerAction): void {
    this.isActing = true;
    this.session.act(action);
    this.isActing = false;
  }
}
