// Explore mode on the screen. It shows the editor, or else plays back the generator or the solvers.
// A playback starts again when the maze, an end or a solver changes.

import { Random } from '../../../../engine/random.ts';
import type { Command } from '../../../../ui/commands.ts';
import { t, translate } from '../../../../ui/language.ts';
import type { Notice, Pointer, StatusItem, Summary } from '../../../../ui/presenter.ts';
import { generate } from '../../generators/generate.ts';
import { encodeRows } from '../../grid/encoded-rows.ts';
import { cellAt, formatPoint } from '../../grid/grid.ts';
import { LABELS } from '../../rules/labels.ts';
import { ENDS, type ExploreTypes } from '../../rules/types.ts';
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
    const view = this.session.view();
    const ends = ENDS.flatMap((end) => {
      const [at, { label, colour }] = [view[end], END_PIECES[end]];
      return at ? { label: translate(label), value: formatPoint(at), colour } : [];
    });
    const [first, ...others] = chosenSolvers(this.session);
    const solver = translate(first.label);
    return [
      ...ends,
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
    const starts = this.startCommands({ mode: false, new: false });
    return [back, ...playback.commands(solvers), ...starts, ...saving];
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

  /** Picks the missing ends first. */
  private solve(): void {
    const { session } = this;
    if (!this.hasEnds) session.act({ type: 'suggest' });
    if (this.hasEnds) this.show('search');
  }

  private get hasEnds(): boolean {
    return ENDS.every((end) => this.session.view()[end]);
  }

  /** Until the tools are asked for, the buttons are Solve, Race, New and Tools. */
  private editingCommands(solvers: Command[]): Command[] {
    const { editor, session } = this;
    const { origin } = session.view();
    const solve: Command = {
      id: 'solve',
      label: t('maze.command.solve', 'Solve'),
      keys: this.hasEnds ? ['enter', 'f'] : ['enter'],
      run: () => this.solve(),
      prominent: true,
      primary: true,
    };
    const suggest: Command = {
      id: 'suggest',
      label: t('maze.command.pickEnds', 'Pick ends'),
      keys: ['r'],
      run: () => session.act({ type: 'suggest' }),
    };
    const build: Command = {
      id: 'build',
      label: translate(LABELS.generator),
      keys: ['g'],
      run: () => this.show('build'),
      disabled: !origin,
      prominent: origin !== null && editor.isDrawing,
    };
    const starts = this.startCommands({ mode: !editor.isDrawing, new: !editor.isDrawing });
    const others = [suggest, build, editor.doneCommand(), ...solvers, ...editor.cursorCommands()];
    return [solve, ...starts, ...editor.commands(), ...others];
  }
}
