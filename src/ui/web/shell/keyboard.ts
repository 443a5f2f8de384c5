// Turns the browser's key events into keys, and sends each to the menu or the game that is up.

import { directionOf, isPrintable, type Key } from '../../commands.ts';
import type { Navigator } from '../../shell/navigator.ts';
import { isClearKey } from '../../widgets/clear-key.ts';
import type { Menu } from '../../widgets/menu.ts';
import { DOUBLE_TAP_MS } from './double-tap.ts';

const TEXT_ENTRY =
  'textarea, select, input:not([type=checkbox], [type=file], [type=range], [data-shares-keys])';
export const FOCUSABLE = 'button:not(:disabled, [tabindex="-1"]), input, select, textarea';

function keyOf(event: KeyboardEvent): Key | undefined {
  const { key, ctrlKey, metaKey, altKey } = event;
  if (isClearKey(event)) return 'ctrl-u';
  // Other shortcuts stay the browser's, but AltGr is how some keyboards type.
  if ((ctrlKey || metaKey || altKey) && !event.getModifierState('AltGraph')) return undefined;
  if (key === ' ') return 'space';
  if (isPrintable(key)) return key;
  return key.replace('Arrow', '').replace('Page', 'page-').toLowerCase();
}

/** On AZERTY a digit needs Shift. Where its key means nothing else, it counts without. */
function unshiftedDigit({ code, key, shiftKey }: KeyboardEvent): Key | undefined {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  return shiftKey || digit === key ? undefined : digit;
}

function focusIsOn(selector: string): boolean {
  return document.activeElement?.matches(selector) ?? false;
}

function moveFocus(by: number): void {
  const root = document.querySelector('dialog[open]') ?? document;
  const controls = [...root.querySelectorAll<HTMLElement>(FOCUSABLE)];
  const index = controls.indexOf(document.activeElement as HTMLElement);
  controls.at((index + by) % controls.length)?.focus();
}

/** On a page that is there to be typed into, Enter accepts the text and presses the main button. */
function submit(nav: Navigator, { items }: Menu): boolean {
  if (!items.some((item) => item.kind === 'field' && item.takesTyping)) return false;
  const main = [...document.querySelectorAll<HTMLElement>('.button.primary')].at(-1);
  // Leaving the field is what commits its text.
  main?.focus();
  queueMicrotask(() => nav.error ?? main?.click());
  return true;
}

function scrollsByArrows({ sections, table }: Menu): boolean {
  return sections !== undefined || table !== undefined;
}

function menuKey(nav: Navigator, menu: Menu, key: Key): boolean {
  if (key === 'enter' && focusIsOn('input[type=text]')) return submit(nav, menu);
  if (key !== 'escape' && focusIsOn(TEXT_ENTRY)) return false;
  // These two press whichever button has the focus.
  if (key === 'enter' || key === 'space') return false;
  const bound = menu.items.find((item) => item.kind === 'button' && item.key === key);
  const direction = directionOf(key);
  const isArrow = key === direction;
  if (bound?.kind === 'button' && !bound.disabled && !isArrow) nav.attempt(bound.run);
  else if (key === 'm') nav.attempt(() => nav.preferences.toggleSound());
  else if (key === 'q') nav.quit();
  else if (direction && !scrollsByArrows(menu))
    moveFocus(['up', 'left'].includes(direction) ? -1 : 1);
  else return false;
  return true;
}

function playKey(nav: Navigator, key: Key): boolean {
  if (key === 'tab' || (key !== 'escape' && focusIsOn(TEXT_ENTRY))) return false;
  // A button reached with Tab takes Enter and Space; one that was only clicked does not.
  if ((key === 'enter' || key === 'space') && focusIsOn('[data-tabbed-to]')) return false;
  return nav.running?.key(key) ?? false;
}

function handleKey(nav: Navigator, menu: Menu | undefined, key: Key): boolean {
  if (key !== 'f1') return menu ? menuKey(nav, menu, key) : playKey(nav, key);
  nav.quit();
  return true;
}

/** `:focus-visible` cannot tell: it turns true on any key press. */
function markFocusByTab(): void {
  let tabbing = false;
  addEventListener('keydown', (event) => {
    tabbing = event.key === 'Tab';
  });
  addEventListener('pointerdown', () => {
    tabbing = false;
  });
  addEventListener('focusin', ({ target }) => {
    if (target instanceof HTMLButtonElement) target.toggleAttribute('data-tabbed-to', tabbing);
  });
}

/** Enter or Space, still held or hammered as a game ends, must not press a button of its results. */
function watchRepeats(): (event: KeyboardEvent, key: Key) => boolean {
  let lastAt = -Infinity;
  return ({ repeat, timeStamp }, key) => {
    if (key !== 'enter' && key !== 'space') return false;
    const since = timeStamp - lastAt;
    lastAt = timeStamp;
    return repeat || since < DOUBLE_TAP_MS;
  };
}

export function listenToKeys(nav: Navigator): void {
  markFocusByTab();
  const isRepeated = watchRepeats();
  addEventListener('keydown', (event) => {
    const key = keyOf(event);
    if (key === undefined || event.defaultPrevented || event.isComposing) return;
    const menu = nav.menu();
    if (menu?.editor) return;
    const isLeftOver = isRepeated(event, key) && menu?.ending !== undefined;
    const meanings = [key, unshiftedDigit(event)];
    if (isLeftOver || meanings.some((meant) => meant && handleKey(nav, menu, meant))) {
      event.preventDefault();
    }
  });
  addEventListener('paste', (event) => {
    if (nav.page || focusIsOn(TEXT_ENTRY)) return;
    event.preventDefault();
    nav.running?.paste(event.clipboardData?.getData('text') ?? '');
  });
}
