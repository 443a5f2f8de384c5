import type { Viewer } from '../../engine/game.ts';
import { debriefOf } from './debrief.ts';
import type { Post, Setup, State, View } from './types.ts';
import { observe, observeProgress } from './view.ts';

function postOf({ readers }: Setup, viewer: Viewer): Post {
  if (readers === undefined) return 'solo';
  if (viewer === 'spectator') return 'spectator';
  return viewer === 0 ? 'coordinator' : 'reader';
}

/** In co-op nobody is shown both the bomb and the manual. The debrief is for everyone. */
export function viewFor(state: State, viewer: Viewer): View {
  const { readers, rules, ruleSeed } = state.setup;
  const shared = { role: postOf(state.setup, viewer), debrief: debriefOf(state) };
  switch (shared.role) {
    case 'solo':
      return { ...observe(state), ...shared };
    case 'coordinator':
      return { ...observe(state), ...shared, rules: null, ruleSeed: readers ? null : ruleSeed };
    case 'reader':
      return { ...observeProgress(state), ...shared, rules, ruleSeed };
    case 'spectator':
      return { ...observeProgress(state), ...shared };
  }
}
