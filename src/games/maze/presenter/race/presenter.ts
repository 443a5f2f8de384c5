// A race on the screen: the trail, the clock and the results. In solo play it also sends the
// actions that let the rival move and the time run out.

import { DIRECTIONS } from '../../../../engine/geometry.ts';
import { msg, orList, type Text } from '../../../../engine/messages.ts';
import { minutesAndSeconds } from '../../../../engine/text.ts';
import { type Command, keyLabel, steering } from '../../../../ui/commands.ts';
import { GiveUp } from '../../../../ui/give-up.ts';
import { t, translate } from '../../../../ui/language.ts';
import type { Notice, Pointer, StatusItem, Summary } from '../../../../ui/presenter.ts';
import { VICTORY } from '../../../../ui/sound/tune.ts';
import { truncate } from '../../../../ui/text-width.ts';
import { shortestPath } from '../../fast-pathfinder/flood-fill.ts';
import { cellAt, formatPoint, isSamePoint } from '../../grid/grid.ts';
import { Mark, type Overlay, pathOverlay } from '../../grid/overlay.ts';
import { DIRECTION_NAMES, shortestLabel } from '../../rules/labels.ts';
import { resultOf } from '../../rules/race.ts';
import type { RaceTypes, Standing } from '../../rules/types.ts';
import { MazePresenter } from '../presenter.ts';
import type { LegendEntry, ModeScene, Target } from '../scene.ts';
import { RunnerControls, STRIDE_MS } from './runner-controls.ts';
import { arrivalsOf, placeLabel, resultsOf, rivalsOf, runnerName } from './standings.ts';

const CLOCK_FRAME_MS = 200;
const HURRY_MS = 10_000;
const NAMED_RIVALS = 3;
/** Over before the results cover it. */
const CELEBRATION_MS = 1100;
const CELEBRATION_FRAME_MS = 16;
/** A shorter run is as quickly made again as a question is answered. */
const MOVES_WORTH_ASKING = 100;

const HEADLINES: Readonly<Record<Standing['status'], Text>> = {
  running: msg('maze.race.running', 'Still in the maze'),
  finished: msg('maze.race.finished', 'You found the way'),
  resigned: msg('maze.race.resigned', 'You gave up'),
  'out-of-time': msg('maze.race.outOfTime', 'Out of time'),
};

const TIME = msg('maze.status.time', 'Time');

function countMoves(moves: number): string {
  return t('maze.result.moves', '{moves, plural, one {# move} other {# moves}}', { moves });
}

export class RacePresenter extends MazePresenter<RaceTypes> {
  private readonly controls = new RunnerControls(this.session, () => this.grid);
  private readonly giveUp = new GiveUp(this.session, () => this.session.act({ type: 'resign' }));
  private overlays: Overlay[] = [];
  private isTracing = false;
  private wasRunning = this.controls.runner.status === 'running';
  private celebratedMs: number | undefined;

  protected modeScene(): ModeScene {
    const view = this.session.view();
    const { grid, overlays } = this;
    const { runner } = this.controls;
    const { start, goal, shortest, you } = view;
    const legend: LegendEntry[] = you
      ? [{ mark: Mark.path, label: msg('maze.legend.trail', 'Your trail') }]
      : [];
    if (shortest !== null) legend.push({ mark: Mark.shortest, label: shortestLabel(shortest) });
    const panes = [{ overlays, focus: runner, head: you ? runner : undefined }];
    const [rivals, sideList] = [rivalsOf(view), arrivalsOf(view)];
    const celebration = this.celebratedMs && this.celebratedMs / CELEBRATION_MS;
    return { activity: 'walk', grid, start, goal, panes, legend, rivals, sideList, celebration };
  }

