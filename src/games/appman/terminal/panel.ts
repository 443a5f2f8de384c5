// The panel beside the maze: lives, coins and ghosts. Each box is drawn only when it changes.

import { keyLabel } from '../../../ui/commands.ts';
import { t, translate } from '../../../ui/language.ts';
import type { Style } from '../../../ui/terminal/cells.ts';
import { Layer } from '../../../ui/terminal/layer.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { textWidth, truncate } from '../../../ui/text-width.ts';
import type { Scene, SceneGhost } from '../presenter/scene.ts';
import { coinsLeftText } from '../presenter/status.ts';
import { PLAYER_NAME } from '../rules/room.ts';
import { paintGhostGlyph, paintPlayerGlyph } from './glyph-maze.ts';

export const PANEL_WIDTH = 25;
const PLAYER_BOX_HEIGHT = 7;
const NOTE_WIDTH = 10;
const MOST_LIVES_SHOWN = 5;

export function panelHeight({ ghosts }: Scene): number {
  return PLAYER_BOX_HEIGHT + (ghosts.length > 0 ? 2 * ghosts.length + 1 : 0);
}

function paintPlayerBox(surface: Surface, scene: Scene): void {
  const { playerNote: name, wanted } = scene;
  const title = name ? t('appman.panel.player', 'App-Man: {name}', { name }) : PLAYER_NAME;
  const inside = surface.frame({ fg: 'faint' }, title);
  for (let life = 0; life < Math.min(scene.lives ?? 1, MOST_LIVES_SHOWN); life++) {
    paintPlayerGlyph(inside, { x: 2 + 4 * life, y: 0 }, '^_^');
  }
  inside.meter(1, 2, inside.width - 2, scene.cleared, { fg: 'accent' });
  const turn = wanted && scene.focus === scene.player && keyLabel(wanted);
  const next = turn ? t('appman.panel.next', 'next {turn}', { turn }) : '';
  const nextX = inside.width - 1 - textWidth(next);
  inside.text(1, 3, truncate(coinsLeftText(scene.coinsLeft), nextX - 1));
  inside.text(nextX, 3, next, { fg: 'accent' });
}

function noteStyle({ urgent, mine }: SceneGhost): Style {
  if (mine) return { fg: 'accent', bold: true };
  return urgent ? { fg: 'bad', bold: true } : { fg: 'muted' };
}

function paintGhostRow(surface: Surface, ghost: SceneGhost): void {
  const y = 2 * ghost.index;
  const note = truncate(translate(ghost.note), NOTE_WIDTH);
  paintGhostGlyph(surface, { x: 2, y }, ghost);
  surface.text(5, y, ghost.name);
  surface.text(surface.width - 1 - textWidth(note), y, note, noteStyle(ghost));
}

function paintGhostBox(surface: Surface, { ghosts }: Scene): void {
  const inside = surface.frame({ fg: 'faint' }, t('appman.panel.ghosts', 'Ghosts'));
  for (const ghost of ghosts) paintGhostRow(inside, ghost);
}

export class SidePanel {
  private readonly playerBox = new Layer();
  private readonly ghostBox = new Layer();

  paint(surface: Surface, scene: Scene): void {
    const { lives, coinsLeft, cleared, wanted, playerNote, ghosts } = scene;
    const rows = (y: number, end: number): Surface =>
      surface.part({ x: 0, y, width: PANEL_WIDTH, height: end - y });
    const ofPlayer = [lives, coinsLeft, cleared, wanted, playerNote];
    const top = rows(0, PLAYER_BOX_HEIGHT - 1);
    this.playerBox.paint(top, ofPlayer, (blank) => paintPlayerBox(blank, scene));
    if (ghosts.length === 0) return;
    const ofGhosts: unknown[] = [];
    for (const { look, note, urgent, mine } of ghosts) ofGhosts.push(look, note, urgent, mine);
    const bottom = rows(PLAYER_BOX_HEIGHT, panelHeight(scene));
    this.ghostBox.paint(bottom, ofGhosts, (blank) => paintGhostBox(blank, scene));
  }
}
