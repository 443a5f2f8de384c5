// Makes a review quiz of what a class missed most, and keeps it among the game's files.
import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { gameOf } from '../../../storage/ids.ts';
import { sortableDay } from '../../../storage/time-text.ts';
import { type Gradebook, mostMissed } from '../../gradebook/gradebook.ts';
import { t } from '../../language.ts';
import type { Services } from '../../shell/services.ts';
import { KeptGame } from '../kept/kept-game.ts';

const MOST_QUESTIONS = 10;

/** One at a time, since a file may be large. A damaged one is passed over. */
async function* contentsOf(kept: KeptGame): AsyncIterable<unknown> {
  for (const { id } of await kept.files.list()) {
    const file = await kept.open(id).catch(() => undefined);
    if (file) yield file.content;
  }
}

/** Ends on the new file's page, from where it can be hosted. */
export async function makeReview(
  services: Services<'games' | 'platform'>,
  book: Gradebook,
): Promise<void> {
  const missed = mostMissed(book);
  if (missed.length === 0) {
    throw new InputError(
      msg('gradebook.review.none', 'The class has no missed question to review.'),
    );
  }
  const { id, marking } = missed[0].game;
  const questions = missed
    .filter(({ game }) => game.marking === marking)
    .slice(0, MOST_QUESTIONS)
    .map(({ game, index }) => ({ content: game.stored.content, index }));
  const kept = await KeptGame.of(services, await services.games.load(gameOf(id) ?? ''));
  const content = await marking.review(questions, contentsOf(kept));
  const count = kept.format.count(content);
  const leftOut = msg(
    'gradebook.review.leftOut',
    '{count, plural, =0 {} one {# question with pictures is left out: keep its bank in {banks} first.} ' +
      'other {# questions with pictures are left out: keep their bank in {banks} first.}}',
    { count: questions.length - count, banks: kept.collection.words.title },
  );
  if (count === 0) throw new InputError(leftOut);
  const day = sortableDay(new Date().toISOString());
  const name = t('gradebook.review.name', 'Review {name} {day}', {
    name: book.schoolClass.name,
    day,
  });
  const label = await kept.add(name, content);
  await services.nav.go(kept.path(label.id));
  services.nav.notify(
    msg(
      'gradebook.review.made',
      '{count, plural, one {The question} other {The # questions}} that {name} missed most. {leftOut}',
      { count, name: book.schoolClass.name, leftOut },
    ),
  );
}
