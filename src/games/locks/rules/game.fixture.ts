import { HOUSE } from '../../../engine/game.ts';
import { requestFor, startMatch } from '../../../engine/headless.ts';
import { HouseRunner } from '../../../engine/house.ts';
import { inlineJobs } from '../../../engine/jobs.ts';
import { check } from '../checker/check.ts';
import { compile } from '../language/compile.ts';
import { locks } from './game.ts';

/** Edits name their rows by text: `['swap', body, one, other]`, `['loop', body, row]` or
 * `['insert', body, offer, above]`, which puts it last if there is no `above`. */
export function toEdit({ bodies, offers }, [type, name, first, second]) {
  const body = bodies.findIndex((each) => each.name === name);
  const { rows } = bodies[body];
  const find = (text) => rows.findIndex((row) => row.text.startsWith(text));
  if (type === 'loop') return { type, body, row: find(first) };
  if (type === 'swap') return { type, body, row: find(first), other: find(second) };
  return { type, body, row: second ? find(second) : rows.length, offer: offers.indexOf(first) };
}

/** A match of a level, by its id, or of a program's text. */
export async function play(what, mode = 'course') {
  const given = what.includes('{') ? { files: { file: what } } : { options: { level: what } };
  const request = requestFor(locks, { ...given, options: { ...given.options, mode } });
  const match = startMatch(locks, request);
  const house = new HouseRunner(match, request, inlineJobs);
  await house.deal();
  const view = () => match.observe(0);
  const act = (action) => match.act(0, locks.parseAction(action));
  const must = (action) => {
    const refusal = act(action);
    if (refusal) throw new Error(`${JSON.stringify(action)} is refused: ${refusal.id}`);
  };
  return {
    match,
    request,
    view,
    act,
    asHouse: (action) => match.act(HOUSE, action),
    result: () => match.results()[0],
    step: (...threads) => threads.map((thread) => must({ type: 'step', thread })),
    edit: (edit) => act(toEdit(view(), edit)),
    breakIt() {
      for (const move of check(compile(view().original)).schedule) must({ type: 'step', ...move });
    },
    /** Goes on to the fix if need be, makes the edits, and gives what the checker finds. */
    async fix(...edits) {
      if (view().phase === 'break') this.breakIt();
      if (view().phase === 'broken') must({ type: 'fix' });
      for (const edit of edits) must(toEdit(view(), edit));
      must({ type: 'check' });
      await house.deal();
      return view().finding;
    },
  };
}
