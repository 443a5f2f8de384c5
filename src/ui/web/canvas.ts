import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Colour, hexOf, type Theme } from '../palette.ts';

/** A cleared canvas whose units are CSS pixels, whatever the display's density. */
export interface Drawing {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  density: number;
  theme: Theme;
  colour(role: Colour): string;
}

export function currentTheme(): Theme {
  return document.documentElement.dataset.theme === 'light' ? 'light' : 'dark';
}

function prepare(canvas: HTMLCanvasElement): Drawing | undefined {
  const context = canvas.getContext('2d');
  const { clientWidth: width, clientHeight: height } = canvas;
  if (!context || width === 0 || height === 0) return undefined;
  const density = devicePixelRatio;
  const [across, down] = [Math.round(width * density), Math.round(height * density)];
  if (canvas.width !== across || canvas.height !== down) {
    canvas.width = across;
    canvas.height = down;
  }
  context.setTransform(density, 0, 0, density, 0, 0);
  context.clearRect(0, 0, width, height);
  const theme = currentTheme();
  return { context, width, height, density, theme, colour: (role) => hexOf(role, theme) };
}

/** Draws after every render and resize. CSS must give the canvas its size. */
export function useCanvas(draw: (drawing: Drawing) => void): RefObject<HTMLCanvasElement | null> {
  const canvas = useRef<HTMLCanvasElement>(null);
  const redraw = useRef<() => void>(null);
  useLayoutEffect(() => {
    redraw.current = () => {
      const drawing = canvas.current && prepare(canvas.current);
      if (drawing) draw(drawing);
    };
    redraw.current();
  });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => redraw.current?.());
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);
  return canvas;
}

/** Old phones have no `roundRect`. */
export function traceRounded(
  context: CanvasRenderingContext2D,
  { x, y, width, height }: { x: number; y: number; width: number; height: number },
  radius: number,
): void {
  const [right, bottom] = [x + width, y + height];
  context.moveTo(x + radius, y);
  context.arcTo(right, y, right, bottom, radius);
  context.arcTo(right, bottom, x, bottom, radius);
  context.arcTo(x, bottom, x, y, radius);
  context.arcTo(x, y, right, y, radius);
  context.closePath();
}
