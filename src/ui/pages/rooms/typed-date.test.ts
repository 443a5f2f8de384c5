import { expect, test } from 'vitest';
import { pattern } from '../../../../test/support/words.ts';
import { parseDate } from './typed-date.ts';

/** A Saturday. */
const NOW = new Date(2026, 11, 26, 12, 0);
const at = (local) => new Date(local).getTime();

test.each([
  ['2027-01-08T23:59', ['2027-01-08', '8 Jan', 'January 8th, 2027', '8 de janeiro', '1月8日']],
  ['2027-01-08T23:59', ['8 JANV.', 'Fri 8/1', 'friday 8 jan 27', '2027/1/8', '8 jan at midnight']],
  ['2027-01-08T17:00', ['2027-01-08T17:00', '8 jan 5pm', '5 p.m. on Jan 8', 'le 8 janvier à 17h']],
  ['2027-01-15T08:30', ['15/1 08:30', '1/15/2027 8:30am', '15.01.27 8h30']],
  ['2027-01-01T23:59', ['friday', 'Fri', 'sexta-feira', 'vendredi', 'in 6 days', '1/1']],
  ['2026-12-27T12:00', ['tomorrow noon', 'amanhã às 12h', 'demain 12:00', 'Sunday at 12pm']],
  ['2027-01-02T23:59', ['a week', '1 week', 'dans 7 jours']],
  ['2027-01-02T09:00', ['saturday 9am']],
  ['2026-12-26T15:30', ['15:30', 'today 3.30pm']],
  ['2026-12-20T23:59', ['20 Dec']],
])('%s is read from %j', (expected, spellings) => {
  expect(spellings.map((typed) => parseDate(typed, NOW))).toEqual(
    spellings.map(() => at(expected)),
  );
});

test.each([
  ['8/1/2027', '8 January', '1 August'],
  ['saturday', '26 December', '2 January'],
  ['friday 5:00', '05:00', '17:00'],
])('%s is refused with both of its meanings', (typed, one, other) => {
  expect(() => parseDate(typed, NOW)).toThrow(pattern('room.date.ambiguous', { one, other }));
});

test.each(['', '?', 'soon', 'next friday', '31 Feb', '8', 'friday 5', '13/13', '8 jan 25:00'])(
  '%j is no date',
  (typed) => {
    expect(() => parseDate(typed, NOW)).toThrow(pattern('room.date.unreadable'));
  },
);

test('a weekday that does not fit its date is refused', () => {
  expect(() => parseDate('monday 8 jan', NOW)).toThrow(pattern('room.date.otherWeekday'));
});
