// Locks programs in Promela, for SPIN. It starts from the syntax, so it shares nothing with our
// compiler, machine or checker. Compiling is SPIN's slow part, so one model holds many programs.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const VERDICTS = ['assertion', 'deadlock', 'misuse'];
const choose = (test, then, otherwise = 'skip') =>
  `if :: ${test} -> ${then} :: else -> ${otherwise} fi`;
const atomic = (...steps) => `atomic { ${steps.join('; ')} }`;
const range = (count) => Array.from({ length: count }, (_, index) => index);
const constant = (value) => (value < 0 ? `(${value + 1} - 1)` : String(value));

/** C traps on the least integer over -1. */
function operation(operator, left, right) {
  const plain = `(${left} ${operator} ${right})`;
  if (operator === '/') return `(${right} == -1 -> 0 - ${left} : ${plain})`;
  return operator === '%' ? `(${right} == -1 -> 0 : ${plain})` : plain;
}

/** One thread, or the judge that runs once no thread can. */
class Process {
  locals = new Set();
  temporaries = 0;

  constructor(model, me, id) {
    Object.assign(this, { model, me, id });
  }

  /** The failed thread stops. That the others go on shows nothing that they could not do before. */
  fail(verdict) {
    const code = this.model.number * VERDICTS.length + VERDICTS.indexOf(verdict);
    return `failed = 1; assert(failed == 1000 + ${code}); false`;
  }

  place({ text }) {
    if (text === 'id') return String(this.id);
    if (this.model.slots.has(text)) return `cell[${this.model.slots.get(text)}]`;
    this.locals.add(`l_${text}`);
    return `l_${text}`;
  }

  /** For a test in one step: its value, and whether it divides by zero. */
  whole(expression) {
    const { kind, operator } = expression;
    if (kind === 'number') return [constant(expression.value), 'false'];
    if (kind === 'name') return [this.place(expression.name), 'false'];
    const [left, leftFails] = this.whole(expression.operand ?? expression.left);
    if (kind === 'unary') return [`(${operator}(${left}))`, leftFails];
    const [right, fails] = this.whole(expression.right);
    const rightFails = {
      '&&': `${left} && ${fails}`,
      '||': `!(${left}) && ${fails}`,
      '/': `${fails} || ${right} == 0`,
      '%': `${fails} || ${right} == 0`,
    };
    return [
      operation(operator, left, right),
      `(${leftFails} || (${rightFails[operator] ?? fails}))`,
    ];
  }

  /** Steps that leave the value in `r[at]`, and 0 in those after it. */
  stepwise(expression, at = 0) {
    this.temporaries = Math.max(this.temporaries, at + 1);
    const { kind, operator } = expression;
    const [mine, next] = [`r[${at}]`, `r[${at + 1}]`];
    if (kind === 'number' || kind === 'name') return `${mine} = ${this.whole(expression)[0]}`;
    const left = this.stepwise(expression.operand ?? expression.left, at);
    if (kind === 'unary') return `${left}; ${mine} = ${operator}(${mine})`;
    if (operator === '&&' || operator === '||') {
      const goesOn = `${mine} ${operator === '&&' ? '!=' : '=='} 0`;
      return `${left}; ${choose(goesOn, this.stepwise(expression.right, at))}; ${mine} = (${mine} != 0)`;
    }
    const guard = '/%'.includes(operator) ? `${choose(`${next} == 0`, this.fail('misuse'))};` : '';
    const result = `${mine} = ${operation(operator, mine, next)}; ${next} = 0`;
    return `${left}; ${this.stepwise(expression.right, at + 1)}; ${guard} ${result}`;
  }

  assertion(test) {
    const [value, fails] = this.whole(test);
    return choose(fails, this.fail('misuse'), choose(`${value} == 0`, this.fail('assertion')));
  }

  call({ call, names }) {
    const [cell, mutex] = [this.place(names[0]), this.place(names.at(-1))];
    const queue = this.model.slots.get(names[0].text) + 1;
    const [asleep, holder] = [`asleep[${this.me}]`, this.me + 1];
    const others = range(this.model.threads).map((other) => `asleep[${other}]`);
    const wakeAll = others
      .map((other) => `${other} = (${other} == ${queue} -> 0 : ${other})`)
      .join('; ');
    const wakeOne = others.map((other) => `:: ${other} == ${queue} -> ${other} = 0`).join(' ');
    const lock = atomic(`${mutex} == 0`, `${mutex} = ${holder}`);
    const unlock = choose(`${mutex} == ${holder}`, `${mutex} = 0`, this.fail('misuse'));
    const size = this.model.initial.get(names[0].text);
    const arrive = choose(
      `${cell} == 1`,
      `${cell} = ${size}; ${wakeAll}`,
      `${cell}--; ${asleep} = ${queue}`,
    );
    return {
      lock,
      unlock: atomic(unlock),
      wait: `${atomic(unlock, `${asleep} = ${queue}`)}; ${asleep} == 0; ${lock}`,
      signal: atomic(`if ${wakeOne} :: else fi`),
      broadcast: atomic(wakeAll),
      down: atomic(`${cell} > 0`, `${cell}--`),
      up: `${cell}++`,
      arrive: `${atomic(arrive)}; ${asleep} == 0`,
    }[call];
  }

