// What the editor calls each kind of question, and how it explains the answers.
import { msg, type Text } from '../../../../engine/messages.ts';
import type { Kind } from '../../questions/question.ts';

export const KIND_WORDS: Record<Kind, { name: Text; help: Text }> = {
  choice: {
    name: msg('quiz.editor.choice', 'Choice'),
    help: msg(
      'quiz.editor.choiceHelp',
      'Tick the right choice. If you tick several, any one of them scores.',
    ),
  },
  all: {
    name: msg('quiz.editor.all', 'All that apply'),
    help: msg(
      'quiz.editor.allHelp',
      'Tick the right choices. A player must pick them all, and no other.',
    ),
  },
  text: {
    name: msg('quiz.editor.text', 'Typed text'),
    help: msg(
      'quiz.editor.textHelp',
      'List every answer that you accept. A * stands for any characters.',
    ),
  },
  number: {
    name: msg('quiz.editor.number', 'Number'),
    help: msg('quiz.editor.numberHelp', 'Players type a number. A decimal comma is fine.'),
  },
  order: {
    name: msg('quiz.editor.order', 'Order'),
    help: msg(
      'quiz.editor.orderHelp',
      'Write the items in their right order. Players get them shuffled.',
    ),
  },
  match: {
    name: msg('quiz.editor.match', 'Match'),
    help: msg(
      'quiz.editor.matchHelp',
      'Write the pairs. Leave a left side empty to add a spare answer.',
    ),
  },
};
