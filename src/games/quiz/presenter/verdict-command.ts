import { t } from '../../../ui/language.ts';
import type { HostCommand } from '../../../ui/presenter.ts';
import { kindOf } from '../questions/kinds/index.ts';
import type { Keyed } from '../questions/kinds/kind.ts';

/** Accepts the typed answer that the host points at, or takes that back. */
export function verdictCommand(
  question: Keyed,
  turn: number,
  answer: { text?: string; right: boolean } | null | undefined,
): HostCommand {
  const mayJudge = answer?.text !== undefined && !kindOf(question).isRight(question, answer);
  const isAccepted = mayJudge && answer.right;
  return {
    id: 'host-accept',
    label: isAccepted ? t('quiz.host.retract', 'Take back') : t('quiz.host.accept', 'Accept'),
    keys: ['a'],
    prominent: true,
    disabled: !mayJudge,
    command: { type: isAccepted ? 'retract' : 'accept', text: answer?.text, turn },
  };
}
