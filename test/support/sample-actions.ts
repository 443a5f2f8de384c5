/** A well-formed action of each game. */
export const ACTIONS = {
  mines: { type: 'open', x: 1, y: 1 },
  maze: { type: 'move', direction: 'right' },
  appman: { type: 'steer', direction: 'left' },
  bomb: { type: 'send', tedax: 1, module: 1, instruction: 'ppp' },
  quiz: { type: 'answer', choice: 1 },
  locks: { type: 'step', thread: 1 },
};
