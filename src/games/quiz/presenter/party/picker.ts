// Choosing a pawn or a team: what is on offer, and the keys that go through it.

import type { Command, Key } from '../../../../ui/commands.ts';
import { t, translate } from '../../../../ui/language.ts';
import { dealtPawn, partsOf, pawnFrom } from '../../rules/party/pawns.ts';
import type { PartyView, PickAction } from '../../rules/party/types.ts';
import { HUES, type Pawn, pawnOf, SHAPES, teamName } from './pawns.ts';

/** Above the index of any choice or typed answer, which are targets too. */
const FIRST_TARGET = { shape: 1000, colour: 1100, team: 1200 };

export interface PickerOption {
  /** What a pointer on it reports, as for a choice. */
  target: number;
  pawn: Pawn;
  label: string;
  /** A team's size, such as "4 players". */
  note?: string;
  isChosen: boolean;
  action: PickAction;
}

export interface PickerRow {
  id: keyof typeof FIRST_TARGET;
  label: string;
  options: PickerOption[];
}

function pawnRow(id: 'shape' | 'colour', label: string, own: number): PickerRow {
  const options = (id === 'shape' ? SHAPES : HUES).map(({ name }, index): PickerOption => {
    const pawn = pawnFrom({ ...partsOf(own), [id]: index });
    return {
      target: FIRST_TARGET[id] + index,
      pawn: pawnOf(pawn),
      label: translate(name),
      isChosen: pawn === own,
      action: { type: 'pawn', pawn },
    };
  });
  return { id, label, options };
}

export function sizeLabel(size: number): string {
  return t('quiz.team.size', '{size, plural, one {# player} other {# players}}', { size });
}

function teamRow({ teams = [], me }: PartyView): PickerRow {
  const options = teams.map(
    ({ size }, team): PickerOption => ({
      target: FIRST_TARGET.team + team,
      pawn: pawnOf(dealtPawn(team)),
      label: translate(teamName(team)),
      note: sizeLabel(size),
      isChosen: team === me?.team,
      action: { type: 'team', team },
    }),
  );
  return { id: 'team', label: t('quiz.pick.team', 'Team'), options };
}

export function pickerOf(view: PartyView): PickerRow[] {
  const { mayPick, me } = view;
  if (!me || !mayPick) return [];
  if (mayPick === 'team') return [teamRow(view)];
  const own = me.pawn ?? dealtPawn(me.seat);
  return [
    pawnRow('shape', t('quiz.pick.shape', 'Pawn'), own),
    pawnRow('colour', t('quiz.pick.colour', 'Colour'), own),
  ];
}

/** Whether a choice can still be made, and the view does not show it yet. */
export function isPending({ mayPick, me }: PartyView, action: PickAction): boolean {
  const isShown = action.type === 'pawn' ? me?.pawn === action.pawn : me?.team === action.team;
  return mayPick === action.type && !isShown;
}

export function withPick(view: PartyView, action: PickAction | undefined): PartyView {
  if (!action || !view.me) return view;
  const { type, ...chosen } = action;
  return { ...view, me: { ...view.me, ...chosen } };
}

/** Back and on, for the first row and the second. */
const ARROWS: Key[][] = [
  ['left', 'right'],
  ['up', 'down'],
];
const ARROW_HINTS = ['←→', '↑↓'];

export function pickerCommands(rows: PickerRow[], pick: (action: PickAction) => void): Command[] {
  return rows.flatMap(({ id, label, options }, row) => {
    const chosen = options.findIndex(({ isChosen }) => isChosen);
    const neighbours = [options.length - 1, 1].map((by) => options[(chosen + by) % options.length]);
    return neighbours.map((option, way) => ({
      id: `pick-${id}-${way}`,
      label: t('quiz.pick.option', '{label}: {option}', { label, option: option.label }),
      keys: [ARROWS[row][way]],
      prominent: true,
      group: { keys: ARROW_HINTS[row], label },
      run: () => pick(option.action),
    }));
  });
}
