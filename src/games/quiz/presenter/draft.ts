// An answer that takes several taps or keys, until it is sent.

import type { Text } from '../../../engine/messages.ts';
import { TextFieldModel } from '../../../ui/widgets/text-field.ts';
import { kindOf } from '../questions/kinds/index.ts';
import type { Asked, Given } from '../questions/kinds/kind.ts';
import { isTyped, MAX_LENGTH } from '../questions/question.ts';

export class AnswerDraft {
  readonly field = new TextFieldModel(MAX_LENGTH.choice);
  /** What was picked after each tap. */
  private readonly steps: number[][] = [];

  constructor(
    readonly turn: number,
    private readonly question: Asked,
  ) {}

  get given(): Given {
    return isTyped(this.question) ? { text: this.field.text } : { choices: this.picks };
  }

  /** Why it cannot be sent yet. */
  get problem(): Text | undefined {
    return kindOf(this.question).whyNot(this.question, this.given);
  }

  get canUndo(): boolean {
    return this.steps.length > 0;
  }

  /** A second tap takes a choice back, except in a match, where one may serve twice. */
  pick(choice: number): void {
    const { picks, question } = this;
    if (question.kind !== 'match' && picks.includes(choice)) {
      this.steps.push(picks.filter((other) => other !== choice));
    } else if (picks.length !== question.prompts?.length) this.steps.push([...picks, choice]);
  }

  undo(): void {
    this.steps.pop();
  }

  private get picks(): number[] {
    return this.steps.at(-1) ?? [];
  }
}
