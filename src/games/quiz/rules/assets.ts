import type { Assets } from '../../../engine/game.ts';
import { bankIn } from '../questions/selection.ts';
import type { QuizTypes } from './modes.ts';

/** A bank's pictures go by their hashes. */
export const assets: Assets<QuizTypes> = {
  namedBy(view): string[] {
    const reviewed = ('review' in view && view.review?.questions) || [];
    const parts = [view.question, view.reveal, ...reviewed];
    return parts.flatMap((part) => part?.pictures ?? []).map(({ hash }) => hash);
  },
  find: (files, hash) => bankIn(files)?.pictures?.[hash],
};
