import { InputError } from '../../../engine/errors.ts';
import type { Command } from '../../../ui/commands.ts';
import type { Notice, Pointer, Session, StatusItem } from '../../../ui/presenter.ts';
import { positionIn, readText } from '../formats/read.ts';
import { type Hint, hintJob } from '../hints/hint.ts';
import { type Overlay, oddsJob } from '../odds/overlay.ts';
import { neighbours } from '../rules/grid.ts';
import { MASKS } from '../rules/mask.ts';
import { viewOfSnapshot } from '../rules/snapshot.ts';
import type { MinesTypes, View } from '../rules/types.ts';
import { type Aside, isClick, plainScene } from './aside.ts';
import { OwnCursor } from './cursor.ts';
import { focusOf, hintFaces, type Scene, type Target } from './scene.ts';
import { oddsText, riskAtCursor, solverFailure } from './wording.ts';

const EXAMPLE_TEXT = '5x4x4\n01HHH\n01HHH\n12HHH\nHHHHH';
const EXAMPLE = viewOfSnapshot(positionIn(readText(EXAMPLE_TEXT)), { mask: MASKS.square });
const INVITATION = {
  text: 'Paste a .mine position: a line like 5x4x4, then rows of numbers, H and F.',
};

/** The odds of a pasted position, under the game's mask. Until one comes, it shows an example. */
export class Study implements Aside {
  private view = EXAMPLE;
  private readonly cursor = new OwnCursor(0);
  private odds: Overlay | undefined;
  private hint: Hint | undefined;
  private told: number[] = [];
  private notice: Notice | undefined = INVITATION;

  constructor(private readonly session: Session<MinesTypes>) {}

  showExample(): Promise<void> {
    return this.attempt(() => this.analyse(EXAMPLE));
  }

  paste(text: string): Promise<void> {
    this.hint = undefined;
    this.notice = { text: 'Counting…' };
    return this.attempt(async () => {
      await this.analyse(viewOfSnapshot(positionIn(readText(text)), this.session.view()));
      // It could be the position of the game that is under way.
      if (this.session.view().status === 'playing') this.session.usedHint();
      this.notice = undefined;
    });
  }

  scene(): Scene {
    const { view, cursor, hint, odds } = this;
    const { highlight, chinese } = this.session.options();
    return {
      ...plainScene(view, cursor),
      ...(hint ? hintFaces(hint, this.told) : { odds }),
      chinese,
      lit: new Set(highlight && odds && !hint ? neighbours(view, cursor.cell) : []),
      title: view === EXAMPLE ? 'Example' : 'Analysis',
      takesPaste: true,
    };
  }

  status(): StatusItem[] {
    if (!this.odds) return [];
    return [
      ...riskAtCursor(this.scene()),
      { label: 'Mines', value: String(this.view.mines), colour: 'accent' },
      { label: 'Odds', value: this.odds.exact ? 'exact' : 'estimated' },
    ];
  }

  message(): Notice {
    if (this.notice) return this.notice;
    if (this.hint) return { text: this.hint.text, colour: 'accent' };
    if (!this.odds || this.view === EXAMPLE) return INVITATION;
    return { text: oddsText(this.view, this.odds) };
  }

  commands(): Command[] {
    const shown = { prominent: true, disabled: !this.odds };
    const explain = (): void => void this.attempt(() => this.explain());
    const showOdds = (): void => {
      this.hint = undefined;
      this.notice = undefined;
    };
    return [
      ...this.cursor.stepCommands(this.view),
      { id: 'hint', label: 'Hint', keys: ['i'], run: explain, ...shown },
      { id: 'odds', label: 'Odds', keys: ['o'], run: showOdds, ...shown },
      ...this.cursor.jumpCommands(this.view),
    ];
  }

  point(pointer: Pointer<Target>): void {
    const { target } = pointer;
    if (!target) return;
    if (!target.scrolls) this.cursor.moveTo(target.cell, 'mouse');
    else if (isClick(pointer)) this.cursor.moveTo(target.cell);
  }

  private async analyse(view: View): Promise<void> {
    this.odds = await this.session.jobs.run(oddsJob, view);
    this.view = view;
    this.hint = undefined;
    this.told = [];
    this.cursor.moveTo(this.odds.best ?? 0);
  }

  private async explain(): Promise<void> {
    const { view: position, told } = this;
    const near = this.cursor.cell;
    const hint = await this.session.jobs.run(hintJob, { position, near, told });
    if (position !== this.view) return;
    this.hint = hint;
    this.notice = undefined;
    this.told = [...told, ...hint.mines];
    this.cursor.moveTo(focusOf(hint) ?? near);
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.notice = error instanceof InputError ? faultOf(error) : solverFailure(error);
    }
    this.session.redraw();
  }
}

function faultOf({ message }: InputError): Notice {
  // The line under the board has no room for the preamble.
  return { text: message.replace('This position is impossible', 'Impossible'), colour: 'bad' };
}
