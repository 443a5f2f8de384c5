// What each person may know of a room: the lobby, their view of the match, and perhaps its replay.

import type { Viewer } from '../../engine/game.ts';
import { english } from '../../engine/messages.ts';
import type { RoomMember } from '../../runtime/drivers/driver.ts';
import {
  CLASS_MARK,
  type Lobby,
  messageOf,
  type RoomPupil,
  type ServerMessage,
} from '../protocol.ts';
import type { RoomEnvironment } from './environment.ts';
import type { MemberList, MemberState } from './members.ts';
import type { RoomParts } from './parts.ts';

/** People in one audience have the same view. */
export type Audience = Viewer | 'host';

const MOST_FILE_CHOICES = 1000;

function memberOf(members: MemberList, member: MemberState): RoomMember {
  const { id, name, seat, kind, away, pupil } = member;
  const inClass = pupil ? { pupil } : members.isPicking(member) && { picking: true };
  return { id, name, seat, bot: kind !== 'person', away, ...inClass };
}

function classOf({ members: { settings }, match }: RoomParts): Lobby['class'] {
  if (!settings.class) return null;
  const { id, name } = settings.class;
  const { classRevision: revision, moving } = settings;
  return { id, name, revision, seats: match?.seats.pupils ?? [], moving };
}

/** A class's names go only to its teacher, and to someone who has yet to pick theirs. */
export function pupilsFor({ members }: RoomParts, person: MemberState): RoomPupil[] {
  const maySee = person === members.creator || members.isPicking(person);
  return (maySee && members.settings.class?.pupils) || [];
}

export function lobbyOf(room: RoomParts, { lanUrl, otherLanUrls = [] }: RoomEnvironment): Lobby {
  const { config, match, members } = room;
  const { summary } = config;
  const { leastSeats, mostSeats, bots } = config.rules;
  const { creator, locked, needsApproval, endedEarly } = members.settings;
  const matchPhase = match?.isOver ? 'over' : 'playing';
  const phase = match ? matchPhase : 'waiting';
  const obstacle = phase === 'playing' ? null : members.obstacle(config);
  return {
    code: room.code,
    game: config.game.id,
    options: config.options,
    files: Object.keys(config.files),
    ...(summary && { summary: english(summary), summaryMessage: messageOf(summary) }),
    phase,
    round: room.round,
    host: members.host?.id ?? 0,
    creator: creator ?? 0,
    members: members.all.filter(({ isWaiting }) => !isWaiting).map((one) => memberOf(members, one)),
    ...(config.rules.staysOpen && { closesAt: members.settings.closesAt }),
    locked,
    needsApproval,
    waiting: members.waiting.map(({ id, name }) => ({ id, name })),
    leastSeats,
    mostSeats,
    roles: config.englishRoles,
    roleMessages: config.roles.map(messageOf),
    allowsBots: bots !== undefined,
    obstacle: obstacle === null ? null : english(obstacle),
    obstacleMessage: messageOf(obstacle),
    endedEarly,
    results: match?.isOver ? match.results : [],
    ...(config.rules.takesTurns && { waitingOn: match?.waitingOn ?? [] }),
    signals: match?.signals ?? {},
    unsaved: room.journal.isFailing,
    lanUrl,
    otherLanUrls,
    linkKey: members.settings.linkKey + (members.settings.class ? CLASS_MARK : ''),
    class: classOf(room),
  };
}

/** All that someone who waits to be let in is told. */
export function waitingLobbyOf({ code, config, members }: RoomParts, person: MemberState): Lobby {
  return {
    code,
    game: config.game.id,
    options: { mode: config.options.mode },
    files: [],
    phase: 'waiting',
    round: 0,
    host: 0,
    members: [memberOf(members, person)],
    isWaiting: true,
    leastSeats: 0,
    mostSeats: 0,
    roles: [],
    allowsBots: false,
    obstacle: null,
    results: [],
    signals: {},
    lanUrl: null,
  };
}

/** Only the creator gets the host's view, and never someone who becomes host later. */
export function audienceOf({ members, config, match }: RoomParts, person: MemberState): Audience {
  if (person.id === members.settings.creator && config.rules.hostView) return 'host';
  if (config.rules.sameViewForAll) return 'spectator';
  return match?.seats.of(person) ?? 'spectator';
}

export function viewFor(room: RoomParts, person: MemberState): unknown {
  return room.match ? room.match.viewFor(person, audienceOf(room, person) === 'host') : null;
}

/** Only one that their own view names now. */
export function assetFor(room: RoomParts, person: MemberState, name: string): string | null {
  const { game, files } = room.config;
  const view = person.isWaiting ? null : viewFor(room, person);
  if (!view || !game.assets?.namedBy(view).includes(name)) return null;
  return game.assets.find(files, name) ?? null;
}

/** Only the creator is told what the files are called, and what they offer. */
export function fileFactsFor(
  { config, members }: RoomParts,
  person: MemberState,
): ServerMessage | undefined {
  const { game, files, fileNames = {} } = config;
  if (person.id !== members.settings.creator || Object.keys(files).length === 0) return undefined;
  const offers = game.options.fields.flatMap((field) => {
    if (field.kind !== 'choice' || !field.choicesFor) return [];
    const choices = field.choicesFor(files).slice(0, MOST_FILE_CHOICES);
    const told = choices.map((choice) => {
      const { value, label } = choice;
      return field.choices.includes(choice) ? { value } : { value, label: english(label) };
    });
    return [[field.key, told]];
  });
  return { type: 'files', names: fileNames, choices: Object.fromEntries(offers) };
}

export function replayFor(
  { match, config, members }: RoomParts,
  person: MemberState,
): ServerMessage | undefined {
  if (!match?.isOver) return undefined;
  const { request } = match;
  const isShared = config.rules.sharesReplay?.(request) ?? Object.keys(request.files).length === 0;
  return isShared || (person.id === members.settings.creator && config.ownsFiles)
    ? match.replay
    : undefined;
}
