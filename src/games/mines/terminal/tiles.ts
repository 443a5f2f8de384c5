import type { Point } from '../../../engine/geometry.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { type CellFace, faceOf, type Scene } from '../presenter/scene.ts';
import { pointOf } from '../rules/grid.ts';
import { isHex } from '../rules/mask.ts';
import { paintLabel, RAISED } from './labels.ts';
import type { TileLayout } from './layout.ts';

const TINTS: Partial<Record<CellFace['kind'], Colour>> = {
  exploded: 'red',
  mine: 'tintBad',
  flag: 'tintBad',
  wrong: 'tintAccent',
  provedSafe: 'tintGood',
  provedMine: 'tintBad',
  guess: 'tintAccent',
  centre: 'tintAccent',
  neighbour: 'tintBlue',
};

function shadeOf(scene: Scene, cell: number, { kind }: CellFace): Colour {
  const tint = TINTS[kind];
  if (tint) return tint;
  if (scene.evidence?.has(cell)) return 'cyan';
  const sunk = !RAISED.includes(kind) || scene.pressed.has(cell);
  if (scene.lit.has(cell)) return sunk ? 'tintBlue' : 'faint';
  const { x, y } = pointOf(scene.view, cell);
  const alternate = (isHex(scene.view.mask) ? x : x + y) % 2 === 1;
  if (sunk) return alternate ? 'ground' : 'panel';
  return alternate ? 'raisedAlt' : 'raised';
}

/** Paints the part of the board that starts at `offset`. */
export function paintTiles(
  surface: Surface,
  scene: Scene,
  layout: TileLayout,
  offset: Point,
): void {
  const tiles = new Map<number, { face: CellFace; shade: Colour }>();
  const shadeAt = (x: number, y: number): Colour => {
    const cell = layout.cellAt(x + offset.x, y + offset.y);
    if (cell === undefined) return 'ground';
    let tile = tiles.get(cell);
    if (!tile) {
      const face = faceOf(scene, cell);
      tile = { face, shade: shadeOf(scene, cell, face) };
      tiles.set(cell, tile);
    }
    return surface.hasShades ? tile.shade : 'ground';
  };
  for (let y = 0; y < surface.height; y++) {
    for (let x = 0; x < surface.width; x++) {
      const [upper, lower] = [shadeAt(x, y), shadeAt(x, y + 0.5)];
      if (upper === lower) surface.put(x, y, ' ', { bg: upper });
      else surface.put(x, y, '▀', { fg: upper, bg: lower });
    }
  }
  for (const [cell, { face }] of tiles) {
    const { x, y } = layout.placeOf(cell);
    const strip = { x: x - offset.x, y: y - offset.y, width: layout.tile.width, height: 1 };
    paintLabel(surface.part(strip), scene, cell, face);
  }
}
