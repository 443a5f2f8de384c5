import { percentText } from '../../../engine/messages.ts';
import type { Card } from '../../../ui/card.ts';
import { t, translate } from '../../../ui/language.ts';
import { outline } from '../../../ui/palette.ts';
import type { Report } from '../report.ts';
import type { PlayedGame, Scorecard, Standing } from '../standings.ts';
import { type Html, html } from './html.ts';
import { type ScoreScale, scoreText } from './plots.ts';

export interface SiteEntry {
  row: Standing;
  scores: Scorecard;
  /** Its name in file names. */
  slug: string;
}

export interface Site {
  card: Card;
  report: Report;
  entries: SiteEntry[];
  scale: ScoreScale;
  /** The viewer knows only the built-in games. The replays of others are downloads. */
  hasViewer: boolean;
}

export function gamePath({ slug }: SiteEntry, { number }: PlayedGame): string {
  return `games/${slug}-${number}`;
}

export function siteTitle({ card }: Site): string {
  return t('tournament.site.title', '{game} tournament', { game: card.title });
}

export function gameName({ number }: PlayedGame): string {
  return t('tournament.site.game', 'Game {number}', { number });
}

export function labels(): Record<'rank' | 'score' | 'wins' | 'errors' | 'best' | 'worst', string> {
  return {
    rank: t('tournament.site.rank', 'Rank'),
    score: t('tournament.site.meanScore', 'Mean score'),
    wins: t('tournament.site.wins', 'Wins'),
    errors: t('tournament.site.errors', 'Errors'),
    best: t('tournament.site.best', 'Best'),
    worst: t('tournament.site.worst', 'Worst'),
  };
}

export function banner({ card }: Site, heading: string, below: Html): Html {
  const { rows, legend: colours } = card.picture;
  const paths = Object.entries(colours).map(
    ([mark, role]) => html`<path d="${outline(rows, mark)}" fill="var(--${role})"/>`,
  );
  return html`<header style="--game:var(--${card.colour})">
<svg viewBox="0 0 12 12" aria-hidden="true">${paths}</svg>
<div><h1><bdi>${heading}</bdi></h1>${below}</div></header>`;
}

function range(ends: string[] | undefined): Html {
  const [low, high] = ends ?? [];
  return html`<small>${ends && t('tournament.site.range', '{low} to {high}', { low, high })}</small>`;
}

export function scoreFigure({ meanScore, meanScoreInterval }: Standing): Html {
  return html`<b>${scoreText(meanScore)}</b>${range(meanScoreInterval?.map(scoreText))}`;
}

export function winsFigure({ wins, winRateInterval }: Standing): Html {
  const percent = (share: number): string => translate(percentText(Math.round(100 * share)));
  return html`<b>${wins}</b>${range(winRateInterval?.map(percent))}`;
}

export function watchLink(site: Site, path: string, content: Html | string): Html {
  return site.hasViewer
    ? html`<a class="watch" href="${path}.html">${content}</a>`
    : html`<a class="watch" href="${path}.json" download>${content}</a>`;
}
