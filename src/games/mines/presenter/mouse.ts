import type { Button, Pointer } from '../../../ui/presenter.ts';

export type Gesture = 'open' | 'flag' | 'chord';

const GESTURE_OF: Readonly<Record<Button, Gesture>> = {
  left: 'open',
  right: 'flag',
  middle: 'chord',
};

/** Reads gestures from presses and releases. Left and right together make a chord. */
export class Mouse {
  private readonly held = new Set<Button>();
  /** What letting go would do. */
  pending: Gesture | undefined;

  /**
   * A flag goes in on the press, which feels quicker, unless `flagsOnRelease`: then the press may
   * yet become a chord on that covered cell.
   */
  read({ phase, button }: Pointer<unknown>, flagsOnRelease: boolean): Gesture | undefined {
    if (!button) {
      // A release outside the window is never reported.
      this.held.clear();
      this.pending = undefined;
      return undefined;
    }
    if (phase === 'move') return undefined;
    if (phase === 'release') {
      const gesture = this.pending;
      this.held.delete(button);
      this.pending = undefined;
      return gesture;
    }
    this.held.add(button);
    const gesture = this.held.size > 1 ? 'chord' : GESTURE_OF[button];
    const atOnce = gesture === 'flag' && !flagsOnRelease;
    this.pending = atOnce ? undefined : gesture;
    return atOnce ? gesture : undefined;
  }
}

export function isClick({ phase, button }: Pointer<unknown>): boolean {
  return phase === 'press' && button !== undefined;
}
