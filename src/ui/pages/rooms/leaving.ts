// What someone is told before they leave a room.

import { roomRules } from '../../../engine/room.ts';
import { t } from '../../language.ts';
import { isKept, type RoomInfo } from './room.ts';

/** The game is told that a player has gone, and cannot be told that they are back. */
function wouldForfeit({ loaded, client: { lobby, me } }: RoomInfo): boolean {
  if (lobby.phase !== 'playing' || me.seat === null) return false;
  const { leave, rejoin, presence } = roomRules(loaded.game, lobby.options.mode);
  return leave !== undefined && !rejoin && !presence;
}

function whatIsKept({ client: { lobby, isHost } }: RoomInfo): string {
  const { code } = lobby;
  if (!isHost) {
    return t('room.leave.kept', 'Your work is kept. To come back, join {code} from this device.', {
      code,
    });
  }
  return t(
    'room.leave.keptForHost',
    'The room is kept, and can be used whenever its server runs. To come back, join {code} from this device.',
    { code },
  );
}

export function costOfLeaving(room: RoomInfo): string {
  const { lobby, me } = room.client;
  const { code } = lobby;
  if (lobby.isWaiting) return t('room.refused.notLetIn', 'The host has not let you in yet.');
  if (room.client.status === 'reconnecting')
    return t('room.leave.offline', 'The connection is down. If you stay, you keep your place.');
  if (isKept(lobby)) return whatIsKept(room);
  if (lobby.members.every(({ id, bot }) => bot || id === me.id))
    return t('room.leave.last', 'You are the last one here, so the room will close.');
  if (wouldForfeit(room)) return t('room.leave.forfeit', 'You will lose this game.');
  if (me.id !== lobby.creator)
    return t('room.leave.guest', 'To come back, join room {code} from this device.', { code });
  return t(
    'room.leave.creator',
    'The others stay. To be host again, join room {code} from this device.',
    { code },
  );
}
