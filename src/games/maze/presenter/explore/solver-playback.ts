// Shows one solver at work, or several side by side. Each takes one step at a time, so the one that
// needs the fewest steps ends first.

import type { Command } from '../../../../ui/commands.ts';
import { t, translate } from '../../../../ui/language.ts';
import type { Notice, Session, StatusItem } from '../../../../ui/presenter.ts';
import { DEFEAT, VICTORY } from '../../../../ui/sound/tune.ts';
import { type Cell, NOWHERE, pointOf } from '../../grid/grid.ts';
import { Mark } from '../../grid/overlay.ts';
import { LABELS } from '../../rules/labels.ts';
import type { ExploreTypes } from '../../rules/types.ts';
import { GUARANTEES, type Problem } from '../../step-solvers/solver.ts';
import type { ModeScene, Pane } from '../scene.ts';
import { PlaybackControls } from './playback-controls.ts';
import { PathComparer, SolverRun } from './search-result.ts';
import { chosenSolvers } from './solver-choice.ts';
import { CONTAINERS, compare, factsOf, headOf, legendOf, narrate } from './solver-narration.ts';
import { listWaitingCells } from './waiting-cells.ts';

export class SolverPlayback {
  readonly controls: PlaybackControls;
  private readonly searches: SolverRun[];

  constructor(
    session: Session<ExploreTypes>,
    private readonly problem: Problem,
  ) {
    const comparer = new PathComparer(problem);
    this.searches = chosenSolvers(session).map((solver) => new SolverRun(solver, comparer));
    const ended = (): void => session.play(this.solution ? VICTORY : DEFEAT);
    this.controls = new PlaybackControls(session, this.searches, ended);
  }

  /** The shortest path, once it is shown. */
  get solution(): readonly Cell[] | undefined {
    return this.searches.map(({ result }) => result?.best).find(Boolean);
  }

  scene(): ModeScene {
    const { grid, start, goal } = this.problem;
    const entries = this.searches.flatMap(legendOf);
    return {
      activity: 'watch',
      grid,
      start: pointOf(grid, start),
      goal: pointOf(grid, goal),
      panes: this.searches.map((search) => this.paneOf(search)),
      legend: entries.filter(
        ({ mark }, index) => entries.findIndex((entry) => entry.mark === mark) === index,
      ),
      sideList: this.isAlone ? listWaitingCells(this.searches[0]) : undefined,
    };
  }

  status(): StatusItem[] {
    const { position, speedStatus } = this.controls;
    if (!this.isAlone)
      return [{ label: translate(LABELS.step), value: String(position) }, speedStatus];
    const [search] = this.searches;
    const label = t('maze.status.solverStep', '{solver} step', { solver: search.solver.label });
    const step = { label, value: String(position) };
    // The header has no room to name the speed too.
    return [step, ...factsOf(search), { ...speedStatus, label: '' }];
  }

  message(): Notice {
    return this.isAlone ? narrate(this.searches[0]) : compare(this.searches);
  }

  commands(solverCommands: Command[]): Command[] {
    return this.controls.commands(solverCommands, () => this.paneOf(this.searches[0]).focus);
  }

  private get isAlone(): boolean {
    return this.searches.length === 1;
  }

  private paneOf(search: SolverRun): Pane {
    const { grid, start } = this.problem;
    const { solver, result } = search;
    const cell = headOf(search);
    const head = cell === NOWHERE ? undefined : pointOf(grid, cell);
    // A frontier's head leaps about, and following it would shake the picture.
    const hasFrontier = CONTAINERS[solver.container].mark === Mark.frontier;
    const leaps = this.controls.running && hasFrontier && !result;
    const facts = factsOf(search).map(({ label, value }) => `${label} ${value}`);
    return {
      overlays: result?.overlays ?? [search.overlay],
      head: result ? undefined : head,
      focus: this.controls.lookingAt ?? (leaps ? undefined : head) ?? pointOf(grid, start),
      caption: {
        title: translate(solver.label),
        note: translate(GUARANTEES[solver.guarantee]),
        // A lone search has its figures in the header.
        facts: this.isAlone ? [translate(solver.help)] : facts,
      },
    };
  }
}
