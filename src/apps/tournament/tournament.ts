// `tickcade tournament`: plays a folder of entries on the same hidden seeds, and reports on them.
import type { Game } from '../../engine/game.ts';
import { andList } from '../../engine/messages.ts';
import { essentialOptions } from '../../engine/options.ts';
import { plainLine } from '../../engine/text.ts';
import { newSecret } from '../../runtime/seed.ts';
import type { Card } from '../../ui/card.ts';
import { t } from '../../ui/language.ts';
import { interruption } from '../arena/arena.ts';
import type { Plan, TournamentFlags } from './plan.ts';
import { TournamentGames } from './play.ts';
import { ProgressFile, storeSecret, takeStoredSecret } from './progress.ts';
import { REPORT_FORMAT, type Report, reportText } from './report.ts';
import { hideFromEntries, Secret } from './secret.ts';
import { prepareSite, publishSite } from './site/publish.ts';
import { type Scorecard, standingsOf } from './standings.ts';

function tell(text: string): void {
  console.error(plainLine(text));
}

function reportOf(game: Game, plan: Plan, flags: TournamentFlags, scorecards: Scorecard[]): Report {
  const { games, moveTime, gameTime, rankBy } = flags;
  const { options, cap } = plan.batch;
  return {
    format: REPORT_FORMAT,
    version: 1,
    game: game.id,
    options: essentialOptions(game.options, options),
    games,
    cap,
    moveTime,
    gameTime,
    rankBy,
    standings: standingsOf(scorecards, rankBy),
    skipped: plan.skipped,
  };
}

/** Gives nothing if it was interrupted. */
async function playAll(
  plan: Plan,
  secret: Secret,
  progress: ProgressFile,
): Promise<Scorecard[] | undefined> {
  const signal = interruption();
  const games = new TournamentGames(plan, secret, progress);
  const count = await games.restore();
  if (count > 0) {
    tell(
      t('tournament.resumed', 'Carrying on after {count, plural, one {# game} other {# games}}.', {
        count,
      }),
    );
  }
  await games.play(signal);
  if (!signal.aborted) return games.scorecards;
  tell(t('tournament.interrupted', 'Stopped. Give the same command again to carry on.'));
  process.exitCode = signal.reason;
  return undefined;
}

export async function runTournament(
  game: Game,
  card: Card,
  plan: Plan,
  flags: TournamentFlags,
): Promise<void> {
  const { out, json } = flags;
  if (plan.skipped.length > 0) {
    tell(
      t('tournament.skipped', 'Skipped, since they are not entries: {files}.', {
        files: andList(plan.skipped),
      }),
    );
  }
  if (out !== undefined) prepareSite(out);
  const text = plan.secret ?? takeStoredSecret(plan.terms) ?? newSecret();
  hideFromEntries(text);
  const secret = new Secret(text);
  const progress = new ProgressFile(secret, plan.terms);
  let isFinished = false;
  try {
    const scorecards = await playAll(plan, secret, progress);
    if (!scorecards) return;
    const report = reportOf(game, plan, flags, scorecards);
    console.log(json ? JSON.stringify(report) : reportText(report));
    if (out !== undefined) {
      const file = publishSite(out, { game, card, batch: plan.batch, report, scorecards, secret });
      tell(t('tournament.published', 'The site is at {file}', { file }));
    }
    isFinished = true;
  } finally {
    if (isFinished) progress.remove();
    else if (plan.secret === undefined) storeSecret(plan.terms, text);
  }
  if (plan.secret === undefined) {
    tell(
      t('tournament.madeSecret', 'To play these games again, add --seed {secret}', {
        secret: text,
      }),
    );
  }
}