  status(): StatusItem[] {
    const { limitMs } = this.session.view();
    const left = Math.max(0, (limitMs ?? 0) - this.ms);
    const time: StatusItem =
      limitMs === null
        ? { label: translate(TIME), value: minutesAndSeconds(this.ms / 1000) }
        : {
            label: t('maze.status.timeLeft', 'Time left'),
            value: minutesAndSeconds(Math.ceil(left / 1000)),
            colour: left <= HURRY_MS ? 'bad' : undefined,
          };
    const rivals = rivalsOf(this.session.view())
      .slice(0, NAMED_RIVALS)
      .map(({ letter, label, colour }) => ({
        label: `#${letter}`,
        value: truncate(label, 10),
        colour,
      }));
    const moves = String(this.controls.runner.moves);
    return [...rivals, time, { label: t('maze.status.moves', 'Moves'), value: moves }];
  }

  message(): Notice {
    const { winner } = this;
    const { status } = this.controls.runner;
    const { you, shortest } = this.session.view();
    if (!you && winner) return { text: t('maze.race.wasFirst', '{winner} was first.', { winner }) };
    if (!you) return { text: t('maze.race.watching', 'You are watching the race.') };
    if (status === 'running') return this.directions();
    const headline = this.headline();
    const text =
      shortest === null
        ? t('maze.race.othersRunning', '{headline}. Others are still running.', { headline })
        : t('maze.race.over', '{headline}.', { headline });
    return { text, colour: status === 'finished' ? 'good' : 'bad' };
  }

  protected modeCommands(): Command[] {
    const { controls } = this;
    const dash = (): void => controls.dashOn();
    const { canWalk } = controls;
    const label = t('maze.command.dash', 'Dash');
    const onKeys = [
      ...steering(t('maze.command.walk', 'Walk'), (direction) => controls.walk(direction)),
      { id: 'dash', label, keys: ['space'], run: dash, group: { keys: keyLabel('space'), label } },
      this.giveUp.asCommand(this.session.room !== undefined || this.workAtStake() !== undefined),
    ].map((command) => ({ ...command, prominent: true }));
    const swipes = DIRECTIONS.map((direction) => ({
      id: `dash-${direction}`,
      label: t('maze.command.dashTo', 'Dash {way}', { way: DIRECTION_NAMES[direction] }),
      keys: [],
      run: () => controls.dashTo(direction),
    }));
    return [
      ...[...onKeys, ...swipes].map((command) => ({ ...command, disabled: !canWalk })),
      ...this.startCommands({ mode: true, new: false }),
    ];
  }

  workAtStake(): string | undefined {
    const { moves } = this.controls.runner;
    if (moves < MOVES_WORTH_ASKING) return undefined;
    return t('maze.race.atStake', 'You are {moves} moves into this race.', { moves });
  }

  summary(): Summary {
    const { runner } = this.controls;
    const view = this.session.view();
    const shortest = view.shortest ?? 0;
    const { won, score } = resultOf(runner, shortest);
    const points = { label: t('maze.result.score', 'Score'), value: String(Math.floor(score)) };
    const best = { label: t('maze.result.shortest', 'Shortest'), value: countMoves(shortest) };
    if (view.runners.length > 1) {
      const facts = [...resultsOf(view), best, ...(view.you ? [points] : [])];
      return { headline: this.headline(), won, facts, offers: ['mode'] };
    }
    const time = t('maze.result.seconds', '{seconds, number, ::.0} s', { seconds: this.ms / 1000 });
    const walked = { label: t('maze.result.walked', 'Walked'), value: countMoves(runner.moves) };
    const facts = [points, { label: translate(TIME), value: time }, walked, best];
    const isPerfect = won && runner.moves === shortest;
    const headline = isPerfect
      ? msg('maze.race.perfect', 'A perfect run')
      : HEADLINES[runner.status];
    return { headline: translate(headline), won, facts, offers: ['mode'] };
  }

