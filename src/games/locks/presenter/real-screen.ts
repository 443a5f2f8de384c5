// Run it for real: the broken program and then the fixed one, thousands of times each.
import { type Command, t } from '../../../ui/authoring.ts';
import { compile } from '../language/compile.ts';
import { PAUSE_ONE_IN, runForReal, stopRunning, type Tally } from '../real/index.ts';
import type { Banner, RealScene, RunTally } from './scene.ts';
import { button, heading, type LocksSession, type Notice, type Screen } from './screen.ts';
import { EFFECTS } from './sounds.ts';

type Status = 'offered' | 'running' | 'done' | 'failed';

function describeOutcome({ runs, failed, unfinished }: Tally): string {
  if (failed > 0) {
    const values = { failed, rarity: Math.round(runs / failed), share: (100 * failed) / runs };
    return failed * 5 < runs
      ? t('locks.real.rare', '{failed, number} went wrong: 1 in {rarity, number}', values)
      : t('locks.real.common', '{failed, number} went wrong: {share, number, ::.}%', values);
  }
  return unfinished > 0
    ? t('locks.real.unfinished', 'None went wrong, and {unfinished, number} did not end', {
        unfinished,
      })
    : t('locks.real.none', 'None went wrong');
}

export class RealScreen implements Screen {
  private status: Status = 'offered';
  private tallies: Tally[] = [];
  private pauses = true;
  private rounds = 0;

  constructor(
    private readonly session: LocksSession,
    private readonly leave: () => void,
  ) {
    if (session.threads) this.start();
  }

  /** Until then Enter does not lead on, so a double press cannot skip the runs. */
  get isFinished(): boolean {
    return this.status === 'done' || this.status === 'failed';
  }

  scene(): RealScene {
    const programs = this.status === 'offered' ? [] : this.programs();
    return {
      kind: 'real',
      ...heading(this.session.view(), 'real'),
      banner: this.banner(),
      text: this.method(),
      tallies: programs.map((_, index) => this.tally(index)),
    };
  }

  commands(): Command[] {
    const back = button('back', t('locks.command.back', 'Back'), ['u', 'backspace'], () => {
      if (this.status === 'running') stopRunning(this.session);
      this.leave();
    });
    if (this.status === 'offered') {
      const label = t('locks.command.random', 'Try random schedules');
      return [button('run', label, ['enter'], () => this.start()), back];
    }
    const disabled = !this.isFinished;
    const again = button('run', t('locks.command.runAgain', 'Run again'), ['r'], () =>
      this.start(),
    );
    const label = this.pauses
      ? t('locks.command.noPauses', 'No pauses')
      : t('locks.command.pauses', 'With pauses');
    const pauses = button('pauses', label, ['p'], () => {
      this.pauses = !this.pauses;
      this.start();
    });
    const runs = this.session.threads ? [again, pauses] : [again];
    return [...runs.map((command) => ({ ...command, disabled })), back];
  }

  message(): Notice | undefined {
    if (this.status !== 'done') return undefined;
    const text = t(
      'locks.real.moral',
      'A test can find a fault. Only a proof can show that there is none.',
    );
    return { text };
  }

  private programs(): string[] {
    const { phase, original, program } = this.session.view();
    return phase === 'fixed' ? [original, program] : [original];
  }

  private start(): void {
    this.status = 'running';
    this.tallies = [];
    this.runAll().then(
      () => this.finish('done'),
      () => this.finish('failed'),
    );
  }

  private async runAll(): Promise<void> {
    const { session, pauses } = this;
    const seed = `${session.elapsed()}/${this.rounds++}`;
    for (const [index, text] of this.programs().entries()) {
      const progress = (tally: Tally): void => {
        this.tallies[index] = tally;
        session.redraw();
      };
      progress(await runForReal(session, compile(text), { seed, pauses, progress }));
    }
  }

  private finish(status: Status): void {
    this.status = status;
    this.session.play(EFFECTS.ended);
    this.session.redraw();
  }

  private tally(index: number): RunTally {
    const tally: Tally | undefined = this.tallies[index];
    const { runs = 0, planned = 1, failed = 0 } = tally ?? {};
    const original =
      this.session.view().brokenIn === null
        ? t('locks.ownProgram', 'Your program')
        : t('locks.real.broken', 'Broken');
    return {
      name: index === 0 ? original : t('locks.real.fixed', 'Fixed'),
      share: runs / planned,
      runs: t('locks.real.runs', '{runs, plural, one {# run} other {{runs, number} runs}}', {
        runs,
      }),
      faults: failed,
      faultShare: failed / planned,
      outcome: tally && runs > 0 ? describeOutcome(tally) : '',
    };
  }

  private banner(): Banner | undefined {
    if (this.status === 'failed') {
      return { text: t('locks.real.failed', 'The runs could not be finished here.'), tone: 'bad' };
    }
    const isMissed = this.tallies[0]?.failed === 0 && this.session.view().brokenIn !== null;
    if (this.status !== 'done' || !isMissed) return undefined;
    const text = t('locks.real.missed', 'The fault never appeared. It is still there.');
    return { text, tone: 'plain' };
  }

  private method(): string {
    if (!this.session.threads) {
      return t(
        'locks.real.noMemory',
        'This page has no shared memory, so it cannot use real threads: they need HTTPS or ' +
          'localhost. You can run random schedules instead. They find a fault far more often.',
      );
    }
    return this.pauses
      ? t(
          'locks.real.paused',
          'These are real threads that share memory, and the system is the scheduler. To bring ' +
            'out rarer orders, a thread pauses before about one step in {steps}.',
          { steps: PAUSE_ONE_IN },
        )
      : t(
          'locks.real.unpaused',
          'These are real threads that share memory, and the system is the scheduler. They ' +
            'start each run together, and nothing else helps the fault to show.',
        );
  }
}
