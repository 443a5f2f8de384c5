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
import { Study } from './analysis-screen.ts';
import type { Aside } from './aside.ts';
import { MaskEditor } from './mask-editor.ts';
import { MinesPresenter } from './play-screen.ts';
import { Reviewer } from './review-screen.ts';
import type { Scene, Target } from './scene.ts';

/** Shows the game, or in its place the review, the mask editor or a pasted position. */
export class MinesScreens implements Presenter<MinesTypes, Scene, Target> {
  private readonly game: MinesPresenter;
  private aside: Aside | undefined;

  constructor(private readonly session: Session<MinesTypes>) {
    this.game = new MinesPresenter(session);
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
    const study = this.aside instanceof Study ? this.aside : new Study(this.session);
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
    if (this.aside instanceof Reviewer && !this.session.view().history) this.show();
    this.game.changed();
  }

  private show(aside?: Aside): void {
    this.aside = aside;
  }

  private study(): void {
    const study = new Study(this.session);
    this.show(study);
    void study.showExample();
  }

  private reviewCommands(): Command[] {
    const { history, ...view } = this.session.view();
    if (!history || history.clicks.length === 0) return [];
    const run = (): void => this.show(new Reviewer(this.session, { ...view, history }));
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
