// A match of a room on the screen, for a player or a spectator, with the host's commands.

import { parseReplay } from '../../../engine/replay.ts';
import { RemoteDriver } from '../../../rooms/client/remote-driver.ts';
import type { HostMessage } from '../../../rooms/protocol.ts';
import type { Command } from '../../commands.ts';
import { t } from '../../language.ts';
import { shownName } from '../../player-names.ts';
import type { Notice, StatusItem } from '../../presenter.ts';
import type { GameInPlay, PlayContext } from '../../shell/play-context.ts';
import { saveReplayButton } from '../../shell/save-replay.ts';
import { type ButtonItem, button } from '../../widgets/menu.ts';
import { ask } from '../question.ts';
import { clearingQuestion, closingDateButtons } from './closing-date.ts';
import { lobbyPage } from './lobby-page.ts';
import { PendingCommand } from './pending-command.ts';
import { playersPage } from './players-page.ts';
import { hostNotice, isKept, type RoomInfo, startMessage } from './room.ts';

/** The game's own message stays, since it may be the only sign of whose turn it is. */
function besides(notice: string, own: Notice | undefined): Notice {
  return { colour: 'orange', ...own, text: own ? `${notice} ${own.text}` : notice };
}

export class RoomGame implements PlayContext {
  readonly unstoppable = true;
  readonly driver: RemoteDriver;
  readonly route: string;
  private readonly pending = new PendingCommand();

  constructor(private readonly room: RoomInfo) {
    this.driver = new RemoteDriver(room.client, room);
    this.route = room.route;
  }

  get watching(): boolean {
    return this.driver.viewer() === 'spectator';
  }

  facts(): StatusItem[] {
    const { lobby, isHost } = this.room.client;
    const host = lobby.members.find(({ id }) => id === lobby.host);
    const code = { label: t('room.label', 'Room'), value: lobby.code };
    if (this.room.closing) return [code, this.room.closing];
    if (isHost || !host) return [code];
    const label = this.driver.isOver()
      ? t('room.rematchBy', 'A rematch is up to')
      : t('room.host', 'Host');
    return [code, { label, value: shownName(host.name) }];
  }

  buttons(running: GameInPlay): ButtonItem[] {
    const buttons = this.commands(running).map(({ id, label, keys, run, disabled }) =>
      button(label, run, { key: keys[0], disabled, primary: id === 'room-rematch' }),
    );
    return [
      ...buttons,
      ...closingDateButtons(this.room),
      ...this.room.report.buttons(),
      ...this.replayButtons(),
    ];
  }

  restart(running: GameInPlay): void {
    const { client } = this.room;
    if (!client.isHost)
      running.notify({ text: t('room.hostRestarts', 'Only the host can start another game.') });
    else if (this.driver.isOver()) this.moveOn(startMessage());
    else running.notify({ text: t('room.endFirst', 'End this game from the menu first.') });
  }

  message(running: GameInPlay): Notice | undefined {
    if (this.room.connectionProblem) return { text: this.room.connectionProblem, colour: 'bad' };
    const notice = hostNotice(this.room.client);
    if (notice) return besides(notice, running.presenter.message());
    const isRunningIt = this.room.client.isHost && running.presenter.hostCommands !== undefined;
    const own = this.watching && !isRunningIt ? running.presenter.message() : undefined;
    return (
      own && { ...own, text: t('room.watching', 'Watching. {message}', { message: own.text }) }
    );
  }

  asset(name: string): string | null | undefined {
    return this.room.client.assets.get(name);
  }

  changed({ presenter }: GameInPlay): void {
    this.pending.follow(() => presenter.hostCommands?.() ?? []);
    this.room.report.update();
  }

  commands(running: GameInPlay): Command[] {
    const { room } = this;
    const { client, services } = room;
    const show = (): void => services.nav.open(lobbyPage(room));
    const showRoom = {
      id: 'room-show',
      label: t('room.showLobby', 'Code and players'),
      keys: [],
      run: show,
    };
    if (!client.isHost) return [showRoom];
    const run = (): void => this.moveOn({ type: 'reset' });
    if (!this.driver.isOver()) {
      return [...this.gameCommands(running), showRoom, ...this.doorCommands(), this.endCommand()];
    }
    const rematch = (): void => this.moveOn(startMessage());
    return [
      {
        id: 'room-rematch',
        label: t('room.rematch', 'Rematch'),
        keys: ['n'],
        prominent: true,
        run: rematch,
      },
      { id: 'room-reset', label: t('room.toLobby', 'Back to the lobby'), keys: ['b'], run },
      ...(client.lobby.class ? [showRoom] : []),
    ];
  }

  /** Leaves a match that is over, which in a kept room the players may still come back to. */
  private moveOn(sent: HostMessage): void {
    const { services, client } = this.room;
    const send = (): void => client.host(sent);
    if (isKept(client.lobby)) ask(services, clearingQuestion, send);
    else send();
  }

  private endCommand(): Command {
    const { services, client } = this.room;
    const end = (): void => {
      services.nav.resume();
      client.host({ type: 'reset', podium: true });
    };
    const run = (): void =>
      ask(
        services,
        () => ({
          title: t('room.end.ask', 'End the game for everyone?'),
          text: t('room.end.text', 'The scores so far are shown, and everyone stays in the room.'),
          yes: t('room.end.yes', 'End it'),
        }),
        end,
      );
    return { id: 'room-reset', label: t('room.endGame', 'End the game'), keys: [], run };
  }

  private doorCommands(): Command[] {
    const { room } = this;
    if (!room.client.lobby.waiting?.length) return [];
    const run = (): void => room.services.nav.open(playersPage(room));
    return [
      { id: 'room-players', label: t('room.players', 'Players'), keys: [], prominent: true, run },
    ];
  }

  private gameCommands({ presenter }: GameInPlay): Command[] {
    return (presenter.hostCommands?.() ?? []).map(({ command, ...shown }) => ({
      ...shown,
      run: () => {
        if (this.pending.admit(command)) this.room.client.host({ type: 'command', command });
      },
    }));
  }

  private replayButtons(): ButtonItem[] {
    const { services, client } = this.room;
    const { replay, lobby } = client;
    if (replay === undefined) return [];
    const names = lobby.results.map(({ name }) => name);
    // Seats may have been dealt again since the match ended.
    const seat = [names.indexOf(client.me.name), client.me.seat ?? -1].find((one) => one in names);
    const watch = (): Promise<void> =>
      services.launcher.watch(parseReplay(replay), { seat, names });
    return [
      button(t('replay.watch', 'Watch the replay'), watch, { key: 'r' }),
      saveReplayButton(services.nav, () => parseReplay(replay)),
    ];
  }
}
