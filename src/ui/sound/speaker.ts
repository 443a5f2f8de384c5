import type { Tune } from './tune.ts';

/** A platform's way to make sound. Volumes run from 0 to 1. */
export interface Speaker {
  available(): boolean;
  play(effect: Tune, volume: number): void;
  /** Repeats the music until the next call. With none, falls silent. */
  loop(music: Tune | undefined, volume: number): void;
}
