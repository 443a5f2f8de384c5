// Writes HTML in which every value is text, unless it was itself written by `html`.
import { escapeUTF8 } from 'entities/escape';
import { currentLanguage } from '../../../ui/language.ts';

export class Html {
  constructor(readonly source: string) {}
}

type Content = Html | string | number | false | undefined | Content[];

function sourceOf(content: Content): string {
  if (content instanceof Html) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  return content === false || content === undefined ? '' : escapeUTF8(String(content));
}

export function html(markup: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(String.raw({ raw: markup }, ...values.map(sourceOf)));
}

/** Data for a script to read. With no `<` in it, nothing can end its element. */
export function jsonElement(id: string, data: unknown): Html {
  const json = new Html(JSON.stringify(data).replaceAll('<', '\\u003c'));
  return html`<script type="application/json" id="${id}">${json}</script>`;
}

export function htmlPage(title: string, stylesheet: string, body: Html): string {
  return html`<!doctype html>
<html lang="${currentLanguage()?.tag ?? 'en'}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${stylesheet}">
${body}
</html>
`.source;
}
