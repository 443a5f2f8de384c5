// Shows how the maze was made. It runs the generator again from the same random state, and says
// what each step does.
import { Random } from '../../../../engine/random.ts';
import { plural } from '../../../../engine/text.ts';
import type { Command } from '../../../../ui/commands.ts';
import type { Notice, Session, StatusItem } from '../../../../ui/presenter.ts';
import type { BuildVerb } from '../../generators/generator.ts';
import { GeneratorStepper } from '../../generators/generator-stepper.ts';
import { GENERATOR_IDS, GENERATORS, type GeneratorId } from '../../generators/index.ts';
import { exitCount, formatPoint, NOWHERE, pointOf } from '../../grid/grid.ts';
import { Mark } from '../../grid/overlay.ts';
import type { ExploreTypes, MazeOrigin } from '../../rules/types.ts';
import type { LegendEntry, ModeScene, Pane } from '../scene.ts';
import { PlaybackControls } from './playback-controls.ts';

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

export class GeneratorPlayback {
  readonly controls: PlaybackControls;
  private readonly stepper: GeneratorStepper;
  private deadEnds = 0;

  constructor(
    private readonly session: Session<ExploreTypes>,
    origin: MazeOrigin,
  ) {
    this.stepper = new GeneratorStepper(origin.recipe, new Random(origin.random));
    this.controls = new PlaybackControls(session, [this.stepper], () => {
      const { grid } = this.stepper;
      this.deadEnds = grid.cells.filter((_, cell) => exitCount(grid, cell) === 1).length;
    });
  }

  scene(): ModeScene {
    const { grid, settings } = this.stepper;
    const legend = LEGENDS[settings.generator] ?? [];
    return { activity: 'watch', grid, start: null, goal: null, panes: [this.pane()], legend };
  }

  status(): StatusItem[] {
    const { settings, position } = this.stepper;
    return [
      { label: 'Generator', value: GENERATORS[settings.generator].label, colour: 'cyan' },
      { label: 'Step', value: String(position) },
      this.controls.speedStatus,
    ];
  }

  message(): Notice {
    const { grid, settings, lastStep, ending, position } = this.stepper;
    if (ending) {
      const text = `Made in ${plural(position, 'step')}, with ${plural(this.deadEnds, 'dead end')}.`;
      return { text, colour: 'good' };
    }
    if (!lastStep) return { text: `${GENERATORS[settings.generator].help}.` };
    const { verb, cell, parent } = lastStep;
    const [here, other] = [cell, parent].map((each) => formatPoint(pointOf(grid, each)));
    const isFirst = parent === NOWHERE && (verb === 'carve' || verb === 'dig');
    return { text: isFirst ? `Begin at ${here}.` : SENTENCES[verb](here, other) };
  }

  commands(): Command[] {
    const next =
      (GENERATOR_IDS.indexOf(this.stepper.settings.generator) + 1) % GENERATOR_IDS.length;
    const run = (): void => {
      this.session.setOption('generator', GENERATOR_IDS[next]);
      this.session.act({ type: 'generate', generator: GENERATOR_IDS[next] });
    };
    const own = {
      id: 'generator',
      label: 'Next generator',
      keys: ['g', 't'],
      run,
      prominent: true,
    };
    return this.controls.commands([own], () => this.pane().focus);
  }

  private pane(): Pane {
    const { grid, overlay, lastStep, ending, settings } = this.stepper;
    const { label, help } = GENERATORS[settings.generator];
    const goesBack = lastStep?.verb === 'retreat' || lastStep?.verb === 'erase';
    const cell = (goesBack ? lastStep.parent : lastStep?.cell) ?? NOWHERE;
    const head = cell === NOWHERE || ending ? undefined : pointOf(grid, cell);
    // These two leap about, and following them would shake the picture.
    const leaps = settings.generator === 'kruskal' || settings.generator === 'prim';
    const followed = leaps && this.controls.running ? undefined : head;
    return {
      overlays: ending ? [] : [overlay],
      head,
      focus: this.controls.lookingAt ?? followed ?? { x: 0, y: 0 },
      caption: { title: label, note: '', facts: [help] },
    };
  }
}
