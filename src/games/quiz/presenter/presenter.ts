// The base of every mode's presenter. It takes an answer by key, arrow or pointer, and scrolls the
// question.

import type { GameTypes } from '../../../engine/game.ts';
import { type Command, type Key, typedText } from '../../../ui/commands.ts';
import { t, translate } from '../../../ui/language.ts';
import type { Pointer, Session } from '../../../ui/presenter.ts';
import type { Given } from '../questions/kinds/kind.ts';
import { isTyped, letterOf } from '../questions/question.ts';
import type { QuestionView } from '../rules/types.ts';
import { AnswerDraft } from './draft.ts';
import type { Target } from './scene.ts';

const SCROLL_LINES = 3;
/** Keys this close together are still part of an answer, although its time has run out. */
const TYPING_PAUSE_MS = 1500;
/** A second Enter this soon after an answer is a slip, and would skip the key. */
const DOUBLE_PRESS_MS = 400;

export abstract class AnswerPresenter<T extends GameTypes & { view: { turn: number } }> {
  protected scrolled = 0;
  /** Every question starts without one, so that an Enter meant for "continue" answers nothing. */
  private cursor: { turn: number; choice: number } | undefined;
  private pressed: Target | undefined;
  private lastDraft: AnswerDraft | undefined;
  private typedAt = -Infinity;
  private confirmedAt = -Infinity;

  constructor(protected readonly session: Session<T>) {}

  /** The question, while this player may answer it. */
  protected abstract open(): { turn: number; question: QuestionView | null } | undefined;
  protected abstract answer(given: Given): void;

  protected answerCommands(continuing?: Pick<Command, 'disabled' | 'run'>): Command[] {
    const choosing = this.choices.length > 0 ? [...this.answers(), ...this.selecting()] : [];
    const { draft } = this;
    return [
      ...choosing,
      ...(draft ? this.drafting(draft) : this.confirming(continuing)),
      this.scrolling('up', t('quiz.key.scrollUp', 'Scroll up')),
      this.scrolling('down', t('quiz.key.scrollDown', 'Scroll down')),
    ];
  }

  /** Keeps the letters that answer nothing, so that a slip of the finger cannot quit the game. */
  key(key: Key): boolean {
    if (this.isTyping) return this.type((field) => field.key(key));
    if (this.isLateTyping(key)) return true;
    if (!this.open() || !/^[a-z\d]$/i.test(key)) return false;
    const answer = this.answers().find(({ keys }) => keys.includes(key.toLowerCase()));
    const letters = this.letterRange;
    const text = t('quiz.answerWith', 'Answer with {letters}. Esc opens the menu.', { letters });
    if (answer) answer.run();
    else this.session.notify({ text });
    return true;
  }

  wouldType(): boolean {
    return this.isTyping;
  }

  workAtStake(): string | undefined {
    const { turn } = this.session.view();
    if (turn < 2) return undefined;
    return t('quiz.atStake', 'This game has reached turn {turn}.', { turn });
  }

  paste(text: string): void {
    if (this.isTyping) this.type((field) => field.type(text));
  }

  point({ phase, button, target }: Pointer<Target>): void {
    if (!this.open()) {
      this.pressed = undefined;
      return;
    }
    if (typeof target === 'object') {
      this.draft?.field.set('');
      this.paste(target.typed);
      return;
    }
    // A finger would leave the cursor behind, where it looks like a pick.
    this.select(this.draft && phase === 'release' ? undefined : target);
    if (button !== 'left' || phase === 'move') return;
    if (phase === 'release' && target !== undefined && target === this.pressed) this.pick(target);
    this.pressed = phase === 'press' ? target : undefined;
  }

  /** Only for an open question that has a `kind`. */
  protected get draft(): AnswerDraft | undefined {
    const open = this.open();
    if (!open?.question?.kind || this.session.isWatching()) return undefined;
    if (this.lastDraft?.turn !== open.turn)
      this.lastDraft = new AnswerDraft(open.turn, open.question);
    return this.lastDraft;
  }

  protected get isTyping(): boolean {
    const question = this.open()?.question;
    return question ? isTyped(question) : false;
  }

  protected isLateTyping(key: Key): boolean {
    const now = this.session.elapsed();
    const isText = key === 'enter' || typedText(key) !== undefined;
    if (!isText || this.open() || now - this.typedAt > TYPING_PAUSE_MS) return false;
    this.typedAt = key === 'enter' ? -Infinity : now;
    return true;
  }

  protected get selected(): number | undefined {
    return this.cursor?.turn === this.open()?.turn ? this.cursor?.choice : undefined;
  }

