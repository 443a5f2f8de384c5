/** One question of each kind but `choice`. */
export const OF_KIND = {
  all: {
    kind: 'all',
    text: 'Which are prime?',
    choices: ['two', 'three', 'four', 'nine'],
    correct: [0, 1],
  },
  text: {
    kind: 'text',
    text: 'Which city is Sampa?',
    choices: ['São Paulo', 'Sao Paulo'],
    correct: [0, 1],
  },
  number: {
    kind: 'number',
    text: 'Give pi.',
    choices: ['3.14159'],
    correct: [0],
    tolerance: 0.005,
  },
  order: {
    kind: 'order',
    text: 'Smallest first',
    choices: ['nibble', 'byte', 'sector', 'track'],
    correct: [0, 1, 2, 3],
  },
  match: {
    kind: 'match',
    text: 'Match the services.',
    prompts: ['HTTP', 'SSH', 'HTTPS'],
    choices: ['pages', 'shells', 'mail'],
    correct: [0, 1, 0],
  },
};
