import type { GameEvent } from '../../../engine/game.ts';
import { type Command, type Key, typedText } from '../../../ui/commands.ts';
import type { Message, Pointer, Stage } from '../../../ui/presenter.ts';
import { readCommand, writeCommand } from '../grammar.ts';
import { ManualBook } from '../manual/book.ts';
import { answerTo, type Chapter, describeFace, MODULE_TYPES, manualOf } from '../modules/index.ts';
import { chooseModule, describePlan, isUnclaimed, planFor } from '../plan.ts';
import { ENDINGS } from '../rules.ts';
import type { BombTypes, ModuleView } from '../types.ts';
import { CommandLine } from './line.ts';
import { byUrgency, type Scene, type Target } from './scene.ts';
import { Tension } from './tension.ts';

/** They quit and open the help even in the middle of a command. */
const SHELL_KEYS = ['q', 'Q', '?'];

/** By event type. The words are for rooms, which pass on an event's type but not its text. */
const NEWS: Readonly<Record<string, Required<Message>>> = {
  sent: { text: 'The command is sent.', colour: 'text' },
  defused: { text: 'A module is defused.', colour: 'good' },
  error: { text: 'That is an error.', colour: 'bad' },
};

/** The command line, the manual and the news. `BombScreens` completes it. */
export abstract class BombPresenter {
  private readonly line = new CommandLine();
  protected readonly book = new ManualBook(
    () => this.chapters(),
    () => this.aimed(),
  );
  private readonly tension: Tension;
  /** Someone who has only watched still needs the guide. */
  private hasSent = false;

  constructor(protected readonly stage: Stage<BombTypes>) {
    this.tension = new Tension(stage);
  }

  scene(): Scene {
    const view = this.stage.view();
    const aimed = this.aimed();
    const manual = this.book.scene();
    const type = aimed?.face.type ?? manual.page ?? view.types[0];
    return {
      view,
      modules: byUrgency(view.modules),
      line: this.line.text,
      isLineSelected: this.line.isSelected,
      draft: this.line.draft,
      aimedAt: aimed?.id,
      preview: this.preview(),
      worked: this.worked(),
      manual,
      keypad: [...MODULE_TYPES[type].keys],
      tension: this.tension.scene(),
    };
  }

  message(): Message | undefined {
    const { status, debrief } = this.stage.view();
    const ending = debrief?.outcome.ending;
    if (ending) return { text: ENDINGS[ending], colour: status === 'defused' ? 'good' : 'bad' };
    const module = this.aimed();
    if (!module) return undefined;
    const shown = `M${module.id}: ${describeFace(module.face)}.`;
    const answer = this.givenAnswer(module);
    if (!answer) return { text: `Next is ${shown}`, colour: 'muted' };
    return { text: `${shown} The manual says ${answer}.` };
  }

  commands(): Command[] {
    const { line } = this;
    const editing: Command[] = [
      { id: 'send', label: 'Send', keys: ['enter'], run: () => this.send(), prominent: true },
      {
        id: 'erase',
        label: 'Erase',
        keys: ['backspace'],
        run: () => line.erase(),
        prominent: true,
      },
      { id: 'recall', label: 'Recall', keys: ['up'], run: () => line.recall(1), prominent: true },
      { id: 'newer', label: 'Newer command', keys: ['down'], run: () => line.recall(-1) },
      { id: 'clear', label: 'Clear the line', keys: ['delete', 'ctrl-u'], run: () => line.clear() },
    ];
    return [
      ...editing.map((command) => ({ ...command, disabled: !this.isTicking() })),
      ...this.book.commands(),
    ];
  }

  key(key: Key): boolean {
    if (this.isTicking() && this.book.key(key)) return true;
    const text = typedText(key);
    if (text === undefined || SHELL_KEYS.includes(text) || !this.isTicking()) return false;
    this.line.type(text);
    return true;
  }

  paste(text: string): void {
    if (!this.isTicking() || this.book.paste(text)) return;
    const warning = this.line.paste(text);
    if (warning) this.stage.notify({ text: warning, colour: 'orange' });
  }

  point({ phase, button, target }: Pointer<Target>): void {
    if (phase !== 'press' || button !== 'left' || !target || !this.isTicking()) return;
    if (target.kind === 'page' || target.kind === 'search') this.book.point(target);
    else if (target.kind === 'keypad') this.line.pressKeypad(target.key);
    else this.line.toggle(target.kind, target.id);
  }

  changed(events: readonly GameEvent[]): void {
    this.tension.changed(events);
    const news = events.filter(({ type }) => type in NEWS);
    const latest = news.findLast(({ type }) => type === 'error') ?? news.at(-1);
    if (latest && this.isTicking()) {
      const { text, colour } = NEWS[latest.type];
      this.stage.notify({ text: latest.text || text, colour });
    }
    if (this.isTeaching()) this.stage.usedHint();
    const hasPlayed = this.hasSent && !this.isTicking();
    if (hasPlayed && this.stage.options().guide) this.stage.setOption('guide', false);
  }

  frameMs(): number | undefined {
    return this.tension.frameMs();
  }

  advance(ms: number): void {
    this.tension.advance(ms);
  }

  refused(): void {
    this.line.takeBack();
  }

  private send(): void {
    if (!this.line.text.trim()) return;
    const { draft, problem } = readCommand(this.line.text);
    this.line.submit();
    if (problem) {
      this.stage.notify({ text: problem, colour: 'bad' });
      this.line.takeBack();
    } else {
      this.hasSent = true;
      this.stage.act({ type: 'send', ...draft });
    }
  }

  private isTicking(): boolean {
    return this.stage.view().status === 'ticking';
  }

  /** Answers are given away only until the first module is defused. */
  private isTeaching(): boolean {
    const { defused, rules, twists } = this.stage.view();
    return this.stage.options().guide && defused === 0 && rules !== null && !twists.challenge;
  }

  private givenAnswer({ face }: ModuleView): string | undefined {
    const { rules, context } = this.stage.view();
    return this.isTeaching() && rules && context ? answerTo(face, rules, context) : undefined;
  }

  private chapters(): Chapter[] {
    const { rules, types } = this.stage.view();
    return rules ? manualOf(rules, types) : [];
  }

  private aimed(): ModuleView | undefined {
    const module = chooseModule(this.stage.view(), this.line.draft);
    return typeof module === 'string' || !this.isTicking() ? undefined : module;
  }

  private preview(): Message | undefined {
    if (!this.line.text.trim() || !this.isTicking()) return undefined;
    const plan = planFor(this.stage.view(), this.line.draft);
    if (typeof plan !== 'string') return { text: describePlan(plan), colour: 'muted' };
    return this.line.isSelected ? undefined : { text: plan, colour: 'orange' };
  }

  private worked(): Scene['worked'] {
    if (!this.stage.options().guide) return undefined;
    const view = this.stage.view();
    const module = this.aimed() ?? view.modules.find(isUnclaimed);
    const plan = planFor(view, { module: module?.id, instruction: '' });
    const instruction = module && this.givenAnswer(module);
    if (!instruction || typeof plan === 'string') {
      return { label: 'Example', command: 'T2B1M3:ppp' };
    }
    return {
      label: 'Try',
      command: writeCommand({ ...plan, bench: plan.bench ?? 1, instruction }),
    };
  }
}
