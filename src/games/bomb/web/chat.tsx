import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../../ui/language.ts';
import { TextInput } from '../../../ui/widgets/text-input.tsx';
import type { ChatScene } from '../presenter/chat.ts';
import type { Target } from '../presenter/scene.ts';
import { TapButton } from './parts.tsx';

export function Notes({ title, notes }: { title: string; notes: string[] }): VNode {
  return (
    <section class="bomb-aside" aria-label={title}>
      <b>{title}</b>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </section>
  );
}

interface ChatProps {
  chat: ChatScene;
  /** There is a command line too, and Tab goes between the two. */
  sharesKeys: boolean;
  tap(target: Target): void;
}

const CHAT_INPUT = '.bomb-chat input';

function focusOn(selector: string): void {
  document.querySelector<HTMLElement>(selector)?.focus();
}

/** Shift-Tab leaves the two lines, and Tab then goes from button to button as usual. */
function switchAtTab(event: KeyboardEvent): void {
  if (event.key !== 'Tab' || event.shiftKey) return;
  if (document.querySelector('dialog[open], [data-tabbed-to]:focus')) return;
  event.preventDefault();
  focusOn(document.activeElement?.matches(CHAT_INPUT) ? '.bomb-line input' : CHAT_INPUT);
}

function ChatForm({ chat, sharesKeys, tap }: ChatProps): VNode {
  useLayoutEffect(() => {
    if (sharesKeys) addEventListener('keydown', switchAtTab);
    return () => removeEventListener('keydown', switchAtTab);
  }, [sharesKeys]);
  const sayAtEnter = (input: HTMLInputElement): void => {
    if (sharesKeys && !input.value) input.blur();
    tap({ kind: 'say' });
    // The next key may come before the next frame.
    input.value = '';
  };
  const sayAtTap = (): void => {
    tap({ kind: 'say' });
    focusOn(CHAT_INPUT);
  };
  return (
    <p class="bomb-chat-form">
      <TextInput
        class="bomb-field"
        aria-label={t('bomb.chat.message', 'Message')}
        placeholder={t('bomb.chat.message', 'Message')}
        autocapitalize="sentences"
        enterKeyHint="send"
        value={chat.draft}
        onText={(text) => tap({ kind: 'chat', text })}
        onEnter={sayAtEnter}
      />
      <TapButton class="bomb-say" onTap={sayAtTap}>
        {t('bomb.chat.say', 'Say')}
      </TapButton>
    </p>
  );
}

export function ChatPanel(props: ChatProps): VNode {
  const { lines, canSpeak } = props.chat;
  return (
    <section class="bomb-aside bomb-chat" aria-label={t('bomb.chat', 'Chat')}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div role="log" aria-label={t('bomb.chat.log', 'Lines so far')} tabIndex={0}>
        <div>
          {lines.map(({ id, name, text, isOwn }) => (
            <p key={id} class={isOwn ? 'bomb-own' : undefined}>
              <b>{name}:</b> {text}
            </p>
          ))}
        </div>
      </div>
      {canSpeak && <ChatForm {...props} />}
    </section>
  );
}
