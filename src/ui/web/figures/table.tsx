// A menu's table, in a box that scrolls both ways under its headings.
import './table.css';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Text } from '../../../engine/messages.ts';
import { translate } from '../../language.ts';
import type { Navigator } from '../../shell/navigator.ts';
import type { Table, TableHeading, TableRow } from '../../widgets/figures.ts';
import type { Page } from '../../widgets/menu.ts';

const scrolls = new WeakMap<Page, ScrollToOptions>();

/** Back finds a long table where it was left. */
function useKeptScroll(page: Page | undefined): RefObject<HTMLElement | null> {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const { current } = box;
    if (!current || !page) return;
    current.scrollTo(scrolls.get(page) ?? {});
    current.onscroll = () =>
      scrolls.set(page, { top: current.scrollTop, left: current.scrollLeft });
  }, [page]);
  return box;
}

function tooltip(help: Text | undefined): string | undefined {
  return help && translate(help);
}

interface HeadingProps {
  nav: Navigator;
  heading: TableHeading;
  scope: 'row' | 'col';
}

function Heading({ nav, heading, scope }: HeadingProps): VNode {
  const { label, note, help, open } = heading;
  const words = (
    <>
      <span>{translate(label)}</span> {note && <small>{translate(note)}</small>}
    </>
  );
  return (
    <th scope={scope} title={tooltip(help)}>
      {open ? (
        <button type="button" onClick={() => nav.attempt(open)}>
          {words}
        </button>
      ) : (
        <div>{words}</div>
      )}
    </th>
  );
}

function Row({ nav, row }: { nav: Navigator; row: TableRow }): VNode {
  return (
    <tr>
      <Heading nav={nav} heading={row} scope="row" />
      {row.cells.map(({ text, help, tone }, column) => (
        <td key={column} class={tone} title={tooltip(help)}>
          {translate(text)}
        </td>
      ))}
    </tr>
  );
}

export function TableView({ nav, table }: { nav: Navigator; table: Table }): VNode {
  const { corner, columns, rows, footer } = table;
  const box = useKeptScroll(nav.page);
  const body = useMemo(
    () => rows.map((row, index) => <Row key={index} nav={nav} row={row} />),
    [nav, rows],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="data-table" ref={box} tabIndex={0} aria-label={translate(corner)}>
      <table>
        <thead>
          <tr>
            {[{ label: corner }, ...columns].map((heading, column) => (
              <Heading key={column} nav={nav} heading={heading} scope="col" />
            ))}
          </tr>
        </thead>
        <tbody>{body}</tbody>
        {footer && (
          <tfoot>
            <Row nav={nav} row={footer} />
          </tfoot>
        )}
      </table>
    </section>
  );
}
