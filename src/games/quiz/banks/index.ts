// My banks, as the shell sees it. The rest loads when a bank is opened.
import { msg } from '../../../engine/messages.ts';
import type { Collection } from '../../../ui/collection.ts';
import type { DraftBank } from './draft.ts';

export const myBanks: Collection<DraftBank> = {
  field: 'bank',
  words: {
    title: msg('quiz.banks.title', 'My banks'),
    help: msg('quiz.banks.help', 'Your own questions, kept on this device'),
    keep: msg('quiz.banks.keep', 'Keep in My banks'),
    add: msg('quiz.banks.add', 'Add from a file'),
    create: msg('quiz.banks.create', 'Write a new bank'),
    newName: msg('quiz.banks.newName', 'New bank'),
    empty: msg('quiz.banks.empty', 'No bank is kept on this device yet.'),
  },
  countText: (count) =>
    msg('quiz.banks.count', '{count, plural, one {# question} other {# questions}}', { count }),
  format: async () => (await import('./format.ts')).loadFormat(),
};
