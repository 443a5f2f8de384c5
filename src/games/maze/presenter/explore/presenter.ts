import type { Point } from '../../../../engine/geometry.ts';
import type { Command } from '../../../../ui/commands.ts';
import type { Notice, Pointer, Session, StatusItem, Summary } from '../../../../ui/presenter.ts';
import { RowsDecoder } from '../../grid/encoded-rows.ts';
import { cellAt, formatPoint, type Grid } from '../../grid/grid.ts';
import type { ExploreView } from '../../rules/explore.ts';
import type { MazeTypes } from '../../rules/types.ts';
import type { ModeScene, Target } from '../scene.ts';
import { MazeEditor } from './editor.ts';
import { GeneratorPlayback } from './generator-playback.ts';
import { saveCommands } from './save-commands.ts';
import { chosenSolvers, solverCommands } from './solver-choice.ts';
import { SolverPlayback } from './solver-playback.ts';

/** Explore mode: the maze is edited, or its making or a search is watched. */
export class ExplorePresenter {
  private readonly decoder = new RowsDecoder();
  private readonly editing: MazeEditor;
  private wanted: 'edit' | 'build' | 'search' = 'edit';
  /** What is being watched, and the values that it was made from. */
  private made:
    | { show: SolverPlayback | GeneratorPlayback | undefined; from: unknown[] }
    | undefined;

  constructor(private readonly session: Session<MazeTypes>) {
    this.editing = new MazeEditor(session, () => this.grid);
  }

  content(): ModeScene {
    return (this.show ?? this.editing).content();
  }

  status(): StatusItem[] {
    const { start, goal } = this.view;
    const named = (end: Point | null): string => (end ? formatPoint(end) : 'none');
    const [{ label }, ...others] = chosenSolvers(this.session);
    return (
      this.show?.status() ?? [
        { label: 'Start', value: named(start), colour: 'green' },
        { label: 'Goal', value: named(goal), colour: 'pink' },
        { label: 'Tool', value: this.editing.toolName },
        { label: 'Solver', value: others.length > 0 ? `${label} +${others.length}` : label },
      ]
    );
  }

  message(): Notice {
    return (this.show ?? this.editing).message();
  }

  commands(): Command[] {
    const { show, session } = this;
    const saving = saveCommands(session, () => {
      const { start, goal } = this.view;
      return {
        grid: this.grid,
        start,
        goals: goal ? [goal] : [],
        path: show instanceof SolverPlayback ? show.solution : undefined,
      };
    });
    if (!show) return [...this.editingCommands(), ...saving];
    const back = {
      id: 'back',
      label: 'Back',
      keys: ['b', 'backspace'],
      run: () => this.turnTo('edit'),
      prominent: true,
    };
    const more =
      show instanceof SolverPlayback
        ? [...solverCommands(session, true), ...show.viewCommands()]
        : [];
    return [back, ...show.commands(), ...more, ...saving];
  }

  summary(): Summary {
    return { headline: 'Exploring has no winner', won: false, facts: [] };
  }

  point(pointer: Pointer<Target>): void {
    if (!this.show) this.editing.point(pointer);
    else if (pointer.phase === 'press')
      this.session.notify({ text: 'Go Back to change the maze.' });
  }

  frameMs(): number | undefined {
    return this.show?.controls.frameMs();
  }

  advance(ms: number): void {
    this.show?.controls.advance(ms);
  }

  private get view(): ExploreView {
    return this.session.view() as ExploreView;
  }

  private get grid(): Grid {
    return this.decoder.decode(this.view.rows);
  }

  /** It starts afresh when a solver is changed, or when a replay changes the maze under it. */
  private get show(): SolverPlayback | GeneratorPlayback | undefined {
    const { rows, start, goal } = this.view;
    const { solver, versus } = this.session.options();
    const from = [rows, start, goal, solver, versus];
    if (!this.made?.from.every((value, index) => value === from[index])) {
      this.made = { show: this.makeShow(), from };
    }
    return this.made?.show;
  }

  private makeShow(): SolverPlayback | GeneratorPlayback | undefined {
    const { session, wanted, grid } = this;
    const { start, goal, origin } = this.view;
    if (wanted === 'build' && origin) return new GeneratorPlayback(session, origin);
    if (wanted !== 'search' || !start || !goal) return undefined;
    return new SolverPlayback(session, chosenSolvers(session), {
      grid,
      start: cellAt(grid, start),
      goal: cellAt(grid, goal),
    });
  }

  private turnTo(wanted: ExplorePresenter['wanted']): void {
    this.wanted = wanted;
    this.made = undefined;
  }

  /** Enter does whatever comes next: it picks the missing ends, and then it searches. */
  private editingCommands(): Command[] {
    const { start, goal, origin } = this.view;
    const isReady = start !== null && goal !== null;
    const search: Command = {
      id: 'search',
      label: 'Search',
      keys: isReady ? ['enter', 'f'] : ['f'],
      run: () => this.turnTo('search'),
      disabled: !isReady,
      prominent: isReady,
    };
    const suggest: Command = {
      id: 'suggest',
      label: 'Pick ends',
      keys: isReady ? ['r'] : ['enter', 'r'],
      run: () => this.session.act({ type: 'suggest' }),
      prominent: !isReady,
    };
    const build: Command = {
      id: 'build',
      label: 'Generator',
      keys: ['g'],
      run: () => this.turnTo('build'),
      disabled: !origin,
      prominent: origin !== null,
    };
    const { editing, session } = this;
    return [
      search,
      suggest,
      ...editing.commands(),
      build,
      ...solverCommands(session, false),
      ...editing.cursorCommands(),
    ];
  }
}
