import { InputError, messageOf } from '../../../engine/errors.ts';
import { type Command, steering } from '../../../ui/commands.ts';
import type { Message, Pointer, Stage, StatusItem } from '../../../ui/presenter.ts';
import { type Hint, hintJob } from '../coach/hint.ts';
import type { Overlay } from '../coach/odds-job.ts';
import { oddsJob } from '../coach/odds-job.ts';
import { positionIn, readText } from '../formats/read.ts';
import { neighbours } from '../grid.ts';
import { hintFaces, type Scene, type Target } from '../scene.ts';
import { viewOfSnapshot } from '../snapshot.ts';
import type { MinesTypes, View } from '../types.ts';
import { oddsText } from '../wording.ts';
import { type Aside, isClick, plainScene, stepFrom } from './aside.ts';

const EXAMPLE = '5x4x4\n01HHH\n01HHH\n12HHH\nHHHHH';
const INVITATION = 'Paste a .mine position: a line like 5x4x4, then rows of numbers, H and F.';

/** The odds of a pasted position, under the game's mask. */
export class Study implements Aside {
  private view: View;
  private cursor = 0;
  private steered = true;
  private odds: Overlay | undefined;
  private hint: Hint | undefined;
  private told: number[] = [];
  private notice: Message | undefined = { text: INVITATION };

  constructor(private readonly stage: Stage<MinesTypes>) {
    this.view = this.read(EXAMPLE);
  }

  async paste(text: string): Promise<void> {
    this.hint = undefined;
    this.notice = { text: 'Counting…' };
    try {
      const view = this.read(text);
      const odds = await this.stage.jobs.run(oddsJob, view);
      // It could be the position of the game that is under way.
      if (this.stage.view().status === 'playing') this.stage.usedHint();
      this.view = view;
      this.odds = odds;
      this.told = [];
      this.notice = undefined;
      this.steerTo(odds.best ?? 0);
    } catch (error) {
      this.fail(error);
    }
    this.stage.redraw();
  }

  scene(): Scene {
    const { view, cursor, hint, odds } = this;
    return {
      ...plainScene(view, cursor, this.steered),
      ...(hint ? hintFaces(hint, this.told) : { odds }),
      lit: new Set(this.stage.options().highlight && odds && !hint ? neighbours(view, cursor) : []),
      title: odds ? 'Analysis' : 'Example',
      takesPaste: true,
    };
  }

  status(): StatusItem[] {
    if (!this.odds) return [];
    return [
      { label: 'Mines', value: String(this.view.mines), colour: 'accent' },
      { label: 'Odds', value: this.odds.exact ? 'exact' : 'estimated' },
    ];
  }

  message(): Message {
    if (this.notice || !this.odds) return this.notice ?? { text: INVITATION };
    if (this.hint) return { text: this.hint.text, colour: 'accent' };
    return { text: oddsText(this.view, this.odds) };
  }

  commands(): Command[] {
    const disabled = !this.odds;
    const showOdds = (): void => {
      this.hint = undefined;
      this.notice = undefined;
    };
    return [
      ...steering('Move', (direction) => this.steerTo(stepFrom(this.view, this.cursor, direction))),
      { id: 'hint', label: 'Hint', keys: ['i'], run: () => void this.explain(), disabled },
      { id: 'odds', label: 'Odds', keys: ['o'], run: showOdds, disabled },
    ].map((command) => ({ ...command, prominent: true }));
  }

  point(pointer: Pointer<Target>): void {
    const { target } = pointer;
    if (!target || (target.scrolls && !isClick(pointer))) return;
    this.cursor = target.cell;
    this.steered = target.scrolls === true;
  }

  private read(text: string): View {
    return viewOfSnapshot(positionIn(readText(text)), this.stage.view());
  }

  private steerTo(cell: number): void {
    this.cursor = cell;
    this.steered = true;
  }

  private async explain(): Promise<void> {
    const { view: position, cursor: near, told } = this;
    try {
      const hint = await this.stage.jobs.run(hintJob, { position, near, told });
      if (position !== this.view) return;
      this.hint = hint;
      this.notice = undefined;
      this.told = [...told, ...hint.mines];
      this.steerTo(hint.guess ?? hint.safe[0] ?? hint.mines[0] ?? near);
    } catch (error) {
      this.fail(error);
    }
    this.stage.redraw();
  }

  private fail(error: unknown): void {
    const lead = error instanceof InputError ? '' : 'The solver failed: ';
    // The line under the board has no room for the preamble.
    const cause = messageOf(error).replace('This position is impossible', 'Impossible');
    this.notice = { text: lead + cause, colour: 'bad' };
  }
}
