// The peer: the least that Node can do to draw once and answer each key.
process.stdin.setRawMode(true).on('data', () => process.stdout.write('.'));
process.stdout.write('\x1b[1;1Hready');
