// The plain screen in a page: the view's grid as the board, its other values beside it, and a
// button for each action.
import './board.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../language.ts';
import { type BoardProps, click } from '../../web/board.ts';
import { useBoardSize } from '../../web/board-size.ts';
import { TextInput } from '../../widgets/text-input.tsx';
import { cellKey, type Grid } from '../presenter/actions.ts';
import type { Block } from '../presenter/outline.ts';
import { cellColour, type Scene, type Target } from '../presenter/scene.ts';

type Props = BoardProps<Scene, Target>;

const ROW_PIXELS = 24;

function actionProps({ scene, point }: Props, index: number): object {
  return {
    'aria-current': index === scene.cursor,
    onClick: () => click(point, { action: scene.actions[index] }),
  };
}

function GridCells({ grid, board }: { grid: Grid; board?: Props }): VNode {
  const longest = grid.rows.flat().reduce((most, text) => Math.max(most, text.length), 1);
  const style = {
    '--columns': grid.rows[0].length,
    '--rows': grid.rows.length,
    '--longest': longest,
  };
  const cell = (text: string, x: number, y: number): VNode => {
    const index = board?.scene.actionAt.get(cellKey({ x, y }));
    const color = `var(--${cellColour(text)})`;
    if (!board || index === undefined) return <span style={{ color }}>{text}</span>;
    const label = board.scene.labels[index];
    return (
      <button type="button" style={{ color }} aria-label={label} {...actionProps(board, index)}>
        {text}
      </button>
    );
  };
  return (
    <div class="plain-grid" style={style}>
      {grid.rows.flatMap((row, y) => row.map((text, x) => cell(text, x, y)))}
    </div>
  );
}

function BlockValue({ block }: { block: Block }): VNode {
  if (block.kind === 'value') return <>{block.text}</>;
  if (block.kind === 'grid') return <GridCells grid={block} />;
  if (block.kind === 'group') return <Blocks blocks={block.blocks} />;
  return (
    <table>
      <tr>
        {block.headings.map((heading, x) => (
          <th key={x}>{heading}</th>
        ))}
      </tr>
      {block.rows.map((row, y) => (
        <tr key={y}>
          {row.map((text, x) => (
            <td key={x}>{text}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

function Blocks({ blocks }: { blocks: readonly Block[] }): VNode {
  return (
    <dl>
      {blocks.map((block, index) => (
        <div
          key={index}
          data-kind={block.kind}
          data-long={block.kind === 'value' && block.text.length > 16}
        >
          <dt>{block.label}</dt>
          <dd>
            <BlockValue block={block} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Actions(props: Props): VNode {
  const { scene, point, run } = props;
  return (
    <section class="plain-actions" aria-label={t('plain.actions', 'Actions')}>
      {scene.showsList &&
        scene.labels.map((label, index) => (
          <button key={label} type="button" class="button" {...actionProps(props, index)}>
            {label}
          </button>
        ))}
      {scene.typed !== undefined && (
        <TextInput
          aria-label={t('plain.action', 'Action')}
          value={scene.typed}
          onText={(typed) => point({ phase: 'release', button: undefined, target: { typed } })}
          onEnter={() => run('play')}
        />
      )}
    </section>
  );
}

function GridBoard(props: Parameters<typeof GridCells>[0]): VNode {
  const box = useBoardSize<HTMLDivElement>();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must reach what scrolls.
    <section class="plain-board plain-scroll" aria-label={props.grid.label} tabIndex={0}>
      <div ref={box}>
        <GridCells {...props} />
      </div>
    </section>
  );
}

export function Board(props: Props): VNode {
  const { blocks, grid, events, hasEvents, scrolled, cursor, labels } = props.scene;
  const others = blocks.filter((block) => block !== grid);
  const root = useRef<HTMLDivElement>(null);
  const followed = useRef(scrolled);
  useLayoutEffect(() => {
    const pixels = (scrolled - followed.current) * ROW_PIXELS;
    for (const part of root.current?.querySelectorAll('.plain-scroll') ?? [])
      part.scrollBy(0, pixels);
    followed.current = scrolled;
  }, [scrolled]);
  useLayoutEffect(() => {
    for (const chosen of root.current?.querySelectorAll('[aria-current=true]') ?? []) {
      chosen.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
  }, [cursor, labels.length]);
  // biome-ignore-start lint/a11y/noNoninteractiveTabindex: the keyboard must reach what scrolls.
  return (
    <div class="plain" ref={root}>
      {grid && <GridBoard grid={grid} board={props} />}
      <div class="plain-side">
        <section
          class="plain-values plain-scroll"
          aria-label={t('plain.view', 'View')}
          tabIndex={0}
        >
          <Blocks blocks={others} />
        </section>
        {hasEvents && <p class="plain-events">{events.join('\n')}</p>}
        <Actions {...props} />
      </div>
    </div>
  );
  // biome-ignore-end lint/a11y/noNoninteractiveTabindex: as above.
}
