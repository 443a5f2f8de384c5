import { translate } from '../../language.ts';
import './base.css';
import './fields.css';
import './menu.css';
import './lobby.css';
import './play.css';
import type { FunctionComponent, VNode } from 'preact';
import type { Arcade } from '../../shell/arcade.ts';
import type { BoardProps } from '../board.ts';
import { DialogMenu, HomeMenu, LobbyMenu, PageMenu } from './menu.tsx';
import { Play } from './play.tsx';

const LAYOUTS = { home: HomeMenu, page: PageMenu, dialog: DialogMenu, lobby: LobbyMenu };

interface AppProps {
  arcade: Arcade;
  boards: ReadonlyMap<string, FunctionComponent<BoardProps>>;
}

/** Pages and sessions are their own keys, so each new one starts with fresh focus and scroll. */
export function App({ arcade, boards }: AppProps): VNode {
  const { session, page } = arcade;
  const menu = page?.();
  const Board = session && boards.get(session.cabinet.game.id);
  const Layout = menu && LAYOUTS[menu.layout];
  const name = session?.cabinet.card.title ?? menu?.title;
  const title = name && !arcade.atHome ? `${translate(name)} · Tickcade` : 'Tickcade';
  if (document.title !== title) document.title = title;
  return (
    <>
      {session && Board && (
        <div key={session} hidden={menu && menu.layout !== 'dialog'}>
          <Play session={session} Board={Board} />
        </div>
      )}
      {menu && Layout && <Layout key={page} arcade={arcade} menu={menu} />}
    </>
  );
}
