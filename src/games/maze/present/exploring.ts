import type { Point } from '../../../engine/direction.ts';
import { type Command, steering } from '../../../ui/commands.ts';
import type { Message, Pointer, Stage, StatusItem, Summary } from '../../../ui/presenter.ts';
import { ChartReader } from '../chart.ts';
import type { ExploreView } from '../explore.ts';
import { cellAt, placeName } from '../grid.ts';
import type { Content, Target } from '../scene.ts';
import { SOLVERS } from '../solvers/all.ts';
import type { Problem, Solver } from '../solvers/solver.ts';
import type { MazeTypes } from '../types.ts';
import { nudged, Placing } from './placing.ts';
import { Watching } from './watching.ts';

const LOOK_GROUP = { keys: 'wasd', label: 'Look around' };

/** Explore mode: first the ends are placed, then a search is watched. */
export class Exploring {
  private readonly reader = new ChartReader();
  private readonly placing: Placing;
  private watched: Watching | undefined;

  constructor(private readonly stage: Stage<MazeTypes>) {
    this.placing = new Placing(
      () => this.view,
      (action) => stage.act(action),
    );
  }

  content(): Content {
    const { rows, start, goal } = this.view;
    const maze = { grid: this.reader.read(rows), start, goal };
    const watching = this.watching();
    if (watching) return { activity: 'watch', ...maze, ...watching.content() };
    const { cursor, focus } = this.placing;
    return { activity: 'place', ...maze, layers: [], legend: [], cursor, focus };
  }

  status(): StatusItem[] {
    const { start, goal } = this.view;
    const named = (end: Point | null): string => (end ? placeName(end) : 'none');
    return (
      this.watching()?.status() ?? [
        { label: 'Start', value: named(start), colour: 'green' },
        { label: 'Goal', value: named(goal), colour: 'pink' },
        { label: 'Solver', value: this.solver.label },
      ]
    );
  }

  message(): Message {
    return (this.watching() ?? this.placing).message();
  }

  commands(): Command[] {
    const watching = this.watching();
    const nextSolver = SOLVERS[(SOLVERS.indexOf(this.solver) + 1) % SOLVERS.length];
    return [
      ...(watching ? this.watchingCommands(watching) : this.placingCommands()),
      {
        id: 'solver',
        label: 'Solver',
        keys: ['t'],
        run: () => this.stage.setOption('solver', nextSolver.id),
        prominent: watching !== undefined,
      },
    ];
  }

  summary(): Summary {
    return { headline: 'Exploring has no winner', won: false, facts: [] };
  }

  point(pointer: Pointer<Target>): void {
    if (!this.watching()) this.placing.point(pointer);
    else if (pointer.phase === 'press') this.stage.notify({ text: 'Go Back to move the ends.' });
  }

  frameMs(): number | undefined {
    return this.watching()?.frameMs();
  }

  advance(ms: number): void {
    this.watching()?.advance(ms);
  }

  private get view(): ExploreView {
    return this.stage.view() as ExploreView;
  }

  private get solver(): Solver {
    return SOLVERS.find(({ id }) => id === this.stage.options().solver) ?? SOLVERS[0];
  }

  private problem(): Problem | undefined {
    const { rows, start, goal } = this.view;
    if (!start || !goal) return undefined;
    const grid = this.reader.read(rows);
    return { grid, start: cellAt(grid, start), goal: cellAt(grid, goal) };
  }

  private beginSearch(): void {
    const problem = this.problem();
    this.watched = problem && new Watching(this.stage, this.solver, problem);
  }

  /** A search starts afresh when the solver is changed, or when a replay moves an end under it. */
  private watching(): Watching | undefined {
    if (!this.watched) return undefined;
    const { solver, problem } = this.watched.search;
    const now = this.problem();
    const holds =
      solver === this.solver && now?.start === problem.start && now.goal === problem.goal;
    if (!holds) this.beginSearch();
    return this.watched;
  }

  private placingCommands(): Command[] {
    const search: Command = {
      id: 'search',
      label: 'Search',
      keys: ['enter', 'f'],
      run: () => this.beginSearch(),
      disabled: !this.problem(),
      prominent: true,
    };
    const moves = steering('Move', (direction) => this.placing.steer(direction));
    return [search, ...this.placing.commands(), ...moves];
  }

  private watchingCommands(watching: Watching): Command[] {
    const leave = (): void => {
      this.watched = undefined;
    };
    const looks = steering('Look', (direction) => {
      watching.lookingAt = nudged(watching.content().focus, direction, this.view);
    }).map((command) => ({
      ...command,
      // The arrows belong to stepping and speed here.
      keys: command.keys.filter((key) => key !== command.id),
      prominent: false,
      group: LOOK_GROUP,
    }));
    return [
      { id: 'back', label: 'Back', keys: ['b', 'backspace'], run: leave, prominent: true },
      ...watching.commands(),
      ...looks,
    ];
  }
}
