// The whole page: the game, if one is up, and the menu that lies over it or in its place.
import { translate } from '../../language.ts';
import type { Navigator } from '../../shell/navigator.ts';
import './base.css';
import './fields.css';
import './menu.css';
import './home.css';
import './lobby.css';
import './play.css';
import './too-old.css';
import type { VNode } from 'preact';
import { DialogMenu, HomeMenu, LobbyMenu, PageMenu } from './menu.tsx';
import { Play } from './play.tsx';

const LAYOUTS = { home: HomeMenu, page: PageMenu, dialog: DialogMenu, lobby: LobbyMenu };

export function windowTitle(nav: Navigator): string {
  const name = nav.running?.loaded.card.title ?? nav.menu()?.title;
  return name && !nav.atHome ? `${translate(name)} · Tickcade` : 'Tickcade';
}

/** Pages and games are their own keys, so each new one starts with fresh focus and scroll. */
export function App({ nav }: { nav: Navigator }): VNode {
  const { running, page } = nav;
  const menu = page?.();
  const Board = running?.loaded.painters.Board;
  if (menu?.editor) return <menu.editor.Editor key={page} {...menu.editor.props} />;
  const Layout = menu && LAYOUTS[menu.layout];

  return (
    <>
      {running && Board && (
        <div key={running} hidden={menu && menu.layout !== 'dialog'}>
          <Play running={running} Board={Board} />
        </div>
      )}
      {menu && Layout && <Layout key={page} nav={nav} menu={menu} />}
    </>
  );
}
