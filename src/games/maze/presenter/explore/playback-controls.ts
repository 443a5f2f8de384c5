// Runs, pauses and steps algorithms together, forwards and backwards, at the chosen speed. None of
// this is game state.

import { clamp, type Point } from '../../../../engine/geometry.ts';
import type { Text } from '../../../../engine/messages.ts';
import { type Command, steering } from '../../../../ui/commands.ts';
import { t, translate } from '../../../../ui/language.ts';
import type { Session, StatusItem } from '../../../../ui/presenter.ts';
import type { Stepper } from '../../grid/stepper.ts';
import { LABELS, speedLabel } from '../../rules/labels.ts';
import { SPEEDS } from '../../rules/options.ts';
import type { ExploreTypes } from '../../rules/types.ts';
import { movedWithin, SPEED_KEYS } from '../scene.ts';

const SHORTEST_FRAME_MS = 16;
/** A longer leap is spread over several frames, so that keys are still heard. */
const MOST_STEPS_A_FRAME = 100_000;
const LOOK_CELLS = 5;

export class PlaybackControls {
  running = true;
  /** Where the player has scrolled to, until the next command. */
  lookingAt: Point | undefined;
  private owedSteps = 0;
  /** Where a seek that takes several frames is going. */
  private seekTarget: number | undefined;

  constructor(
    private readonly session: Session<ExploreTypes>,
    private readonly steppers: readonly Stepper<string, unknown>[],
    private readonly ended: () => void,
  ) {}

  get position(): number {
    return Math.max(...this.steppers.map(({ position }) => position));
  }

  get hasEnded(): boolean {
    return this.steppers.every(({ ending }) => ending);
  }

  get speedStatus(): StatusItem {
    return { label: translate(LABELS.speed), value: translate(speedLabel(this.speed)) };
  }

  /** `own` stand before speed and scrolling. `focus` is what the picture now keeps in sight. */
  commands(own: Command[], focus: () => Point): Command[] {
    const jump = (id: string, label: string, keys: string[], by: number): Command => ({
      id,
      label,
      keys,
      run: () => this.stopAt(this.position + by),
      disabled: by < 0 ? this.position === 0 && !this.running : this.hasEnded,
      prominent: Number.isFinite(by),
      onBoard: true,
    });
    const label = this.running ? t('maze.command.pause', 'Pause') : t('maze.command.run', 'Run');
    return [
      { id: 'run', label, keys: ['space', 'enter'], run: () => this.toggle(), prominent: true },
      jump('step-back', translate(LABELS.stepBack), ['left', ','], -1),
      jump('step', translate(LABELS.stepOn), ['right', '.'], 1),
      jump('rewind', t('maze.command.firstStep', 'First step'), ['home', '<'], -Infinity),
      jump('finish', t('maze.command.lastStep', 'Last step'), ['end', '>'], Infinity),
      ...own,
      this.changeSpeed('faster', LABELS.faster, ['up', '+', '='], 1),
      this.changeSpeed('slower', LABELS.slower, ['down', '-'], -1),
      ...this.lookCommands(focus),
    ];
  }

  frameMs(): number | undefined {
    if (this.seekTarget !== undefined) return SHORTEST_FRAME_MS;
    return this.running ? clamp(1000 / this.speed, SHORTEST_FRAME_MS, 100) : undefined;
  }

  advance(ms: number): void {
    if (this.seekTarget !== undefined) this.seekTowards(this.seekTarget);
    if (!this.running) return;
    this.owedSteps += (ms * this.speed) / 1000;
    const steps = Math.floor(this.owedSteps);
    this.owedSteps -= steps;
    if (steps > 0) this.seekTowards(this.position + steps);
  }

  private get speed(): number {
    return Number(this.session.options().speed);
  }

  private lookCommands(focus: () => Point): Command[] {
    return steering(t('maze.command.look', 'Look'), (direction) => {
      this.lookingAt = movedWithin(focus(), direction, this.session.view(), LOOK_CELLS);
    }).map((command) => ({
      ...command,
      // The arrows belong to stepping and speed here.
      keys: command.keys.filter((key) => key !== command.id),
      prominent: false,
      group: { keys: 'wasd', label: t('maze.command.lookAround', 'Look around') },
    }));
  }

  private changeSpeed(id: string, label: Text, keys: string[], by: number): Command {
    const run = (): void => {
      const index = SPEEDS.indexOf(this.session.options().speed) + by;
      this.session.setOption('speed', SPEEDS[clamp(index, 0, SPEEDS.length - 1)]);
    };
    const group = { keys: SPEED_KEYS, label: translate(LABELS.speed) };
    return { id, label: translate(label), keys, run, prominent: true, group };
  }

  private toggle(): void {
    if (this.hasEnded) for (const stepper of this.steppers) stepper.seek(0);
    this.running = !this.running;
    this.owedSteps = 0;
    this.seekTarget = undefined;
    this.lookingAt = undefined;
  }

  private stopAt(position: number): void {
    this.running = false;
    this.lookingAt = undefined;
    this.seekTowards(Math.max(0, position));
  }

  private seekTowards(wanted: number): void {
    const most = Math.ceil(MOST_STEPS_A_FRAME / this.steppers.length);
    const position = clamp(wanted, this.position - most, this.position + most);
    for (const stepper of this.steppers) stepper.seek(position);
    this.seekTarget = position === wanted || this.hasEnded ? undefined : wanted;
    if (!this.hasEnded) return;
    this.running = false;
    this.ended();
  }
}
