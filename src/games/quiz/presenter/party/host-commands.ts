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
): HostCommand {
  return { id: `host-${id}`, label, keys, prominent: true, command: { type } };
}

function nextCommand({ phase, turn, questions, me }: PartyView): HostCommand {
  // For a host who plays, Enter confirms their own answer.
  if (phase === 'question')
    return hostCommand(
      'on',
      t('quiz.host.end', 'End question'),
      me ? [END] : [...NEXT_KEYS, END],
      'close',
    );
  if (phase === 'podium')
    return hostCommand('on', t('quiz.host.finish', 'Finish'), NEXT_KEYS, 'continue');
  const label =
    turn === questions && phase === 'reveal'
      ? t('quiz.host.podium', 'Show the podium')
      : t('quiz.host.next', 'Next question');
  return { ...hostCommand('on', label, NEXT_KEYS, 'continue'), disabled: phase !== 'reveal' };
}

export function hostCommandsFor(view: PartyView): HostCommand[] {
  const { phase, paused, secondsTotal } = view;
  const pausing = paused
    ? hostCommand('pause', t('quiz.host.resume', 'Resume'), [PAUSE], 'resume')
    : {
        ...hostCommand('pause', t('quiz.host.pause', 'Pause'), [PAUSE], 'pause'),
        disabled: secondsTotal === 0,
      };
  const skipping = {
    ...hostCommand('skip', t('quiz.host.skip', 'Skip'), [SKIP], 'skip'),
    disabled: phase !== 'question',
  };
  return [nextCommand(view), pausing, skipping];
}