  statement(statement) {
    const { kind, test } = statement;
    if (kind === 'call') return this.call(statement);
    if (kind === 'assert') return atomic(this.assertion(test));
    if (kind === 'await') {
      const [value, fails] = this.whole(test);
      return atomic(`${fails} || ${value}`, choose(fails, this.fail('misuse')));
    }
    if (!test)
      return `${this.stepwise(statement.value)}; ${this.place(statement.name)} = r[0]; r[0] = 0`;
    const body = this.block(statement.body);
    // The form that anyone would write, which keeps the benchmark fair.
    if (kind === 'while' && test.value && statement.body.length > 0) return `do :: ${body} od`;
    const otherwise = kind === 'if' ? this.block(statement.otherwise) : 'break';
    const choice = `${this.stepwise(test)}; ${choose('r[0] != 0', `r[0] = 0; ${body}`, otherwise)}`;
    return kind === 'if' ? choice : `do :: ${choice} od`;
  }

  block(body) {
    return body.map((statement) => this.statement(statement)).join(';\n') || 'skip';
  }

  thread(body) {
    const steps = this.block(body);
    const locals = [...this.locals].map(
      (name) => `int ${name} = ${this.model.initial.get(name.slice(2)) ?? 0};`,
    );
    if (this.temporaries > 0) locals.push(`int r[${this.temporaries}];`);
    return `${locals.join(' ')}\n${steps};\nended++`;
  }

  judge({ declarations, finals }) {
    const { number, threads, slots } = this.model;
    const shared = declarations.filter(({ kind }) => kind === 'shared');
    const values = shared.map(({ name }) => `, now.cell[${slots.get(name.text)}]`).join('');
    const print = `c_code { printf("ending ${number}:${' %d'.repeat(shared.length)}\\n"${values}); }`;
    const ending = [...finals.map(({ test }) => this.assertion(test)), print].join('; ');
    return `timeout && !failed; ${choose(`ended < ${threads}`, this.fail('deadlock'), ending)}`;
  }
}

function translate(syntax, number) {
  const { declarations } = syntax;
  const copies = syntax.threads.flatMap(({ copies, body }) =>
    range(copies).map((id) => ({ id, body })),
  );
  const cells = declarations.filter(({ kind }) => kind !== 'local').map(({ name }) => name.text);
  const initial = new Map(declarations.map(({ name, value }) => [name.text, value.value]));
  const slots = new Map(cells.map((name, slot) => [name, slot]));
  const model = { number, threads: copies.length, slots, initial };
  const bodies = copies.map(({ id, body }, me) => new Process(model, me, id).thread(body));
  const setUp = [
    ...cells.map((name, slot) => `cell[${slot}] = ${constant(initial.get(name))}`),
    ...bodies.map((_, me) => `run p${number}_${me}()`),
  ];
  return {
    ...model,
    processes: bodies.map((body, me) => `proctype p${number}_${me}() {\n${body}\n}`).join('\n'),
    choice: `:: ${atomic('skip', ...setUp)}; ${new Process(model).judge(syntax)}`,
  };
}

function toPromela(syntaxes) {
  const programs = syntaxes.map(translate);
  const most = (count) => Math.max(1, ...programs.map(count));
  return `int cell[${most(({ slots }) => slots.size)}]; byte asleep[${most(({ threads }) => threads)}];
byte ended; bit failed;
${programs.map(({ processes }) => processes).join('\n')}
init { if\n${programs.map(({ choice }) => choice).join('\n')}\nfi }\n`;
}

/**
 * For each program, every kind of fault that SPIN finds, and the shared values that it can end
 * with. With `untilFault` SPIN stops at the first. One model can have 255 threads.
 */
export function askSpin(syntaxes, folder, { untilFault = false } = {}) {
  const run = (command, words) =>
    execFileSync(command, words.split(' '), { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 28 });
  fs.writeFileSync(path.join(folder, 'model.pml'), toPromela(syntaxes));
  run('spin', '-a model.pml');
  run('gcc', '-w -fwrapv -DSAFETY -DNOFAIR -o pan pan.c');
  const output = run('./pan', `-E -n -m200000 -w20 -c${Number(untilFault)}`);
  if (/too small|out of memory/.test(output) || !/errors: \d+/.test(output))
    throw new Error(output);
  const answers = syntaxes.map(() => ({ faults: new Set(), endings: new Set() }));
  for (const [, code] of output.matchAll(/assertion violated \(failed==\(1000\+(\d+)/g)) {
    answers[Math.floor(code / VERDICTS.length)].faults.add(VERDICTS[code % VERDICTS.length]);
  }
  for (const [, number, values] of output.matchAll(/^ending (\d+):(.*)/gm)) {
    answers[number].endings.add(values.trim());
  }
  return answers;
}
