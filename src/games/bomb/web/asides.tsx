import type { VNode } from 'preact';
import { MOST_CHAT_LENGTH } from '../../../engine/room.ts';
import type { ChatScene } from '../present/chat.ts';
import type { Mistake } from '../types.ts';
import { Explanation } from './debrief.tsx';

export function Lesson({ lesson }: { lesson: Mistake }): VNode {
  return (
    <div class="bomb-lesson" role="alert">
      <Explanation mistake={lesson} />
    </div>
  );
}

export function Notes({ title, notes }: { title: string; notes: string[] }): VNode {
  return (
    <section class="bomb-aside bomb-notes" aria-label={title}>
      <b>{title}</b>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </section>
  );
}

interface ChatProps {
  chat: ChatScene;
  /** Hands the keys back to the command line after each message. */
  givesWay: boolean;
  say(text: string): void;
}

function ChatForm({ givesWay, say }: ChatProps): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    const input = (event.currentTarget as HTMLFormElement).querySelector('input');
    if (!input) return;
    say(input.value);
    input.value = '';
    if (givesWay) input.blur();
  };
  return (
    <form onSubmit={submit}>
      <input
        class="bomb-field"
        aria-label="Message"
        placeholder="Message"
        maxLength={MOST_CHAT_LENGTH}
        autoComplete="off"
        enterKeyHint="send"
      />
      <button type="submit" class="bomb-tap bomb-say">
        Say
      </button>
    </form>
  );
}

export function ChatPanel(props: ChatProps): VNode {
  const { lines, draft, canSpeak } = props.chat;
  return (
    <section class="bomb-aside bomb-chat" aria-label="Chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div role="log" aria-label="Lines so far" tabIndex={0}>
        <div>
          {lines.map(({ id, name, text, isOwn }) => (
            <p key={id} class={isOwn ? 'bomb-own' : undefined}>
              <b>{name}:</b> {text}
            </p>
          ))}
          {draft && <p class="bomb-own">› {draft}</p>}
        </div>
      </div>
      {canSpeak && <ChatForm {...props} />}
    </section>
  );
}
