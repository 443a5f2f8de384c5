// Draws a menu in each of its layouts: home, page, lobby and dialog.

import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keyLabel } from '../../commands.ts';
import { translate } from '../../language.ts';
import type { Navigator } from '../../shell/navigator.ts';
import { LOGO, TAGLINE } from '../../widgets/logo.ts';
import {
  type ButtonItem,
  homeRows,
  type Item,
  identityOf,
  type Menu,
  type PageSection,
} from '../../widgets/menu.ts';
import { CUP } from './celebration.tsx';
import { FieldRow } from './fields.tsx';
import { Figure } from './figure.tsx';
import { FOCUSABLE } from './keyboard.ts';
import { InvitationCard, RosterList } from './lobby.tsx';
import { Facts, inColour, PixelArt } from './parts.tsx';

interface MenuProps {
  nav: Navigator;
  menu: Menu;
}

function MenuButton({ item, nav }: { item: ButtonItem; nav: Navigator }): VNode {
  const { card, daily, label, help, key, disabled, primary, detail } = item;
  const run = (): Promise<void> => nav.attempt(item.run);
  if (card) {
    return (
      <button type="button" class="card" style={inColour(card.colour)} onClick={run}>
        <PixelArt picture={card.picture} />
        <strong>{label}</strong>
        <small>{help}</small>
      </button>
    );
  }
  if (daily) {
    const state = { 'aria-label': label, 'data-done': daily.isDone || undefined };
    return (
      <button type="button" class="button daily" title={help} onClick={run} {...state}>
        <PixelArt picture={daily.card.picture} />
        <span>{label}</span>
        <small>{daily.short}</small>
      </button>
    );
  }
  const kind = `button${primary ? ' primary' : ''}${detail === undefined ? '' : ' row'}`;
  return (
    <button type="button" class={kind} title={help} disabled={disabled} onClick={run}>
      {label}
      {detail !== undefined && <small>{detail}</small>}
      {key !== undefined && (
        <span aria-hidden="true">
          <kbd>{keyLabel(key)}</kbd>
        </span>
      )}
    </button>
  );
}

/** An element stays with its item, so a click never ends on a button other than it began on. */
function keysOf(items: readonly Item[]): string[] {
  const counts = new Map<string, number>();
  return items.map(identityOf).map((identity) => {
    counts.set(identity, (counts.get(identity) ?? 0) + 1);
    return `${identity} ${counts.get(identity)}`;
  });
}

function Items({ items, nav, kind }: { items: Item[]; nav: Navigator; kind: string }): VNode {
  const keys = keysOf(items);
  return (
    <div class={kind}>
      {items.map((item, index) =>
        item.kind === 'button' ? (
          <MenuButton key={keys[index]} item={item} nav={nav} />
        ) : (
          <FieldRow key={keys[index]} item={item} nav={nav} />
        ),
      )}
    </div>
  );
}

function Problem({ nav, menu }: MenuProps): VNode {
  const problem = nav.error ?? menu.problem;
  return (
    <p class={problem === undefined ? 'problem solved' : 'problem'} role="alert">
      {translate(problem ?? nav.notice ?? '')}
    </p>
  );
}

/** Neighbouring fixed-width paragraphs make one block. */
function blocksOf(paragraphs: readonly string[]): string[] {
  const blocks: string[] = [];
  for (const paragraph of paragraphs) {
    const continues = paragraph.startsWith('  ') && blocks.at(-1)?.startsWith('  ');
    blocks.push(continues ? `${blocks.pop()}\n${paragraph}` : paragraph);
  }
  return blocks;
}

function Reading({ nav, section }: { nav: Navigator; section: PageSection }): VNode {
  const { heading, paragraphs, keys, plot } = section;
  return (
    <section class="reading">
      <h2>{translate(heading)}</h2>
      {blocksOf(paragraphs.map(translate)).map((block) =>
        block.startsWith('  ') ? (
          <pre key={block}>{block.replace(/^ {2}/gm, '')}</pre>
        ) : (
          <p key={block}>{block}</p>
        ),
      )}
      {keys && (
        <dl class="keys">
          {keys.map((row) => (
            <div key={row.keys}>
              <dt>{row.keys}</dt>
              <dd>{row.label}</dd>
            </div>
          ))}
        </dl>
      )}
      {plot && <Figure nav={nav} figure={plot} />}
    </section>
  );
}

