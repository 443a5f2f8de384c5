// A part of a question in a page. What draws markup loads only once there is some to draw.

import type { ComponentChild, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

interface Props {
  plain: string;
  /** Markdown that stands for `plain`. */
  rich?: string | null;
}

/** Kept, so that every part after the first is drawn before its plain form is ever painted. */
let drawing: typeof import('./rich-nodes.tsx') | undefined;

async function draw(rich: string): Promise<ComponentChild> {
  drawing ??= await import('./rich-nodes.tsx');
  return drawing.drawRich(rich);
}

/** The plain form shows until the rich one is ready, and wherever that cannot be shown. */
export function RichText({ plain, rich }: Props): VNode {
  const [drawn, setDrawn] = useState<{ rich: string; content: ComponentChild }>();
  useLayoutEffect(() => {
    if (!rich) return;
    let isWanted = true;
    draw(rich).then(
      (content) => isWanted && setDrawn({ rich, content }),
      () => undefined,
    );
    return () => {
      isWanted = false;
    };
  }, [rich]);
  return <>{(drawn && drawn.rich === rich && drawn.content) || plain}</>;
}
