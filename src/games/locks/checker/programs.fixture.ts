// Programs for tests, and a plain search to compare the checker with.
import { compile } from '../language/compile.ts';
import { faultOf, moves, start, step } from '../language/machine.ts';

/** If `isOrdered`, the last one takes the lower fork first, like the rest. */
export function philosophers(count, isOrdered) {
  const seats = Array.from({ length: count }, (_, seat) => seat);
  const threads = seats.map((seat) => {
    const forks = [seat, (seat + 1) % count];
    const [first, second] = isOrdered ? forks.toSorted((a, b) => a - b) : forks;
    const meal = `lock(f${first}); lock(f${second}); unlock(f${second}); unlock(f${first})`;
    return `thread p${seat} { while (1) { ${meal} } }`;
  });
  return [...seats.map((seat) => `mutex f${seat}`), ...threads].join('\n');
}

const OPERATORS = '+ - * / % == != < <= > >= && || + - && ||'.split(' ');

function expression(random, names, depth = 2) {
  if (depth === 0 || random.chance(0.3)) {
    if (random.chance(0.65)) return random.pick(names);
    return random.pick(['0', '1', '1', '2', '3', '-1', '2147483647']);
  }
  const part = () => expression(random, names, depth - 1);
  if (random.chance(0.15)) return `${random.pick(['!', '-'])}(${part()})`;
  const joined = `${part()} ${random.pick(OPERATORS)} ${part()}`;
  return random.chance(0.5) ? `(${joined})` : joined;
}

function block(random, names, depth) {
  const value = () => expression(random, names);
  const inner = () => (depth > 0 ? block(random, names, depth - 1) : `${variable} = ${value()}`);
  const [variable, mutex, cond] = [
    ['x', 'y'],
    ['m', 'm', 'n'],
    ['c', 'c', 'd'],
  ].map((choices) => random.pick(choices));
  const locked = (body) => `lock(${mutex}); ${body}; unlock(${mutex})`;
  const wake = () => `${random.pick(['signal', 'signal', 'broadcast'])}(${cond})`;
  const usual = [
    () => `${variable} = ${value()}`,
    () => `${variable} = ${variable} + 1`,
    () => `t = ${value()}; ${variable} = t + 1`,
    () => `if (${value()}) { ${inner()} }`,
    () => `if (${value()}) { ${inner()} } else { ${inner()} }`,
    () => `local i = 0; while (i < 2) { i = i + 1; ${variable} = ${value()} }`,
    () => locked(inner()),
    () => locked(`${random.pick(['if', 'while'])} (${variable} == 0) { wait(${cond}, ${mutex}) }`),
    () => locked(`${variable} = 1; ${wake()}`),
    () => `down(s); ${inner()}; up(s)`,
    () => `assert(${variable} != ${random.below(4)} || ${value()})`,
    () => 'arrive(b)',
  ];
  const risky = [
    () => `while (${value()}) { ${inner()} }`,
    () => `while (t == ${random.below(2)}) { }`,
    () => `await(${value()})`,
    () => `${random.pick(['lock', 'unlock'])}(${mutex})`,
    () => `${random.pick(['down', 'up'])}(s)`,
    () => `wait(${cond}, ${mutex})`,
    wake,
  ];
  const statement = () => random.pick(random.chance(0.2) ? risky : usual)();
  return Array.from({ length: 1 + random.below(depth + 1) }, statement).join('\n');
}

function randomSource(random) {
  const threads = random
    .pick([[1, 1], [2], [3], [2, 1], [2, 1], [1, 1, 1]])
    .map((copies, index) => {
      const names = ['x', 'y', 't', ...(random.chance(0.3) ? ['id'] : [])];
      return `thread t${index} * ${copies} {\n${block(random, names, 1 + random.below(2))}\n}`;
    });
  return [
    `shared x = 0; shared y = ${random.below(3)}; local t = ${random.below(2)}`,
    `mutex m; mutex n; cond c; cond d`,
    `semaphore s = ${1 + random.below(2)}; barrier b = ${1 + random.below(3)}`,
    ...threads,
    random.chance(0.4) ? `final assert(${expression(random, ['x', 'y'])})` : '',
  ].join('\n');
}

/**
 * Every kind of fault that can be reached, with the fewest steps to it, and the shared values that
 * the program can end with. It has no reductions, and gives nothing past `most` states.
 */
function explore(program, most = Infinity) {
  const found = { faults: new Map(), endings: new Set() };
  const first = start(program);
  const seen = new Map([[String(first), { state: first, steps: 0 }]]);
  for (const { state, steps } of seen.values()) {
    if (seen.size > most) return undefined;
    const fault = faultOf(program, state);
    const possible = moves(program, state);
    if (fault && !found.faults.has(fault.verdict)) found.faults.set(fault.verdict, steps);
    if (!fault && possible.length === 0) {
      found.endings.add(state.slice(0, program.shared.length).join(' '));
    }
    for (const move of possible) {
      const next = step(program, state, move);
      if (!seen.has(String(next))) seen.set(String(next), { state: next, steps: steps + 1 });
    }
  }
  return found;
}

/** Small enough to explore whole. */
export function randomProgram(random) {
  const source = randomSource(random);
  const program = compile(source);
  const found = explore(program, 1500);
  return found ? { source, program, ...found } : randomProgram(random);
}
