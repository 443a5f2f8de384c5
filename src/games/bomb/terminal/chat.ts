import { t } from '../../../ui/language.ts';
import type { Style } from '../../../ui/terminal/cells.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { wrap } from '../../../ui/text-width.ts';
import { paintTextField } from '../../../ui/widgets/text-field-painter.ts';
import type { ChatScene } from '../presenter/chat.ts';
import { paperNotes, type Scene } from '../presenter/scene.ts';
import { columns, panel, rows } from './panel.ts';

function paintDraft(row: Surface, { draft, hasKeys }: ChatScene): void {
  if (!hasKeys && !draft) {
    row.text(0, 0, t('bomb.chat.invitation', 'Tab to write'), { fg: 'muted' });
    return;
  }
  const style: Style = { fg: 'accent', bold: true };
  const field = columns(row, 2, row.width - 2);
  row.put(0, 0, '›', style);
  const end = paintTextField(field, draft, style);
  if (hasKeys) field.putCaret(end, '_', style);
}

function paintChat(area: Surface, chat: ChatScene): void {
  const inside = panel(area, t('bomb.chat', 'Chat'), { fg: chat.hasKeys ? 'accent' : 'faint' });
  const height = inside.height - Number(chat.canSpeak);
  const lines = chat.lines.flatMap(({ name, text, isOwn }) =>
    wrap(`${name}: ${text}`, inside.width).map((line) => ({ line, isOwn })),
  );
  lines.slice(-height).forEach(({ line, isOwn }, y) => {
    inside.text(0, y, line, { fg: isOwn ? 'muted' : 'text', bold: !isOwn });
  });
  if (chat.canSpeak) paintDraft(rows(inside, height), chat);
}

/** Co-op's players talk by chat in a room, and otherwise aloud, with a printed manual. */
export function paintChatOrNotes(area: Surface, { view, chat }: Scene): void {
  if (chat) {
    paintChat(area, chat);
    return;
  }
  const { title, notes } = paperNotes(view);
  const inside = panel(area, title);
  for (const [y, line] of wrap(notes.join('\n\n'), inside.width).entries()) inside.text(0, y, line);
}
