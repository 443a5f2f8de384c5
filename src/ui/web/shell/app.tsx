import { translate } from '../../language.ts';
import './base.css';
import './fields.css';
import './menu.css';
import './lobby.css';
import './play.css';
import type { FunctionComponent, VNode } from 'preact';
import type { Shell } from '../../shell/shell.ts';
import type { BoardProps } from '../board.ts';
import { DialogMenu, HomeMenu, LobbyMenu, PageMenu } from './menu.tsx';
import { Play } from './play.tsx';

const LAYOUTS = { home: HomeMenu, page: PageMenu, dialog: DialogMenu, lobby: LobbyMenu };

interface AppProps {
  shell: Shell;
  boards: ReadonlyMap<string, FunctionComponent<BoardProps>>;
}

/** Pages and sessions are their own keys, so each new one starts with fresh focus and scroll. */
export function App({ shell, boards }: AppProps): VNode {
  const { running, page } = shell;
  const menu = page?.();
  const Board = running && boards.get(running.loaded.game.id);
  const Layout = menu && LAYOUTS[menu.layout];
  const name = running?.loaded.card.title ?? menu?.title;
  const title = name && !shell.atHome ? `${translate(name)} · Tickcade` : 'Tickcade';
  if (document.title !== title) document.title = title;
  return (
    <>
      {running && Board && (
        <div key={running} hidden={menu && menu.layout !== 'dialog'}>
          <Play running={running} Board={Board} />
        </div>
      )}
      {menu && Layout && <Layout key={page} shell={shell} menu={menu} />}
    </>
  );
}
