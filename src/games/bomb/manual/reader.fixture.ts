/**
 * Answers modules from the words of the printed manual and of a module's description alone. It
 * shares no code with the rules, and throws unless exactly one line of a page applies. It reads
 * the English itself, not message ids: a rule that is reworded must be taught to it again.
 */

function only(candidates) {
  if (candidates.length !== 1) throw new Error(`${candidates.length} lines apply`);
  return candidates[0];
}

function meaning(text, phrases) {
  const [pattern, read] = only(phrases.filter(([phrase]) => phrase.test(text)));
  return read(...text.match(pattern).slice(1));
}

const entry = (rows, label) => only(rows.filter(([first]) => first === label));

function within(band, value) {
  const [from, to] = band.match(/\d+/g).map(Number);
  return value >= from && value <= to;
}

function commonest(wires, ties) {
  const count = (colour) => wires.filter((wire) => wire === colour).length;
  const leaders = [...new Set(wires)].filter((one) =>
    wires.every((other) => count(one) >= count(other)),
  );
  if (!leaders.every((colour) => ties.includes(colour))) throw new Error('a tie is not ranked');
  return [...ties].find((colour) => leaders.includes(colour));
}

function holds(condition, serial, switches) {
  const [first, , last] = serial.match(/\d/g).map(Number);
  return meaning(condition, [
    [/^the serial ends in (.*)/, (digits) => digits.includes(last)],
    [/^the serial's first digit is odd$/, () => first % 2 === 1],
    [
      /^the serial has an (.*)/,
      (list) => list.match(/[A-Z\d]/g).some((one) => serial.includes(one)),
    ],
    [/^the serial's last digit is greater than its first/, () => last > first],
    [/^three or more are up$/, () => switches.filter((way) => way === 'u').length > 2],
    [/^(\d) and (\d) point the same way$/, (a, b) => switches[a - 1] === switches[b - 1]],
    [/^switch (\d) is down$/, (position) => switches[position - 1] === 'd'],
  ]);
}

const READERS = {
  button: ([colours, presses], [colour]) => presses[colours.indexOf(colour)],
  password: ([letters, digits], [, word]) =>
    [...word].map((letter) => digits[letters.indexOf(letter)]).join(''),
  wires(rows, words) {
    const wires = words.slice(1, 6);
    return meaning(entry(rows, words[6])[1], [
      [
        /^the first (.*), else (\d)$/,
        (list, otherwise) => wires.findIndex((wire) => list.includes(wire)) + 1 || otherwise,
      ],
      [/^(\d) if there is any (.), else (\d)$/, (yes, one, no) => (wires.includes(one) ? yes : no)],
      [/^(\d) if there is no (.), else (\d)$/, (yes, one, no) => (wires.includes(one) ? no : yes)],
      [/commonest colour \(ties: (\w+)\)$/, (ties) => wires.indexOf(commonest(wires, ties)) + 1],
      [/^always (\d)$/, (position) => position],
    ]);
  },
  switches(rows, [, shown], { serial }) {
    const switches = [...shown];
    for (const step of 'ABC') {
      const [, condition, yes, no] = entry(rows, step)[1].match(
        /^if (.*), flip (\d), else flip (\d)$/,
      );
      const index = (holds(condition, serial, switches) ? yes : no) - 1;
      switches[index] = { u: 'd', d: 'u' }[switches[index]];
    }
    return switches.join('');
  },
  fuse([head, ...rows], [, amps, , stamp]) {
    const covers = (column) =>
      column === stamp || (column.endsWith('+') && stamp.slice(1) >= Number(column.slice(1, -1)));
    return only(rows.filter(([band]) => within(band, amps)))[
      head.indexOf(only(head.filter(covers)))
    ];
  },
  relay(rows, [lamp, , own, , , link], { serial, digitsShown }) {
    const pair = [Number(own), Number(link === 'SN' ? serial.at(-1) : digitsShown[link])];
    const [smaller, larger] = pair.sort();
    return meaning(entry(rows, lamp)[1], [
      [/^the last digit of their sum$/, () => String(smaller + larger).at(-1)],
      [/^the last digit of their product$/, () => String(smaller * larger).at(-1)],
      [/^the larger minus the smaller$/, () => larger - smaller],
      [/^the larger \(either, if equal\)$/, () => larger],
      [/^the smaller \(either, if equal\)$/, () => smaller],
    ]);
  },
  compass([head, ...rows], [, start, ...moves]) {
    let y = rows.indexOf(entry(rows, start[0]));
    let x = head.indexOf(start[1]);
    const digits = moves.map((move) => {
      y += { N: -1, S: 1 }[move] ?? 0;
      x += { W: -1, E: 1 }[move] ?? 0;
      return rows
        .at(y % rows.length)
        .slice(1)
        .at(x % head.length);
    });
    return digits.join('');
  },
  valve: ([head, ...rows], [, sound, bar]) =>
    entry(rows, sound)[1 + head.indexOf(only(head.filter((band) => within(band, bar))))],
};

/** The indented lines of a page, as cells, with wrapped lines joined. */
function tableOf(page) {
  const lines = page.replace(/(?<=\w,?)\n {6,}(?=[a-z\d]+\b,?( [a-z\d]|\n))/g, ' ').split('\n');
  return lines.filter((line) => line.startsWith(' ')).map((line) => line.trim().split(/ {2,}/));
}

/** `notes` holds the serial, and the digit that each relay showed by its label, such as M3. */
export function readerOf(manual) {
  const pages = manual.split('\n\n');
  const pageOn = (type) => only(pages.filter((page) => page.toLowerCase().startsWith(`${type}:`)));
  const tables = Object.fromEntries(
    Object.keys(READERS).map((type) => [type, tableOf(pageOn(type))]),
  );
  return (description, notes) => {
    const words = description.split(' ');
    const type = only(words.filter((word) => word in READERS));
    return String(READERS[type](tables[type], words, notes));
  };
}
