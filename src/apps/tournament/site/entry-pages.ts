import { numberText } from '../../../engine/messages.ts';
import type { Replay } from '../../../engine/replay.ts';
import { t, translate } from '../../../ui/language.ts';
import type { PlayedGame } from '../standings.ts';
import { type Html, html, htmlPage, jsonElement } from './html.ts';
import {
  banner,
  gameName,
  gamePath,
  labels,
  type Site,
  type SiteEntry,
  scoreFigure,
  siteTitle,
  watchLink,
  winsFigure,
} from './parts.ts';
import { axis, legend, outcomeOf, scoreStrip } from './plots.ts';

const MOST_ERROR_KINDS = 20;
const MOST_GAMES_NAMED = 20;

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
    const content = html`${gameName(game)}<b>${translate(numberText(Number(game.score.toFixed(1))))}</b><small class="${outcome}">${ending}</small>`;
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
    if (!game.error) continue;
    const alike = byError.get(game.error) ?? [];
    alike.push(game);
    byError.set(game.error, alike);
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
  const tooOld = t(
    'browser.tooOld',
    'This browser is too old for Tickcade. It needs Safari 15, Chrome 90 or newer. Update it, or use another device.',
  );
  const body = html`<nav class="site" aria-label="${siteTitle(site)}">
<a id="back" href="../entries/${entry.slug}.html">← <bdi>${entry.row.name}</bdi></a>
<span>${gameName(game)}</span><a href="../index.html">${t('tournament.site.standings', 'Standings')}</a></nav>
<p class="too-old">${tooOld}</p>
<div id="app"></div>
${jsonElement('replay', replay)}
<script src="../viewer/language.js"></script>
<script src="../viewer/viewer.js"></script>`;
  const title = [entry.row.name, gameName(game), translate(site.card.title)].join(' · ');
  return htmlPage(title, '../viewer/viewer.css', body);
}
