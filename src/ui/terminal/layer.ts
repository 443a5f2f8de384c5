import { Cells } from './cells.ts';
import { Surface } from './surface.ts';

/** An opaque backdrop of narrow glyphs that seldom changes: drawn once, and then copied. */
export class Layer {
  private cells = new Cells(0, 0);
  private inputs: readonly unknown[] = [];

  /** Calls `draw` only if the surface or one of `inputs` differs from last time. */
  paint(surface: Surface, inputs: readonly unknown[], draw: (surface: Surface) => void): void {
    const { width, height, look } = surface;
    const all = [width, height, look.colours, look.ascii, ...inputs];
    if (all.some((input, index) => input !== this.inputs[index])) {
      this.inputs = all;
      this.cells = new Cells(width, height);
      draw(new Surface(this.cells, look));
    }
    surface.stamp(this.cells);
  }
}
