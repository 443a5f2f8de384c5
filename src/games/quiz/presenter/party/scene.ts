// A party as data for the painters: the lanes, the question card and the podium.

import type { Invitation } from '../../../../runtime/drivers/driver.ts';
import { t, translate } from '../../../../ui/language.ts';
import type { AnswerGroup } from '../../questions/kinds/index.ts';
import type { Given } from '../../questions/kinds/kind.ts';
import { hasEnded } from '../../rules/party/round.ts';
import type { PartyReveal, PartyView } from '../../rules/party/types.ts';
import { DIE_FACES } from '../../rules/types.ts';
import { typedRow, withKind } from '../kind-card.ts';
import {
  type CardScene,
  cardOf,
  countdownOf,
  type DieScene,
  dieOf,
  type QuestionCard,
} from '../scene.ts';
import { questionTitle } from '../wording.ts';
import { PODIUM_STEPS } from './animation.ts';
import { type Highlight, highlightsOf } from './highlights.ts';
import { type Lane, lanesOf } from './lanes.ts';
import { type PickerRow, pickerOf } from './picker.ts';
import {
  absentFeedback,
  classFeedback,
  hasAnswered,
  ownReveal,
  PAUSED,
  promptOf,
} from './wording.ts';

export { type Lane, PODIUM_STEPS };

export interface PartyScene extends CardScene {
  die: DieScene;
  mode: 'party';
  /** The viewer does not play, so it is for a whole room to read. */
  isProjected: boolean;
  /** At the `lineUp`, before the first roll, players choose and see their pawns and teams. */
  stage: 'lineUp' | 'roll' | 'question' | 'reveal' | 'podium';
  /** The last square. The first is 0. */
  goal: number;
  /** Best first. Without teams, a player in a room knows the leaders, who is next, and themselves. */
  lanes: Lane[];
  /** How far the pawns have gone from `from` to `square`, from 0 to 1, in ten steps a second. */
  moved: number;
  highlights: Highlight[];
  /** What this player may choose now. Empty while they must answer. */
  picker: PickerRow[];
  /** How many steps the build-up has filled, from 0 to `PODIUM_STEPS`. See `isAnnounced`. */
  podiumStage: number;
  /** Once the race has ended: the first three, as they stand from left to right. */
  podium: Lane[] | undefined;
  invitation: Invitation | undefined;
}

/** What the presenter adds to the view. */
interface PresenterState {
  /** On a choice, or on one of the typed answers that the host shows. */
  cursor: number | undefined;
  draft?: Given;
  scrolled: number;
  /** Counts up while the die tumbles. */
  frame: number;
  moved: number;
  podiumStage: number;
  isWatching: boolean;
  /** The server has not confirmed the answer yet. */
  isSending: boolean;
  invitation: Invitation | undefined;
}

export function mayAnswer(view: PartyView): boolean {
  return view.phase === 'question' && view.me !== null && !hasAnswered(view);
}

/** Fits the lanes into so many rows. Players without a row of their own share the last one. */
export function splitLanes(lanes: Lane[], rows: number): { front: Lane[]; pack: Lane[] } {
  if (lanes.length <= rows) return { front: lanes, pack: [] };
  const count = Math.max(1, rows - 1);
  const front = lanes.slice(0, count);
  const mine = lanes.slice(count).find(({ isMine }) => isMine);
  if (mine) front[count - 1] = mine;
  return { front, pack: lanes.filter((lane) => !front.includes(lane)) };
}

/** For the projector: what the whole class answered. */
function withSpread(card: QuestionCard, view: PartyView, reveal: PartyReveal): QuestionCard {
  const { spread, explanation } = reveal;
  const most = Math.max(1, ...spread);
  const choices = card.choices.map((choice) => {
    const count = spread[choice.index];
    return spread.length > 0 ? { ...choice, tally: { count, share: count / most } } : choice;
  });
  return {
    ...card,
    choices,
    feedback: { text: translate(classFeedback(view, reveal)), right: true, explanation },
  };
}

/** The key, and under it what the class typed. */
function withTyped(card: QuestionCard, groups: AnswerGroup[], cursor?: number): QuestionCard {
  const rows = groups.map(({ text, count, right }, index) => ({
    ...typedRow(text, right, index),
    selected: index === cursor,
    tally: { count, share: count / groups[0].count },
  }));
  return { ...card, choices: [card.choices[0], ...rows] };
}

function partyCardOf(view: PartyView, local: PresenterState): QuestionCard | undefined {
  const { question, reveal, me, choice } = view;
  if (!question) return undefined;
  const own = reveal && ownReveal(view, reveal);
  const plain = cardOf(question, {
    reveal: own,
    answerable: mayAnswer(view) && !local.isWatching,
    selected: choice ?? local.cursor,
  });
  const card = withKind(plain, question, { reveal: own, given: view.given ?? local.draft });
  if (reveal?.wasAbsent) {
    const text = translate(absentFeedback(reveal));
    return { ...card, feedback: { text, right: true, explanation: reveal.explanation } };
  }
  const shown = reveal && !me ? withSpread(card, view, reveal) : card;
  return reveal?.typed ? withTyped(shown, reveal.typed, local.cursor) : shown;
}

function stageOf({ phase, isLiningUp }: PartyView): PartyScene['stage'] {
  if (isLiningUp) return 'lineUp';
  if (phase === 'deal') return 'roll';
  return phase === 'over' ? 'podium' : phase;
}

/** Whether the podium's build-up has come to this place yet. */
export function isAnnounced({ podiumStage }: PartyScene, { place }: Lane): boolean {
  return place > PODIUM_STEPS - podiumStage;
}

export function sceneOf(view: PartyView, local: PresenterState): PartyScene {
  const { phase, turn, secondsLeft: seconds } = view;
  const lanes = lanesOf(view);
  const title = view.isLiningUp
    ? t('quiz.party.lineUp', 'On your marks')
    : translate(questionTitle(view));
  const share = seconds / Math.max(1, view.secondsTotal);
  const prompt = translate(promptOf(view, local.isSending));
  const isOpen = phase === 'question';
  const colour = lanes.find(({ isMine }) => isMine)?.colour ?? 'purple';
  return {
    mode: 'party',
    isProjected: view.me === null,
    turn,
    title,
    active: { name: isOpen ? prompt : '', colour },
    prompt,
    card: partyCardOf(view, local),
    placeholder: view.paused ? translate(PAUSED) : t('quiz.party.getReady', 'Get ready…'),
    countdown: isOpen ? countdownOf(seconds, share) : undefined,
    wait: phase === 'reveal' && view.secondsTotal > 0 ? share : undefined,
    scrolled: local.scrolled,
    die: view.isLiningUp ? { face: DIE_FACES, rolling: false } : dieOf(view, local.frame),
    stage: stageOf(view),
    goal: view.goal,
    lanes,
    moved: local.moved,
    highlights: highlightsOf(view, lanes),
    picker: local.isWatching ? [] : pickerOf(view),
    podiumStage: local.podiumStage,
    podium: hasEnded(view) ? [lanes[1], lanes[0], lanes[2]].filter(Boolean) : undefined,
    invitation: view.me || hasEnded(view) ? undefined : local.invitation,
  };
}

export function moreLabel(count: number): string {
  return t('quiz.party.more', '{count} more', { count });
}
