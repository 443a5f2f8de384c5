import { DIRECTIONS, type Direction, OPPOSITE, type Point } from '../../../engine/direction.ts';
import { listed, minutesAndSeconds, plural } from '../../../engine/text.ts';
import { type Command, steering } from '../../../ui/commands.ts';
import type { Message, Pointer, Stage, StatusItem, Summary } from '../../../ui/presenter.ts';
import { blip } from '../../../ui/sound/tune.ts';
import { ChartReader } from '../chart.ts';
import { cellAt, exitsOf, type Grid, placeName } from '../grid.ts';
import { type Layer, Mark, pathLayer } from '../layer.ts';
import { type RaceView, resultOf, type Standing } from '../race.ts';
import { type Content, isSamePlace, type LegendEntry, type Target } from '../scene.ts';
import { shortestPath } from '../shortest.ts';
import type { MazeTypes } from '../types.ts';

const STRIDE_MS = 45;
const CLOCK_FRAME_MS = 200;
const HURRY_MS = 10_000;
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
  private drawn: { trail: unknown; isOver: boolean; layers: Layer[] } | undefined;

  constructor(private readonly stage: Stage<MazeTypes>) {}

  content(): Content {
    const { start, goal, shortest } = this.view;
    const legend: LegendEntry[] = [{ mark: Mark.path, label: 'Your trail' }];
    if (shortest !== null) legend.push({ mark: Mark.shortest, label: `Shortest: ${shortest}` });
    const { grid, runner } = this;
    const layers = this.layers();
    return { activity: 'walk', grid, start, goal, layers, legend, focus: runner, head: runner };
  }

  status(): StatusItem[] {
    const { limitMs } = this.view;
    const moves = { label: 'Moves', value: String(this.runner.moves) };
    if (limitMs === null)
      return [{ label: 'Time', value: minutesAndSeconds(this.ms / 1000) }, moves];
    const left = limitMs - this.ms;
    const value = minutesAndSeconds(Math.ceil(left / 1000));
    return [{ label: 'Time left', value, colour: left <= HURRY_MS ? 'bad' : undefined }, moves];
  }

  message(): Message {
    const { status, moves } = this.runner;
    if (status !== 'running') {
      return { text: `${HEADLINES[status]}.`, colour: status === 'finished' ? 'good' : 'bad' };
    }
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
    const facts = [
      { label: 'Score', value: String(Math.floor(score)) },
      { label: 'Time', value: `${(this.ms / 1000).toFixed(1)} s` },
      { label: 'Walked', value: plural(runner.moves, 'move') },
      { label: 'Shortest', value: plural(shortest, 'move') },
    ];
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

  frameMs(): number | undefined {
    if (this.runner.status !== 'running') return undefined;
    return this.dash ? STRIDE_MS : CLOCK_FRAME_MS;
  }

  advance(ms: number): void {
    if (!this.isPlaying) return;
    const { limitMs } = this.view;
    // The rules learn the time only from an action.
    if (limitMs !== null && this.ms >= limitMs) this.stage.act({ type: 'resign' });
    else if (this.dash) this.dash.waitedMs += ms;
    while (this.dash && this.dash.waitedMs >= STRIDE_MS) {
      this.dash.waitedMs -= STRIDE_MS;
      const way = isSamePlace(this.dash.until, this.runner) ? undefined : this.onlyWayOn();
      if (way && this.isPlaying) this.step(way);
      else this.dash = undefined;
    }
  }

  private get view(): RaceView {
    return this.stage.view() as RaceView;
  }

  private get grid(): Grid {
    return this.reader.read(this.view.rows);
  }

  private get runner(): Standing {
    const { runners, you } = this.view;
    return runners[you?.seat ?? 0];
  }

  private get isPlaying(): boolean {
    return this.view.you !== null && this.runner.status === 'running';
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
      this.heading = direction;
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
    const best = isOver && shortestPath(grid, cellAt(grid, start), cellAt(grid, goal));
    if (best) layers.push(pathLayer(grid, best, Mark.shortest));
    this.drawn = { trail, isOver, layers };
    return layers;
  }
}
