// Fix it: lines and offers are picked up and put down, by two taps or by dragging.
import { t, type VNode } from '../../../ui/authoring.ts';
import type { EditLine, FixScene, Target } from '../presenter/scene.ts';
import { Code, CodeGrid } from './code.tsx';
import { Art, hue } from './sprite.tsx';
import './fix.css';

/** A drag is the same two taps: one where it starts and one where it ends. */
function draggable(picked: boolean, tap: () => void): object {
  return {
    draggable: true,
    onDragStart: (event: DragEvent) => {
      event.dataTransfer?.setData('text/plain', '');
      if (!picked) tap();
    },
  };
}

interface LineProps {
  line: EditLine;
  editable: boolean;
  tap(kind: 'line' | 'loop'): void;
}

function Line({ line, editable, tap }: LineProps): VNode {
  const touch = (): void => tap('line');
  return (
    <li data-edited={line.edited || undefined} data-in-sight={line.selected || undefined}>
      <button
        type="button"
        class="locks-line"
        aria-pressed={line.picked}
        aria-disabled={!editable}
        aria-label={line.text || t('locks.web.threadEnd', 'The end of the thread')}
        onClick={touch}
        onDragOver={(event: DragEvent) => event.preventDefault()}
        onDrop={(event: DragEvent) => {
          event.preventDefault();
          touch();
        }}
        {...(editable && line.text ? draggable(line.picked, touch) : {})}
      >
        <Code text={line.text} depth={line.depth} />
      </button>
      {line.loopable && editable && (
        <button
          type="button"
          class="locks-loop"
          aria-label={t('locks.web.loop', 'Turn if into while')}
          onClick={() => tap('loop')}
        >
          ↻ <Code text="while" />
        </button>
      )}
    </li>
  );
}

function Offers({ scene, tap }: { scene: FixScene; tap(target: Target): void }): VNode {
  return (
    <div class="locks-offers">
      {scene.offers.map(({ text, key, picked }, offer) => {
        const touch = (): void => tap({ kind: 'offer', offer });
        return (
          <button
            key={text}
            type="button"
            class="button"
            aria-pressed={picked}
            onClick={touch}
            {...draggable(picked, touch)}
          >
            + <Code text={text} />
            <kbd>{key}</kbd>
          </button>
        );
      })}
    </div>
  );
}

function Declarations({ scene }: { scene: FixScene }): VNode {
  return (
    <ul class="locks-shared">
      {scene.declarations.map((text) => (
        <li key={text}>
          <Code text={text} />
        </li>
      ))}
    </ul>
  );
}

function isPicked({ picked }: { picked: boolean }): boolean {
  return picked;
}

export function Fix({ scene, tap }: { scene: FixScene; tap(target: Target): void }): VNode {
  const code = scene.columns.map(({ lines }) => lines);
  const proved = scene.banner?.tone === 'good';
  const cursor = code.map((lines) => lines.findIndex(({ selected }) => selected)).join();
  return (
    <div class="locks-body locks-fix" data-held={scene.offers.some(isPicked) ? 'offer' : undefined}>
      <CodeGrid
        columns={{ code, line: 1.75, extra: 1.9 }}
        cursor={cursor}
        shared={<Declarations scene={scene} />}
      >
        {scene.columns.map(({ name, colour, lines }, column) => (
          <section key={name} class="locks-column" style={hue(proved ? 'good' : colour)}>
            <h3>{name}</h3>
            <ol data-held={lines.some(isPicked) ? 'line' : undefined}>
              {lines.map((each, line) => (
                <Line
                  key={line}
                  line={each}
                  editable={scene.editable}
                  tap={(kind) => tap({ kind, column, line })}
                />
              ))}
            </ol>
          </section>
        ))}
      </CodeGrid>
      {proved && (
        <div class="locks-seal" style={hue('good')}>
          <Art sprite="unlocked" />
          <Art sprite="locked" />
        </div>
      )}
      {scene.editable && scene.offers.length > 0 && <Offers scene={scene} tap={tap} />}
    </div>
  );
}
