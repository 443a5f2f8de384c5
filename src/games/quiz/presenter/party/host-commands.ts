import type { HostCommand } from '../../../../ui/presenter.ts';
import type { HostAction, PartyView } from '../../rules/party/types.ts';

const [END, PAUSE, SKIP] = ['x', 'p', 's'];
/** None of them answers a question, so a host who plays can use them. */
export const HOST_LETTERS = [END, PAUSE, SKIP];
const ONWARDS = ['enter', 'space', 'right'];

function offer(id: string, label: string, keys: string[], type: HostAction['type']): HostCommand {
  return { id: `host-${id}`, label, keys, prominent: true, command: { type } };
}

function movingOn({ phase, turn, questions, me }: PartyView): HostCommand {
  // For a host who plays, Enter confirms their own answer.
  if (phase === 'question')
    return offer('on', 'End question', me ? [END] : [...ONWARDS, END], 'close');
  if (phase === 'podium') return offer('on', 'Finish', ONWARDS, 'continue');
  const label = turn === questions && phase === 'reveal' ? 'Show the podium' : 'Next question';
  return { ...offer('on', label, ONWARDS, 'continue'), disabled: phase !== 'reveal' };
}

export function hostCommandsFor(view: PartyView): HostCommand[] {
  const { phase, paused, secondsTotal } = view;
  const pausing = paused
    ? offer('pause', 'Resume', [PAUSE], 'resume')
    : { ...offer('pause', 'Pause', [PAUSE], 'pause'), disabled: secondsTotal === 0 };
  const skipping = { ...offer('skip', 'Skip', [SKIP], 'skip'), disabled: phase !== 'question' };
  return [movingOn(view), pausing, skipping];
}
