// Why a room refuses a request, and why it closes a connection for good.

import { msg } from '../../engine/messages.ts';
import { REMOVED } from '../protocol.ts';

export const REFUSED = {
  noBots: msg('room.refused.noBots', 'Bots do not play this game in a room.'),
  noCommands: msg('room.refused.noCommands', 'This game takes no commands from the host.'),
  spectator: msg('room.refused.spectator', 'Spectators must keep quiet during play.'),
  playing: msg('room.refused.playing', 'That must wait until the game is over.'),
  notBegun: msg('room.refused.notBegun', 'The game has not begun.'),
  noSeat: msg('room.refused.noSeat', 'You have no seat in this game.'),
  seatsTaken: msg('room.refused.seatsTaken', 'Every seat is taken.'),
  seatTaken: msg('room.refused.seatTaken', 'That seat is not free.'),
  memberGone: msg('room.refused.memberGone', 'They have left already.'),
  tooManyCommands: msg('room.refused.tooManyCommands', 'Too many commands. Wait a moment.'),
  locked: msg('room.refused.locked', 'The host has locked this room.'),
  inUse: msg('room.refused.inUse', 'That seat is in use on another screen.'),
  notLetIn: msg('room.refused.notLetIn', 'The host has not let you in yet.'),
  blankName: msg('room.refused.blankName', 'A name cannot be blank.'),
  tooMuchChat: msg('room.refused.tooMuchChat', 'Too many lines at once. That one was not sent.'),
  noClasses: msg('room.refused.noClasses', 'This mode has no report, so it cannot use a class.'),
  badClass: msg('room.refused.badClass', 'The class list is not valid. Choose the class again.'),
  noPupil: msg('room.refused.noPupil', 'That pupil is not in the class.'),
  pupilTaken: msg(
    'room.refused.pupilTaken',
    'Someone has just taken that name. If it is yours, tell the host.',
  ),
  picked: msg('room.refused.picked', 'Only the host can change your name now.'),
  hostOnly: msg('room.refused.hostOnly', 'Only the host can do that.'),
};

export const CLOSED = {
  notMember: msg('room.closed.notMember', 'You are no longer in this room.'),
  elsewhere: msg('room.closed.elsewhere', 'You have joined this room from somewhere else.'),
  empty: msg('room.closed.empty', 'Everyone has left.'),
  fault: msg('room.closed.fault', 'The room was closed by a fault in Tickcade.'),
  idle: msg('room.closed.idle', 'The room was closed because nobody did anything for an hour.'),
  expired: msg('room.closed.expired', 'The room was closed because its game ended long ago.'),
  removed: REMOVED,
  displaced: msg('room.closed.displaced', 'The room was full, and your place went to a newcomer.'),
  left: msg('room.closed.left', 'You have left the room.'),
  tooManyMoves: msg(
    'room.closed.tooManyMoves',
    'The game has had more moves than a room can hold.',
  ),
  outOfMemory: msg('room.closed.outOfMemory', 'The room was closed: the server ran out of memory.'),
};
