// Says whose turn it is and who has won, from what the session knows of any game.

import type { GameTypes, Seat } from '../../../engine/game.ts';
import { andList, msg, type Text } from '../../../engine/messages.ts';
import { t, translate } from '../../language.ts';
import { nameText, seatName } from '../../player-names.ts';
import type { Session, StatusItem, Summary } from '../../presenter.ts';
import { inline } from './outline.ts';

type AnySession = Session<GameTypes>;

const YOU = msg('plain.you', 'You');

function nameOf(session: AnySession, seat: Seat): Text {
  if (session.room && seat === session.viewer()) return YOU;
  const member = session.room?.others().find((other) => other.seat === seat);
  return member ? nameText(member.name) : seatName(seat);
}

function namesOf(session: AnySession, seats: readonly Seat[]): Text {
  return andList(seats.map((seat) => nameOf(session, seat)));
}

function hasRivals(session: AnySession): boolean {
  return session.room !== undefined || session.standing().seats > 1;
}

export function turnStatus(session: AnySession): StatusItem[] {
  const { waitingOn = [] } = session.standing();
  if (waitingOn.length === 0 || !hasRivals(session)) return [];
  const isOwn = waitingOn.some((seat) => seat === session.viewer());
  const value = translate(namesOf(session, waitingOn));
  return [{ label: t('plain.turn', 'Turn'), value, colour: isOwn ? 'accent' : undefined }];
}

export function waitingText(session: AnySession): string | undefined {
  const { waitingOn = [] } = session.standing();
  if (waitingOn.length === 0 || waitingOn.some((seat) => seat === session.viewer()))
    return undefined;
  return t('plain.waiting', 'Waiting for {names}.', { names: namesOf(session, waitingOn) });
}

export function summaryOf(session: AnySession): Summary {
  const { results } = session.standing();
  const winners = results.flatMap(({ won }, seat) => (won ? [seat] : []));
  const isWinner = winners.some((seat) => seat === session.viewer());
  const won = session.room && session.viewer() !== 'spectator' ? isWinner : winners.length > 0;
  const facts = results.map(
    (result, seat): StatusItem => ({
      label: results.length > 1 ? translate(nameOf(session, seat)) : t('plain.score', 'Score'),
      value: inline(result.score),
      colour: result.won ? 'good' : undefined,
    }),
  );
  if (isWinner && (session.room || results.length === 1)) {
    return { headline: t('plain.won', 'You win!'), won, facts };
  }
  const values = { count: winners.length, names: namesOf(session, winners), seats: results.length };
  const headline = t(
    'plain.winners',
    '{count, plural, =0 {{seats, plural, one {Game over} other {Nobody wins}}} ' +
      'one {{names} wins} other {{names} win}}',
    values,
  );
  return { headline, won, facts };
}
