// The site's pages: the standings, one for each entry, and one for each game that can be watched.
import { flagName } from '../../../engine/options.ts';
import type { Replay } from '../../../engine/replay.ts';
import { t, translate } from '../../../ui/language.ts';
import type { Card } from '../../../ui/manifest.ts';
import { outline } from '../../../ui/palette.ts';
import type { Report } from '../report.ts';
import type { PlayedGame, Scorecard, Standing } from '../standings.ts';
import { type Html, html, htmlPage, jsonElement } from './html.ts';
import { axis, legend, outcomeOf, type ScoreScale, scoreStrip, scoreText } from './plots.ts';

const MOST_ERROR_KINDS = 20;
const MOST_GAMES_NAMED = 20;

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

function siteTitle({ card }: Site): string {
  return t('tournament.site.title', '{game} tournament', { game: card.title });
}

function gameName({ number }: PlayedGame): string {
  return t('tournament.site.game', 'Game {number}', { number });
}

function labels(): Record<'rank' | 'score' | 'wins' | 'errors' | 'best' | 'worst', string> {
  return {
    rank: t('tournament.site.rank', 'Rank'),
    score: t('tournament.site.meanScore', 'Mean score'),
    wins: t('tournament.site.wins', 'Wins'),
    errors: t('tournament.site.errors', 'Errors'),
    best: t('tournament.site.best', 'Best'),
    worst: t('tournament.site.worst', 'Worst'),
  };
}

