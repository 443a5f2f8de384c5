// Coloured code, and the grid that stands its columns side by side.
import { useLayoutEffect, useRef, type VNode } from '../../../ui/authoring.ts';
import type { CodeLine } from '../presenter/scene.ts';
import { type Columns, fitColumns, heightOf, SMALLEST_TYPE, useSize } from './layout.ts';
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

type CodeProps = Pick<CodeLine, 'text'> & Partial<CodeLine>;

function drawCode({ text, span, depth = 0 }: CodeProps): VNode {
  const { from, to } = span ?? { from: text.length, to: text.length };
  return (
    <code class="locks-code" style={{ '--depth': depth }}>
      {coloured(text.slice(0, from))}
      {span && <mark>{coloured(text.slice(from, to))}</mark>}
      {coloured(text.slice(to))}
    </code>
  );
}

/** A step changes few lines, so the others are not drawn again. */
export function Code(line: CodeProps): VNode {
  const key = [line.depth, line.span?.from, line.span?.to, line.text].join();
  const last = useRef<{ key: string; drawn: VNode } | null>(null);
  if (last.current?.key !== key) last.current = { key, drawn: drawCode(line) };
  return last.current.drawn;
}

interface GridProps {
  columns: Columns;
  /** Changes when the element with `data-in-sight` does. */
  cursor: string;
  /** Goes under the columns or, on a wide screen, beside them. */
  shared: VNode;
  children: VNode[];
}

export function CodeGrid({ columns, cursor, shared, children }: GridProps): VNode {
  const [ref, room] = useSize();
  const { fontSize, widths, line, tallness } = fitColumns(columns, room);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() =>
      ref.current?.querySelector('[data-in-sight]')?.scrollIntoView({ block: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  }, [cursor]);
  const rows = Math.ceil(columns.code.length / widths.length);
  const style = {
    fontSize: `${fontSize}px`,
    gridTemplateColumns: widths.map((width) => `minmax(0, ${width}fr)`).join(' '),
    '--line': `${line}em`,
    '--tallness': tallness,
  };
  // It starts from the height that the smallest type and the shared list need, and shares what is left.
  const height = rows * heightOf(columns);
  return (
    <div
      class="locks-program"
      style={{ flex: `${height} 1 calc(${height * SMALLEST_TYPE}px + 4em)` }}
    >
      <div class="locks-room" ref={ref}>
        <div class="locks-columns" style={style}>
          {children}
        </div>
      </div>
      {shared}
    </div>
  );
}
