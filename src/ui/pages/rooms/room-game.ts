import { parseReplay } from '../../../engine/replay.ts';
import { RemoteDriver } from '../../../rooms/client/remote-driver.ts';
import type { Command } from '../../commands.ts';
import type { Notice, StatusItem } from '../../presenter.ts';
import { type ButtonItem, button } from '../../shell/menu.ts';
import type { PlayContext } from '../../shell/occasion.ts';
import type { RunningGame } from '../../shell/session.ts';
import { lobbyPage } from './lobby-page.ts';
import { ReportKeeper } from './report-keeper.ts';
import type { Visit } from './visit.ts';

/** A match of a room on the screen, for a player or a spectator. */
export class RoomGame implements PlayContext {
  readonly unstoppable = true;
  readonly driver: RemoteDriver;
  readonly route: string;
  private readonly report: ReportKeeper;

  constructor(private readonly visit: Visit) {
    this.driver = new RemoteDriver(visit.client, visit.invitation);
    this.route = visit.route;
    this.report = new ReportKeeper(visit);
  }

  get watching(): boolean {
    return this.driver.viewer() === 'spectator';
  }

  facts(): StatusItem[] {
    const { lobby, isHost } = this.visit.client;
    const host = lobby.members.find(({ id }) => id === lobby.host);
    const room = { label: 'Room', value: lobby.code };
    if (isHost || !host) return [room];
    return [
      room,
      { label: this.driver.isOver() ? 'A rematch is up to' : 'Host', value: host.name },
    ];
  }

  buttons(session: RunningGame): ButtonItem[] {
    const buttons = this.roomCommands(session).map(({ id, label, keys, run, disabled }) =>
      button(label, run, { key: keys[0], disabled, primary: id === 'room-rematch' }),
    );
    return [...buttons, ...this.report.buttons(), ...this.replayButtons()];
  }

  restart(session: RunningGame): void {
    const { client } = this.visit;
    if (!client.isHost) session.notify({ text: 'Only the host can start another game.' });
    else if (this.driver.isOver()) client.host({ type: 'start' });
    else session.notify({ text: 'End this game from the menu first.' });
  }

  commands(session: RunningGame): Command[] {
    return this.roomCommands(session);
  }

  message(session: RunningGame): Notice | undefined {
    if (this.visit.trouble) return { text: this.visit.trouble, colour: 'bad' };
    const isRunningIt = this.visit.client.isHost && session.presenter.hostCommands !== undefined;
    const own = this.watching && !isRunningIt ? session.presenter.message() : undefined;
    return own && { ...own, text: `Watching. ${own.text}` };
  }

  changed(): void {
    this.report.update(this.driver.view());
  }

  close(): void {}

  private roomCommands(session: RunningGame): Command[] {
    const { visit } = this;
    const { client, arcade } = visit;
    const show = (): void => arcade.open(lobbyPage(visit));
    const room = { id: 'room-show', label: 'Code and players', keys: [], run: show };
    if (!client.isHost) return [room];
    const run = (): void => client.host({ type: 'reset' });
    if (!this.driver.isOver()) {
      const end = { id: 'room-reset', label: 'End the game', keys: [], run };
      return [...this.gameCommands(session), room, end];
    }
    const rematch = (): void => client.host({ type: 'start' });
    return [
      { id: 'room-rematch', label: 'Rematch', keys: ['n'], prominent: true, run: rematch },
      { id: 'room-reset', label: 'Back to the lobby', keys: ['b'], run },
    ];
  }

  private gameCommands({ presenter }: RunningGame): Command[] {
    return (presenter.hostCommands?.() ?? []).map(({ command, ...shown }) => ({
      ...shown,
      run: () => this.visit.client.host({ type: 'command', command }),
    }));
  }

  private replayButtons(): ButtonItem[] {
    const { arcade, client } = this.visit;
    const { replay, lobby } = client;
    if (replay === undefined) return [];
    const save = (): void => {
      const name = `tickcade-${lobby.game}-${parseReplay(replay).seal.slice(0, 8)}.json`;
      arcade.notice = arcade.platform.exportFile(name, replay);
    };
    return [
      button('Watch the replay', () => arcade.launcher.watch(parseReplay(replay)), { key: 'r' }),
      button('Save the replay', save, { key: 'f' }),
    ];
  }
}
