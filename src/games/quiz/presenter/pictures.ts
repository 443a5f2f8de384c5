// The pictures that a view names, as the painters need them.

import { type Picture, pictureFormat } from '../../../engine/pictures/picture.ts';
import { t } from '../../../ui/language.ts';
import type { Session } from '../../../ui/presenter.ts';
import { fromDataUrl } from '../pictures/data-url.ts';
import { PICTURE_LIMITS } from '../pictures/limits.ts';
import type { PictureView } from '../questions/picture.ts';
import type { QuizTypes } from '../rules/modes.ts';
import type { CardPicture } from './card-picture.ts';
import type { CardScene } from './scene.ts';

interface PictureSource extends Pick<Session<QuizTypes>, 'asset' | 'redraw'> {
  view(): Record<'question' | 'reveal', { pictures?: PictureView[] } | null>;
}

async function decode(url: string): Promise<Picture | null> {
  const bytes = fromDataUrl(url);
  const format = pictureFormat(bytes);
  if (!format) return null;
  const { decodePicture } = await import('../../../engine/pictures/decode.ts');
  return decodePicture(bytes, format, (width, height) => {
    if (Math.max(width, height) > PICTURE_LIMITS.side) throw new Error('Too large.');
  });
}

function descriptionOf({ alt, label }: PictureView): string {
  return t(
    'quiz.picture.description',
    '{hasLabel, select, true {Picture {label}} other {Picture}}{hasAlt, select, true {: {alt}} other {}}',
    { hasLabel: label !== undefined, label: label ?? '', hasAlt: alt !== '', alt },
  );
}

export class CardPictures {
  /** By hash, for the pictures on show. */
  private readonly decoded = new Map<string, Picture | null | undefined>();

  constructor(private readonly session: PictureSource) {}

  addTo<Scene extends CardScene>(scene: Scene): Scene {
    const { question, reveal } = this.session.view();
    const asked = question?.pictures ?? [];
    const named = [...asked, ...(reveal?.pictures ?? [])];
    for (const hash of this.decoded.keys()) {
      if (!named.some((picture) => picture.hash === hash)) this.decoded.delete(hash);
    }
    if (!scene.card || named.length === 0) return scene;
    const pictures = named.map((picture, index) => this.shown(picture, index >= asked.length));
    return { ...scene, card: { ...scene.card, pictures } };
  }

  private shown(picture: PictureView, isExplanation: boolean): CardPicture {
    const { hash, label } = picture;
    const url = this.session.asset(hash);
    const pixels = (): Picture | null | undefined =>
      typeof url === 'string' ? this.pixelsOf(hash, url) : url;
    return {
      label,
      description: descriptionOf(picture),
      isDescribed: picture.alt !== '',
      isExplanation,
      url,
      pixels,
    };
  }

  private pixelsOf(hash: string, url: string): Picture | null | undefined {
    if (!this.decoded.has(hash)) {
      this.decoded.set(hash, undefined);
      void decode(url)
        .catch(() => null)
        .then((picture) => {
          this.decoded.set(hash, picture);
          this.session.redraw();
        });
    }
    return this.decoded.get(hash);
  }
}
