import fs from 'node:fs';
import path from 'node:path';
import type { ReadBeside } from '../../engine/options.ts';

/** Reads only ordinary files in the folder of `file` or below it, wherever a link may point. */
export function filesBeside(file: string): ReadBeside {
  return (name, maxBytes) => {
    try {
      const folder = path.dirname(fs.realpathSync(file));
      const found = fs.realpathSync(path.join(folder, name));
      const way = path.relative(folder, found);
      if (way.split(path.sep)[0] === '..' || path.isAbsolute(way)) return 'outside';
      const stats = fs.statSync(found);
      if (!stats.isFile()) return 'missing';
      return stats.size > maxBytes ? 'tooLarge' : fs.readFileSync(found);
    } catch {
      return 'missing';
    }
  };
}
