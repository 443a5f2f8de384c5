import type { Viewer } from '../../../engine/game.ts';
import { debriefOf } from './debrief.ts';
import { hasReaders } from './room.ts';
import type { Role, State, View } from './types.ts';
import { observe, observeProgress } from './view.ts';

function roleOf(state: State, viewer: Viewer): Role {
  const { readers } = state.setup;
  if (readers === undefined) return 'solo';
  if (viewer === 'spectator') return 'spectator';
  if (viewer !== state.coordinator) return 'reader';
  const isOnPaper = readers === 0;
  return isOnPaper || hasReaders(state) ? 'coordinator' : 'solo';
}

/** In co-op only someone left alone has both the bomb and the manual. The debrief is for everyone. */
export function viewFor(state: State, viewer: Viewer): View {
  const { readers, rules, ruleSeed } = state.setup;
  const shared = { role: roleOf(state, viewer), debrief: debriefOf(state) };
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
