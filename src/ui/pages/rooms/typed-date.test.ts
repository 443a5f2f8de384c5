import { expect, test } from 'vitest';
import { speakFor } from '../../../../test/support/languages.ts';
import { pattern } from '../../../../test/support/words.ts';
import { dateText, parseDate } from './typed-date.ts';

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
  ['pt-BR', '2027-01-08T17:30', ['8/1 17h30', 'dia 8 de jan às 17:30', '08/01/2027 17:30']],
  ['pt-BR', '2026-12-28T12:00', ['depois de amanhã ao meio-dia', 'daqui a 2 dias às 12 horas']],
  ['pt-BR', '2027-01-01T23:59', ['até sexta', 'na sexta-feira à meia-noite', '1º de janeiro']],
  ['fr', '2027-01-08T17:30', ['8/1 17 h 30', 'jusqu’au 8 janv. à 17h30']],
  ['fr', '2026-12-28T12:00', ['après-demain à midi', 'lundi 12 heures', 'dans 2 jours à 12 h']],
  ['fr', '2027-01-02T23:59', ['dans une semaine', '2 janvier minuit']],
  ['zh-CN', '2027-01-08T17:30', ['1/8 17:30', '1月8号下午5点半', '2027年1月8日 17点30分']],
  ['zh-CN', '2027-01-01T23:59', ['周五', '下个星期五', '六天后', '一月一日', '下周五晚上12点']],
  ['zh-CN', '2026-12-27T20:00', ['明晚八点', '本周日 晚上8:00', '明天２０：００']],
  ['zh-CN', '2026-12-28T12:00', ['后天中午', '两天后 中午12点', '十二月二十八日12点前']],
  ['zh-CN', '2027-01-02T09:05', ['一周后上午9点5分', '周六 09:05']],
])('in %s, %s is read from %j and from how it is shown', async (tag, expected, typed) => {
  await speakFor(tag);
  const spellings = [...typed, dateText(at(expected))];
  const read = spellings.map((text) => [text, parseDate(text, NOW)]);
  expect(read).toEqual(spellings.map((text) => [text, at(expected)]));
});

test.each([
  ['周五5点', '05:00', '17:00'],
  ['8/1/2027', '8 January', '1 August'],
  ['saturday', '26 December', '2 January'],
  ['friday 5:00', '05:00', '17:00'],
])('%s is refused with both of its meanings', (typed, one, other) => {
  expect(() => parseDate(typed, NOW)).toThrow(pattern('room.date.ambiguous', { one, other }));
});

test.each([
  '',
  '?',
  'soon',
  'next friday',
  '31 Feb',
  '8',
  'friday 5',
  '13/13',
  '8 jan 25:00',
  '下周',
])('%j is no date', (typed) => {
  expect(() => parseDate(typed, NOW)).toThrow(pattern('room.date.unreadable'));
});

test('a weekday that does not fit its date is refused', () => {
  expect(() => parseDate('monday 8 jan', NOW)).toThrow(pattern('room.date.otherWeekday'));
});