/** A new page starts at its top and takes the focus, for the keyboard and screen readers. */
function useFirstFocus(): RefObject<HTMLElement | null> {
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    root.current?.querySelector<HTMLElement>(FOCUSABLE)?.focus({ preventScroll: true });
  }, []);
  return root;
}

export function HomeMenu({ nav, menu }: MenuProps): VNode {
  const [cards, dailies, unfinished, links, corner] = homeRows(menu);
  return (
    <main class="home" ref={useFirstFocus()}>
      <h1>
        <PixelArt picture={LOGO} />
        <span class="sr-only">{menu.title}</span>
      </h1>
      <p class="tagline">{translate(TAGLINE)}</p>
      <Problem nav={nav} menu={menu} />
      <Items kind="cards" nav={nav} items={cards} />
      <section class="today">
        <h2>{menu.streak}</h2>
        <Items kind="dailies" nav={nav} items={dailies} />
      </section>
      <Items kind="links" nav={nav} items={unfinished} />
      <Items kind="links" nav={nav} items={[...links, ...corner]} />
    </main>
  );
}

export function PageMenu({ nav, menu }: MenuProps): VNode {
  const { card, preview, sections, facts, itemsFirst, table } = menu;
  const hasSearch = menu.items.some((item) => 'isLive' in item);
  const parts = [
    (card || preview) && 'with-side',
    table && 'with-table',
    hasSearch && 'with-search',
  ];
  const kind = ['page', ...parts.filter(Boolean)].join(' ');
  const reading = sections?.map((section) => (
    <Reading key={translate(section.heading)} nav={nav} section={section} />
  ));
  return (
    <main class={kind} ref={useFirstFocus()}>
      <h1 style={inColour(menu.colour ?? 'accent')}>{menu.title}</h1>
      {card && (
        <div class="side">
          <PixelArt picture={card.picture} />
          <p>{translate(card.blurb)}</p>
        </div>
      )}
      {preview && <pre class="side">{preview.join('\n')}</pre>}
      <div class="body">
        {table && menu.text && <p>{menu.text}</p>}
        {facts && <Facts kind="facts" items={facts} />}
        {!itemsFirst && reading}
        <Problem nav={nav} menu={menu} />
        <Items kind="items" nav={nav} items={menu.items} />
        {itemsFirst && reading}
        {table && <Figure nav={nav} figure={table} />}
      </div>
    </main>
  );
}

export function LobbyMenu({ nav, menu }: MenuProps): VNode {
  const { lobby } = menu;
  return (
    <main class="page lobby" ref={useFirstFocus()}>
      <h1 style={inColour(menu.colour ?? 'accent')}>{menu.title}</h1>
      {lobby && <InvitationCard {...lobby} />}
      <div class="body">
        <p class="lobby-status" role="status">
          {lobby?.status}
        </p>
        {lobby?.summary && <p class="lobby-summary">{translate(lobby.summary)}</p>}
        <Problem nav={nav} menu={menu} />
        <Items kind="items" nav={nav} items={menu.items} />
      </div>
      {lobby && <RosterList {...lobby} />}
    </main>
  );
}

export function DialogMenu({ nav, menu }: MenuProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const cancel = (event: Event): void => {
    event.preventDefault();
    nav.back();
  };
  return (
    <dialog
      ref={dialog}
      class={menu.ending && `results ${menu.ending}`}
      aria-labelledby="dialog-title"
      onCancel={cancel}
    >
      {menu.ending === 'won' && <PixelArt picture={CUP} />}
      <h2 id="dialog-title" style={inColour(menu.colour ?? 'accent')}>
        {menu.title}
      </h2>
      {menu.text && <p>{menu.text}</p>}
      {menu.facts && <Facts kind="facts" items={menu.facts} />}
      <Problem nav={nav} menu={menu} />
      <Items kind="items" nav={nav} items={menu.items} />
    </dialog>
  );
}
