// Explore mode on the screen. It shows the editor, or else plays back the generator or the solvers.
// A playback starts again when the maze, an end or a solver changes.

import type { Point } from '../../../../engine/geometry.ts';
import { Random } from '../../../../engine/random.ts';
import type { Command } from '../../../../ui/commands.ts';
import { t, translate } from '../../../../ui/language.ts';
import type { Notice, Pointer, StatusItem, Summary } from '../../../../ui/presenter.ts';
import { generate } from '../../generators/generate.ts';
import { encodeRows } from '../../grid/encoded-rows.ts';
import { cellAt, formatPoint } from '../../grid/grid.ts';
import { LABELS } from '../../rules/labels.ts';
import type { ExploreTypes } from '../../rules/types.ts';
import { MazePresenter } from '../presenter.ts';
import { END_PIECES, type ModeScene, type Target } from '../scene.ts';
import { MazeEditor } from './editor.ts';
import { GeneratorPlayback } from './generator-playback.ts';
import { saveCommands } from './save-commands.ts';
import { chosenSolvers, solverCommands } from './solver-choice.ts';
import { SolverPlayback } from './solver-playback.ts';

export class ExplorePresenter extends MazePresenter<ExploreTypes> {
  private readonly editor = new MazeEditor(this.session, () => this.grid);
  private wanted: 'edit' | 'build' | 'search' = 'edit';
  private playback: SolverPlayback | GeneratorPlayback | undefined;
  /** The `inputs` when the playback was started. */
  private startedWith = this.inputs();

  status(): StatusItem[] {
    if (this.playback) return this.playback.status();
    const { start, goal } = this.session.view();
    const named = (end: Point | null): string => (end ? formatPoint(end) : translate(LABELS.none));
    const [first, ...others] = chosenSolvers(this.session);
    const solver = translate(first.label);
    return [
      { label: translate(END_PIECES.start.label), value: named(start), colour: 'green' },
      { label: translate(END_PIECES.goal.label), value: named(goal), colour: 'pink' },
      { label: t('maze.status.tool', 'Tool'), value: this.editor.toolName },
      {
        label: translate(LABELS.solver),
        value: others.length > 0 ? `${solver} +${others.length}` : solver,
      },
    ];
  }

  message(): Notice {
    return (this.playback ?? this.editor).message();
  }

  summary(): Summary {
    return {
      headline: t('maze.explore.noWinner', 'Exploring has no winner'),
      won: false,
      facts: [],
    };
  }

  workAtStake(): string | undefined {
    if (!this.isEdited) return undefined;
    return t('maze.explore.atStake', 'You have drawn in this maze. A new one takes its place.');
  }

  point(pointer: Pointer<Target>): void {
    if (!this.playback) this.editor.point(pointer);
    else if (pointer.phase === 'press')
      this.session.notify({ text: t('maze.explore.goBack', 'Go Back to change the maze.') });
  }

  override changed(): void {
    super.changed();
    this.restartIfOutdated();
  }

  optionsChanged(): void {
    this.restartIfOutdated();
  }

  frameMs(): number | undefined {
    return this.playback?.controls.frameMs();
  }

  advance(ms: number): void {
    this.playback?.controls.advance(ms);
  }

  protected modeScene(): ModeScene {
    return (this.playback ?? this.editor).scene();
  }

  protected modeCommands(): Command[] {
    const { playback, session, grid } = this;
    const isSearch = playback instanceof SolverPlayback;
    const solvers = solverCommands(session, isSearch);
    const saving = saveCommands(session, grid, isSearch ? playback.solution : undefined);
    if (!playback) return [...this.editingCommands(solvers), ...saving];
    const run = (): void => this.show('edit');
    const label = t('maze.command.back', 'Back');
    const back = { id: 'back', label, keys: ['b', 'backspace'], run, prominent: true };
    return [back, ...playback.commands(solvers), ...saving];
  }

  /** A continued game has no events, so the maze is held against a fresh copy of itself. */
  private get isEdited(): boolean {
    const { origin, rows, canUndo } = this.session.view();
    if (!origin || !canUndo) return canUndo;
    return encodeRows(generate(origin.recipe, new Random(origin.random))).join() !== rows.join();
  }

  private inputs(): unknown[] {
    const { rows, start, goal } = this.session.view();
    const { solver, versus } = this.session.options();
    return [rows, start, goal, solver, versus];
  }

  private restartIfOutdated(): void {
    const isOutdated = this.inputs().some((value, index) => value !== this.startedWith[index]);
    if (isOutdated) this.show(this.wanted);
  }

  private show(wanted: ExplorePresenter['wanted']): void {
    const { session, grid } = this;
    const { start, goal, origin } = session.view();
    this.wanted = wanted;
    this.startedWith = this.inputs();
    this.playback = undefined;
    if (wanted === 'build' && origin) this.playback = new GeneratorPlayback(session, origin);
    if (wanted === 'search' && start && goal) {
      const problem = { grid, start: cellAt(grid, start), goal: cellAt(grid, goal) };
      this.playback = new SolverPlayback(session, problem);
    }
  }

  /** Enter does whatever comes next: it picks the missing ends, and then it searches. */
  private editingCommands(solvers: Command[]): Command[] {
    const { start, goal, origin } = this.session.view();
    const isReady = start !== null && goal !== null;
    const search: Command = {
      id: 'search',
      label: t('maze.command.search', 'Search'),
      keys: isReady ? ['enter', 'f'] : ['f'],
      run: () => this.show('search'),
      disabled: !isReady,
      prominent: isReady,
    };
    const suggest: Command = {
      id: 'suggest',
      label: t('maze.command.pickEnds', 'Pick ends'),
      keys: isReady ? ['r'] : ['enter', 'r'],
      run: () => this.session.act({ type: 'suggest' }),
      prominent: !isReady,
    };
    const build: Command = {
      id: 'build',
      label: translate(LABELS.generator),
      keys: ['g'],
      run: () => this.show('build'),
      disabled: !origin,
      prominent: origin !== null,
    };
    const { editor } = this;
    return [search, suggest, ...editor.commands(), build, ...solvers, ...editor.cursorCommands()];
  }
}
