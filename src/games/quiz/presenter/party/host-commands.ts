import { t } from '../../../../ui/language.ts';
import type { HostCommand } from '../../../../ui/presenter.ts';
import type { HostAction, PartyView } from '../../rules/party/types.ts';

const [END, PAUSE, SKIP] = ['x', 'p', 's'];
/** None of them answers a question, so a host who plays can use them. */
export const HOST_LETTERS = [END, PAUSE, SKIP];
const NEXT_KEYS = ['enter', 'space', 'right'];

function hostCommand(
  id: string,
  label: string,
  keys: string[],
  type: HostAction['type'],
  disabled = false,
): HostCommand {
  return { id: `host-${id}`, label, keys, prominent: true, disabled, command: { type } };
}

function nextLabel({ phase, turn, questions }: PartyView): string {
  if (phase === 'question') return t('quiz.host.end', 'End question');
  if (phase === 'podium') return t('quiz.host.finish', 'Finish');
  if (phase === 'reveal' && turn === questions) return t('quiz.host.podium', 'Show the podium');
  return t('quiz.host.next', 'Next question');
}

export function hostCommandsFor(view: PartyView): HostCommand[] {
  const { phase, paused, secondsTotal, me } = view;
  const isOpen = phase === 'question';
  const canMoveOn = phase === 'reveal' || phase === 'podium';
  // For a host who plays, Enter confirms their own answer.
  const endKeys = me ? [END] : [...NEXT_KEYS, END];
  return [
    isOpen
      ? hostCommand('on', nextLabel(view), endKeys, 'close')
      : hostCommand('on', nextLabel(view), NEXT_KEYS, 'continue', !canMoveOn),
    paused
      ? hostCommand('pause', t('quiz.host.resume', 'Resume'), [PAUSE], 'resume')
      : hostCommand('pause', t('quiz.host.pause', 'Pause'), [PAUSE], 'pause', secondsTotal === 0),
    hostCommand('skip', t('quiz.host.skip', 'Skip'), [SKIP], 'skip', !isOpen),
  ];
}
