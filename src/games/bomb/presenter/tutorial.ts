// Teaches a new player one module, on a practice bomb, before the real clock starts. The real bomb
// stays hidden meanwhile, so the game that follows can set a record.

import type { GameEvent } from '../../../engine/game.ts';
import { Match } from '../../../engine/match.ts';
import type { Command } from '../../../ui/commands.ts';
import { t, translate } from '../../../ui/language.ts';
import type { Notice, Session } from '../../../ui/presenter.ts';
import { answerTo, describeFace } from '../modules/index.ts';
import { normalised } from '../rules/assignment.ts';
import { bomb } from '../rules/game.ts';
import { practiceSetup } from '../rules/setup.ts';
import { type Action, type BombTypes, TICKS_PER_SECOND, type View } from '../rules/types.ts';
import { contextOf } from '../rules/view.ts';
import { EFFECTS } from './sounds.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;

/** What the player should do next. */
export type TutorialStep = 'press' | 'erase' | 'send' | 'watch' | 'start';

interface TutorialListener {
  changed(events: readonly GameEvent[]): void;
  refused(): void;
  ended(): void;
}

/** Only for a solo game that has its manual on the screen, and has not begun. */
function practiceFor(session: Session<BombTypes>): Match<BombTypes> | undefined {
  const { ruleSeed, rules, secondsPlayed, tedax } = session.view();
  const hasBegun = secondsPlayed > 0 || tedax.some(({ order }) => order);
  if (!session.options().guide || !session.holdClock || !rules || hasBegun) return undefined;
  return new Match(bomb, practiceSetup(ruleSeed ?? ''), 'practice');
}

export class Tutorial {
  /** Stands in for the real session, and is the practice bomb's for as long as that lasts. */
  readonly session: Session<BombTypes>;
  private practice: Match<BombTypes> | undefined;
  private events: GameEvent[] = [];
  private unspentMs = 0;

  constructor(
    private readonly real: Session<BombTypes>,
    private readonly listener: TutorialListener,
  ) {
    this.practice = practiceFor(real);
    this.practice?.listen((event) => this.events.push(event));
    if (this.practice) real.holdClock?.(true);
    this.session = { ...real, view: () => this.view(), act: (action) => this.act(action) };
  }

  get isOn(): boolean {
    return this.practice !== undefined;
  }

  step(instruction: string): TutorialStep | undefined {
    if (!this.practice) return undefined;
    if (this.practice.isOver) return 'start';
    if (this.isAtWork()) return 'watch';
    const [answer, given] = [answerIn(this.practice), normalised(instruction)];
    if (given === answer) return 'send';
    return answer.startsWith(given) ? 'press' : 'erase';
  }

  message(instruction: string): Notice | undefined {
    const step = this.step(instruction);
    return step && this.practice && { text: adviceFor(step, this.practice), colour: 'accent' };
  }

  commands(): Command[] {
    if (!this.practice) return [];
    const shared = { id: 'start', run: () => this.end(), prominent: true };
    if (!this.practice.isOver) {
      return [{ ...shared, label: t('bomb.tutorial.skip', 'Skip'), keys: ['f2'] }];
    }
    const label = t('bomb.tutorial.start', 'Start the real bomb');
    return [{ ...shared, label, keys: ['enter'], onBoard: true }];
  }

  frameMs(): number | undefined {
    return this.isAtWork() ? TICK_MS : undefined;
  }

  advance(ms: number): void {
    if (!this.isAtWork()) return;
    for (this.unspentMs += ms; this.unspentMs >= TICK_MS; this.unspentMs -= TICK_MS) {
      if (this.isAtWork()) this.practice?.tick();
    }
    this.report();
  }

  end(): void {
    if (!this.practice) return;
    this.practice = undefined;
    this.real.setOption('guide', false);
    this.real.holdClock?.(false);
    this.listener.ended();
  }

  private isAtWork(): boolean {
    return this.practice?.state.tedax.some(({ order }) => order) ?? false;
  }

  private view(): View {
    if (!this.practice) return this.real.view();
    return { ...this.practice.observe(0), secondsPlayed: 0, debrief: null };
  }

  private act(action: Action): void {
    if (!this.practice) {
      this.real.act(action);
      return;
    }
    const refusal = this.practice.act(0, action);
    if (refusal === undefined) {
      this.report();
      return;
    }
    this.real.notify({ text: translate(refusal), colour: 'bad' });
    this.listener.refused();
  }

  private report(): void {
    const events = this.events.splice(0);
    for (const { type } of events) if (type in EFFECTS) this.real.play(EFFECTS[type]);
    this.listener.changed(events);
  }
}

function answerIn({ state }: Match<BombTypes>): string {
  return answerTo(state.faces[0], state.setup.rules, contextOf(state));
}

function adviceFor(step: TutorialStep, practice: Match<BombTypes>): string {
  const answer = answerIn(practice);
  const values = { answer, presses: answer.length, face: describeFace(practice.state.faces[0]) };
  switch (step) {
    case 'press':
      return t(
        'bomb.tutorial.press',
        'For a {face} the manual says {answer}. Press it ' +
          '{presses, plural, =1 {once} =2 {twice} other {# times}}, or type {answer}.',
        values,
      );
    case 'erase':
      return t('bomb.tutorial.erase', 'The manual says {answer}. Erase the rest.', { answer });
    case 'send':
      return t('bomb.tutorial.send', 'That is the instruction. Now send it.');
    case 'watch':
      return t('bomb.tutorial.watch', 'A tedax, one of your squad, tries it at a bench.');
    case 'start':
      return t('bomb.tutorial.done', 'Well done! The real bomb has more modules, and a clock.');
  }
}
