import { currentLanguage } from '../language.ts';
import { Cells } from './cells.ts';
import { Surface } from './surface.ts';

/** An opaque picture that seldom changes: drawn once, and then copied. */
export class Layer {
  private cells = new Cells(0, 0);
  private kept: Surface | undefined;
  private inputs: readonly unknown[] = [];
  private language = currentLanguage();

  /** Calls `draw` only if the surface, the language or one of `inputs` differs from last time. */
  paint(surface: Surface, inputs: readonly unknown[], draw: (blank: Surface) => void): void {
    this.prepare(surface, inputs, draw);
    this.stampOn(surface);
  }

  /** The first half of `paint`. Returns the picture, which may be touched up before `stampOn`. */
  prepare(surface: Surface, inputs: readonly unknown[], draw: (blank: Surface) => void): Surface {
    if (this.kept?.isLike(surface) && this.wasDrawnFrom(inputs)) return this.kept;
    this.inputs = inputs;
    this.language = currentLanguage();
    this.cells = new Cells(surface.width, surface.height);
    this.kept = new Surface(this.cells, surface.look);
    draw(this.kept);
    return this.kept;
  }

  stampOn(surface: Surface): void {
    surface.stamp(this.cells);
  }

  private wasDrawnFrom(inputs: readonly unknown[]): boolean {
    const known = this.inputs;
    if (this.language !== currentLanguage()) return false;
    return inputs.length === known.length && inputs.every((input, at) => input === known[at]);
  }
}
