import type { Command } from '../../../../ui/commands.ts';
import type { Notice, Session, StatusItem } from '../../../../ui/presenter.ts';
import { DEFEAT, VICTORY } from '../../../../ui/sound/tune.ts';
import { type Cell, NOWHERE, pointOf } from '../../grid/grid.ts';
import type { MazeTypes } from '../../rules/types.ts';
import type { Problem, Solver } from '../../step-solvers/solver.ts';
import { SolverStepper } from '../../step-solvers/solver-stepper.ts';
import type { ModeScene, Pane } from '../scene.ts';
import { PlaybackControls } from './playback-controls.ts';
import { PathComparer, type SearchResult } from './search-result.ts';
import {
  CONTAINERS,
  compare,
  factsOf,
  guaranteeOf,
  headOf,
  legendOf,
  narrate,
} from './solver-narration.ts';
import { listWaitingCells } from './waiting-cells.ts';

/** Shows one search, or several side by side, a step of each at a time. */
export class SolverPlayback {
  readonly controls: PlaybackControls;
  private readonly searches: SolverStepper[];
  private readonly judge: PathComparer;
  private readonly results = new Map<SolverStepper, SearchResult>();

  constructor(
    session: Session<MazeTypes>,
    solvers: readonly Solver[],
    private readonly problem: Problem,
  ) {
    this.searches = solvers.map((solver) => new SolverStepper(solver, problem));
    this.judge = new PathComparer(problem);
    this.controls = new PlaybackControls(session, this.searches, () =>
      session.play(this.solution ? VICTORY : DEFEAT),
    );
  }

  /** The shortest path, once it is shown. */
  get solution(): readonly Cell[] | undefined {
    return this.searches.map((search) => this.verdictOn(search)?.best).find(Boolean);
  }

  content(): ModeScene {
    const { grid, start, goal } = this.problem;
    const [first] = this.searches;
    const entries = this.searches.flatMap((search) => legendOf(search, this.verdictOn(search)));
    return {
      activity: 'watch',
      grid,
      start: pointOf(grid, start),
      goal: pointOf(grid, goal),
      panes: this.searches.map((search) => this.paneOf(search)),
      legend: entries.filter(
        ({ mark }, index) => entries.findIndex((entry) => entry.mark === mark) === index,
      ),
      sideList: this.isAlone ? listWaitingCells(first) : undefined,
    };
  }

  status(): StatusItem[] {
    const { position, speedStatus } = this.controls;
    if (!this.isAlone) return [{ label: 'Step', value: String(position) }, speedStatus];
    const [search] = this.searches;
    const step = { label: `${search.solver.label} step`, value: String(position) };
    // The header has no room to name the speed too.
    return [step, ...factsOf(search, this.verdictOn(search)), { ...speedStatus, label: '' }];
  }

  message(): Notice {
    const [first] = this.searches;
    if (this.isAlone) return narrate(first, this.verdictOn(first), this.judge.hasMud);
    return compare(this.searches.map((search) => [search, this.verdictOn(search)]));
  }

  commands(): Command[] {
    return this.controls.commands();
  }

  viewCommands(): Command[] {
    return this.controls.viewCommands(() => this.paneOf(this.searches[0]).focus);
  }

  private get isAlone(): boolean {
    return this.searches.length === 1;
  }

  private paneOf(search: SolverStepper): Pane {
    const { grid, start } = this.problem;
    const { solver } = search;
    const result = this.verdictOn(search);
    const cell = headOf(search);
    const head = cell === NOWHERE ? undefined : pointOf(grid, cell);
    // A frontier's head leaps about, and following it would shake the picture.
    const leaps = this.controls.running && CONTAINERS[solver.container].leaps && !result;
    const facts = factsOf(search, result).map(({ label, value }) => `${label} ${value}`);
    return {
      overlays: result?.overlays ?? [search.overlay],
      head: result ? undefined : head,
      focus: this.controls.lookingAt ?? (leaps ? undefined : head) ?? pointOf(grid, start),
      caption: {
        title: solver.label,
        note: guaranteeOf(solver),
        // A lone search has its figures in the header.
        facts: this.isAlone ? [solver.help] : facts,
      },
    };
  }

  private verdictOn(search: SolverStepper): SearchResult | undefined {
    const { ending, overlay } = search;
    if (!ending) return undefined;
    const result = this.results.get(search) ?? this.judge.resultOf(ending.result, overlay);
    this.results.set(search, result);
    return result;
  }
}
