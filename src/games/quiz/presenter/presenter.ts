// The base of every mode's presenter. It picks a choice by key, arrow or pointer, and scrolls the
// question.

import type { GameTypes } from '../../../engine/game.ts';
import type { Command, Key } from '../../../ui/commands.ts';
import { t } from '../../../ui/language.ts';
import type { Pointer, Session } from '../../../ui/presenter.ts';
import { letterOf } from '../questions/question.ts';
import type { QuestionView } from '../rules/types.ts';
import type { Target } from './scene.ts';

const SCROLL_LINES = 3;

export abstract class AnswerPresenter<T extends GameTypes> {
  protected scrolled = 0;
  /** Every question starts without one, so that an Enter meant for "continue" answers nothing. */
  private cursor: { turn: number; choice: number } | undefined;
  private pressed: Target | undefined;

  constructor(protected readonly session: Session<T>) {}

  /** The question, while this player may answer it. */
  protected abstract open(): { turn: number; question: QuestionView | null } | undefined;
  protected abstract answer(choice: number): void;

  /** Enter confirms a choice, or else does `continuing`. Its button stays, so that no page shifts. */
  protected answerCommands(continuing?: Pick<Command, 'disabled' | 'run'>): Command[] {
    const { selected } = this;
    const choosing = this.open() ? [...this.answers(), ...this.selecting()] : [];
    const enter = { id: 'continue', keys: ['enter', 'space'], prominent: continuing !== undefined };
    if (selected !== undefined) {
      const label = t('quiz.key.confirm', 'Confirm');
      choosing.push({ ...enter, label, run: () => this.answer(selected) });
    } else if (continuing) {
      choosing.push({ ...enter, label: t('quiz.key.continue', 'Continue'), ...continuing });
    }
    const up = this.scrolling('up', t('quiz.key.scrollUp', 'Scroll up'));
    return [...choosing, up, this.scrolling('down', t('quiz.key.scrollDown', 'Scroll down'))];
  }

  /** Keeps the letters that answer nothing, so that a slip of the finger cannot quit the game. */
  key(key: Key): boolean {
    if (!this.open() || !/^[a-z\d]$/i.test(key)) return false;
    const answer = this.answers().find(({ keys }) => keys.includes(key.toLowerCase()));
    const letters = this.letterRange;
    const text = t('quiz.answerWith', 'Answer with {letters}. Esc opens the menu.', { letters });
    if (answer) answer.run();
    else this.session.notify({ text });
    return true;
  }

  point({ phase, button, target }: Pointer<Target>): void {
    if (!this.open()) {
      this.pressed = undefined;
      return;
    }
    this.select(target);
    if (button !== 'left' || phase === 'move') return;
    if (phase === 'release' && target !== undefined && target === this.pressed) this.answer(target);
    this.pressed = phase === 'press' ? target : undefined;
  }

  private get choices(): string[] {
    return this.open()?.question?.choices ?? [];
  }

  private get letterRange(): string {
    return `A–${letterOf(this.choices.length - 1)}`;
  }

  protected get selected(): number | undefined {
    return this.cursor?.turn === this.open()?.turn ? this.cursor?.choice : undefined;
  }

  private select(choice: number | undefined): void {
    const open = this.open();
    this.cursor = open && choice !== undefined ? { turn: open.turn, choice } : undefined;
  }

  private answers(): Command[] {
    return this.choices.map((_, choice) => ({
      id: `answer-${choice}`,
      label: t('quiz.key.answerLetter', 'Answer {letter}', { letter: letterOf(choice) }),
      keys: [letterOf(choice).toLowerCase(), String(choice + 1)],
      run: () => this.answer(choice),
      prominent: true,
      group: { keys: this.letterRange, label: t('quiz.key.answer', 'Answer') },
    }));
  }

  private selecting(): Command[] {
    const { selected, choices } = this;
    const last = choices.length - 1;
    const previous = selected ? selected - 1 : last;
    const next = selected === undefined || selected === last ? 0 : selected + 1;
    const group = { keys: '↑↓', label: t('quiz.key.choose', 'Choose') };
    const arrow = (id: 'up' | 'down', label: string, choice: number): Command => {
      return { id, label, keys: [id], run: () => this.select(choice), prominent: true, group };
    };
    return [
      arrow('up', t('quiz.key.above', 'Choice above'), previous),
      arrow('down', t('quiz.key.below', 'Choice below'), next),
    ];
  }

  private scrolling(way: 'up' | 'down', label: string): Command {
    const run = (): void => {
      this.scrolled += way === 'up' ? -SCROLL_LINES : SCROLL_LINES;
    };
    const keys = [`page-${way}`, `wheel-${way}`];
    return { id: `scroll-${way}`, label, keys, forWatchers: true, run };
  }
}
