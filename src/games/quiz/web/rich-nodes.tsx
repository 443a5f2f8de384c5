// Draws the tree of some rich text as elements. No text of a bank is ever parsed as HTML.

import { useFitted } from './fitted.ts';
import './rich.css';
import { type ComponentChild, h, type VNode } from 'preact';
import { formulasIn, parseRich, type RichNode } from '../rich/parse.ts';

let maths: typeof import('./formula.tsx') | undefined;

/** A long line wraps under its own start, so that nothing is hidden and indentation still reads. */
function CodeBlock({ code }: { code: string }): VNode {
  return (
    <pre dir="ltr">
      {code.split('\n').map((line, index) => (
        <span key={index} style={{ '--indent': line.length - line.trimStart().length }}>
          {line}
          {'\n'}
        </span>
      ))}
    </pre>
  );
}

/** A very wide table scrolls, and must do so by keys too. */
function TableBox({ children }: { children: ComponentChild }): ComponentChild {
  return h('div', { ref: useFitted<HTMLDivElement>(), class: 'quiz-table', tabIndex: 0 }, children);
}

function drawNode(node: RichNode): ComponentChild {
  if (typeof node === 'string') return node;
  if ('tex' in node) return maths && <maths.FormulaView {...node} />;
  const { tag, number, align, children } = node;
  if (tag === 'pre') return <CodeBlock code={children.join('')} />;
  const element = h(tag, { value: number, 'data-align': align }, ...children.map(drawNode));
  return tag === 'table' ? <TableBox>{element}</TableBox> : element;
}

function holdsBold(node: RichNode): boolean {
  if (typeof node === 'string' || 'tex' in node) return false;
  return node.tag === 'strong' || node.children.some(holdsBold);
}

/** Nothing if it holds a formula and the browser has no MathML. */
export async function drawRich(source: string): Promise<ComponentChild> {
  const nodes = parseRich(source);
  if (formulasIn(nodes).length > 0) {
    if (!('MathMLElement' in globalThis)) return undefined;
    maths ??= await import('./formula.tsx');
  }
  const hasBold = nodes.some(holdsBold) || undefined;
  return h('span', { class: 'quiz-rich', 'data-has-bold': hasBold }, ...nodes.map(drawNode));
}
