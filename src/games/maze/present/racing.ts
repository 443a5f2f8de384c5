import { DIRECTIONS, type Direction, OPPOSITE, type Point } from '../../../engine/direction.ts';
import { listed, minutesAndSeconds, plural } from '../../../engine/text.ts';
import { type Command, steering } from '../../../ui/commands.ts';
import type { Message, Pointer, Stage, StatusItem, Summary } from '../../../ui/presenter.ts';
import { blip } from '../../../ui/sound/tune.ts';
import { ChartReader } from '../chart.ts';
import { cellAt, exitsOf, type Grid, placeName, UNSEEN } from '../grid.ts';
import { type Layer, Mark, pathLayer } from '../layer.ts';
import { type RaceView, resultOf, type Standing } from '../race.ts';
import { type Content, isSamePlace, type LegendEntry, nudged, type Target } from '../scene.ts';
import { shortestPath } from '../search/flood.ts';
import type { MazeTypes } from '../types.ts';
import { arrivalsOf, placeLabel, resultsOf, rivalsOf } from './standings.ts';

const STRIDE_MS = 45;
const CLOCK_FRAME_MS = 200;
const HURRY_MS = 10_000;
const NAMED_RIVALS = 3;
const BUMP = blip('triangle', 'A2>E2');

const HEADLINES: Readonly<Record<Standing['status'], string>> = {
  running: 'Still in the maze',
  finished: 'You found the way',
  resigned: 'You gave up',
  'out-of-time': 'Out of time',
};

/** The ways that lead towards a cell, the more direct one first. */
function waysTowards(from: Point, to: Point): Direction[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const across: Direction[] = dx === 0 ? [] : [dx > 0 ? 'right' : 'left'];
  const along: Direction[] = dy === 0 ? [] : [dy > 0 ? 'down' : 'up'];
  return Math.abs(dx) > Math.abs(dy) ? [...across, ...along] : [...along, ...across];
}

/** Race mode. A dash follows a corridor round its bends, one logged move at a time. */
export class Racing {
  private readonly reader = new ChartReader();
  private heading: Direction | undefined;
  private dash: { until: Point | undefined; waitedMs: number } | undefined;
  /** Where the moves that a server has yet to confirm will lead. */
  private ahead: (Point & { moves: number }) | undefined;
  private drawn: { trail: unknown; isOver: boolean; layers: Layer[] } | undefined;

  constructor(private readonly stage: Stage<MazeTypes>) {}

  content(): Content {
    const { grid, runner, view } = this;
    const { start, goal, shortest, you } = view;
    const legend: LegendEntry[] = you ? [{ mark: Mark.path, label: 'Your trail' }] : [];
    if (shortest !== null) legend.push({ mark: Mark.shortest, label: `Shortest: ${shortest}` });
    const panes = [{ layers: this.layers(), focus: runner, head: you ? runner : undefined }];
    return {
      activity: 'walk',
      grid,
      start,
      goal,
      panes,
      legend,
      rivals: rivalsOf(view),
      listing: arrivalsOf(view),
    };
  }

  status(): StatusItem[] {
    const { limitMs } = this.view;
    const left = Math.max(0, (limitMs ?? 0) - this.ms);
    const time: StatusItem =
      limitMs === null
        ? { label: 'Time', value: minutesAndSeconds(this.ms / 1000) }
        : {
            label: 'Time left',
            value: minutesAndSeconds(Math.ceil(left / 1000)),
            colour: left <= HURRY_MS ? 'bad' : undefined,
          };
    const rivals = rivalsOf(this.view)
      .slice(0, NAMED_RIVALS)
      .map(({ letter, name, colour }) => ({ label: letter, value: name.slice(0, 10), colour }));
    return [...rivals, time, { label: 'Moves', value: String(this.runner.moves) }];
  }

  message(): Message {
    const { status, moves } = this.runner;
    const { you, runners, shortest } = this.view;
    const winner = runners.find(({ place }) => place === 1);
    if (!you) return { text: winner ? `${winner.name} was first.` : 'You are watching the race.' };
    if (status !== 'running') {
      const text = `${this.headline()}.${shortest === null ? ' Others are still running.' : ''}`;
      return { text, colour: status === 'finished' ? 'good' : 'bad' };
    }
    if (winner)
      return { text: `${winner.name} was first. Reach G for your score.`, colour: 'accent' };
    const exits = listed(this.exits());
    if (moves === 0) return { text: `Reach G in the far corner. You can go ${exits}.` };
    return { text: `At ${placeName(this.runner)}. You can go ${exits}.`, colour: 'muted' };
  }

  commands(): Command[] {
    const disabled = !this.isPlaying;
    const walk = (direction: Direction): void => {
      this.dash = undefined;
      this.step(direction);
    };
    const resign = (): void => this.stage.act({ type: 'resign' });
    return [
      ...steering('Walk', walk),
      { id: 'dash', label: 'Dash', keys: ['space'], run: () => this.dashOn(), prominent: true },
      { id: 'resign', label: 'Give up', keys: ['0'], run: resign, prominent: true },
    ].map((command) => ({ ...command, disabled }));
  }

