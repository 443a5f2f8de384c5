import type { Command } from '../../../../ui/commands.ts';
import type { Notice, Session, StatusItem } from '../../../../ui/presenter.ts';
import { DEFEAT, VICTORY } from '../../../../ui/sound/tune.ts';
import { type Cell, NOWHERE, pointOf } from '../../grid/grid.ts';
import type { MazeTypes } from '../../rules/types.ts';
import type { Problem, Solver } from '../../step-solvers/solver.ts';
import { Search } from '../../step-solvers/solver-stepper.ts';
import type { Content, Pane } from '../scene.ts';
import { Projector } from './playback-controls.ts';
import { Judge, type Verdict } from './search-result.ts';
import {
  compare,
  factsOf,
  guaranteeOf,
  headOf,
  legendOf,
  narrate,
  STORE_WORDS,
} from './solver-narration.ts';
import { listingOf } from './waiting-cells.ts';

/** Shows one search, or several side by side, a step of each at a time. */
export class Watching {
  readonly projector: Projector;
  private readonly searches: Search[];
  private readonly judge: Judge;
  private readonly verdicts = new Map<Search, Verdict>();

  constructor(
    session: Session<MazeTypes>,
    solvers: readonly Solver[],
    private readonly problem: Problem,
  ) {
    this.searches = solvers.map((solver) => new Search(solver, problem));
    this.judge = new Judge(problem);
    this.projector = new Projector(session, this.searches, () =>
      session.play(this.solution ? VICTORY : DEFEAT),
    );
  }

  /** The shortest path, once it is shown. */
  get solution(): readonly Cell[] | undefined {
    return this.searches.map((search) => this.verdictOn(search)?.best).find(Boolean);
  }

  content(): Content {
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
      listing: this.isAlone ? listingOf(first) : undefined,
    };
  }

  status(): StatusItem[] {
    const { position, speedStatus } = this.projector;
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
    return this.projector.commands();
  }

  viewCommands(): Command[] {
    return this.projector.viewCommands(() => this.paneOf(this.searches[0]).focus);
  }

  private get isAlone(): boolean {
    return this.searches.length === 1;
  }

  private paneOf(search: Search): Pane {
    const { grid, start } = this.problem;
    const { solver } = search;
    const verdict = this.verdictOn(search);
    const cell = headOf(search);
    const head = cell === NOWHERE ? undefined : pointOf(grid, cell);
    // A frontier's head leaps about, and following it would shake the picture.
    const leaps = this.projector.running && STORE_WORDS[solver.store].leaps && !verdict;
    const facts = factsOf(search, verdict).map(({ label, value }) => `${label} ${value}`);
    return {
      layers: verdict?.layers ?? [search.layer],
      head: verdict ? undefined : head,
      focus: this.projector.lookingAt ?? (leaps ? undefined : head) ?? pointOf(grid, start),
      caption: {
        title: solver.label,
        note: guaranteeOf(solver),
        // A lone search has its figures in the header.
        facts: this.isAlone ? [solver.help] : facts,
      },
    };
  }

  private verdictOn(search: Search): Verdict | undefined {
    const { ending, layer } = search;
    if (!ending) return undefined;
    const verdict = this.verdicts.get(search) ?? this.judge.verdictOn(ending.result, layer);
    this.verdicts.set(search, verdict);
    return verdict;
  }
}
