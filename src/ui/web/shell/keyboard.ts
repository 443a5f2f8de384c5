import { directionOf, isPrintable, type Key } from '../../commands.ts';
import type { Menu } from '../../shell/menu.ts';
import type { Shell } from '../../shell/shell.ts';

const TEXT_ENTRY =
  'textarea, select, input:not([type=checkbox], [type=file], [type=range], [data-shares-keys])';
export const FOCUSABLE = 'button:not(:disabled, [tabindex="-1"]), input, select';

function keyOf(event: KeyboardEvent): Key | undefined {
  const { key, ctrlKey, metaKey, altKey } = event;
  // Shortcuts stay the browser's, but AltGr is how some keyboards type.
  if ((ctrlKey || metaKey || altKey) && !event.getModifierState('AltGraph')) return undefined;
  if (key === ' ') return 'space';
  if (isPrintable(key)) return key;
  return key.replace('Arrow', '').replace('Page', 'page-').toLowerCase();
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
function submit(shell: Shell, { items }: Menu): boolean {
  if (!items.some((item) => item.kind === 'field' && item.eager)) return false;
  const main = document.querySelector<HTMLElement>('.button.primary');
  // Leaving the field is what commits its text.
  main?.focus();
  queueMicrotask(() => shell.error ?? main?.click());
  return true;
}

function menuKey(shell: Shell, menu: Menu, key: Key): boolean {
  if (key === 'enter' && focusIsOn('input[type=text]')) return submit(shell, menu);
  if (key !== 'escape' && focusIsOn(TEXT_ENTRY)) return false;
  // These two press whichever button has the focus.
  if (key === 'enter' || key === 'space') return false;
  const bound = menu.items.find((item) => item.kind === 'button' && item.key === key);
  const direction = directionOf(key);
  const isArrow = key === direction;
  if (bound?.kind === 'button' && !bound.disabled && !isArrow) shell.attempt(bound.run);
  else if (key === 'm') shell.attempt(() => shell.preferences.toggleSound());
  else if (key === 'q') shell.quit();
  else if (direction && !menu.sections) moveFocus(['up', 'left'].includes(direction) ? -1 : 1);
  else return false;
  return true;
}

function playKey(shell: Shell, key: Key): boolean {
  if (key === 'tab' || (key !== 'escape' && focusIsOn(TEXT_ENTRY))) return false;
  // A button reached with Tab takes Enter and Space; one that was only clicked does not.
  if ((key === 'enter' || key === 'space') && focusIsOn('[data-tabbed-to]')) return false;
  return shell.running?.key(key) ?? false;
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

export function listenToKeys(shell: Shell): void {
  markFocusByTab();
  addEventListener('keydown', (event) => {
    const key = keyOf(event);
    if (key === undefined || event.defaultPrevented || event.isComposing) return;
    const menu = shell.menu();
    if (key === 'f1') shell.quit();
    else if (!(menu ? menuKey(shell, menu, key) : playKey(shell, key))) return;
    event.preventDefault();
  });
  addEventListener('paste', (event) => {
    if (shell.page || focusIsOn(TEXT_ENTRY)) return;
    event.preventDefault();
    shell.running?.paste(event.clipboardData?.getData('text') ?? '');
  });
}
