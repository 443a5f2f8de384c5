import { Random } from '../../../../engine/random.ts';
import { plural } from '../../../../engine/text.ts';
import type { Command } from '../../../../ui/commands.ts';
import type { Notice, Session, StatusItem } from '../../../../ui/presenter.ts';
import type { BuildVerb } from '../../generators/generator.ts';
import { Construction } from '../../generators/generator-stepper.ts';
import { GENERATOR_IDS, GENERATORS, type GeneratorId } from '../../generators/index.ts';
import { exitCount, type Grid, NOWHERE, placeName, pointOf } from '../../grid/grid.ts';
import { Mark } from '../../grid/overlay.ts';
import type { Origin } from '../../rules/explore.ts';
import type { MazeTypes } from '../../rules/types.ts';
import type { Content, LegendEntry, Pane } from '../scene.ts';
import { Projector } from './playback-controls.ts';

const SENTENCES: Readonly<Record<BuildVerb, (here: string, other: string) => string>> = {
  carve: (here, other) => `Open the wall between ${here} and ${other}.`,
  dig: (here, other) => `Dig from ${other} to ${here}.`,
  retreat: (here) => `No fresh ground beside ${here}: back up.`,
  border: (here) => `${here} now borders the maze.`,
  walk: (here) => `Walk at random to ${here}, in search of the maze.`,
  erase: (here) => `The walk has met itself: erase ${here} from the loop.`,
  wander: (here) => `Wander to ${here}, which is in the maze already.`,
  hunt: (here) => `Hunt for fresh ground at ${here}.`,
  keep: (here, other) => `Keep the wall: ${here} and ${other} are joined already.`,
  wall: (here, other) => `Build a wall between ${here} and ${other}.`,
  braid: (here, other) => `Braid: open the dead end at ${here} towards ${other}.`,
};

const LEGENDS: Partial<Record<GeneratorId, LegendEntry[]>> = {
  wilson: [{ mark: Mark.path, label: 'Random walk' }],
  backtracker: [{ mark: Mark.path, label: 'Stack' }],
  prim: [{ mark: Mark.frontier, label: 'Frontier' }],
};

/** Shows how the maze was made. */
export class Building {
  readonly projector: Projector;
  private readonly film: Construction;
  private deadEnds: number | undefined;

  constructor(
    private readonly session: Session<MazeTypes>,
    readonly origin: Origin,
  ) {
    this.film = new Construction(origin.recipe, new Random(origin.random));
    this.projector = new Projector(session, [this.film]);
  }

  content(): Content {
    const { grid, recipe } = this.film;
    const legend = LEGENDS[recipe.generator] ?? [];
    return { activity: 'watch', grid, start: null, goal: null, panes: [this.pane()], legend };
  }

  status(): StatusItem[] {
    const { recipe, position } = this.film;
    return [
      { label: 'Generator', value: GENERATORS[recipe.generator].label, colour: 'cyan' },
      { label: 'Step', value: String(position) },
      this.projector.speedStatus,
    ];
  }

  message(): Notice {
    const { grid, recipe, lastStep, ending, position } = this.film;
    if (ending) {
      this.deadEnds ??= deadEndsOf(grid);
      const text = `Made in ${plural(position, 'step')}, with ${plural(this.deadEnds, 'dead end')}.`;
      return { text, colour: 'good' };
    }
    if (!lastStep) return { text: `${GENERATORS[recipe.generator].help}.` };
    const { verb, cell, parent } = lastStep;
    const [here, other] = [cell, parent].map((each) => placeName(pointOf(grid, each)));
    const isFirst = parent === NOWHERE && (verb === 'carve' || verb === 'dig');
    return { text: isFirst ? `Begin at ${here}.` : SENTENCES[verb](here, other) };
  }

  commands(): Command[] {
    const next = (GENERATOR_IDS.indexOf(this.origin.recipe.generator) + 1) % GENERATOR_IDS.length;
    const run = (): void => {
      this.session.setOption('generator', GENERATOR_IDS[next]);
      this.session.act({ type: 'generate', generator: GENERATOR_IDS[next] });
    };
    return [
      ...this.projector.commands(),
      { id: 'generator', label: 'Next generator', keys: ['g', 't'], run, prominent: true },
      ...this.projector.viewCommands(() => this.pane().focus),
    ];
  }

  private pane(): Pane {
    const { grid, layer, lastStep, ending, recipe } = this.film;
    const { label, help } = GENERATORS[recipe.generator];
    const goesBack = lastStep?.verb === 'retreat' || lastStep?.verb === 'erase';
    const cell = (goesBack ? lastStep.parent : lastStep?.cell) ?? NOWHERE;
    const head = cell === NOWHERE || ending ? undefined : pointOf(grid, cell);
    // These two leap about, and following them would shake the picture.
    const leaps = recipe.generator === 'kruskal' || recipe.generator === 'prim';
    const followed = leaps && this.projector.running ? undefined : head;
    return {
      layers: ending ? [] : [layer],
      head,
      focus: this.projector.lookingAt ?? followed ?? { x: 0, y: 0 },
      caption: { title: label, note: '', facts: [help] },
    };
  }
}

function deadEndsOf(grid: Grid): number {
  return grid.cells.reduce((sum, _, cell) => sum + Number(exitCount(grid, cell) === 1), 0);
}