  point({ phase, button, target }: Pointer<Target>): void {
    const { controls } = this;
    if (phase === 'release') this.isTracing = false;
    if (phase === 'release' || button !== 'left' || !target || !controls.canWalk) return;
    if (phase === 'press') this.isTracing = isSamePoint(target, controls.runner);
    if (this.isTracing) controls.follow(target);
    else if (phase === 'press') controls.dashTowards(target);
  }

  override changed(): void {
    super.changed();
    this.noteArrival();
    const { grid } = this;
    const { you, start, goal, shortest } = this.session.view();
    const walked = (you?.trail ?? []).map((point) => cellAt(grid, point));
    const best = shortest !== null && shortestPath(grid, cellAt(grid, start), [cellAt(grid, goal)]);
    this.overlays = [pathOverlay(grid, walked, Mark.path)];
    if (best) this.overlays.push(pathOverlay(grid, best, Mark.shortest));
  }

  refused(): void {
    this.controls.halt();
  }

  frameMs(): number | undefined {
    if (this.celebratedMs !== undefined) return CELEBRATION_FRAME_MS;
    if (this.session.view().shortest !== null) return undefined;
    return this.controls.isDashing || this.session.view().rivalStepMs ? STRIDE_MS : CLOCK_FRAME_MS;
  }

  advance(ms: number): void {
    if (this.celebratedMs !== undefined) {
      this.celebratedMs += ms;
      if (this.celebratedMs >= CELEBRATION_MS) this.celebratedMs = undefined;
    }
    if (!this.controls.canWalk || this.session.isWatching()) return;
    const { limitMs } = this.session.view();
    // Outside a room the rules learn the time only from an action.
    const isLate = limitMs !== null && this.ms >= limitMs;
    if (isLate && this.session.room === undefined) this.session.act({ type: 'resign' });
    else if (this.isRivalDue) this.session.act({ type: 'idle' });
    this.controls.advance(ms);
  }

  private noteArrival(): void {
    const { you, runners } = this.session.view();
    const status = you && runners[you.seat].status;
    if (status !== 'finished') this.celebratedMs = undefined;
    else if (this.wasRunning) {
      this.celebratedMs = 0;
      this.session.play(VICTORY);
    }
    this.wasRunning = status === 'running';
  }

  private get isRivalDue(): boolean {
    const { rivalStepMs, runners } = this.session.view();
    const rival = runners[runners.length - 1];
    return (
      rivalStepMs !== null &&
      rival.status === 'running' &&
      this.ms >= (rival.moves + 1) * rivalStepMs
    );
  }

  private get winner(): string | undefined {
    const view = this.session.view();
    const first = view.runners.find(({ place }) => place === 1);
    return first && runnerName(view, first);
  }

  /** What to tell a player who is still running. */
  private directions(): Notice {
    const { winner, controls } = this;
    if (winner) {
      const text = t('maze.race.beaten', '{winner} was first. Reach G for your score.', { winner });
      return { text, colour: 'accent' };
    }
    const exits = orList(controls.exits().map((way) => DIRECTION_NAMES[way]));
    if (controls.runner.moves === 0) {
      return {
        text: t('maze.race.begin', 'Steer or swipe to G. You can go {exits}.', { exits }),
      };
    }
    const at = formatPoint(controls.runner);
    return {
      text: t('maze.race.at', 'At {at}. You can go {exits}.', { at, exits }),
      colour: 'muted',
    };
  }

  private headline(): string {
    const { winner } = this;
    const { you, runners } = this.session.view();
    const { status, place } = this.controls.runner;
    if (!you && winner) return t('maze.race.wins', '{winner} wins', { winner });
    if (!you) return t('maze.race.nobodyWins', 'Nobody wins');
    if (place === null || runners.length === 1) return translate(HEADLINES[status]);
    if (place === 1) return t('maze.race.youWin', 'You win the race');
    return t('maze.race.youCame', 'You came {place}', { place: placeLabel(place) });
  }

  private get ms(): number {
    return this.controls.runner.endedMs ?? this.session.elapsed();
  }
}
