const SEQUENCES = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  enter: '\r',
  space: ' ',
  tab: '\t',
  escape: '\x1b',
  backspace: '\x7f',
  delete: '\x1b[3~',
  'page-up': '\x1b[5~',
  'page-down': '\x1b[6~',
  f1: '\x1bOP',
  'ctrl-c': '\x03',
  'ctrl-u': '\x15',
  'ctrl-z': '\x1a',
};

export function keyBytes(key) {
  return SEQUENCES[key] ?? key;
}

/** A press and release at a cell counted from 0. */
export function clickBytes(x, y, button = 'left') {
  const report = `\x1b[<${['left', 'middle', 'right'].indexOf(button)};${x + 1};${y + 1}`;
  return `${report}M${report}m`;
}
