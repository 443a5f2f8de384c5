import type { Viewer } from '../../engine/game.ts';
import { english } from '../../engine/messages.ts';
import type { Lobby, Member, ServerMessage } from '../protocol.ts';
import type { Occupant } from './members.ts';
import type { Table } from './room.ts';

/** People with the same outlook have the same view. */
export type Outlook = Viewer | 'host';

function memberOf({ id, name, seat, kind, isAway }: Occupant): Member {
  return { id, name, seat, bot: kind !== 'person', away: isAway };
}

function phaseOf({ play }: Table): Lobby['phase'] {
  if (!play) return 'waiting';
  return play.match.isOver ? 'over' : 'playing';
}

/** What everyone in the room may know. */
export function lobbyOf(table: Table): Lobby {
  const { plan, play, roster, venue } = table;
  const { role, leastSeats, mostSeats, bots } = plan.rules;
  const phase = phaseOf(table);
  return {
    code: venue.code,
    game: plan.game.id,
    options: plan.options,
    files: Object.keys(plan.files),
    phase,
    round: table.round,
    host: table.host?.id ?? 0,
    members: roster.occupants.map(memberOf),
    leastSeats,
    mostSeats,
    roles: role ? Array.from({ length: mostSeats }, (_, seat) => english(role(seat))) : [],
    allowsBots: bots !== undefined,
    obstacle: phase === 'playing' ? null : roster.obstacle(plan.rules),
    results: play && phase === 'over' ? play.results : [],
    signals: play?.signals ?? {},
    lanUrl: venue.lanUrl,
  };
}

function viewerOf({ play }: Table, person: Occupant): Viewer {
  return play?.seatOf(person) ?? 'spectator';
}

/** Whoever inherits the room never gets the host's view. */
export function outlookOf(table: Table, person: Occupant): Outlook {
  return person === table.creator && table.plan.rules.hostView ? 'host' : viewerOf(table, person);
}

export function viewFor(table: Table, person: Occupant): unknown {
  if (!table.play) return null;
  const { match } = table.play;
  const viewer = viewerOf(table, person);
  if (outlookOf(table, person) !== 'host') return match.observe(viewer);
  return table.plan.rules.hostView?.(match.state, viewer);
}

export function replayFor(table: Table, person: Occupant): ServerMessage | undefined {
  const { play, plan } = table;
  if (!play?.match.isOver) return undefined;
  const { request } = play;
  const isOpen = plan.rules.sharesReplay?.(request) ?? Object.keys(request.files).length === 0;
  const isOwner = person === table.creator && table.venue.ownsFiles;
  return isOpen || isOwner ? play.replay : undefined;
}
