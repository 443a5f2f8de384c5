// The files that a question in Moodle XML carries, in Base64.

import type { Attached } from '../formats/format.ts';
import { childrenOf, descendantsOf, type Element, textContent } from '../formats/markup.ts';
import { fromBase64, percentDecoded } from './data-url.ts';
import { referenceTo } from './references.ts';

const OLD_PICTURE = 'image_base64';

function contentOf(question: Element, name: string): string {
  return textContent(childrenOf(question, name)).trim();
}

/** Before Moodle 2, a picture stood beside the text. Empty if there is none. */
export function pictureBeside(question: Element): string {
  const source = contentOf(question, OLD_PICTURE) ? OLD_PICTURE : contentOf(question, 'image');
  return source && referenceTo(source);
}

/** Each part of a question has files of its own, whose names may be those of another part's. */
export function filesOf(question: Element): Attached {
  return (source, part) => {
    if (source === OLD_PICTURE) return fromBase64(contentOf(question, OLD_PICTURE));
    const wanted = percentDecoded(source.replace(/^@@PLUGINFILE@@|\?.*/g, ''));
    const owners =
      typeof part === 'number'
        ? childrenOf(question, 'answer').slice(part, part + 1)
        : childrenOf(question, part === 'text' ? 'questiontext' : 'generalfeedback');
    const file = [...owners, question]
      .flatMap((owner) => descendantsOf(owner, 'file'))
      .find(({ attribs }) => (attribs.path ?? '/') + attribs.name === wanted);
    return file && fromBase64(textContent(file));
  };
}
