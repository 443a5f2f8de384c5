import type { GameEvent } from '../../engine/game.ts';
import type { Command, Key } from '../../ui/commands.ts';
import type {
  Message,
  Pointer,
  Presenter,
  Stage,
  StatusItem,
  Summary,
} from '../../ui/presenter.ts';
import { DEFEAT, VICTORY } from '../../ui/sound/tune.ts';
import { letterOf } from './letters.ts';
import { isSkippable, mayAnswer, pawnsOf, type Scene, sceneOf, type Target } from './scene.ts';
import type { Types } from './types.ts';
import { messageOf, summaryOf } from './wording.ts';

const SCROLL_LINES = 3;

export class QuizPresenter implements Presenter<Types, Scene, Target> {
  /** Every question starts without one, so that an Enter meant for "continue" answers nothing. */
  private cursor: { turn: number; choice: number } | undefined;
  private pressed: Target | undefined;
  private scrolled = 0;

  /** The opponent plays at another screen. That stays true if they leave. */
  private readonly isApart: boolean;

  constructor(private readonly stage: Stage<Types>) {
    this.isApart = stage.company().length > 0;
  }

  scene(): Scene {
    return sceneOf(this.stage.view(), this.selected, this.scrolled);
  }

  status(): StatusItem[] {
    const view = this.stage.view();
    return pawnsOf(view).map(({ name, square, colour }, seat) => ({
      label: seat === view.you && this.isApart ? `${name} (you)` : name,
      value: `${square}/${view.goal}`,
      colour,
    }));
  }

  message(): Message {
    return messageOf(this.stage.view());
  }

  summary(): Summary {
    return summaryOf(this.stage.view(), this.isBeaten);
  }

  changed(events: readonly GameEvent[]): void {
    const ended = events.some(({ type }) => type === 'won' || type === 'lost');
    if (ended) this.stage.play(this.summary().won ? VICTORY : DEFEAT);
  }

  commands(): Command[] {
    const choosing = mayAnswer(this.stage.view()) ? [...this.answers(), ...this.selecting()] : [];
    return [...choosing, this.goingOn(), this.scrolling('up', -1), this.scrolling('down', 1)];
  }

  /** Keeps the letters that answer nothing, so that a slip of the finger cannot quit the game. */
  key(key: Key): boolean {
    if (!mayAnswer(this.stage.view()) || !/^[a-z\d]$/i.test(key)) return false;
    const answer = this.answers().find(({ keys }) => keys.includes(key.toLowerCase()));
    if (answer) answer.run();
    else this.stage.notify({ text: `Answer with ${this.letterRange}. Esc opens the menu.` });
    return true;
  }

  point({ phase, button, target }: Pointer<Target>): void {
    if (!mayAnswer(this.stage.view())) {
      this.pressed = undefined;
      return;
    }
    this.select(target);
    if (button !== 'left' || phase === 'move') return;
    if (phase === 'release' && target !== undefined && target === this.pressed) this.answer(target);
    this.pressed = phase === 'press' ? target : undefined;
  }

  /** At one keyboard, the winner is always among those who look on. */
  private get isBeaten(): boolean {
    const { you, winner } = this.stage.view();
    return you !== null && this.isApart && winner !== you;
  }

  private get choices(): string[] {
    return this.stage.view().question?.choices ?? [];
  }

  private get letterRange(): string {
    return `A–${letterOf(this.choices.length - 1)}`;
  }

  private get selected(): number | undefined {
    return this.cursor?.turn === this.stage.view().turn ? this.cursor.choice : undefined;
  }

  private select(choice: number | undefined): void {
    this.cursor = choice === undefined ? undefined : { turn: this.stage.view().turn, choice };
  }

  private answer(choice: number): void {
    this.stage.act({ type: 'answer', choice });
  }

  private answers(): Command[] {
    return this.choices.map((_, choice) => ({
      id: `answer-${choice}`,
      label: `Answer ${letterOf(choice)}`,
      keys: [letterOf(choice).toLowerCase(), String(choice + 1)],
      run: () => this.answer(choice),
      prominent: true,
      group: { keys: this.letterRange, label: 'Answer' },
    }));
  }

  private selecting(): Command[] {
    const { selected, choices } = this;
    const last = choices.length - 1;
    const previous = selected ? selected - 1 : last;
    const next = selected === undefined || selected === last ? 0 : selected + 1;
    const shown = { prominent: true, group: { keys: '↑↓', label: 'Choose' } };
    return [
      { id: 'up', label: 'Choice above', keys: ['up'], run: () => this.select(previous), ...shown },
      { id: 'down', label: 'Choice below', keys: ['down'], run: () => this.select(next), ...shown },
    ];
  }

  /** Always there, so that a page does not shift as its button comes and goes. */
  private goingOn(): Command {
    const view = this.stage.view();
    const { selected } = this;
    const shown = { id: 'continue', keys: ['enter', 'space'], prominent: true };
    if (mayAnswer(view) && selected !== undefined) {
      return { ...shown, label: 'Confirm', run: () => this.answer(selected) };
    }
    // Nobody may cut short the explanation that someone else is reading.
    const isOthers = this.stage.company().some(({ seat, bot }) => seat === view.active && !bot);
    const disabled = view.you === null || isOthers || !isSkippable(view);
    return {
      ...shown,
      label: 'Continue',
      disabled,
      run: () => this.stage.act({ type: 'continue' }),
    };
  }

  private scrolling(way: 'up' | 'down', sign: number): Command {
    return {
      id: `scroll-${way}`,
      label: `Scroll ${way}`,
      keys: [`page-${way}`, `wheel-${way}`],
      forWatchers: true,
      run: () => {
        this.scrolled += sign * SCROLL_LINES;
      },
    };
  }
}