function banner({ card }: Site, heading: string, below: Html): Html {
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

function scoreFigure({ meanScore, meanScoreInterval }: Standing): Html {
  return html`<b>${scoreText(meanScore)}</b>${range(meanScoreInterval?.map(scoreText))}`;
}

function winsFigure({ wins, winRateInterval }: Standing): Html {
  const percent = (share: number): string =>
    t('tournament.site.percent', '{percent}%', { percent: Math.round(100 * share) });
  return html`<b>${wins}</b>${range(winRateInterval?.map(percent))}`;
}

function watchLink(site: Site, path: string, content: Html | string): Html {
  return site.hasViewer
    ? html`<a class="watch" href="${path}.html">${content}</a>`
    : html`<a class="watch" href="${path}.json" download>${content}</a>`;
}

function standingRow(site: Site, entry: SiteEntry): Html {
  const { row, scores, slug } = entry;
  const watch = (end: 'best' | 'worst'): Html | undefined =>
    scores[end][0] && watchLink(site, gamePath(entry, scores[end][0]), labels()[end]);
  return html`<tr class="${row.baseline ? 'baseline' : `rank-${row.rank}`}">
<td class="rank"><span>${row.baseline ? '–' : row.rank}</span></td>
<th scope="row"><a href="entries/${slug}.html"><bdi>${row.name}</bdi></a></th>
<td class="figure" data-label="${labels().score}">${scoreFigure(row)}</td>
<td class="plot">${scoreStrip(site.scale, row, scores.games)}</td>
<td class="figure" data-label="${labels().wins}">${winsFigure(row)}</td>
<td class="figure ${row.errors > 0 ? 'failed' : 'none'}" data-label="${labels().errors}"><b>${row.errors}</b></td>
<td class="links">${watch('best')}${watch('worst')}</td></tr>
`;
}

function conditions({ report, entries }: Site): Html {
  const { games, gameTime, moveTime, options } = report;
  const count = entries.filter(({ row }) => !row.baseline).length;
  const facts = [
    t('tournament.site.entries', '{count, plural, one {# entry} other {# entries}}', { count }),
    t('tournament.site.games', '{games, plural, one {# game} other {# games}} each', { games }),
    t('tournament.site.times', '{gameTime} s a game, {moveTime} s a move', { gameTime, moveTime }),
    ...Object.entries(options).map(([key, value]) => `${flagName(key)}: ${value}`),
  ];
  return html`<ul class="facts">${facts.map((fact) => html`<li>${fact}</li>`)}</ul>`;
}

export function indexPage(site: Site): string {
  const { rank, score, wins, errors } = labels();
  const method = t(
    'tournament.site.method',
    'Every entry played the same games. {rankBy, select, wins {Wins count first, then the mean score.} other {The mean score counts first, then wins.}} ' +
      'The small figures are 95% intervals: where two overlap by much, the order may be chance.',
    { rankBy: site.report.rankBy },
  );
  const body = html`${banner(site, siteTitle(site), conditions(site))}
<main><table><thead><tr>
<th class="rank">${rank}</th><th>${t('tournament.site.entry', 'Entry')}</th><th class="figure">${score}</th>
<td class="plot">${axis(site.scale)}</td><th class="figure">${wins}</th><th class="figure">${errors}</th>
<th class="links">${t('tournament.site.watch', 'Watch')}</th></tr></thead>
<tbody>${site.entries.map((entry) => standingRow(site, entry))}</tbody></table>
${legend()}<p class="note">${method}</p>
<p class="note"><a href="grades.csv" download>grades.csv</a> · <a href="standings.json" download>standings.json</a></p></main>`;
  return htmlPage(siteTitle(site), 'site.css', body);
}

function gameCards(
  site: Site,
  entry: SiteEntry,
  heading: string,
  games: PlayedGame[],
): Html | false {
  const card = (game: PlayedGame): Html => {
    const outcome = outcomeOf(game);
    const ending = t(
      'tournament.site.ending',
      '{ending, select, won {Won} error {Ended in an error} capped {Stopped at the cap} other {Lost}}',
      { ending: game.capped && outcome === 'lost' ? 'capped' : outcome },
    );
    const content = html`${gameName(game)}<b>${Number(game.score.toFixed(1))}</b><small class="${outcome}">${ending}</small>`;
    return watchLink(site, `../${gamePath(entry, game)}`, content);
  };
  return (
    games.length > 0 &&
    html`<section><h2>${heading}</h2><div class="games">${games.map(card)}</div></section>`
  );
}

/** Games that ended alike stand together, with the last stderr of one of them. */
function errorList(site: Site, entry: SiteEntry): Html | false {
  const byError = new Map<string, PlayedGame[]>();
  for (const game of entry.scores.games) {
    if (game.error) byError.get(game.error)?.push(game) ?? byError.set(game.error, [game]);
  }
  const item = ([error, games]: [string, PlayedGame[]]): Html => {
    const numbers = games.slice(0, MOST_GAMES_NAMED).map(({ number }) => number);
    const where = t(
      'tournament.site.errorGames',
      '{count, plural, one {Game {numbers}} other {# games: {numbers}}}',
      {
        count: games.length,
        numbers: [...numbers, ...(games.length > numbers.length ? ['…'] : [])].join(', '),
      },
    );
    const kept = games.find(({ replay }) => replay);
    const stderr = games.find((game) => game.stderr)?.stderr;
    const link = kept && watchLink(site, `../${gamePath(entry, kept)}`, gameName(kept));
    return html`<article><p>${error}</p>${stderr && html`<pre tabindex="0">\n${stderr}</pre>`}<footer><small>${where}</small>${link}</footer></article>`;
  };
  const kinds = [...byError].sort(([, one], [, other]) => other.length - one.length);
  const count = kinds.length - MOST_ERROR_KINDS;
  const more =
    count > 0 &&
    t(
      'tournament.site.moreErrors',
      '{count, plural, one {# other error is} other {# other errors are}} not shown.',
      { count },
    );
  return (
    kinds.length > 0 &&
    html`<section><h2>${labels().errors}</h2>${kinds.slice(0, MOST_ERROR_KINDS).map(item)}<p class="note">${more}</p></section>`
  );
}

export function entryPage(site: Site, entry: SiteEntry): string {
  const { row, scores } = entry;
  const { rank, score, wins, errors } = labels();
  const tile = (label: string, figure: Html): Html =>
    html`<div><dt>${label}</dt><dd>${figure}</dd></div>`;
  const body = html`${banner(site, row.name, html`<a href="../index.html">← ${siteTitle(site)}</a>`)}
<main><dl class="tiles">${!row.baseline && tile(rank, html`<b>${row.rank}</b>`)}
${tile(score, scoreFigure(row))}${tile(wins, winsFigure(row))}${tile(errors, html`<b>${row.errors}</b>`)}</dl>
<figure>${scoreStrip(site.scale, row, scores.games)}${axis(site.scale)}</figure>${legend()}
${errorList(site, entry)}
${gameCards(site, entry, t('tournament.site.bestGames', 'Best games'), scores.best)}
${gameCards(site, entry, t('tournament.site.worstGames', 'Worst games'), scores.worst)}</main>`;
  return htmlPage(`${row.name} · ${siteTitle(site)}`, '../site.css', body);
}

/** The replay is in the page and the script is no module, since a page from a file can fetch neither. */
export function gamePage(site: Site, entry: SiteEntry, game: PlayedGame, replay: Replay): string {
  const body = html`<nav class="site" aria-label="${siteTitle(site)}">
<a id="back" href="../entries/${entry.slug}.html">← <bdi>${entry.row.name}</bdi></a>
<span>${gameName(game)}</span><a href="../index.html">${t('tournament.site.standings', 'Standings')}</a></nav>
<div id="app"></div>
${jsonElement('replay', replay)}
<script src="../viewer/viewer.js"></script>`;
  const title = [entry.row.name, gameName(game), translate(site.card.title)].join(' · ');
  return htmlPage(title, '../viewer/viewer.css', body);
}
