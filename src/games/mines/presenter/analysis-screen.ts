// The odds of a pasted position, under the game's mask, with hints of its own.
// Until a position comes, it shows an example.

import { InputError } from '../../../engine/errors.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import type { Command } from '../../../ui/commands.ts';
import { t, translate } from '../../../ui/language.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { Notice, Pointer, Session, StatusItem } from '../../../ui/presenter.ts';
import { positionIn, readText } from '../formats/read.ts';
import { type Hint, hintJob } from '../hints/hint.ts';
import { type OddsOverlay, oddsJob } from '../odds/analyze.ts';
import { impossibleCause } from '../odds/impossible.ts';
import { viewOfPosition } from '../rules/board.ts';
import { MASKS } from '../rules/mask.ts';
import type { MinesTypes, View } from '../rules/types.ts';
import { BoardCursor } from './cursor.ts';
import { hintedCells, hintMarks, litCells } from './hint-marks.ts';
import { HINT, ODDS } from './labels.ts';
import { isClick } from './mouse.ts';
import { plainScene, type Scene, type Target } from './scene.ts';
import { oddsText, riskAtCursor, solverFailure } from './wording.ts';

const EXAMPLE = '5x4x4\n01HHH\n01HHH\n12HHH\nHHHHH';
const PASTE_PROMPT = msg(
  'mines.analysis.prompt',
  'Paste a .mine position: a line like 5x4x4, then rows of numbers, H and F.',
);

export class AnalysisScreen {
  private readonly example = viewOfPosition(positionIn(readText(EXAMPLE)), { mask: MASKS.square });
  private view = this.example;
  private readonly cursor = new BoardCursor(0);
  private odds: OddsOverlay | undefined;
  private hint: Hint | undefined;
  private hintedMines: number[] = [];
  private notice: { text: Text; colour?: Colour } | undefined = { text: PASTE_PROMPT };

  constructor(private readonly session: Session<MinesTypes>) {}

  showExample(): Promise<void> {
    return this.attempt(() => this.analyse(this.example));
  }

  paste(text: string): Promise<void> {
    this.hint = undefined;
    this.notice = { text: msg('mines.analysis.counting', 'Counting…') };
    return this.attempt(async () => {
      await this.analyse(viewOfPosition(positionIn(readText(text)), this.session.view()));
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
      ...(hint ? hintMarks(view, hint, this.hintedMines) : { odds }),
      chinese,
      lit: new Set(highlight && odds ? litCells(view, cursor.cell, hint) : []),
      title:
        view === this.example
          ? t('mines.analysis.example', 'Example')
          : t('mines.analysis.title', 'Analysis'),
      takesPaste: true,
    };
  }

  status(): StatusItem[] {
    if (!this.odds) return [];
    const mines = t('mines.analysis.mines', 'Mines');
    const accuracy = this.odds.exact
      ? t('mines.analysis.exact', 'exact')
      : t('mines.analysis.estimated', 'estimated');
    return [
      ...riskAtCursor(this.scene()),
      { label: mines, value: String(this.view.mines), colour: 'accent' },
      { label: t('mines.analysis.odds', 'Odds'), value: accuracy },
    ];
  }

  message(): Notice {
    if (this.notice) return { ...this.notice, text: translate(this.notice.text) };
    if (this.hint) return { text: translate(this.hint.text), colour: 'accent' };
    if (!this.odds || this.view === this.example) return { text: translate(PASTE_PROMPT) };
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
      { id: 'hint', label: translate(HINT), keys: ['i'], run: explain, ...shown },
      { id: 'odds', label: translate(ODDS), keys: ['o'], run: showOdds, ...shown },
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
    this.hintedMines = [];
    this.cursor.moveTo(this.odds.best ?? 0);
  }

  private async explain(): Promise<void> {
    const { view: position, hintedMines } = this;
    const near = this.cursor.cell;
    const hint = await this.session.jobs.run(hintJob, { position, near, hintedMines });
    if (position !== this.view) return;
    this.hint = hint;
    this.notice = undefined;
    this.hintedMines = [...hintedMines, ...hint.mines];
    this.cursor.moveTo(hintedCells(hint)[0] ?? near);
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.notice = { text: failureText(error), colour: 'bad' };
    }
    this.session.redraw();
  }
}

function failureText(error: unknown): Text {
  if (!(error instanceof InputError)) return solverFailure(error);
  const cause = impossibleCause(error.text);
  // The line under the board is too short for the whole error.
  return cause ? msg('mines.impossible.brief', 'Impossible: {cause}', { cause }) : error.text;
}
