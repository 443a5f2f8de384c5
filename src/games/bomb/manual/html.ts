// The manual as one page of HTML, to print.

import { currentLanguage } from '../../../ui/language.ts';
import type { Chapter, PrintedManual } from './printed.ts';

/** Black on white, to fit one side of A4 or Letter. */
const STYLE = `
@page { margin: 10mm; }
body { max-width: 190mm; margin: auto; color: #000; background: #fff; font: 9pt/1.25 system-ui, sans-serif; }
@media screen { body { padding: 1em; font-size: 12pt; } }
h1 { margin: 0; border-bottom: 3pt solid; font-size: 1.8em; overflow-wrap: anywhere; }
h2 { margin: 0; font-size: 1.3em; }
p { margin: 0.3em 0; }
main { margin-top: 0.8em; display: grid; grid-template-columns: repeat(auto-fit, minmax(75mm, 1fr)); gap: 2.5mm; }
section { padding: 1.5mm 3mm; border: 1pt solid; border-radius: 2mm; break-inside: avoid; }
table { width: 100%; margin: 0.3em 0; border-collapse: collapse; }
th, td { padding: 0.1em 0.4em; border: 0.5pt solid #666; text-align: center; }
th { background: #e8e8e8; white-space: nowrap; print-color-adjust: exact; }
td { font: 1.1em ui-monospace, "DejaVu Sans Mono", monospace; }
.down td { font: inherit; text-align: left; }`;

function element(tag: string, text: string): string {
  const escaped = text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<${tag}>${escaped}</${tag}>`;
}

function row(cells: string[], headings: number): string {
  const written = cells.map((cell, x) => element(x < headings && cell ? 'th' : 'td', cell));
  return `<tr>${written.join('')}</tr>`;
}

function table({ grid, layout, entries }: Chapter): string {
  if (!grid && layout === 'down') {
    const rows = entries.map(({ when, send }) => row([when, send], 1));
    return `<table class="down">${rows.join('')}</table>`;
  }
  const [head, ...rest] = grid ?? [
    entries.map(({ when }) => when),
    entries.map(({ send }) => send),
  ];
  const rows = rest.map((cells) => row(cells, grid ? 1 : 0));
  return `<table>${row(head, head.length)}${rows.join('')}</table>`;
}

function section(chapter: Chapter): string {
  const { title, looks, taskSentence, note } = chapter;
  return [
    '<section>',
    element('h2', title),
    element('p', looks),
    `<p>${element('b', taskSentence)}</p>`,
    table(chapter),
    ...(note ? [element('p', note)] : []),
    '</section>',
  ].join('\n');
}

export function manualAsHtml({ title, preface, chapters }: PrintedManual): string {
  return [
    '<!doctype html>',
    `<html lang="${currentLanguage()?.tag ?? 'en'}">`,
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width">',
    element('title', title),
    `<style>${STYLE}\n</style>`,
    element('h1', title),
    ...preface.map((paragraph) => element('p', paragraph)),
    '<main>',
    ...chapters.map(section),
    '</main>',
    '</html>',
  ].join('\n');
}
