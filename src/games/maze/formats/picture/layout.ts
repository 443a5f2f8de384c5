// Where the squares of a drawing lie in a PNG that we write. The file names its layout in a text
// chunk, so that its pixels can be read back as the same cells.

export const LAYOUT_KEYWORD = 'Tickcade maze';
export const MARGIN = -1;
const VERSION = 1;

export interface Layout {
  /** In squares. */
  width: number;
  height: number;
  isThin: boolean;
  /** A corridor's width in pixels. */
  scale: number;
}

/** The square that each pixel along one side shows. */
export function ruler(squares: number, { isThin, scale }: Layout): number[] {
  const margin = new Array<number>(isThin && scale > 1 ? scale : 0).fill(MARGIN);
  const pixels = Array.from({ length: squares }, (_, square) => {
    const isWallLine = isThin && square % 2 === 0;
    return new Array<number>(isWallLine ? Math.ceil(scale / 4) : scale).fill(square);
  });
  return [...margin, ...pixels.flat(), ...margin];
}

export function formatLayout({ width, height, isThin, scale }: Layout): string {
  return [VERSION, isThin ? 'thin' : 'blocks', width, height, scale].join(' ');
}

export function parseLayout(text = ''): Layout | undefined {
  const [, version, kind, ...sizes] =
    /^(\d+) (thin|blocks) (\d{1,5}) (\d{1,5}) (\d{1,3})$/.exec(text) ?? [];
  if (Number(version) !== VERSION) return undefined;
  const [width, height, scale] = sizes.map(Number);
  return { width, height, scale, isThin: kind === 'thin' };
}
