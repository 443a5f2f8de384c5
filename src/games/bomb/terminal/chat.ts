import type { Style } from '../../../ui/terminal/cells.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { wrap } from '../../../ui/terminal/width.ts';
import { paintTextField } from '../../../ui/widgets/text-field-painter.ts';
import type { ChatScene } from '../presenter/chat.ts';
import { isQuickAtAimed, paperNotes, type Scene } from '../presenter/scene.ts';
import type { Mistake } from '../rules/types.ts';
import { paintMistake } from './debrief.ts';
import { columns, panel, rows } from './panel.ts';

export const LESSON_HEIGHT = 8;

export function paintLesson(area: Surface, lesson: Mistake): void {
  paintMistake(panel(area, 'Why that was wrong', { fg: 'bad' }), 0, lesson);
}

/** One line of who is quick at what. Whoever suits the module aimed at stands out. */
export function paintStrengths(row: Surface, scene: Scene): void {
  let x = row.text(1, 0, 'Quick: ', { fg: 'muted' });
  for (const tedax of scene.view.tedax) {
    const suits = isQuickAtAimed(scene, tedax);
    x = row.text(x, 0, `T${tedax.id}`, { fg: suits ? 'good' : 'text', bold: true, inverse: suits });
    x = row.text(x, 0, ` ${tedax.strengths.join(' ')}   `, { fg: suits ? 'good' : 'muted' });
  }
}

function paintNotes(area: Surface, title: string, notes: string[]): void {
  const inside = panel(area, title);
  const lines = notes.flatMap((note) => [...wrap(note, inside.width), '']);
  lines.forEach((line, y) => {
    inside.text(0, y, line);
  });
}

function paintDraft(row: Surface, { draft, hasKeys }: ChatScene): void {
  if (!hasKeys && !draft) {
    row.text(0, 0, 'Tab to write', { fg: 'muted' });
    return;
  }
  const style: Style = { fg: 'accent', bold: true };
  const field = columns(row, 2, row.width - 2);
  row.put(0, 0, '›', style);
  const end = paintTextField(field, draft, style);
  if (hasKeys) field.put(end, 0, '_', style);
}

function paintChat(area: Surface, chat: ChatScene): void {
  const inside = panel(area, 'Chat', { fg: chat.hasKeys ? 'accent' : 'faint' });
  const height = inside.height - Number(chat.canSpeak);
  const lines = chat.lines.flatMap(({ name, text, isOwn }) =>
    wrap(`${name}: ${text}`, inside.width).map((line) => ({ line, isOwn })),
  );
  lines.slice(-height).forEach(({ line, isOwn }, y) => {
    inside.text(0, y, line, { fg: isOwn ? 'muted' : 'text', bold: !isOwn });
  });
  if (chat.canSpeak) paintDraft(rows(inside, height), chat);
}

/** How co-op reaches the other side: by chat in a room, and otherwise by word of mouth. */
export function paintChatOrNotes(
  area: Surface,
  { view }: Scene,
  chat: ChatScene | undefined,
): void {
  if (chat) paintChat(area, chat);
  else paintNotes(area, 'The manual is on paper', paperNotes(view));
}
