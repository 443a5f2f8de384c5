import type { GameEvent } from '../../../engine/game.ts';
import type { Notice } from '../../../ui/presenter.ts';
import { ENDINGS } from '../rules/play.ts';
import type { Role, View } from '../rules/types.ts';

/** By event type. The words are for rooms, which pass on an event's type but not its text. */
const EVENT_NOTICES: Readonly<Record<string, Required<Notice>>> = {
  sent: { text: 'The command is sent.', colour: 'text' },
  defused: { text: 'A module is defused.', colour: 'good' },
  error: { text: 'That is an error.', colour: 'bad' },
  away: { text: 'The coordinator is away. A reader will take over shortly.', colour: 'orange' },
  handover: { text: 'The coordinator has gone, and a reader has taken over.', colour: 'orange' },
};

export function endingNotice({ status, debrief }: View): Notice | undefined {
  const ending = debrief?.outcome.ending;
  if (!ending) return undefined;
  return { text: ENDINGS[ending], colour: status === 'defused' ? 'good' : 'bad' };
}

function changeOfRole(before: Role, now: Role): string {
  if (now === 'solo') return 'You are on your own: you have the bomb and the manual.';
  if (now === 'reader') return 'You were away, so a reader has taken over the bomb.';
  if (before === 'solo') return 'A reader is back, and has the manual.';
  return 'The coordinator has gone: you have the bomb now.';
}

/** What is most worth saying about a change. `roleBefore` is the player's role until it. */
export function noticeOf(
  events: readonly GameEvent[],
  view: View,
  roleBefore: Role,
): Notice | undefined {
  if (view.status !== 'ticking') return events.length > 0 ? endingNotice(view) : undefined;
  if (view.role !== roleBefore) {
    return { text: changeOfRole(roleBefore, view.role), colour: 'orange' };
  }
  const notable = events.filter(({ type }) => type in EVENT_NOTICES);
  const latest = notable.findLast(({ type }) => type === 'error') ?? notable.at(-1);
  return (
    latest && {
      ...EVENT_NOTICES[latest.type],
      text: latest.text || EVENT_NOTICES[latest.type].text,
    }
  );
}
