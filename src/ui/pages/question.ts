// Asks before something that a slip must not do, such as giving up a seat.

import { msg, type Text } from '../../engine/messages.ts';
import { t, translate } from '../language.ts';
import type { Services } from '../shell/services.ts';
import { button, type Page } from '../widgets/menu.ts';

/** The second half of a double tap lands within this time, perhaps right on the answer. */
const DOUBLE_TAP_MS = 600;

export interface Question {
  title: string;
  text?: string;
  yes: string;
}

const questions = new WeakSet<Page>();

/** Cancel has the focus, so the key that raised the question cannot also agree to it. */
export function ask(
  { nav, platform }: Services<'platform'>,
  wording: () => Question,
  agreed: () => void | Promise<void>,
): void {
  if (nav.page && questions.has(nav.page)) return;
  let disabled = true;
  const agree = (): void | Promise<void> => {
    if (nav.page !== page) return;
    nav.back();
    return agreed();
  };
  const page: Page = () => {
    const { title, text, yes } = wording();
    const cancel = button(t('hint.cancel', 'Cancel'), () => nav.back(), { key: 'escape' });
    const items = [cancel, button(yes, agree, { key: 'y', disabled })];
    return { layout: 'dialog', title, text, items };
  };
  questions.add(page);
  nav.open(page);
  platform.after(DOUBLE_TAP_MS, () => {
    disabled = false;
    platform.redraw();
  });
}

export function askToStartAnew(
  services: Services<'platform'>,
  atStake: string,
  start: () => void | Promise<void>,
): void {
  const wording = (): Question => ({
    title: t('play.anew', 'Start a new game?'),
    text: atStake,
    yes: t('play.anewYes', 'Start anew'),
  });
  ask(services, wording, start);
}

export function askToDelete(
  services: Services<'platform'>,
  { name, text }: { name: string; text?: Text },
  remove: () => Promise<void>,
): void {
  const wording = (): Question => ({
    title: t('kept.confirm', 'Delete {name} permanently?', { name }),
    text: text && translate(text),
    yes: t('report.deleteIt', 'Delete it'),
  });
  ask(services, wording, async () => {
    await remove();
    services.nav.notify(msg('kept.deleted', '{name} is deleted.', { name }));
  });
}
