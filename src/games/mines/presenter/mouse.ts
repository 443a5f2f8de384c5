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
  armed: Gesture | undefined;

  /**
   * A flag goes in on the press, which feels quicker, unless `patient`: then the press may yet
   * become a chord on that covered cell.
   */
  read({ phase, button }: Pointer<unknown>, patient: boolean): Gesture | undefined {
    if (!button) {
      // A release outside the window is never reported.
      this.held.clear();
      this.armed = undefined;
      return undefined;
    }
    if (phase === 'move') return undefined;
    if (phase === 'press') return this.press(button, patient);
    const gesture = this.armed;
    this.held.delete(button);
    this.armed = undefined;
    return gesture;
  }

  private press(button: Button, patient: boolean): Gesture | undefined {
    this.held.add(button);
    const gesture = this.held.size > 1 ? 'chord' : GESTURE_OF[button];
    const atOnce = gesture === 'flag' && !patient;
    this.armed = atOnce ? undefined : gesture;
    return atOnce ? gesture : undefined;
  }
}
