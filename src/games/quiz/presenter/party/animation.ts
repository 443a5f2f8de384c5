// What moves on a party's screen by itself: the die, the pawns and the podium's build-up.

const FRAME_MS = 100;
/** The answer is read first, and then the pawns move. */
const MOVE = { from: 300, until: 1500 };
/** When the third, the second and the first step are filled. */
const STEPS_AT = [1000, 2000, 3600];
/** A second press this soon was meant for the screen before. */
const HOLD_MS = 700;

export const PODIUM_STEPS = STEPS_AT.length;

/** A view that comes without its event, as after a reload, is shown at rest. */
export class PartyAnimation {
  private tumbled = 0;
  private sinceReveal = Infinity;
  private sincePodium = Infinity;
  private holdLeft = 0;

  get frame(): number {
    return Math.floor(this.tumbled / FRAME_MS);
  }

  get moved(): number {
    const share = (this.sinceReveal - MOVE.from) / (MOVE.until - MOVE.from);
    return Math.min(1, Math.max(0, share));
  }

  get podiumStage(): number {
    return STEPS_AT.filter((ms) => ms <= this.sincePodium).length;
  }

  /** The screen is too new to be moved on from. */
  get isHeld(): boolean {
    return this.holdLeft > 0;
  }

  frameMs(isRolling: boolean): number | undefined {
    const isBusy = this.moved < 1 || this.podiumStage < PODIUM_STEPS || this.isHeld;
    return isRolling || isBusy ? FRAME_MS : undefined;
  }

  startMove(): void {
    this.sinceReveal = 0;
    this.holdLeft = HOLD_MS;
  }

  /** Steps that nobody stands on are not waited for. */
  startPodium(standing: number): void {
    this.sincePodium = STEPS_AT[PODIUM_STEPS - 1 - standing] ?? 0;
    this.holdLeft = HOLD_MS;
  }

  endMove(): void {
    this.sinceReveal = Infinity;
  }

  endPodium(): void {
    this.sincePodium = Infinity;
  }

  advance(ms: number): void {
    this.tumbled += ms;
    this.sinceReveal += ms;
    this.sincePodium += ms;
    this.holdLeft -= ms;
  }
}
