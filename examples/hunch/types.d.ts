export interface Setup {
  highest: number;
  tries: number;
}

/** The secret lies from `low` to `high`, both included. */
export interface View extends Setup {
  low: number;
  high: number;
  guesses: number[];
  status: 'playing' | 'won' | 'lost';
}

export interface Hunch {
  options: { mode: string; highest: number };
  setup: Setup;
  state: { secret: number; known: View };
  action: { type: 'guess'; number: number };
  view: View;
}

/** All that a painter needs. */
export interface Scene extends View {
  cursor: number;
}
