// Shows how the maze was made. It runs the generator again from the same random state, and says
// what each step does.

import { msg, type Text } from '../../../../engine/messages.ts';
import { Random } from '../../../../engine/random.ts';
import type { Command } from '../../../../ui/commands.ts';
import { t, translate } from '../../../../ui/language.ts';
import type { Notice, Session, StatusItem } from '../../../../ui/presenter.ts';
import type { BuildVerb } from '../../generators/generator.ts';
import { GeneratorStepper } from '../../generators/generator-stepper.ts';
import { GENERATOR_IDS, GENERATORS, type GeneratorId } from '../../generators/index.ts';
import { exitCount, formatPoint, NOWHERE, pointOf } from '../../grid/grid.ts';
import { Mark } from '../../grid/overlay.ts';
import { LABELS } from '../../rules/labels.ts';
import type { ExploreTypes, MazeOrigin } from '../../rules/types.ts';
import type { LegendEntry, ModeScene, Pane } from '../scene.ts';
import { PlaybackControls } from './playback-controls.ts';

const SENTENCES: Readonly<Record<BuildVerb, (here: string, other: string) => Text>> = {
  carve: (here, other) =>
    msg('maze.build.carve', 'Open the wall between {here} and {other}.', { here, other }),
  dig: (here, other) => msg('maze.build.dig', 'Dig from {other} to {here}.', { here, other }),
  retreat: (here) =>
    msg('maze.build.retreat', 'No unvisited cell beside {here}: back up.', { here }),
  border: (here) => msg('maze.build.border', '{here} now borders the maze.', { here }),
  walk: (here) =>
    msg('maze.build.walk', 'Walk at random to {here}, in search of the maze.', { here }),
  erase: (here) =>
    msg('maze.build.erase', 'The walk has met itself: erase {here} from the loop.', { here }),
  wander: (here) =>
    msg('maze.build.wander', 'Wander to {here}, which is in the maze already.', { here }),
  hunt: (here) => msg('maze.build.hunt', 'Look for an unvisited cell at {here}.', { here }),
  keep: (here, other) =>
    msg('maze.build.keep', 'Keep the wall: {here} and {other} are joined already.', {
      here,
      other,
    }),
  wall: (here, other) =>
    msg('maze.build.wall', 'Build a wall between {here} and {other}.', { here, other }),
  braid: (here, other) =>
    msg('maze.build.braid', 'Braid: open the dead end at {here} towards {other}.', { here, other }),
};

const LEGENDS: Partial<Record<GeneratorId, LegendEntry[]>> = {
  wilson: [{ mark: Mark.path, label: msg('maze.legend.randomWalk', 'Random walk') }],
  backtracker: [{ mark: Mark.path, label: LABELS.stack }],
  prim: [{ mark: Mark.frontier, label: LABELS.frontier }],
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
    const name = translate(GENERATORS[settings.generator].label);
    return [
      { label: translate(LABELS.generator), value: name, colour: 'cyan' },
      { label: translate(LABELS.step), value: String(position) },
      this.controls.speedStatus,
    ];
  }

  message(): Notice {
    const { grid, settings, lastStep, ending, position } = this.stepper;
    if (ending) {
      const text = t(
        'maze.build.done',
        'Made in {steps, plural, one {# step} other {# steps}}, with {deadEnds, plural, one ' +
          '{# dead end} other {# dead ends}}.',
        { steps: position, deadEnds: this.deadEnds },
      );
      return { text, colour: 'good' };
    }
    const { help } = GENERATORS[settings.generator];
    if (!lastStep) return { text: t('maze.build.intro', '{help}.', { help }) };
    const { verb, cell, parent } = lastStep;
    const [here, other] = [cell, parent].map((each) => formatPoint(pointOf(grid, each)));
    const isFirst = parent === NOWHERE && (verb === 'carve' || verb === 'dig');
    if (isFirst) return { text: t('maze.build.begin', 'Begin at {here}.', { here }) };
    return { text: translate(SENTENCES[verb](here, other)) };
  }

  commands(): Command[] {
    const next =
      (GENERATOR_IDS.indexOf(this.stepper.settings.generator) + 1) % GENERATOR_IDS.length;
    const run = (): void => {
      this.session.setOption('generator', GENERATOR_IDS[next]);
      this.session.act({ type: 'generate', generator: GENERATOR_IDS[next] });
    };
    const label = t('maze.command.nextGenerator', 'Next generator');
    const own = { id: 'generator', label, keys: ['g', 't'], run, prominent: true };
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
      caption: { title: translate(label), note: '', facts: [translate(help)] },
    };
  }
}
