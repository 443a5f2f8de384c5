// Imports no questions, so that a menu can list the topics without loading the bank.
export const TOPICS = [
  { value: 'hardware', label: 'Hardware' },
  { value: 'networks', label: 'Networks' },
  { value: 'programming', label: 'Programming' },
  { value: 'algorithms', label: 'Algorithms and data structures' },
  { value: 'systems', label: 'Operating systems' },
  { value: 'data', label: 'Data and databases' },
  { value: 'security', label: 'Security' },
  { value: 'history', label: 'The web and computing history' },
] as const;

export type Topic = (typeof TOPICS)[number]['value'];
