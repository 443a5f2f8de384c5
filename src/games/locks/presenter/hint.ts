// The hint of one part of a level, which replaces the task's text until it is hidden.
import { type Command, t, translate } from '../../../ui/authoring.ts';
import { findLevel } from '../levels/index.ts';
import { button, type LocksSession } from './screen.ts';

export class Hint {
  private isShown = false;

  constructor(
    private readonly session: LocksSession,
    private readonly key: 'breakHint' | 'fixHint',
  ) {}

  text(): string | undefined {
    const level = findLevel(this.session.view().level);
    if (!level || !this.isShown) return undefined;
    return t('locks.hint.text', 'Hint: {hint}', { hint: translate(level[this.key]) });
  }

  commands(): Command[] {
    if (!findLevel(this.session.view().level)) return [];
    const label = this.isShown ? t('locks.hint.hide', 'Hide hint') : t('locks.hint', 'Hint');
    return [button('hint', label, ['i'], () => this.toggle())];
  }

  private toggle(): void {
    this.isShown = !this.isShown;
    this.session.usedHint();
  }
}
