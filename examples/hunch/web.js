// Draws Hunch in a page: a slider over the numbers where the secret can still be.
/** @import { BoardProps, VNode } from 'tickcade/ui' */
/** @import { Scene } from './types.js' */
import './web.css';
import { click, h, t } from 'tickcade/ui';

/** @type {(props: BoardProps<Scene, number>) => VNode} */
export function Board({ scene: { low, high, cursor, guesses, tries }, point }) {
  const slider = h('input', {
    type: 'range',
    'aria-label': t('hunch.slider', 'Your guess'),
    min: low,
    max: high,
    value: cursor,
    onInput: (/** @type {{ currentTarget: HTMLInputElement }} */ event) =>
      click(point, event.currentTarget.valueAsNumber),
  });
  const slots = Array.from({ length: tries }, (_, index) => h('li', null, guesses[index]));
  return h(
    'div',
    { class: 'hunch' },
    h('p', null, `${cursor}?`),
    h('div', null, low, slider, high),
    h('ol', null, slots),
  );
}
