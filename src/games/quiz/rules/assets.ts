import type { Assets } from '../../../engine/game.ts';
import { bankIn } from '../questions/selection.ts';
import type { QuizTypes } from './modes.ts';

/** A bank's pictures go by their hashes. */
export const assets: Assets<QuizTypes> = {
  namedBy: ({ question, reveal }) =>
    [...(question?.pictures ?? []), ...(reveal?.pictures ?? [])].map(({ hash }) => hash),
  find: (files, hash) => bankIn(files)?.pictures?.[hash],
};
