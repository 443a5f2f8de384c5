// A class's gradebook, worked out from its stored reports. No mark is stored a second time.
import { nameKey } from '../../engine/room.ts';
import type { SchoolClass } from '../../storage/classes.ts';
import type { StoredReport } from '../../storage/game-storage.ts';
import type { MarkedAnswers, Marking, Marksheet } from './marking.ts';
import { answersTo, lowestFirst, type Score, scoreOf, sumOf } from './scores.ts';

export interface ClassReport {
  id: string;
  /** Such as the name of its bank. */
  title: string;
  stored: StoredReport;
  marking: Marking;
  marksheet: Marksheet;
}

/** A pupil of the class, or a guest: someone who played without picking a name from its list. */
export interface Person {
  /** A pupil's is their id. A guest goes by name, so that they keep one row from game to game. */
  key: string;
  name: string;
  isGuest: boolean;
}

export interface Marks {
  total: Score;
  /** In the order of the gradebook's `games` and `topics`. */
  byGame: Score[];
  byTopic: Score[];
}

export type Row = Person & Marks;

export interface Gradebook {
  schoolClass: SchoolClass;
  /** Oldest first. A game's `marksheet` has a player for each of `rows`, in that order. */
  games: ClassReport[];
  topics: string[];
  /** The class in its own order, and then the guests by name. */
  rows: Row[];
  /** Of all rows together. */
  everyone: Marks;
}

function byName(one: string, other: string): number {
  return one.localeCompare(other, undefined, { numeric: true });
}

function guestNamed(name: string): Person {
  return { key: `guest:${nameKey(name)}`, name, isGuest: true };
}

function pupilsOf({ pupils }: SchoolClass): Person[] {
  return pupils.map(({ id, name }) => ({ key: id, name, isGuest: false }));
}

/** Who each player of a report is. One who was taken off the class's list is now a guest. */
export function peopleIn(schoolClass: SchoolClass, { stored, marksheet }: ClassReport): Person[] {
  const pupils = new Map(pupilsOf(schoolClass).map((pupil) => [pupil.key, pupil]));
  return marksheet.players.map(
    ({ name }, index) => pupils.get(stored.pupils?.[index] ?? '') ?? guestNamed(name),
  );
}

/** Of someone who joined twice. The earlier seat's answer stands, so a second try gains nothing. */
function combined(earlier: MarkedAnswers, later: MarkedAnswers): MarkedAnswers {
  return later.map((answer, at) => {
    const first = earlier[at];
    return first?.given === undefined ? (answer ?? first) : first;
  });
}

function byRow(report: ClassReport, players: Person[], rows: Person[]): ClassReport {
  const found = new Map<string, Marksheet['players'][number]>();
  for (const [index, { place, answers }] of report.marksheet.players.entries()) {
    const { key, name } = players[index];
    const earlier = found.get(key);
    const all = combined(earlier?.answers ?? [], answers);
    found.set(key, { name, place: earlier?.place ?? place, answers: all });
  }
  const inRows = rows.map(({ key, name }) => found.get(key) ?? { name, answers: [] });
  return { ...report, marksheet: { ...report.marksheet, players: inRows } };
}

/** A question without a topic goes under the name of its bank. */
function topicsIn({ title, marksheet }: ClassReport): string[] {
  return marksheet.questions.map(({ topic }) => topic || title);
}

/** Of those that differ only in letter case, the first is kept. */
function distinct<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const firsts = new Map([...items].reverse().map((item) => [keyOf(item).toLowerCase(), item]));
  return [...firsts.values()];
}

function marksOf(
  games: ClassReport[],
  topicsByGame: number[][],
  topics: string[],
  row: number,
): Marks {
  const answers = games.map(({ marksheet }) => marksheet.players[row].answers);
  const onTopic = topics.map((): MarkedAnswers => []);
  for (const [game, own] of answers.entries()) {
    for (const [at, answer] of own.entries()) onTopic[topicsByGame[game][at]].push(answer);
  }
  const byGame = answers.map(scoreOf);
  return { total: sumOf(byGame), byGame, byTopic: onTopic.map(scoreOf) };
}

/** `reports` are the class's, oldest first. */
export function gradebookOf(schoolClass: SchoolClass, reports: ClassReport[]): Gradebook {
  const players = reports.map((report) => peopleIn(schoolClass, report));
  const guests = distinct(
    players.flat().filter(({ isGuest }) => isGuest),
    ({ key }) => key,
  );
  guests.sort((one, other) => byName(one.name, other.name));
  const people = [...pupilsOf(schoolClass), ...guests];
  const games = reports
    .map((report, index) => byRow(report, players[index], people))
    .filter((_, index) => players[index].length > 0);
  const topics = distinct(games.flatMap(topicsIn), (topic) => topic).sort(byName);
  const indexes = new Map(topics.map((topic, index) => [topic.toLowerCase(), index]));
  const topicsByGame = games.map((game) =>
    topicsIn(game).map((topic) => indexes.get(topic.toLowerCase()) ?? 0),
  );
  const rows = people.map((person, row) => ({
    ...person,
    ...marksOf(games, topicsByGame, topics, row),
  }));
  const everyone = {
    total: sumOf(rows.map(({ total }) => total)),
    byGame: games.map((_, game) => sumOf(rows.map(({ byGame }) => byGame[game]))),
    byTopic: topics.map((_, topic) => sumOf(rows.map(({ byTopic }) => byTopic[topic]))),
  };
  return { schoolClass, games, topics, rows, everyone };
}

interface MissedQuestion {
  game: ClassReport;
  index: number;
  score: Score;
}

/** Worst first, by the last time that each was asked: one that has since been learnt drops out. */
export function mostMissed({ games }: Gradebook): MissedQuestion[] {
  const latest = new Map<string, MissedQuestion>();
  for (const game of games) {
    for (const [index, { id }] of game.marksheet.questions.entries()) {
      const score = scoreOf(answersTo(game.marksheet, index));
      if (score.asked > 0) latest.set(id, { game, index, score });
    }
  }
  return [...latest.values()]
    .filter(({ score }) => score.right < score.asked)
    .sort((one, other) => lowestFirst(one.score, other.score));
}
