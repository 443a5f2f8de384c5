// Lets the best bot play a match, but only a little ahead of whoever is watching.
import type { GameTypes, MatchRequest } from '../../engine/game.ts';
import { botController, findBot, playOut } from '../../engine/headless.ts';
import type { Match, Note } from '../../engine/match.ts';
import { MOST_TICKS } from '../../engine/replay.ts';
import type { LiveRecording } from './playback.ts';

export class BotRecording<T extends GameTypes> implements LiveRecording {
  readonly notes: Note[] = [];
  private wanted = 0;
  private wake: (() => void) | undefined;
  private running = true;

  constructor(
    private readonly match: Match<T>,
    request: MatchRequest<T>,
    onFailure: (error: unknown) => void,
  ) {
    const controller = botController(findBot(match.game), match);
    const limits = { cap: MOST_TICKS, notes: this.notes, onRound: () => this.rest() };
    playOut(match, request, controller, limits)
      .catch(onFailure)
      .finally(() => {
        this.running = false;
      });
  }

  want(position: number): boolean {
    this.wanted = position + Math.max(4, this.match.rate);
    if (this.match.position < this.wanted) this.wake?.();
    return this.running;
  }

  private rest(): Promise<void> | undefined {
    if (this.match.position < this.wanted || this.match.isOver) return undefined;
    return new Promise((resolve) => {
      this.wake = resolve;
    });
  }
}
