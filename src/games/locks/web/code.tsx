// Coloured code, and the grid that stands its columns side by side.
import { useLayoutEffect, type VNode } from '../../../ui/authoring.ts';
import type { CodeLine } from '../presenter/scene.ts';
import { type Columns, fitColumns, heightOf, useSize } from './layout.ts';
import './code.css';

const KEYWORD = /^(if|else|while|local|shared|mutex|cond|semaphore|barrier|final)$/;

function classOf(word: string, following: string | undefined): string | undefined {
  if (word === 'assert') return 'locks-assert';
  if (KEYWORD.test(word)) return 'locks-keyword';
  if (/^\d/.test(word)) return 'locks-number';
  return following?.startsWith('(') ? 'locks-call' : undefined;
}

function coloured(text: string): (VNode | string)[] {
  return text.split(/(\w+)/).map((part, index, parts) => {
    const kind = index % 2 === 1 && classOf(part, parts[index + 1]);
    return kind ? <span class={kind}>{part}</span> : part;
  });
}

export function Code({ text, span, depth = 0 }: Pick<CodeLine, 'text'> & Partial<CodeLine>): VNode {
  const { from, to } = span ?? { from: text.length, to: text.length };
  return (
    <code class="locks-code" style={{ '--depth': depth }}>
      {coloured(text.slice(0, from))}
      {span && <mark>{coloured(text.slice(from, to))}</mark>}
      {coloured(text.slice(to))}
    </code>
  );
}

interface GridProps {
  columns: Columns;
  /** Changes when the element with `data-in-sight` does. */
  cursor: string;
  children: VNode[];
}

export function CodeGrid({ columns, cursor, children }: GridProps): VNode {
  const [ref, room] = useSize();
  const { fontSize, widths } = fitColumns(columns, room);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() =>
      ref.current?.querySelector('[data-in-sight]')?.scrollIntoView({ block: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  }, [cursor]);
  const rows = Math.ceil(columns.code.length / widths.length);
  const style = {
    fontSize,
    gridTemplateColumns: widths.map((width) => `minmax(0, ${width}fr)`).join(' '),
    '--line': `${columns.line}em`,
  };
  return (
    <div class="locks-room" ref={ref} style={{ flexGrow: rows * heightOf(columns) }}>
      <div class="locks-columns" style={style}>
        {children}
      </div>
    </div>
  );
}
