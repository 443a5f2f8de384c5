// A race on the screen: the trail, the clock and the results. In solo play it also sends the
// actions that let the rival move and the time run out.
import { listed, minutesAndSeconds, plural } from '../../../../engine/text.ts';
import { type Command, steering } from '../../../../ui/commands.ts';
import type { Notice, Pointer, StatusItem, Summary } from '../../../../ui/presenter.ts';
import { shortestPath } from '../../fast-pathfinder/flood-fill.ts';
import { cellAt, formatPoint } from '../../grid/grid.ts';
import { Mark, type Overlay, pathOverlay } from '../../grid/overlay.ts';
import { resultOf } from '../../rules/race.ts';
import type { RaceTypes, Standing } from '../../rules/types.ts';
import { MazePresenter } from '../presenter.ts';
import type { LegendEntry, ModeScene, Target } from '../scene.ts';
import { RunnerControls, STRIDE_MS } from './runner-controls.ts';
import { arrivalsOf, placeLabel, resultsOf, rivalsOf } from './standings.ts';

const CLOCK_FRAME_MS = 200;
const HURRY_MS = 10_000;
const NAMED_RIVALS = 3;

const HEADLINES: Readonly<Record<Standing['status'], string>> = {
  running: 'Still in the maze',
  finished: 'You found the way',
  resigned: 'You gave up',
  'out-of-time': 'Out of time',
};

export class RacePresenter extends MazePresenter<RaceTypes> {
  private readonly controls = new RunnerControls(this.session, () => this.grid);
  private overlays: Overlay[] = [];

  protected modeScene(): ModeScene {
    const view = this.session.view();
    const { grid, overlays } = this;
    const { runner } = this.controls;
    const { start, goal, shortest, you } = view;
    const legend: LegendEntry[] = you ? [{ mark: Mark.path, label: 'Your trail' }] : [];
    if (shortest !== null) legend.push({ mark: Mark.shortest, label: `Shortest: ${shortest}` });
    const panes = [{ overlays, focus: runner, head: you ? runner : undefined }];
    const [rivals, sideList] = [rivalsOf(view), arrivalsOf(view)];
    return { activity: 'walk', grid, start, goal, panes, legend, rivals, sideList };
  }

  status(): StatusItem[] {
    const { limitMs } = this.session.view();
    const left = Math.max(0, (limitMs ?? 0) - this.ms);
    const time: StatusItem =
      limitMs === null
        ? { label: 'Time', value: minutesAndSeconds(this.ms / 1000) }
        : {
            label: 'Time left',
            value: minutesAndSeconds(Math.ceil(left / 1000)),
            colour: left <= HURRY_MS ? 'bad' : undefined,
          };
    const rivals = rivalsOf(this.session.view())
      .slice(0, NAMED_RIVALS)
      .map(({ letter, label, colour }) => ({
        label: `#${letter}`,
        value: label.slice(0, 10),
        colour,
      }));
    return [...rivals, time, { label: 'Moves', value: String(this.controls.runner.moves) }];
  }

  message(): Notice {
    const { status, moves } = this.controls.runner;
    const { you, runners, shortest } = this.session.view();
    const winner = runners.find(({ place }) => place === 1);
    if (!you) return { text: winner ? `${winner.name} was first.` : 'You are watching the race.' };
    if (status !== 'running') {
      const text = `${this.headline()}.${shortest === null ? ' Others are still running.' : ''}`;
      return { text, colour: status === 'finished' ? 'good' : 'bad' };
    }
    if (winner) {
      return { text: `${winner.name} was first. Reach G for your score.`, colour: 'accent' };
    }
    const exits = listed(this.controls.exits());
    if (moves === 0) return { text: `Reach G in the far corner. You can go ${exits}.` };
    return {
      text: `At ${formatPoint(this.controls.runner)}. You can go ${exits}.`,
      colour: 'muted',
    };
  }

  protected modeCommands(): Command[] {
    const { controls } = this;
    const disabled = !controls.canWalk;
    const resign = (): void => this.session.act({ type: 'resign' });
    return [
      ...steering('Walk', (direction) => controls.walk(direction)),
      { id: 'dash', label: 'Dash', keys: ['space'], run: () => controls.dashOn(), prominent: true },
      { id: 'resign', label: 'Give up', keys: ['0'], run: resign, prominent: true },
    ].map((command) => ({ ...command, disabled }));
  }

  summary(): Summary {
    const { runner } = this.controls;
    const shortest = this.session.view().shortest ?? 0;
    const { won, score } = resultOf(runner, shortest);
    const points = { label: 'Score', value: String(Math.floor(score)) };
    const best = { label: 'Shortest', value: plural(shortest, 'move') };
    const facts = [
      points,
      { label: 'Time', value: `${(this.ms / 1000).toFixed(1)} s` },
      { label: 'Walked', value: plural(runner.moves, 'move') },
      best,
    ];
    if (this.session.view().runners.length > 1) {
      return {
        headline: this.headline(),
        won,
        facts: [
          ...resultsOf(this.session.view()),
          best,
          ...(this.session.view().you ? [points] : []),
        ],
      };
    }
    const isPerfect = won && runner.moves === shortest;
    return { headline: isPerfect ? 'A perfect run' : HEADLINES[runner.status], won, facts };
  }

  point({ phase, button, target }: Pointer<Target>): void {
    const isClick = phase === 'press' && button === 'left';
    if (isClick && target && this.controls.canWalk) this.controls.dashTowards(target);
  }

  override changed(): void {
    super.changed();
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
    if (this.session.view().shortest !== null) return undefined;
    return this.controls.isDashing || this.session.view().rivalStepMs ? STRIDE_MS : CLOCK_FRAME_MS;
  }

  advance(ms: number): void {
    if (!this.controls.canWalk) return;
    const { limitMs } = this.session.view();
    // Outside a room the rules learn the time only from an action.
    const isLate = limitMs !== null && this.ms >= limitMs;
    if (isLate && this.session.room === undefined) this.session.act({ type: 'resign' });
    else if (this.isRivalDue) this.session.act({ type: 'idle' });
    this.controls.advance(ms);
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

  private headline(): string {
    const { you, runners } = this.session.view();
    const { status, place } = this.controls.runner;
    if (!you) return `${runners.find((runner) => runner.place === 1)?.name ?? 'Nobody'} wins`;
    if (place === null || runners.length === 1) return HEADLINES[status];
    return place === 1 ? 'You win the race' : `You came ${placeLabel(place)}`;
  }

  private get ms(): number {
    return this.controls.runner.endedMs ?? this.session.elapsed();
  }
}
