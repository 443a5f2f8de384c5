import type { TerminalPainter } from '../../../ui/terminal/painter.ts';
import type { DuelScene } from '../duel/scene.ts';
import { DuelPainter } from '../duel/terminal.ts';
import { isParty } from '../modes.ts';
import type { PartyScene } from '../party/scene.ts';
import { PartyPainter } from '../party/terminal.ts';
import type { Target } from '../scene.ts';

export function createPainter(): TerminalPainter<DuelScene | PartyScene, Target> {
  const duel = new DuelPainter();
  const party = new PartyPainter();
  return {
    minimumSize: () => ({ width: 50, height: 12 }),
    paint: (surface, scene) =>
      isParty(scene) ? party.paint(surface, scene) : duel.paint(surface, scene),
  };
}
