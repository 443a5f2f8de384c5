import 'temml/dist/Temml-Local.css';
import type { VNode } from 'preact';
import temml from 'temml';
import type { Formula } from '../rich/parse.ts';
import { texOptionsFor } from '../rich/tex.ts';
import { useFitted } from './fitted.ts';

/** TeX as MathML. A formula that is wrong, or past the bounds, shows as it was typed. */
export function FormulaView({ tex, typed, isDisplayed }: Formula): VNode {
  const ref = useFitted<HTMLSpanElement>((box) => {
    try {
      temml.render(tex, box, texOptionsFor(tex, isDisplayed));
    } catch {
      box.textContent = typed;
    }
    box.toggleAttribute('data-drawn', box.querySelector('math') !== null);
  });
  return <span ref={ref} class="quiz-formula" data-displayed={isDisplayed || undefined} />;
}
