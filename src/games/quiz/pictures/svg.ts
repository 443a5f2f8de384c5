// A page shows SVG in an `img`, where it can run and load nothing. This keeps that true of a picture
// that is opened by itself, or exported.

import { DomUtils } from 'htmlparser2';
import { childrenOf, type Element, isElement, parseMarkup } from '../formats/markup.ts';

const ACTIVE =
  /(^|:)(script|handler|iframe|frame|object|embed|link|meta|base|form|audio|video|set|animate)$/i;
const ADDRESS = /(^|:)(href|src|srcset|base|action|poster|background|ping)$/i;
const OWN_ADDRESS = /^(#|data:image\/(png|jpeg|gif|webp)[;,])/;
/** A backslash could spell any of the others. */
const LOADS = /url\((?!\s*["']?(#|data:))|@import|image-set|\\/i;

function isHarmless([name, value]: [string, string]): boolean {
  if (/^on/i.test(name)) return false;
  return ADDRESS.test(name) ? OWN_ADDRESS.test(value) : !LOADS.test(value);
}

function isActive(element: Element): boolean {
  const isStyle = /(^|:)style$/i.test(element.name);
  return ACTIVE.test(element.name) || (isStyle && LOADS.test(DomUtils.textContent(element)));
}

function disarm(element: Element): void {
  element.attribs = Object.fromEntries(Object.entries(element.attribs).filter(isHarmless));
  element.children = element.children.filter((node) =>
    isElement(node) ? !isActive(node) : ['text', 'cdata'].includes(node.type),
  );
  for (const child of childrenOf(element)) disarm(child);
}

/** Nothing if the file is no SVG. */
export function harmlessSvg(bytes: Uint8Array): Uint8Array | undefined {
  // Illustrator declares entities, which are never expanded.
  const text = new TextDecoder().decode(bytes);
  const [root] = childrenOf(parseMarkup(text.slice(text.search(/<svg[\s>]/)), 'xml'), 'svg');
  if (!root) return undefined;
  disarm(root);
  root.attribs.xmlns = 'http://www.w3.org/2000/svg';
  return new TextEncoder().encode(DomUtils.getOuterHTML(root, { xmlMode: true }));
}
