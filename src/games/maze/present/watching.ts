import { clamp, type Point } from '../../../engine/direction.ts';
import type { Command } from '../../../ui/commands.ts';
import type { Message, Stage, StatusItem } from '../../../ui/presenter.ts';
import { DEFEAT, VICTORY } from '../../../ui/sound/tune.ts';
import { NOWHERE, pointOf } from '../grid.ts';
import { type Layer, Mark, pathLayer } from '../layer.ts';
import { SPEEDS } from '../options.ts';
import type { Content } from '../scene.ts';
import { shortestPath } from '../shortest.ts';
import { Search } from '../solvers/search.ts';
import type { Problem, Solver } from '../solvers/solver.ts';
import type { MazeTypes } from '../types.ts';
import { headOf, legendOf, listingOf, narrate, STORE_WORDS } from './narration.ts';

const SHORTEST_FRAME_MS = 16;
const SPEED_GROUP = { keys: '↑↓', label: 'Speed' };

/** Plays one search like a film. None of this is game state. */
export class Watching {
  readonly search: Search;
  /** Where the player has scrolled to, until the next command. */
  lookingAt: Point | undefined;
  private running = true;
  private owedSteps = 0;
  private result: { layers: Layer[]; shortest: number } | undefined;

  constructor(
    private readonly stage: Stage<MazeTypes>,
    solver: Solver,
    problem: Problem,
  ) {
    this.search = new Search(solver, problem);
  }

  content(): Pick<Content, 'layers' | 'legend' | 'focus' | 'head' | 'listing'> {
    const { search } = this;
    const { grid, start } = search.problem;
    const cell = headOf(search);
    const head = cell === NOWHERE ? undefined : pointOf(grid, cell);
    const { layers, shortest } = this.picture();
    // A queue's head leaps about the whole frontier, and following it would shake the picture.
    const followed = this.running && search.solver.store === 'queue' ? undefined : head;
    return {
      layers,
      legend: legendOf(search, shortest),
      focus: this.lookingAt ?? followed ?? pointOf(grid, start),
      head: search.outcome ? undefined : head,
      listing: listingOf(search),
    };
  }

  status(): StatusItem[] {
    const { position, stored, reached, solver } = this.search;
    return [
      { label: `${solver.label} step`, value: String(position) },
      { label: STORE_WORDS[solver.store].size, value: String(stored), colour: 'cyan' },
      { label: 'Reached', value: String(reached) },
      { label: 'Speed', value: `${this.speed}/s` },
    ];
  }

  message(): Message {
    return narrate(this.search, this.picture().shortest);
  }

  commands(): Command[] {
    const { position, outcome } = this.search;
    const jump = (id: string, label: string, keys: string[], by: number): Command => ({
      id,
      label,
      keys,
      run: () => this.stopAt(this.search.position + by),
      disabled: by < 0 ? position === 0 && !this.running : outcome !== undefined,
      prominent: Number.isFinite(by),
    });
    const label = this.running ? 'Pause' : 'Run';
    return [
      { id: 'run', label, keys: ['space', 'enter'], run: () => this.toggle(), prominent: true },
      jump('step-back', 'Step back', ['left', ','], -1),
      jump('step', 'Step', ['right', '.'], 1),
      jump('rewind', 'First step', ['home', '<'], Number.NEGATIVE_INFINITY),
      jump('finish', 'Last step', ['end', '>'], Number.POSITIVE_INFINITY),
      this.changeSpeed('faster', 'Faster', ['up', '+', '='], 1),
      this.changeSpeed('slower', 'Slower', ['down', '-'], -1),
    ];
  }

  frameMs(): number | undefined {
    return this.running ? Math.max(SHORTEST_FRAME_MS, Math.min(100, 1000 / this.speed)) : undefined;
  }

  advance(ms: number): void {
    if (!this.running) return;
    this.owedSteps += (ms * this.speed) / 1000;
    const steps = Math.floor(this.owedSteps);
    this.owedSteps -= steps;
    if (steps > 0) this.seek(this.search.position + steps);
  }

  private get speed(): number {
    return Number(this.stage.options().speed);
  }

  private changeSpeed(id: string, label: string, keys: string[], by: number): Command {
    const run = (): void => {
      const index = SPEEDS.indexOf(this.stage.options().speed) + by;
      this.stage.setOption('speed', SPEEDS[clamp(index, 0, SPEEDS.length - 1)]);
    };
    return { id, label, keys, run, prominent: true, group: SPEED_GROUP };
  }

  private toggle(): void {
    if (this.search.outcome) this.seek(0);
    this.running = !this.running;
    this.owedSteps = 0;
    this.lookingAt = undefined;
  }

  private stopAt(position: number): void {
    this.running = false;
    this.lookingAt = undefined;
    this.seek(position);
  }

  private seek(position: number): void {
    this.search.seek(position);
    const { outcome } = this.search;
    if (!outcome) return;
    this.running = false;
    this.stage.play(outcome.path ? VICTORY : DEFEAT);
  }

  private picture(): { layers: Layer[]; shortest: number } {
    const { layer, outcome, problem } = this.search;
    if (!outcome) return { layers: [layer], shortest: 0 };
    if (this.result) return this.result;
    const { grid, start, goal } = problem;
    const shortest = shortestPath(grid, start, goal);
    if (outcome.path && shortest) {
      // Among equally short paths, the one to light up is the one that was just found.
      const best = shortest.length < outcome.path.length ? shortest : outcome.path;
      const layers = [layer, pathLayer(grid, best, Mark.shortest)];
      this.result = { layers, shortest: best.length - 1 };
    } else {
      const marks = layer.marks.map((mark) => mark && Mark.frontier);
      this.result = { layers: [{ marks, parents: layer.parents }], shortest: 0 };
    }
    return this.result;
  }
}
