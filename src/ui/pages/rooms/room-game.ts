import { parseReplay } from '../../../engine/replay.ts';
import { RemoteDriver } from '../../../rooms/client/remote-driver.ts';
import type { Command } from '../../commands.ts';
import { t } from '../../language.ts';
import type { Notice, StatusItem } from '../../presenter.ts';
import { type ButtonItem, button } from '../../shell/menu.ts';
import type { PlayContext } from '../../shell/play-context.ts';
import type { RunningGame } from '../../shell/running-game.ts';
import type { JoinedRoom } from './joined-room.ts';
import { lobbyPage } from './lobby-page.ts';
import { ReportAutosave } from './report-autosave.ts';

/** A match of a room on the screen, for a player or a spectator. */
export class RoomGame implements PlayContext {
  readonly unstoppable = true;
  readonly driver: RemoteDriver;
  readonly route: string;
  private readonly report: ReportAutosave;

  constructor(private readonly room: JoinedRoom) {
    this.driver = new RemoteDriver(room.client, room.invitation);
    this.route = room.route;
    this.report = new ReportAutosave(room);
  }

  get watching(): boolean {
    return this.driver.viewer() === 'spectator';
  }

  facts(): StatusItem[] {
    const { lobby, isHost } = this.room.client;
    const host = lobby.members.find(({ id }) => id === lobby.host);
    const code = { label: t('room.label', 'Room'), value: lobby.code };
    if (isHost || !host) return [code];
    return [
      code,
      {
        label: this.driver.isOver()
          ? t('room.rematchBy', 'A rematch is up to')
          : t('room.host', 'Host'),
        value: host.name,
      },
    ];
  }

  buttons(running: RunningGame): ButtonItem[] {
    const buttons = this.roomCommands(running).map(({ id, label, keys, run, disabled }) =>
      button(label, run, { key: keys[0], disabled, primary: id === 'room-rematch' }),
    );
    return [...buttons, ...this.report.buttons(), ...this.replayButtons()];
  }

  restart(running: RunningGame): void {
    const { client } = this.room;
    if (!client.isHost)
      running.notify({ text: t('room.hostRestarts', 'Only the host can start another game.') });
    else if (this.driver.isOver()) client.host({ type: 'start' });
    else running.notify({ text: t('room.endFirst', 'End this game from the menu first.') });
  }

  commands(running: RunningGame): Command[] {
    return this.roomCommands(running);
  }

  message(running: RunningGame): Notice | undefined {
    if (this.room.connectionProblem) return { text: this.room.connectionProblem, colour: 'bad' };
    const isRunningIt = this.room.client.isHost && running.presenter.hostCommands !== undefined;
    const own = this.watching && !isRunningIt ? running.presenter.message() : undefined;
    return (
      own && { ...own, text: t('room.watching', 'Watching. {message}', { message: own.text }) }
    );
  }

  changed(): void {
    this.report.update(this.driver.view());
  }

  close(): void {}

  private roomCommands(running: RunningGame): Command[] {
    const { room } = this;
    const { client, shell } = room;
    const show = (): void => shell.open(lobbyPage(room));
    const showRoom = {
      id: 'room-show',
      label: t('room.showLobby', 'Code and players'),
      keys: [],
      run: show,
    };
    if (!client.isHost) return [showRoom];
    const run = (): void => client.host({ type: 'reset' });
    if (!this.driver.isOver()) {
      const end = { id: 'room-reset', label: t('room.endGame', 'End the game'), keys: [], run };
      return [...this.gameCommands(running), showRoom, end];
    }
    const rematch = (): void => client.host({ type: 'start' });
    return [
      {
        id: 'room-rematch',
        label: t('room.rematch', 'Rematch'),
        keys: ['n'],
        prominent: true,
        run: rematch,
      },
      { id: 'room-reset', label: t('room.toLobby', 'Back to the lobby'), keys: ['b'], run },
    ];
  }

  private gameCommands({ presenter }: RunningGame): Command[] {
    return (presenter.hostCommands?.() ?? []).map(({ command, ...shown }) => ({
      ...shown,
      run: () => this.room.client.host({ type: 'command', command }),
    }));
  }

  private replayButtons(): ButtonItem[] {
    const { shell, client } = this.room;
    const { replay, lobby } = client;
    if (replay === undefined) return [];
    const save = (): void => {
      const name = `tickcade-${lobby.game}-${parseReplay(replay).seal.slice(0, 8)}.json`;
      shell.notice = shell.platform.exportFile(name, replay);
    };
    return [
      button(
        t('replay.watch', 'Watch the replay'),
        () => shell.launcher.watch(parseReplay(replay)),
        { key: 'r' },
      ),
      button(t('room.saveReplay', 'Save the replay'), save, { key: 'f' }),
    ];
  }
}
