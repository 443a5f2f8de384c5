// Parses XML and HTML within the limits on a bank.

import { DomHandler, DomUtils, Parser } from 'htmlparser2';
import {
  checkCount,
  elementsIn,
  MAX_MARKUP_DEPTH,
  NO_ENTITIES,
  tooDeep,
} from '../../../engine/documents/bounds.ts';
import { InputError } from '../../../engine/errors.ts';

export type Document = DomHandler['root'];
export type Node = Document['children'][number];
export type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number];

const unclosed = new WeakSet<object>();

class BoundedHandler extends DomHandler {
  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > MAX_MARKUP_DEPTH) throw tooDeep(MAX_MARKUP_DEPTH);
    super.onopentag(name, attributes);
  }

  override onclosetag(_name?: string, isImplied?: boolean): void {
    const element = this.tagStack.at(-1);
    if (isImplied && element?.children.length) unclosed.add(element);
    super.onclosetag();
  }

  override onprocessinginstruction(name: string, data: string): void {
    if (data.includes('!ENTITY')) throw new InputError(NO_ENTITIES);
    super.onprocessinginstruction(name, data);
  }
}

export function parseMarkup(text: string, kind: 'xml' | 'html'): Document {
  checkCount(elementsIn(text), 'elements');
  const options = { xmlMode: kind === 'xml' };
  const handler = new BoundedHandler(null, options);
  new Parser(handler, options).end(text);
  return handler.root;
}

export function lacksEndTag(element: Element): boolean {
  return unclosed.has(element);
}

export function isElement(node: Node): node is Element {
  return 'attribs' in node;
}

/** The elements right under `parent`: all, or those of one name. */
export function childrenOf(parent: Document | Element | undefined, name?: string): Element[] {
  const elements = parent?.children.filter(isElement) ?? [];
  return name ? elements.filter((element) => element.name === name) : elements;
}

/** The elements of a name at any depth, in the file's order. */
export function descendantsOf(parent: Document | Element, name: string): Element[] {
  return DomUtils.getElementsByTagName(name, parent.children);
}

export const { textContent } = DomUtils;
