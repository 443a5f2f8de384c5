// The second half of a double tap is meant for the screen that took the first. If another has come
// up meanwhile, such as the results or a new board, it is dropped.

export const DOUBLE_TAP_MS = 350;
/** How far apart the halves may land, in pixels. */
const REACH = { finger: 32, mouse: 4 };

function isEcho(first: PointerEvent, second: PointerEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  const reach = second.pointerType === 'mouse' ? REACH.mouse : REACH.finger;
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance <= reach;
}

/** `screen` gives whatever takes the input now. */
export function dropDoubleTaps(screen: () => unknown): void {
  let last: { press: PointerEvent; screen: unknown } | undefined;
  let isDropped = false;
  const notePress = (press: PointerEvent): void => {
    isDropped = last !== undefined && last.screen !== screen() && isEcho(last.press, press);
    last = { press, screen: screen() };
  };
  const drop = (event: MouseEvent): void => {
    // A click by the keyboard counts 0, and the system counts a mouse's clicks by its user's setting.
    const isDeliberate = event.detail < (last?.press.pointerType === 'mouse' ? 2 : 1);
    if (!isDropped || (event.type === 'click' && isDeliberate)) return;
    event.stopPropagation();
    event.preventDefault();
  };
  // Back, or a new address, comes between two taps.
  addEventListener('popstate', () => {
    last = undefined;
  });
  addEventListener('pointerdown', notePress, true);
  for (const type of ['pointerdown', 'pointerup', 'click'] as const) {
    addEventListener(type, drop, true);
  }
}
