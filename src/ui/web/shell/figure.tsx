// Stands for a table or a plot, and fetches the code that draws them: the first load does without.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { notLoaded } from '../../shell/game-loader.ts';
import type { Navigator } from '../../shell/navigator.ts';
import type { Plot, Table } from '../../widgets/figures.ts';

let figures: typeof import('../figures/index.ts') | undefined;

export function Figure({ nav, figure }: { nav: Navigator; figure: Table | Plot }): VNode | null {
  const [drawn, setDrawn] = useState(figures);
  useEffect(() => {
    if (drawn) return;
    import('../figures/index.ts').then(
      (loaded) => {
        figures = loaded;
        setDrawn(loaded);
      },
      (error) => nav.attempt(() => notLoaded(error)),
    );
  }, [nav, drawn]);
  if (!drawn) return null;
  if ('rows' in figure) return <drawn.TableView nav={nav} table={figure} />;
  return <drawn.PlotView plot={figure} />;
}
