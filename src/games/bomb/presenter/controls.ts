// The command line and the manual, and the module that both are aimed at.

import { msg, type Text } from '../../../engine/messages.ts';
import { type Command, type Key, typedText } from '../../../ui/commands.ts';
import { t, translate } from '../../../ui/language.ts';
import type { Notice, Session } from '../../../ui/presenter.ts';
import { type Chapter, manualOf } from '../manual/printed.ts';
import { describeFace, MODULE_TYPES } from '../modules/index.ts';
import {
  assignmentFor,
  chooseModule,
  describeAssignment,
  isRefusal,
  normalised,
} from '../rules/assignment.ts';
import { type CommandDraft, readCommand } from '../rules/grammar.ts';
import type { BombTypes, ModuleView } from '../rules/types.ts';
import { CommandLine } from './command-line.ts';
import { ManualViewer } from './manual.ts';
import type { EarlierView } from './notices.ts';
import { byUrgency, type ControlsScene, type ControlsTarget, hasBomb } from './scene.ts';
import { instructionAfterTouch, TOUCH_SOUNDS } from './touch.ts';

/** They quit and open the help even in the middle of a command. */
const SHELL_KEYS = ['q', 'Q', '?'];

export class Controls {
  /** What the last command did, in a sentence. */
  lastSent: Text | undefined;
  private readonly line = new CommandLine();
  private readonly manual = new ManualViewer(
    () => this.chapters(),
    () => this.opened(),
  );

  constructor(private readonly session: Session<BombTypes>) {}

  get instruction(): string {
    return this.line.draft.instruction;
  }

  get isSearching(): boolean {
    return this.manual.query !== null;
  }

  scene(): ControlsScene {
    const view = this.session.view();
    const aimed = this.aimed();
    const manual = this.manual.scene();
    const type = aimed?.face.type ?? manual.page ?? view.types[0];
    return {
      view,
      modules: byUrgency(view.modules),
      hasLine: hasBomb(view) && !this.session.isWatching(),
      line: this.line.text,
      isLineSelected: this.line.isSelected,
      draft: this.line.draft,
      aimedAt: aimed?.id,
      opened: this.opened(),
      preview: this.preview(),
      manual,
      keypad: [...MODULE_TYPES[type].keys],
    };
  }

  message(): Notice | undefined {
    const module = this.aimed();
    if (!module) return undefined;
    const values = { id: module.id, face: describeFace(module.face) };
    return { text: t('bomb.next', 'Next is M{id}: {face}.', values), colour: 'muted' };
  }

  commands(): Command[] {
    const takesCommands = this.isTicking() && hasBomb(this.session.view());
    return [...(takesCommands ? this.lineCommands() : []), ...this.manual.commands()];
  }

  key(key: Key): boolean {
    if (this.manual.key(key)) return true;
    const text = typedText(key);
    if (text === undefined || SHELL_KEYS.includes(text) || !this.isTicking()) return false;
    this.line.type(text);
    return true;
  }

  paste(text: string): void {
    if (this.manual.paste(text) || !this.isTicking()) return;
    const warning = this.line.paste(text);
    if (warning) this.session.notify({ text: warning, colour: 'orange' });
  }

  press(target: ControlsTarget): void {
    if (target.kind === 'page' || target.kind === 'search') this.manual.point(target);
    else if (!this.isTicking()) return;
    else if (target.kind === 'command') this.line.input(target.text);
    else if (target.kind === 'keypad') this.line.pressKeypad(target.key);
    else if (target.kind === 'touch') this.touch(target.module, target.part);
    else if (target.kind === 'module') this.line.aimAt(target.id);
    else this.line.toggle(target.kind, target.id);
  }

  changed(before: EarlierView): void {
    // A module that fails is first in line again, and would take what was begun for another.
    const meant = chooseModule(before, this.line.draft);
    if (!isRefusal(meant) && meant.id !== this.aimed()?.id) this.line.pin(meant.id);
    if (!this.isTicking() && this.isSearching) this.manual.point({ kind: 'search', query: null });
  }

  refused(): void {
    this.line.takeBack();
  }

  private lineCommands(): Command[] {
    const { line } = this;
    const shown = { prominent: true, onBoard: true };
    return [
      {
        id: 'send',
        label: t('bomb.line.send', 'Send'),
        keys: ['enter'],
        run: () => this.send(),
        ...shown,
      },
      {
        id: 'erase',
        label: t('bomb.line.erase', 'Erase'),
        keys: ['backspace'],
        run: () => line.erase(),
        ...shown,
      },
      {
        id: 'recall',
        label: t('bomb.line.recall', 'Recall'),
        keys: ['up'],
        run: () => line.recall(1),
        ...shown,
      },
      {
        id: 'newer',
        label: t('bomb.line.newer', 'Newer command'),
        keys: ['down'],
        run: () => line.recall(-1),
      },
      {
        id: 'clear',
        label: t('bomb.line.clear', 'Clear the line'),
        keys: ['delete', 'ctrl-u'],
        run: () => line.clear(),
      },
    ];
  }

  private send(): void {
    if (!this.line.text.trim()) return;
    const { draft, problem } = readCommand(this.line.text);
    const aimed = this.aimed();
    this.line.submit();
    if (problem) {
      this.session.notify({ text: translate(problem), colour: 'bad' });
      this.line.takeBack();
    } else {
      this.noteSent(draft);
      // Named, since in a room another module may fail while the command is on its way.
      this.session.act({ type: 'send', ...(aimed && { module: aimed.id }), ...draft });
    }
  }

  private touch(id: number, part: string): void {
    const module = this.aimed();
    if (module?.id !== id) return;
    this.line.compose(id, instructionAfterTouch(module.face, normalised(this.instruction), part));
    this.session.play(TOUCH_SOUNDS[module.face.type]);
  }

  private noteSent(draft: CommandDraft): void {
    const assignment = assignmentFor(this.session.view(), draft);
    if (isRefusal(assignment)) return;
    this.lastSent = msg('bomb.notice.sentCommand', '{assignment}: {instruction}.', {
      assignment: describeAssignment(assignment),
      instruction: normalised(draft.instruction),
    });
  }

  private isTicking(): boolean {
    return this.session.view().status === 'ticking';
  }

  private chapters(): Chapter[] {
    const { rules, types } = this.session.view();
    return rules ? manualOf(rules, types) : [];
  }

  private aimed(): ModuleView | undefined {
    const module = chooseModule(this.session.view(), this.line.draft);
    return isRefusal(module) || !this.isTicking() ? undefined : module;
  }

  private opened(): ModuleView | undefined {
    const { modules } = this.session.view();
    const named = modules.find(({ id }) => id === this.line.draft.module);
    return this.aimed() ?? named ?? byUrgency(modules).at(0);
  }

  private preview(): Notice | undefined {
    if (!this.line.text.trim() || !this.isTicking()) return undefined;
    const assignment = assignmentFor(this.session.view(), this.line.draft);
    if (!isRefusal(assignment))
      return { text: translate(describeAssignment(assignment)), colour: 'muted' };
    return this.line.isSelected ? undefined : { text: translate(assignment), colour: 'orange' };
  }
}
