// A class and its stored reports, without playing the games.
import { readXlsx } from 'hucre';
import { Classes } from '../../src/storage/classes.ts';
import { GameStorage } from '../../src/storage/game-storage.ts';

const REPLIES = {
  1: { choice: 0, ms: 2000 },
  0: { choice: 1, ms: 5000 },
  s: 'silent',
  a: 'absent',
};

/** `marks` has a text for each player, with a letter a question: 1 right, 0 wrong, silent, absent. */
function reportContent(questions, marks) {
  return {
    version: 1,
    planned: questions.length,
    players: Object.keys(marks).map((name, at) => ({ name, place: at + 1, square: 99 - at })),
    questions: questions.map((question, at) => ({
      number: at + 1,
      choices: ['Yes', 'No'],
      correct: [0],
      ...question,
      replies: Object.values(marks).map((own) => REPLIES[own[at]]),
    })),
  };
}

/** A player whose name is not on the list is a guest. The games are a day apart, from 1 September. */
export async function storeClass(store, name, names, games) {
  const schoolClass = await new Classes(store).add(name, names);
  const idOf = (player) => schoolClass.pupils.find((pupil) => pupil.name === player)?.id ?? null;
  const ids = [];
  for (const [at, { file, questions, marks }] of games.entries()) {
    const time = new Date(2026, 8, 1 + at, 9, 30).toISOString().replace(/[-:.Z]/g, '');
    const players = Object.keys(marks);
    ids.push(`${time}-quiz-${schoolClass.id.slice(-4)}`);
    await new GameStorage(store).saveReport(ids[at], {
      source: `ROOM/${at}`,
      content: reportContent(questions, marks),
      file,
      classId: schoolClass.id,
      pupils: players.map(idOf),
      seats: [...players.keys()],
    });
  }
  return { ...schoolClass, ids };
}

/** Rows of values by the sheet's name. An empty cell is null. */
export async function sheetsOf(bytes) {
  const { sheets } = await readXlsx(bytes);
  return Object.fromEntries(sheets.map(({ name, rows }) => [name, rows]));
}
