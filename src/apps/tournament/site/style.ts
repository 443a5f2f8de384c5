// The site's stylesheet, in the arcade's colours.
import { cssVariables } from '../../../ui/palette.ts';

const PAGE = `
:root { --mono: ui-monospace, "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace; }
* { box-sizing: border-box; }
body { max-width: 1180px; margin: auto; padding: 28px 16px 48px; background: var(--ground); color: var(--text); font: 16px/1.45 system-ui, sans-serif; }
h1, h2, p, ul, dl, dd, figure { margin: 0; }
a { color: var(--cyan); }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
b { font-family: var(--mono); }
small { display: block; color: var(--muted); font-size: 0.78rem; }
header { display: flex; gap: 20px; align-items: center; margin-bottom: 24px; }
header svg { flex: none; width: clamp(48px, 12vw, 84px); shape-rendering: crispEdges; }
h1 { color: var(--game); font: 800 clamp(1.4rem, 5vw, 2.4rem)/1.2 var(--mono); overflow-wrap: anywhere; }
h2 { margin: 28px 0 10px; color: var(--accent); font: 700 1.1rem var(--mono); }
.facts { display: flex; flex-wrap: wrap; gap: 6px; margin-top: 8px; padding: 0; list-style: none; }
.facts li { padding: 2px 12px; border-radius: 12px; background: var(--panel); color: var(--muted); font-size: 0.88rem; overflow-wrap: anywhere; }
.note { max-width: 80ch; margin-top: 10px; color: var(--muted); font-size: 0.9rem; }
.watch { display: inline-block; padding: 6px 10px; border: 1px solid var(--raised); border-bottom-width: 3px; border-radius: 10px; background: var(--ground); color: var(--text); font-size: 0.88rem; text-decoration: none; white-space: nowrap; }
.watch:hover { border-color: var(--accent); }
.watch::before { content: ""; display: inline-block; margin-right: 6px; border: 5px solid transparent; border-right: 0; border-left: 8px solid var(--accent); }`;

const STANDINGS = `
table { width: 100%; border-spacing: 0 4px; }
th, td { padding: 0 12px; text-align: left; }
thead th { color: var(--muted); font-size: 0.8rem; white-space: nowrap; }
tbody tr > * { background: var(--panel); }
tbody tr > :first-child { border-radius: 12px 0 0 12px; }
tbody tr > :last-child { border-radius: 0 12px 12px 0; }
tbody th { min-width: 9em; overflow-wrap: anywhere; }
tbody th a { color: var(--text); text-decoration-color: var(--faint); text-underline-offset: 4px; }
tbody th a:hover { color: var(--cyan); }
.baseline > * { background: var(--tintBlue); }
.rank { width: 1%; text-align: center; }
.rank span { display: inline-block; min-width: 34px; border-radius: 17px; font: 800 1rem/34px var(--mono); }
.rank-1 .rank span { background: var(--gold); color: var(--black); }
.rank-2 .rank span { background: var(--muted); color: var(--ground); }
.rank-3 .rank span { background: var(--orange); color: var(--ground); }
.figure, .links { width: 1%; white-space: nowrap; }
.figure { text-align: right; }
.failed { color: var(--bad); }
.none { color: var(--muted); }
.links .watch + .watch { margin-left: 6px; }
.plot { width: 34%; padding: 0 20px; }
@media (max-width: 860px) {
  table, tbody, thead { display: block; }
  tr { display: grid; grid-template-columns: 46px 1fr 1fr auto; align-items: center; margin-bottom: 8px; padding: 0 12px; }
  tbody tr { padding-block: 10px; border-radius: 12px; background: var(--panel); }
  tbody .baseline { background: var(--tintBlue); }
  table tbody tr > *, table tr > :is(.plot, .figure, .links) { width: auto; min-width: 0; padding: 0; background: none; text-align: left; }
  thead th { display: none; }
  .strip { height: 40px; }
  tbody th { grid-column: 2 / -1; }
  .figure { order: 1; align-self: start; }
  tbody th + .figure { grid-column: 1 / 3; }
  .figure::before { content: attr(data-label); display: block; color: var(--muted); font-size: 0.78rem; }
  .plot, .links { grid-column: 1 / -1; margin: 6px; }
  .links { order: 2; margin: 6px 0 0; }
  .links .watch { padding: 10px 16px; }
}`;

const PLOTS = `
.strip, .axis { display: block; width: 100%; height: 54px; overflow: visible; }
.axis { height: 20px; fill: var(--muted); font: 0.75rem var(--mono); text-anchor: middle; }
.grid { stroke: var(--raised); }
.bar { stroke: var(--accent); stroke-width: 22; opacity: 0.2; }
.interval { stroke: var(--accent); stroke-width: 3; stroke-linecap: round; }
.mean { stroke: var(--accent); stroke-width: 3; stroke-linecap: round; }
circle { opacity: 0.75; }
circle.won { fill: var(--good); }
circle.lost { fill: none; stroke: var(--blue); stroke-width: 1.3; }
text.error { fill: var(--bad); font: 700 15px var(--mono); text-anchor: middle; dominant-baseline: central; }
.legend { display: flex; flex-wrap: wrap; gap: 4px 20px; margin-top: 10px; color: var(--muted); font-size: 0.85rem; }
.legend svg { width: 12px; height: 12px; margin-right: 7px; overflow: visible; }`;

const ENTRY = `
.tiles, .games { display: grid; grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)); gap: 10px; }
.tiles div, figure, article, .games .watch { padding: 12px 18px; border-radius: 12px; background: var(--panel); }
dt { color: var(--muted); font-size: 0.85rem; }
dd b, .games b { display: block; font-size: 1.7rem; }
figure { margin-top: 10px; padding-inline: 28px; }
figure .strip { height: 110px; }
small.won { color: var(--good); }
small.error { color: var(--bad); }
article { margin-bottom: 10px; border-left: 4px solid var(--bad); overflow-wrap: anywhere; }
article footer { display: flex; gap: 12px; align-items: center; justify-content: space-between; margin-top: 8px; }
pre { max-height: 18em; margin: 10px 0 0; padding: 10px 14px; overflow: auto; border-radius: 8px; background: var(--ground); font: 0.85rem/1.4 var(--mono); }`;

export function siteStyle(): string {
  const light = `@media (prefers-color-scheme: light) { :root${cssVariables('light')} }`;
  return [`:root${cssVariables('dark')}`, light, PAGE, STANDINGS, PLOTS, ENTRY, ''].join('\n');
}