  summary(): Summary {
    const { runner } = this;
    const shortest = this.view.shortest ?? 0;
    const { won, score } = resultOf(runner, shortest);
    const points = { label: 'Score', value: String(Math.floor(score)) };
    const best = { label: 'Shortest', value: plural(shortest, 'move') };
    const facts = [
      points,
      { label: 'Time', value: `${(this.ms / 1000).toFixed(1)} s` },
      { label: 'Walked', value: plural(runner.moves, 'move') },
      best,
    ];
    if (this.view.runners.length > 1) {
      return {
        headline: this.headline(),
        won,
        facts: [...resultsOf(this.view), best, ...(this.view.you ? [points] : [])],
      };
    }
    const isPerfect = won && runner.moves === shortest;
    return { headline: isPerfect ? 'A perfect run' : HEADLINES[runner.status], won, facts };
  }

  point({ phase, button, target }: Pointer<Target>): void {
    if (phase !== 'press' || button !== 'left' || !target || !this.isPlaying) return;
    const ways = waysTowards(this.runner, target);
    if (ways.length === 0) return;
    const moved = this.step(ways.find((way) => this.exits().includes(way)) ?? ways[0]);
    this.dash = moved ? { until: target, waitedMs: 0 } : undefined;
  }

  refused(): void {
    this.ahead = undefined;
    this.dash = undefined;
  }

  frameMs(): number | undefined {
    if (this.view.shortest !== null) return undefined;
    return this.dash || this.view.rivalStepMs ? STRIDE_MS : CLOCK_FRAME_MS;
  }

  advance(ms: number): void {
    if (!this.isPlaying) return;
    const { limitMs } = this.view;
    // Outside a room the rules learn the time only from an action.
    const isLate = limitMs !== null && this.ms >= limitMs;
    if (isLate && this.stage.company().length === 0) this.stage.act({ type: 'resign' });
    else if (this.isRivalDue) this.stage.act({ type: 'idle' });
    if (this.dash) this.dash.waitedMs += ms;
    this.keepDashing();
  }

  private keepDashing(): void {
    while (this.dash && this.dash.waitedMs >= STRIDE_MS) {
      this.dash.waitedMs -= STRIDE_MS;
      const { grid, runner } = this;
      if (grid.cells[cellAt(grid, runner)] & UNSEEN) continue;
      const way = isSamePlace(this.dash.until, runner) ? undefined : this.onlyWayOn();
      if (way && this.isPlaying) this.step(way);
      else this.dash = undefined;
    }
  }

  private get isRivalDue(): boolean {
    const { rivalStepMs, runners } = this.view;
    const rival = runners[runners.length - 1];
    return (
      rivalStepMs !== null &&
      rival.status === 'running' &&
      this.ms >= (rival.moves + 1) * rivalStepMs
    );
  }

  private headline(): string {
    const { you, runners } = this.view;
    const { status, place } = this.runner;
    if (!you) return `${runners.find((runner) => runner.place === 1)?.name ?? 'Nobody'} wins`;
    if (place === null || runners.length === 1) return HEADLINES[status];
    return place === 1 ? 'You win the race' : `You came ${placeLabel(place)}`;
  }

  private get view(): RaceView {
    return this.stage.view() as RaceView;
  }

  private get grid(): Grid {
    return this.reader.read(this.view.rows);
  }

  private get runner(): Standing {
    const { runners, you } = this.view;
    const runner = you
      ? runners[you.seat]
      : (runners.find(({ status }) => status === 'running') ?? runners[0]);
    const { ahead } = this;
    return ahead && ahead.moves > runner.moves && runner.status === 'running'
      ? { ...runner, ...ahead }
      : runner;
  }

  private get isPlaying(): boolean {
    const { runner, view } = this;
    return view.you !== null && runner.status === 'running' && !isSamePlace(runner, view.goal);
  }

  private get ms(): number {
    return this.runner.endedMs ?? this.stage.elapsed();
  }

  private exits(): Direction[] {
    const { grid } = this;
    return exitsOf(grid, cellAt(grid, this.runner)).map((side) => DIRECTIONS[side]);
  }

  private onlyWayOn(): Direction | undefined {
    const back = this.heading && OPPOSITE[this.heading];
    const ways = this.exits().filter((way) => way !== back);
    return ways.length === 1 ? ways[0] : undefined;
  }

  private step(direction: Direction): boolean {
    const isFree = this.exits().includes(direction);
    if (isFree) {
      const { runner, view } = this;
      this.heading = direction;
      this.ahead = { ...nudged(runner, direction, view), moves: runner.moves + 1 };
      this.stage.act({ type: 'move', direction });
    } else {
      this.stage.play(BUMP);
    }
    return isFree;
  }

  /** Out of a dead end, the only way on is back. */
  private dashOn(): void {
    const exits = this.exits();
    const way = exits.length === 1 ? exits[0] : this.onlyWayOn();
    if (!way) this.stage.notify({ text: 'This is a fork: step into a corridor, then dash.' });
    else if (this.step(way)) this.dash = { until: undefined, waitedMs: 0 };
  }

  private layers(): Layer[] {
    const { grid } = this;
    const { you, start, goal, shortest } = this.view;
    const [trail, isOver] = [you?.trail, shortest !== null];
    if (this.drawn?.isOver === isOver && this.drawn.trail === trail) return this.drawn.layers;
    const walked = (trail ?? []).map((point) => cellAt(grid, point));
    const layers = [pathLayer(grid, walked, Mark.path)];
    const best = isOver && shortestPath(grid, cellAt(grid, start), [cellAt(grid, goal)]);
    if (best) layers.push(pathLayer(grid, best, Mark.shortest));
    this.drawn = { trail, isOver, layers };
    return layers;
  }
}
