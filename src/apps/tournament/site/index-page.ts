// The site's first page: the standings, with a plot of the scores in each row.
import { flagName } from '../../../engine/options.ts';
import { t } from '../../../ui/language.ts';
import { type Html, html, htmlPage } from './html.ts';
import {
  banner,
  gamePath,
  labels,
  type Site,
  type SiteEntry,
  scoreFigure,
  siteTitle,
  watchLink,
  winsFigure,
} from './parts.ts';
import { axis, legend, scoreStrip } from './plots.ts';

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
    'Every entry played the same games. {rankBy, select, wins {Wins count first, then the mean ' +
      'score.} other {The mean score counts first, then wins.}} The small figures are 95% ' +
      'intervals: if two overlap a lot, the order may be chance.',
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
