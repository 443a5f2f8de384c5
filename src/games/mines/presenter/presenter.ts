// Shows the game, or a sub-screen in its place: the review, the mask editor or a pasted position.
// Each gives a `Scene`, so the same painters draw them all.

import type { Signal } from '../../../runtime/drivers/driver.ts';
import type { Command } from '../../../ui/commands.ts';
import { t, translate } from '../../../ui/language.ts';
import type {
  Notice,
  Pointer,
  Presenter,
  Session,
  StatusItem,
  Summary,
} from '../../../ui/presenter.ts';
import { isRevealed } from '../rules/board.ts';
import type { MinesTypes } from '../rules/types.ts';
import { AnalysisScreen } from './analysis-screen.ts';
import { ANALYSE, DRAW_MASK, REVIEW } from './labels.ts';
import { MaskEditor } from './mask-editor.ts';
import { PlayScreen } from './play-screen.ts';
import { ReviewScreen } from './review-screen.ts';
import type { Scene, Target } from './scene.ts';

type SubScreen = AnalysisScreen | MaskEditor | ReviewScreen;

export class MinesPresenter implements Presenter<MinesTypes, Scene, Target> {
  private readonly game: PlayScreen;
  private subScreen: SubScreen | undefined;

  /** Help is hints, the odds, the solver and the analysis of a position. */
  constructor(
    private readonly session: Session<MinesTypes>,
    private readonly offersHelp = true,
  ) {
    this.game = new PlayScreen(session, offersHelp);
  }

  scene(): Scene {
    return (this.subScreen ?? this.game).scene();
  }

  status(): StatusItem[] {
    return (this.subScreen ?? this.game).status();
  }

  message(): Notice {
    return (this.subScreen ?? this.game).message();
  }

  point(pointer: Pointer<Target>): void {
    (this.subScreen ?? this.game).point(pointer);
  }

  commands(): Command[] {
    const { subScreen, game } = this;
    if (!subScreen) return [...this.reviewCommands(), ...game.commands(), ...this.toolCommands()];
    const label = t('mines.command.back', 'Back');
    const back = { id: 'back', label, keys: ['b', 'backspace'], run: () => this.show() };
    return [{ ...back, prominent: true, forWatchers: true }, ...subScreen.commands()];
  }

  workAtStake(): string | undefined {
    return this.game.workAtStake();
  }

  showsOwnPage(): boolean {
    return this.subScreen !== undefined;
  }

  summary(): Summary {
    return { ...this.game.summary(), offers: ['review'] };
  }

  paste(text: string): void {
    void this.showAnalysis().paste(text);
  }

  frameMs(): number | undefined {
    return this.subScreen ? undefined : this.game.frameMs();
  }

  advance(ms: number): void {
    this.game.advance(ms);
  }

  signalled(signal: Signal): void {
    this.game.signalled(signal);
  }

  changed(): void {
    // A replay can go back to before the end.
    if (this.subScreen instanceof ReviewScreen && !isRevealed(this.session.view())) this.show();
    this.game.changed();
  }

  private show(subScreen?: SubScreen): void {
    this.subScreen = subScreen;
  }

  private showAnalysis(): AnalysisScreen {
    if (this.subScreen instanceof AnalysisScreen) return this.subScreen;
    this.subScreen = new AnalysisScreen(this.session);
    return this.subScreen;
  }

  private reviewCommands(): Command[] {
    const view = this.session.view();
    if (!isRevealed(view) || view.history.clicks.length === 0) return [];
    const run = (): void => this.show(new ReviewScreen(this.session, view));
    const label = translate(REVIEW);
    return [{ id: 'review', label, keys: ['e'], run, prominent: true, forWatchers: true }];
  }

  private toolCommands(): Command[] {
    if (!this.offersHelp) return [];
    const edit = (): void => this.show(new MaskEditor(this.session));
    const run = (): void => void this.showAnalysis().showExample();
    const analyse = { id: 'analyse', label: translate(ANALYSE), keys: ['p'], run };
    // On a shared board the host chooses the options.
    if (this.session.view().seats) return [analyse];
    return [analyse, { id: 'draw-mask', label: translate(DRAW_MASK), keys: ['m'], run: edit }];
  }
}
