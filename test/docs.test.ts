import fs from 'node:fs';
import path from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';

const pages = fs
  .readdirSync('docs', { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => path.join('docs', name));

const tokensOf = (page) => new MarkdownIt().parse(fs.readFileSync(page, 'utf8'), {});

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(page) {
  return tokensOf(page)
    .filter((_, index, tokens) => tokens[index - 1]?.type === 'heading_open')
    .map(({ content }) => content.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, ''))
    .map((heading) => heading.replaceAll(' ', '-'));
}

function linksOf(page) {
  return tokensOf(page)
    .flatMap((token) => token.children ?? [])
    .map((token) => token.attrGet('href') ?? token.attrGet('src'))
    .filter((link) => link !== null && !URL.canParse(link))
    .map(decodeURI);
}

function resolves(page, link) {
  const [file, anchor] = link.split('#');
  const target = file ? path.join(path.dirname(page), file) : page;
  return fs.existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

test('every relative link and anchor in the README and the docs resolves', () => {
  const links = ['README.md', ...pages].flatMap((page) =>
    linksOf(page).map((link) => ({ page, link })),
  );
  expect(links.length).toBeGreaterThan(pages.length);
  expect(links.filter(({ page, link }) => !resolves(page, link))).toEqual([]);
});

test('the index lists every page of the reference', () => {
  const listed = ['README.md', ...linksOf('docs/reference/README.md')];
  expect(listed).toEqual(expect.arrayContaining(fs.readdirSync('docs/reference')));
});
