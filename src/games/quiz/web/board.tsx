import '../web.css';
import '../web-card.css';
import type { VNode } from 'preact';
import type { BoardProps } from '../../../ui/web/board.ts';
import type { DuelScene } from '../duel/scene.ts';
import { DuelBoard } from '../duel/web.tsx';
import { isParty } from '../modes.ts';
import type { PartyScene } from '../party/scene.ts';
import { PartyBoard } from '../party/web.tsx';
import type { Target } from '../scene.ts';

export function Board({ scene, ...props }: BoardProps<DuelScene | PartyScene, Target>): VNode {
  if (isParty(scene)) return <PartyBoard scene={scene} {...props} />;
  return <DuelBoard scene={scene} {...props} />;
}
