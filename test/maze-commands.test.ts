import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { run, scratchFile, scratchFolder, until } from './support/cli.ts';
import { inOrder, pattern, words } from './support/words.ts';

const MAP = 'type octile\nheight 3\nwidth 4\nmap\n..@.\n..@@\n....\n';
const TRACK = [
  'o---o---o',
  '|     G |',
  'o   o---o',
  '|       |',
  'o   o   o',
  '|   |   |',
  'o   o   o',
  '| S |   |',
  'o---o---o',
].join('\n');

function json(...args) {
  const { status, stdout } = run(['maze', ...args, '--json']);
  return { status, ...JSON.parse(stdout) };
}

describe('maze solve', () => {
  test('draws the answer', () => {
    const { stdout } = run(['maze', 'solve', scratchFile('b.txt', '# ###\n#   #\n### #\n')]);
    const result = words('maze.solve.found', { from: '1,0', to: '3,2', length: 4 });
    expect(stdout).toBe(`#S###\n#***#\n###G#\n${result}\n`);
  });

  test('no path is a result', () => {
    const answer = json('solve', scratchFile('a.map', MAP), '--from', '0,0', '--to', '3,0');
    expect(answer).toEqual({ status: 1, found: false, length: null, path: [] });
  });

  test.each([
    [
      ['--from', '2,0', '--to', '0,0'],
      inOrder('a.map', pattern('maze.path.onWall', { end: 'start', at: '2,0' })),
    ],
    [
      ['--from', '0,0', '--to', '4,0'],
      pattern('maze.path.offMap', { end: 'goal', at: '4,0', last: '3,2' }),
    ],
    [
      ['--from', '0,0'],
      pattern('maze.cli.noEnds', { cause: words('maze.map.noEnds'), flags: '--to x,y' }),
    ],
    [['--from', 'here'], pattern('maze.cli.badPoint', { key: 'from', given: '"here"' })],
    [['--moves', '6'], pattern('list.or', { others: '4', last: '8' })],
    [['--out', 'solved.jpg'], pattern('maze.cli.otherPicture', { file: 'solved.jpg' })],
  ])('refuses %j', (flags, message) => {
    const { status, stderr } = run(['maze', 'solve', scratchFile('a.map', MAP), ...flags]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });

  test('a query with a blocked end is reported, and the others still run', () => {
    const scen = scratchFile('a.scen', 'version 1\n0 a 4 3 2 0 0 0 2\n0 a 4 3 0 0 0 2 2\n');
    const args = ['solve', scratchFile('a.map', MAP), '--scen', scen];
    const problem = words('maze.path.onWall', { end: 'start', at: '2,0' });
    expect(json(...args)).toEqual({
      status: 1,
      queries: [
        { length: null, expected: 2, problem },
        { length: 2, expected: 2 },
      ],
      mismatches: 1,
    });
    const { stdout } = run(['maze', ...args]);
    expect(stdout).toContain(words('maze.scenario.problem', { line: 2, problem }));
  });

  test('says which digit it took for the wall, and --wall overrules it', () => {
    const file = scratchFile('a.txt', '1011\n1001\n1101\n');
    expect(run(['maze', 'solve', file]).stderr).toMatch(pattern('maze.digits.wall', { wall: 1 }));
    expect(json('solve', file, '--wall', '0', '--from', '2,0', '--to', '3,2').length).toBe(3);
  });

  test('a scenario is 8-way, and counts its mismatches', () => {
    const scen = scratchFile(
      'a.scen',
      'version 1\n0\ta.map\t4\t3\t0\t0\t1\t1\t1.41\n0 a.map 4 3 1 1 2 2 1.41\n',
    );
    expect(json('solve', scratchFile('a.map', MAP), '--scen', scen)).toEqual({
      status: 1,
      queries: [
        { length: Math.SQRT2, expected: 1.41 },
        { length: 2, expected: 1.41 },
      ],
      mismatches: 1,
    });
  });
});

test('maze generate writes a picture that maze solve reads', () => {
  const out = path.join(scratchFolder(), 'maze.png');
  const flags = ['--seed', 'a', '--generator', 'kruskal', '--width', '7', '--solution'];
  const made = json('generate', ...flags, '--out', out, '--scale', '1');
  expect(made).toMatchObject({ generator: 'kruskal', width: 7, height: 10, goal: [6, 9] });
  expect(json('solve', out).length).toBe(2 * made.length + 2);
});

test('maze generate says on stderr that a format drops the ends', () => {
  const { stdout, stderr } = run(['maze', 'generate', '--format', 'num']);
  expect(stderr.trim()).toBe(words('maze.save.losesEnds', { format: 'num' }));
  expect(stdout).toMatch(/^[\d\s]+$/);
});

describe('maze mouse', () => {
  const argsFor = (source) => {
    const program = scratchFile('mouse.cjs', source);
    return [
      'mouse',
      scratchFile('track.txt', TRACK),
      '--exec',
      `"${process.execPath}" "${program}"`,
    ];
  };
  const race = (source, ...flags) => json(...argsFor(source), ...flags);
  const sending = (...lines) => `console.log(${JSON.stringify(lines.join('\n'))});`;
  const TO_GOAL = ['moveForward 3', 'turnRight', 'moveForward'];

  test('answers each question, and scores as mms does', () => {
    const talk = [
      ['mazeWidth', '2'],
      ['mazeHeight', '4'],
      ['wallFront', 'false'],
      ['wallRight', 'true'],
      ['setColor 0 0 G'],
      ['whatever'],
      ['wasReset', 'false'],
      ['moveForward 0', 'crash'],
      ['getStat best-run-turns', '-1'],
      ['turnLeft', 'ack'],
      ['turnRight90', 'ack'],
      ...TO_GOAL.map((line) => [line, 'ack']),
      ['getStat total-distance', '4'],
    ];
    const expected = talk.flatMap(([, reply]) => (reply ? `${reply}\n` : [])).join('');
    const log = path.join(scratchFolder(), 'heard');
    const source = `${sending(...talk.map(([line]) => line))}
      let heard = '';
      process.stdin.on('data', (text) => {
        heard += text;
        require('fs').writeFileSync(${JSON.stringify(log)}, heard);
        if (heard.length >= ${expected.length}) process.exit();
      });`;
    // The run costs 2.5 + 1 + 1. All moves cost that and two more turns.
    expect(race(source)).toMatchObject({ status: 0, reached: true, score: 5.15, crashes: 1 });
    expect(fs.readFileSync(log, 'utf8')).toBe(expected);
  });

  test('passes its stderr on, without control characters', () => {
    const source = `console.error('at 0,0\\n\\x1b[2Jthinking'); ${sending(...TO_GOAL)}`;
    const { stdout, stderr } = run(['maze', ...argsFor(source), '--json']);
    expect([JSON.parse(stdout).reached, stderr]).toEqual([true, 'at 0,0\n[2Jthinking\n']);
  });

  test('shows the run', () => {
    const { stdout } = run(['maze', ...argsFor(sending(...TO_GOAL)), '--show']);
    expect(stdout).toContain('| .   > |');
    expect(stdout).toContain(words('maze.mouse.score', { score: 4.95 }));
  });

  test.each([
    [sending('turnLeft45'), [], /^The mouse finished\.$/],
    ["process.kill(process.pid, 'SIGTERM')", [], /^The mouse was ended by SIGTERM\.$/],
    ["console.error('lost'); process.exit(3)", [], /^The mouse exited with status 3: lost\.$/],
    ["setInterval(() => console.log('turnLeft'))", ['--cap', '20'], /cap of 20 commands/],
    ["setInterval(() => console.log('setText 0 0 a'))", ['--timeout', '1'], /nothing for 1 s/],
    ["setInterval(() => console.log('turnLeft'))", ['--seconds', '1'], /stopped after 1 s/],
  ])('ends %s', (source, flags, ended) => {
    const result = race(source, ...flags);
    expect(result).toMatchObject({ status: 1, reached: false, score: 2000 });
    expect(result.ended).toMatch(ended);
  });

  test('leaves no process behind', async () => {
    const file = path.join(scratchFolder(), 'pid');
    const note = `require('fs').writeFileSync(${JSON.stringify(file)}, String(process.pid));`;
    const source = `${note} ${sending(...TO_GOAL)} setInterval(() => {}, 1000);`;
    expect(race(source, '--cap', '3')).toMatchObject({ status: 0, reached: true });
    const pid = Number(fs.readFileSync(file, 'utf8'));
    await until(() => {
      try {
        return !process.kill(pid, 0);
      } catch {
        return true;
      }
    });
  });
});

test('tickcade/maze reads a maze and finds paths', async () => {
  const { readMaze, findPath, InputError } = await import('../dist/library/maze.js');
  const maze = readMaze(Buffer.from(MAP));
  expect(maze).toMatchObject({ format: 'movingai', width: 4, height: 3, start: null, goals: [] });
  expect([maze.isFree(1, 1), maze.isFree(2, 1), maze.isFree(4, 0)]).toEqual([true, false, false]);
  expect(findPath(maze, [0, 0], [1, 1], { moves: 8 }).path).toEqual([
    [0, 0],
    [1, 1],
  ]);
  expect(findPath(maze, [0, 0], [3, 2]).length).toBe(5);
  expect(findPath(maze, [0, 0], [3, 0])).toBeNull();
  expect(() => findPath(maze, [0.5, 0], [1, 1])).toThrow(InputError);
});
