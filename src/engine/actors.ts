/**
 * A part of a game that decides for itself, such as a ghost or a technician. It may run on another
 * thread, so views and intents are small JSON values and `decide` reads nothing but its view.
 */
export interface Actor<State = unknown, View = unknown, Intent = unknown> {
  name: string;
  /** What it may know on this tick, or nothing if it has no decision to make. Changes no state. */
  view(state: State): View | undefined;
  decide(view: View): Intent;
}

/** Turns views into intents, index for index. An absent view gives an absent intent. */
export interface Scheduler {
  ask(actors: readonly Actor[], views: readonly unknown[]): unknown[];
  /** Releases its threads, if it has any. */
  close?(): void;
}

/** What was last measured of the threads that actors run on. Nothing before the first time. */
export interface ThreadTimes {
  /** How long the main thread waited for their answers. */
  barrierMs?: number;
  /** `asleepMs` counts from its last answer to now. */
  actors: { name: string; decidedMs?: number; asleepMs: number }[];
}

export const inlineScheduler: Scheduler = {
  ask: (actors, views) =>
    views.map((view, index) => (view === undefined ? undefined : actors[index].decide(view))),
};
