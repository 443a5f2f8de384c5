import { t } from '../../../../ui/language.ts';
import type { HostCommand } from '../../../../ui/presenter.ts';
import { isTyped } from '../../questions/question.ts';
import type { HOST_COMMANDS, PartyView } from '../../rules/party/types.ts';
import { verdictCommand } from '../verdict-command.ts';
import { isLastAnswer } from './last-answer.ts';

/** None of them answers a question, so a host who plays can use them. */
export const HOST_LETTERS = ['x', 'p', 's'];
/** The same three for a host who is typing an answer. */
const WHILE_TYPING = ['f2', 'f3', 'f4'];
const NEXT_KEYS = ['enter', 'space', 'right'];

function hostCommand(
  id: string,
  label: string,
  keys: string[],
  type: (typeof HOST_COMMANDS)[number],
  disabled = false,
): HostCommand {
  return { id: `host-${id}`, label, keys, prominent: true, disabled, command: { type } };
}

function nextLabel(view: PartyView): string {
  const { phase, isLiningUp } = view;
  if (isLiningUp) return t('quiz.host.start', 'Start the race');
  if (phase === 'question') return t('quiz.host.end', 'End question');
  if (phase === 'podium') return t('quiz.host.finish', 'Finish');
  if (isLastAnswer(view)) return t('quiz.host.podium', 'Show the podium');
  return t('quiz.host.next', 'Next question');
}

/** Shows what was typed, and accepts the answer that the host points at. */
function reviewCommands(view: PartyView, reviewed: number | undefined): HostCommand[] {
  const { question, reveal, turn, players } = view;
  // A pupil who has taken over as host sees nobody's answers.
  if (!question || !isTyped(question) || !reveal?.marks?.answered || !players) return [];
  const toggle = { id: 'host-typed', keys: ['t'], prominent: true };
  if (!reveal.typed) {
    return [
      { ...toggle, label: t('quiz.host.show', 'Show answers'), command: { type: 'show', turn } },
    ];
  }
  return [
    verdictCommand({ ...question, correct: reveal.correct }, turn, reveal.typed[reviewed ?? -1]),
    { ...toggle, label: t('quiz.host.hide', 'Hide answers'), command: { type: 'hide', turn } },
  ];
}

interface HostState {
  isTyping: boolean;
  reviewed: number | undefined;
  /** The answer or the podium has only just come up. */
  isHeld: boolean;
}

export function hostCommandsFor(
  view: PartyView,
  { isTyping, reviewed, isHeld }: HostState,
): HostCommand[] {
  const [end, pause, skip] = isTyping ? WHILE_TYPING : HOST_LETTERS;
  const { phase, paused, secondsTotal, me, isLiningUp } = view;
  const isOpen = phase === 'question';
  const canMoveOn = phase === 'reveal' || phase === 'podium' || isLiningUp;
  // For a host who plays, Enter confirms their own answer.
  const endKeys = me ? [end] : [...NEXT_KEYS, end];
  // And the arrows choose their pawn.
  const nextKeys = me && isLiningUp ? NEXT_KEYS.filter((key) => key !== 'right') : NEXT_KEYS;
  const review = reviewCommands(view, reviewed);
  return [
    isOpen
      ? hostCommand('on', nextLabel(view), endKeys, 'close')
      : hostCommand('on', nextLabel(view), nextKeys, 'continue', !canMoveOn || isHeld),
    paused
      ? hostCommand('pause', t('quiz.host.resume', 'Resume'), [pause], 'resume')
      : hostCommand('pause', t('quiz.host.pause', 'Pause'), [pause], 'pause', secondsTotal === 0),
    hostCommand('skip', t('quiz.host.skip', 'Skip'), [skip], 'skip', !isOpen),
  ]
    .filter(({ disabled }, index) => index === 0 || !disabled || review.length === 0)
    .concat(review);
}
