// The help of a first game. It turns itself off once a game has been played.
import { t } from '../../../ui/language.ts';
import type { Session } from '../../../ui/presenter.ts';
import { answerTo } from '../modules/index.ts';
import { assignmentFor, isRefusal, isUnclaimed } from '../rules/assignment.ts';
import { writeCommand } from '../rules/grammar.ts';
import type { BombTypes, ModuleView } from '../rules/types.ts';

/** A command to copy, or an example once the player has got the idea. */
export interface WorkedCommand {
  label: string;
  command: string;
}

export class Guide {
  /** Someone who has only watched still needs the guide. */
  private hasSent = false;

  constructor(private readonly session: Session<BombTypes>) {}

  answerTo({ face }: ModuleView): string | undefined {
    const { rules, context } = this.session.view();
    return this.givesAnswers() && rules && context ? answerTo(face, rules, context) : undefined;
  }

  worked(aimed: ModuleView | undefined): WorkedCommand | undefined {
    if (!this.session.options().guide) return undefined;
    const view = this.session.view();
    const module = aimed ?? view.modules.find(isUnclaimed);
    const assignment = assignmentFor(view, { module: module?.id, instruction: '' });
    const instruction = module && this.answerTo(module);
    if (!instruction || isRefusal(assignment)) {
      const command = view.tedax.length > 1 ? 'T2B1M3:ppp' : 'M3:ppp';
      return { label: t('bomb.guide.example', 'Example'), command };
    }
    const command = writeCommand({ ...assignment, bench: assignment.bench ?? 1, instruction });
    return { label: t('bomb.guide.try', 'Try'), command };
  }

  sent(): void {
    this.hasSent = true;
  }

  changed(): void {
    if (this.givesAnswers()) this.session.usedHint();
    const hasPlayed = this.hasSent && this.session.view().status !== 'ticking';
    if (hasPlayed && this.session.options().guide) this.session.setOption('guide', false);
  }

  /** Only until the first module is defused, and never in a challenge or in co-op. */
  private givesAnswers(): boolean {
    const { defused, twists } = this.session.view();
    const isForPractice = !twists.challenge && twists.readers === undefined;
    return this.session.options().guide && isForPractice && defused === 0;
  }
}