  private get choices(): string[] {
    return this.open()?.question?.choices ?? [];
  }

  private get letterRange(): string {
    return `A–${letterOf(this.choices.length - 1)}`;
  }

  private type(edit: (field: AnswerDraft['field']) => boolean): boolean {
    this.typedAt = this.session.elapsed();
    return this.draft !== undefined && edit(this.draft.field);
  }

  private select(choice: number | undefined): void {
    const open = this.open();
    this.cursor = open && choice !== undefined ? { turn: open.turn, choice } : undefined;
  }

  private pick(choice: number): void {
    if (this.draft) this.draft.pick(choice);
    else this.answer({ choice });
  }

  private send({ problem, given }: AnswerDraft): void {
    if (problem) {
      this.session.notify({ text: translate(problem), colour: 'bad' });
      return;
    }
    this.typedAt = -Infinity;
    this.confirmedAt = this.session.elapsed();
    this.answer(given);
  }

  /** Enter confirms a choice, or else does `continuing`. Its button stays, so that no page shifts. */
  private confirming(continuing?: Pick<Command, 'disabled' | 'run'>): Command[] {
    const { selected } = this;
    const enter = { id: 'continue', keys: ['enter', 'space'], prominent: continuing !== undefined };
    if (selected !== undefined) {
      const confirm = (): void => {
        this.confirmedAt = this.session.elapsed();
        this.pick(selected);
      };
      return [{ ...enter, label: t('quiz.key.confirm', 'Confirm'), run: confirm }];
    }
    if (!continuing) return [];
    const run = (): void => {
      if (Math.abs(this.session.elapsed() - this.confirmedAt) >= DOUBLE_PRESS_MS) continuing.run();
    };
    return [{ ...enter, label: t('quiz.key.continue', 'Continue'), ...continuing, run }];
  }

  private drafting(draft: AnswerDraft): Command[] {
    const { selected, isTyping } = this;
    const send: Command = {
      id: 'send',
      label: t('quiz.key.send', 'Send'),
      keys: ['enter'],
      prominent: true,
      // A phone's keyboard may still hold the first word, so a field is never taken for empty.
      disabled: !isTyping && draft.problem !== undefined,
      run: () => this.send(draft),
    };
    if (isTyping) return [send];
    const undo: Command = {
      id: 'undo',
      label: t('quiz.key.undo', 'Undo'),
      keys: ['backspace', 'delete'],
      prominent: true,
      disabled: !draft.canUndo,
      run: () => draft.undo(),
    };
    const pick: Command = {
      id: 'pick',
      label: t('quiz.key.pick', 'Pick'),
      keys: ['space', 'enter'],
      disabled: selected === undefined,
      run: () => selected !== undefined && draft.pick(selected),
    };
    return [send, undo, pick];
  }

  private answers(): Command[] {
    const label = this.draft ? t('quiz.key.pick', 'Pick') : t('quiz.key.answer', 'Answer');
    return this.choices.map((_, choice) => ({
      id: `answer-${choice}`,
      label: t('quiz.key.answerLetter', 'Answer {letter}', { letter: letterOf(choice) }),
      keys: [letterOf(choice).toLowerCase(), String(choice + 1)],
      run: () => this.pick(choice),
      prominent: true,
      group: { keys: this.letterRange, label },
    }));
  }

  private selecting(): Command[] {
    return arrowCommands(this.selected, this.choices.length, (choice) => this.select(choice));
  }

  private scrolling(way: 'up' | 'down', label: string): Command {
    const run = (): void => {
      this.scrolled += way === 'up' ? -SCROLL_LINES : SCROLL_LINES;
    };
    const keys = [`page-${way}`, `wheel-${way}`];
    return { id: `scroll-${way}`, label, keys, forWatchers: true, run };
  }
}

/** Up and down through a list, round its ends. */
export function arrowCommands(
  selected: number | undefined,
  count: number,
  select: (row: number) => void,
): Command[] {
  const last = count - 1;
  const previous = selected ? selected - 1 : last;
  const next = selected === undefined || selected === last ? 0 : selected + 1;
  const group = { keys: '↑↓', label: t('quiz.key.choose', 'Choose') };
  const arrow = (id: 'up' | 'down', label: string, row: number): Command => {
    return { id, label, keys: [id], run: () => select(row), prominent: true, group };
  };
  return [
    arrow('up', t('quiz.key.above', 'Choice above'), previous),
    arrow('down', t('quiz.key.below', 'Choice below'), next),
  ];
}
