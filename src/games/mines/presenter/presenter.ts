import type { Signal } from '../../../runtime/drivers/driver.ts';
import type { Command } from '../../../ui/commands.ts';
import type {
  Notice,
  Pointer,
  Presenter,
  Session,
  StatusItem,
  Summary,
} from '../../../ui/presenter.ts';
import type { MinesTypes } from '../rules/types.ts';
import { AnalysisScreen } from './analysis-screen.ts';
import type { MinesScreen } from './aside.ts';
import { MaskEditor } from './mask-editor.ts';
import { PlayScreen } from './play-screen.ts';
import { ReviewScreen } from './review-screen.ts';
import type { Scene, Target } from './scene.ts';

/** Shows the game, or in its place the review, the mask editor or a pasted position. */
export class MinesPresenter implements Presenter<MinesTypes, Scene, Target> {
  private readonly game: PlayScreen;
  private aside: MinesScreen | undefined;

  constructor(private readonly session: Session<MinesTypes>) {
    this.game = new PlayScreen(session);
  }

  scene(): Scene {
    return (this.aside ?? this.game).scene();
  }

  status(): StatusItem[] {
    return (this.aside ?? this.game).status();
  }

  message(): Notice {
    return (this.aside ?? this.game).message();
  }

  point(pointer: Pointer<Target>): void {
    (this.aside ?? this.game).point(pointer);
  }

  commands(): Command[] {
    if (!this.aside) return [...this.reviewCommands(), ...this.game.commands(), ...this.tools()];
    const back = { id: 'back', label: 'Back', keys: ['b', 'backspace'], run: () => this.show() };
    return [{ ...back, prominent: true, forWatchers: true }, ...this.aside.commands()];
  }

  isAside(): boolean {
    return this.aside !== undefined;
  }

  summary(): Summary {
    return { ...this.game.summary(), offers: ['review'] };
  }

  paste(text: string): void {
    const study =
      this.aside instanceof AnalysisScreen ? this.aside : new AnalysisScreen(this.session);
    this.show(study);
    void study.paste(text);
  }

  frameMs(): number | undefined {
    return this.aside ? undefined : this.game.frameMs();
  }

  advance(ms: number): void {
    this.game.advance(ms);
  }

  signalled(signal: Signal): void {
    this.game.signalled(signal);
  }

  changed(): void {
    // A replay can go back to before the end.
    if (this.aside instanceof ReviewScreen && !this.session.view().history) this.show();
    this.game.changed();
  }

  private show(aside?: MinesScreen): void {
    this.aside = aside;
  }

  private study(): void {
    const study = new AnalysisScreen(this.session);
    this.show(study);
    void study.showExample();
  }

  private reviewCommands(): Command[] {
    const { history, ...view } = this.session.view();
    if (!history || history.clicks.length === 0) return [];
    const run = (): void => this.show(new ReviewScreen(this.session, { ...view, history }));
    return [
      { id: 'review', label: 'Review', keys: ['e'], run, prominent: true, forWatchers: true },
    ];
  }

  private tools(): Command[] {
    const { session } = this;
    const edit = (): void => this.show(new MaskEditor(session));
    const analyse = {
      id: 'analyse',
      label: 'Analyse a position',
      keys: ['p'],
      run: () => this.study(),
    };
    // In a room the host chooses the options.
    if (session.view().seats) return [analyse];
    return [analyse, { id: 'draw-mask', label: 'Draw a mask', keys: ['m'], run: edit }];
  }
}
