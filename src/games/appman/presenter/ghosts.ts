// The note beside each ghost in the panel: its character, its distance or, under X-ray, its mode.
import { msg, type Text } from '../../../engine/messages.ts';
import { graphOf } from '../mazes/graph.ts';
import type { GhostMode, GhostView, View } from '../rules/types.ts';
import type { SceneGhost } from './scene.ts';

/** In classic, a ghost this near is marked as a danger. */
const DANGER_STEPS = 4;

export const YOU = msg('appman.note.you', 'YOU');
const HURRIES = msg('appman.note.hurries', '! hurries');
const TRAITS = [
  msg('appman.note.chaser', 'chaser'),
  msg('appman.note.ambusher', 'ambusher'),
  msg('appman.note.flanker', 'flanker'),
  msg('appman.note.shy', 'shy'),
];
const MODE_NAMES: Readonly<Record<GhostMode, Text>> = {
  house: msg('appman.note.house', 'house'),
  leaving: msg('appman.note.leaving', 'leaving'),
  scatter: msg('appman.note.scatter', 'scatter'),
  chase: msg('appman.note.chase', 'chase'),
  frightened: msg('appman.note.frightened', 'frightened'),
  eaten: msg('appman.note.eaten', 'eaten'),
};

/** By steps. The same note must be the same object, or the panel is drawn again on every frame. */
const distanceNotes: Text[] = [];

export type GhostNote = Pick<SceneGhost, 'note' | 'urgent'>;

export function ownGhost({ seat, ghosts }: View): GhostView | undefined {
  return seat ? ghosts[seat - 1] : undefined;
}

export function xRayNote({ mode, hurry }: GhostView): GhostNote {
  return { note: MODE_NAMES[mode], urgent: hurry > 0 };
}

/** For a ghost that nobody steers. */
export function ghostNote(view: View, index: number): GhostNote {
  const ghost = view.ghosts[index];
  if (view.mode === 'arcade') {
    const urgent = ghost.hurry > 0;
    return { note: urgent ? HURRIES : TRAITS[index], urgent };
  }
  const graph = graphOf(view.layout);
  const steps = graph.stepsTo(graph.tileAt(view.player))[graph.tileAt(ghost)];
  const urgent = steps <= DANGER_STEPS;
  distanceNotes[steps] ??= urgent
    ? msg('appman.note.near', '! {steps} away', { steps })
    : msg('appman.note.away', '{steps} away', { steps });
  return { note: distanceNotes[steps], urgent };
}
