// What the line under the board says after something has happened.

import type { GameEvent } from '../../../engine/game.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { t, translate } from '../../../ui/language.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { Notice } from '../../../ui/presenter.ts';
import { ENDINGS } from '../rules/play.ts';
import type { ModuleView, Role, TedaxView, View } from '../rules/types.ts';

/** The parts of a view by which to tell what a change did. */
export type EarlierView = Pick<View, 'role' | 'tedax' | 'modules'>;

export interface ModuleResult {
  module: ModuleView;
  hasFailed: boolean;
  /** Who had it on a bench, as they were then. Nobody, if it burst. */
  worker: TedaxView | undefined;
}

/** By event type, for those who cannot see the bomb. */
const EVENT_NOTICES: Readonly<Record<string, { text: Text; colour: Colour }>> = {
  sent: { text: msg('bomb.notice.sent', 'The command is sent.'), colour: 'text' },
  defused: { text: msg('bomb.notice.defused', 'A module is defused.'), colour: 'good' },
  error: { text: msg('bomb.notice.error', 'That is an error.'), colour: 'bad' },
  away: {
    text: msg('bomb.notice.away', 'The coordinator is away. A reader will take over shortly.'),
    colour: 'orange',
  },
  handover: {
    text: msg('bomb.notice.handover', 'The coordinator has gone, and a reader has taken over.'),
    colour: 'orange',
  },
};

export function endingNotice({ status, debrief }: View): Notice | undefined {
  const ending = debrief?.outcome.ending;
  if (!ending) return undefined;
  return { text: translate(ENDINGS[ending]), colour: status === 'defused' ? 'good' : 'bad' };
}

function changeOfRole(before: Role, now: Role): string {
  if (now === 'solo')
    return t('bomb.notice.nowSolo', 'You are on your own: you have the bomb and the manual.');
  if (now === 'reader')
    return t('bomb.notice.nowReader', 'You were away, so a reader has taken over the bomb.');
  if (before === 'solo')
    return t('bomb.notice.readerBack', 'A reader is back, and has the manual.');
  return t('bomb.notice.nowCoordinator', 'The coordinator has gone: you have the bomb now.');
}

/** The modules that have been defused or have failed since `before`. */
export function resultsSince(before: EarlierView, { modules }: View): ModuleResult[] {
  return modules.flatMap((module) => {
    const was = before.modules.find(({ id }) => id === module.id);
    const hasFailed = module.mistakes > (was?.mistakes ?? 0);
    const hasPassed = module.status === 'defused' && was?.status !== 'defused';
    const worker = before.tedax.find(
      ({ status, order }) => status === 'working' && order?.module === module.id,
    );
    return hasFailed || hasPassed ? [{ module, hasFailed, worker }] : [];
  });
}

function describeResult({ module, hasFailed, worker }: ModuleResult): Text | undefined {
  const { id } = module;
  if (worker?.order) {
    const sent = worker.order.instruction;
    return hasFailed
      ? msg('bomb.notice.wrong', '"{sent}" was wrong: M{id} is pending again.', { sent, id })
      : msg('bomb.notice.defusedBy', 'T{tedax} defused M{id}.', { tedax: worker.id, id });
  }
  if (module.burstsIn === null) return undefined;
  return msg('bomb.notice.burst', 'M{id} was left too long, and burst.', { id });
}

/** What is most worth saying about a change. An event's own text is English, so it is not shown. */
export function noticeOf(
  events: readonly GameEvent[],
  view: View,
  before: EarlierView,
  lastSent: Text | undefined,
): Notice | undefined {
  if (view.status !== 'ticking') return events.length > 0 ? endingNotice(view) : undefined;
  if (view.role !== before.role) {
    return { text: changeOfRole(before.role, view.role), colour: 'orange' };
  }
  const types = events.map(({ type }) => type).filter((type) => type in EVENT_NOTICES);
  const type = types.includes('error') ? 'error' : types.at(-1);
  if (type === undefined) return undefined;
  const result = resultsSince(before, view)
    .filter(({ hasFailed }) => type === (hasFailed ? 'error' : 'defused'))
    .pop();
  const details = type === 'sent' ? lastSent : result && describeResult(result);
  const { text, colour } = EVENT_NOTICES[type];
  return { text: translate(details ?? text), colour };
}
