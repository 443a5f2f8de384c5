// The words of a race: the line under the board, and the results.

import { minutesAndSeconds } from '../../../../engine/text.ts';
import { t } from '../../../../ui/language.ts';
import { shownName } from '../../../../ui/player-names.ts';
import type { Notice, StatusItem } from '../../../../ui/presenter.ts';
import { truncate } from '../../../../ui/text-width.ts';
import type { Race, RaceView, Standing } from '../../rules/race/types.ts';
import { isRaceOver } from '../../rules/race/view.ts';
import { lanesOf, leadingLanes, percentOf } from './lanes.ts';

/** As many as leave room for the buttons at 80×24. */
const RESULTS_LISTED = 6;
const NAME_WIDTH = 14;
const HURRY_MS = 60_000;

export function ownStanding({ racers, you }: Race): Standing | undefined {
  return you === null ? undefined : racers[you];
}

export function headlineOf(race: Race): string {
  const own = ownStanding(race);
  const winner = race.racers.find(({ place }) => place === 1);
  if (own?.place === 1) return t('mines.race.youWin', 'You win the race');
  if (own?.place) {
    return t(
      'mines.race.youCame',
      'You came {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',
      { place: own.place },
    );
  }
  if (winner) return t('mines.race.wins', '{name} wins', { name: shownName(winner.name) });
  return t('mines.race.nobodyWins', 'Nobody cleared the board');
}

export function resultText(view: RaceView, racer: Standing): string {
  const { status, timeMs, mistakes } = racer;
  if (timeMs === null) {
    return t(
      'mines.race.unfinished',
      '{status, select, exploded {Hit a mine at {percent}%} resigned {Gave up at {percent}%} ' +
        'other {Out of time at {percent}%}}',
      { status, percent: percentOf(view, racer) },
    );
  }
  return t(
    'mines.race.time',
    '{mistakes, plural, =0 {{seconds, number, ::.000} s} ' +
      'one {{seconds, number, ::.000} s, with {penalty} s for a mine} ' +
      'other {{seconds, number, ::.000} s, with {penalty} s for # mines}}',
    { seconds: timeMs / 1000, mistakes, penalty: (mistakes * (view.race.penaltyMs ?? 0)) / 1000 },
  );
}

export function podiumOf(view: RaceView): StatusItem[] {
  return leadingLanes(lanesOf(view), RESULTS_LISTED).map(({ seat, rank, name, status }) => ({
    label: (status === 'finished' ? `${rank}. ` : '') + truncate(name, NAME_WIDTH),
    value: resultText(view, view.race.racers[seat]),
    colour: status === 'finished' && rank === 1 ? 'good' : undefined,
  }));
}

export function countdownNotice({ penaltyMs }: Race): Notice {
  const text =
    penaltyMs === null
      ? t('mines.race.readyOut', 'Get ready. A mine puts you out.')
      : t('mines.race.ready', 'Get ready. A mine costs {seconds} s.', {
          seconds: penaltyMs / 1000,
        });
  return { text, colour: 'accent' };
}

function waitingNotice({ status }: Standing): Notice {
  const text = t(
    'mines.race.waiting',
    '{status, select, finished {Board cleared.} exploded {You hit a mine.} other {You gave up.}} ' +
      'Others are still racing.',
    { status },
  );
  return { text, colour: status === 'finished' ? 'good' : 'bad' };
}

/** Nothing while the board's own line will do. */
export function raceNotice(race: Race): Notice | undefined {
  const own = ownStanding(race);
  if (isRaceOver(race)) return { text: headlineOf(race), colour: 'accent' };
  if (!own) return { text: t('mines.race.watching', 'The boards stay hidden until the end.') };
  if (own.status !== 'racing') return waitingNotice(own);
  const name = race.racers.find(({ place }) => place === 1)?.name;
  if (name === undefined) return undefined;
  const text = t('mines.race.chasing', '{name} has finished. Keep going!', {
    name: shownName(name),
  });
  return { text, colour: 'accent' };
}

export function timeLeft(race: Race, now: number): StatusItem {
  const label = t('mines.race.endsIn', 'Ends in');
  if (race.closesMs === null || isRaceOver(race)) return { label, value: '–' };
  const ms = Math.max(0, race.closesMs - now);
  const value = minutesAndSeconds(Math.ceil(ms / 1000));
  return { label, value, colour: ms <= HURRY_MS ? 'bad' : undefined };
}
