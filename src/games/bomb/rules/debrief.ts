// The account of a finished game: who worked when, the errors, and how the best bot would do.
import { inlineScheduler } from '../../../engine/actors.ts';
import { dispatch } from '../bots/index.ts';
import { send, spanOf } from './crew.ts';
import { medalFor } from './modes/challenges.ts';
import { actors, isBotsTurn, start, tick } from './play.ts';
import { type Debrief, type Outcome, type State, TICKS_PER_SECOND } from './types.ts';
import { observe } from './view.ts';

/** A set-up from a file might never end. */
const LONGEST_TRIAL_TICKS = 3600 * TICKS_PER_SECOND;

/** A finished game no longer changes, and the dispatcher's trial is too long to repeat per frame. */
const debriefs = new WeakMap<State, Debrief>();

export function outcomeOf({ setup, ending, tick, defused, errors }: State): Outcome {
  const won = defused >= setup.modulesToWin;
  return { ending, won, seconds: tick / TICKS_PER_SECOND, defused, errors };
}

/** Lets the dispatcher play the same bomb from the start. */
function dispatcherOutcome({ setup, seed }: State): Outcome {
  const state = start(setup, seed);
  const everyActor = actors(setup);
  const ignoreEvent = (): void => {};
  while (state.status === 'ticking' && state.tick < LONGEST_TRIAL_TICKS) {
    const action = isBotsTurn(state) ? dispatch(observe(state)).action : 'wait';
    if (action !== 'wait') send(state, action, ignoreEvent);
    const views = everyActor.map((actor) => actor.view(state));
    tick(state, inlineScheduler.ask(everyActor, views), ignoreEvent);
  }
  return outcomeOf(state);
}

function buildDebrief(state: State): Debrief {
  const { setup, mistakes } = state;
  const outcome = outcomeOf(state);
  const spans = [...state.spans, ...state.tedax.flatMap((tedax) => spanOf(state, tedax) ?? [])];
  const work = spans.filter(({ activity }) => activity === 'working');
  return {
    outcome,
    dispatcher: dispatcherOutcome(state),
    medal: setup.challenge ? medalFor(setup.challenge, outcome) : null,
    tedax: state.tedax.map(({ id }) => spans.filter(({ tedax }) => tedax === id)),
    benches: Array.from({ length: setup.benches }, (_, index) =>
      work.filter(({ bench }) => bench === index + 1),
    ),
    mistakes,
  };
}

export function debriefOf(state: State): Debrief | null {
  if (state.status === 'ticking') return null;
  const debrief = debriefs.get(state) ?? buildDebrief(state);
  debriefs.set(state, debrief);
  return debrief;
}
