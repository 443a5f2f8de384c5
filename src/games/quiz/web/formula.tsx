import 'temml/dist/Temml-Local.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import temml from 'temml';
import type { Formula } from '../rich/parse.ts';
import { texOptionsFor } from '../rich/tex.ts';

/** TeX as MathML. A formula that is wrong, or past the bounds, shows as it was typed. */
export function FormulaView({ tex, typed, isDisplayed }: Formula): VNode {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!holder.current) return;
    try {
      temml.render(tex, holder.current, texOptionsFor(tex, isDisplayed));
    } catch {
      holder.current.textContent = typed;
    }
  }, [tex, typed, isDisplayed]);
  return <span ref={holder} class="quiz-formula" data-displayed={isDisplayed || undefined} />;
}
