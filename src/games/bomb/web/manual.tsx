import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../ui/language.ts';
import { TextInput } from '../../../ui/widgets/text-input.tsx';
import { type Chapter, headingOf } from '../manual/printed.ts';
import { type ManualScene, type ManualTarget, splitAtMatches } from '../presenter/manual.ts';
import { TapButton } from './parts.tsx';

/** A wide board has room for this many pages at once. */
const MOST_AT_ONCE = 3;

interface ManualProps {
  manual: ManualScene;
  tap(target: ManualTarget): void;
}

type Marker = (text: string) => (string | VNode)[];

function markerFor(query: string | null): Marker {
  return (text) =>
    splitAtMatches(text, query).map((part, index) =>
      index % 2 === 1 ? <mark key={index}>{part}</mark> : part,
    );
}

function Grid({ grid: [head, ...body], mark }: { grid: string[][]; mark: Marker }): VNode {
  return (
    <table class="bomb-grid">
      <tr>{head.map((cell) => (cell ? <th key={cell}>{mark(cell)}</th> : <td key="" />))}</tr>
      {body.map(([label, ...cells]) => (
        <tr key={label}>
          <th scope="row">{mark(label)}</th>
          {cells.map((cell, index) => (
            <td key={index}>{mark(cell)}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

function Page({ chapter, manual }: { chapter: Chapter; manual: ManualScene }): VNode {
  const { name, title, looks, grid, layout, entries, note } = chapter;
  const mark = markerFor(manual.query);
  return (
    <div class={`bomb-page ${name === manual.page ? 'bomb-open' : ''}`}>
      <p>
        <b>{mark(title)}</b>
        {mark(headingOf(chapter).slice(title.length))}
      </p>
      {grid ? (
        <Grid grid={grid} mark={mark} />
      ) : (
        <dl class={`bomb-${layout}`}>
          {entries.map(({ when, send }) => (
            <div key={when}>
              <dt>{mark(when)}</dt>
              <dd>{mark(send)}</dd>
            </div>
          ))}
        </dl>
      )}
      {note && <p>{mark(note)}</p>}
      <p>{mark(looks)}</p>
    </div>
  );
}

function SearchBox({ manual, tap }: ManualProps): VNode {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.stopPropagation();
    tap({ kind: 'search', query: null });
  };
  return (
    <TextInput
      autofocus
      class="bomb-field bomb-search"
      inputMode="search"
      aria-label={t('bomb.manual.search', 'Search the manual')}
      placeholder={t('bomb.manual.search', 'Search the manual')}
      value={manual.query ?? ''}
      onText={(query) => tap({ kind: 'search', query })}
      onKeyDown={onKeyDown}
    />
  );
}

function showPage(pages: HTMLElement): void {
  const page = pages.querySelector<HTMLElement>('.bomb-open');
  if (page) pages.scrollTop = page.offsetTop - pages.offsetTop;
}

/** On a narrow board the tabs scroll sideways. */
function showTab(tabs: HTMLElement, selector: string): void {
  const tab = tabs.querySelector<HTMLElement>(selector);
  if (tab) tabs.scrollLeft = tab.offsetLeft - (tabs.clientWidth - tab.clientWidth) / 2;
}

function Pages({ manual }: { manual: ManualScene }): VNode {
  const { chapters, page } = manual;
  const pages = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (pages.current) showPage(pages.current);
  }, [page]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="bomb-pages" ref={pages} tabIndex={0}>
      {chapters.length === 0 && (
        <p role="status">{t('bomb.search.nothing', 'No page has that.')}</p>
      )}
      {chapters.map((chapter) => (
        <Page key={chapter.name} chapter={chapter} manual={manual} />
      ))}
    </div>
  );
}

export function Manual({ manual, tap }: ManualProps): VNode | null {
  const { chapters, page, query } = manual;
  const isSearching = query !== null;
  const tabs = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (tabs.current) showTab(tabs.current, isSearching ? 'input' : '[aria-pressed="true"]');
  }, [page, isSearching]);
  if (chapters.length === 0 && !isSearching) return null;
  const isPaged = isSearching || chapters.length > MOST_AT_ONCE;
  return (
    <section
      class={`bomb-manual ${isPaged ? 'bomb-paged' : ''}`}
      aria-label={t('bomb.manual', 'Manual')}
    >
      <div class="bomb-tabs" ref={tabs}>
        {isSearching && <SearchBox manual={manual} tap={tap} />}
        <TapButton
          class="bomb-tab bomb-find"
          onTap={() => tap({ kind: 'search', query: isSearching ? null : '' })}
        >
          {isSearching ? t('bomb.search.done', 'Done') : t('bomb.search', 'Search')}
        </TapButton>
        {chapters.map(({ name, title }) => (
          <TapButton
            key={name}
            class="bomb-tab"
            pressed={name === page}
            onTap={() => tap({ kind: 'page', name })}
          >
            {title}
          </TapButton>
        ))}
      </div>
      <Pages manual={manual} />
    </section>
  );
}
