import type { ComponentChildren, VNode } from 'preact';
import type { Notice } from '../../../ui/presenter.ts';
import type { Scene, Target } from '../presenter/scene.ts';

export interface PanelProps {
  scene: Scene;
  tap(target: Target): void;
}

interface TapProps {
  class: string;
  pressed?: boolean;
  onTap(): void;
  children: ComponentChildren;
}

export function TapButton({ class: className, pressed, onTap, children }: TapProps): VNode {
  return (
    <button type="button" class={`bomb-tap ${className}`} aria-pressed={pressed} onClick={onTap}>
      {children}
    </button>
  );
}

export function Note({ text, colour = 'text' }: Notice): VNode {
  return (
    <span class="bomb-note" style={{ color: `var(--${colour})` }}>
      {text}
    </span>
  );
}

export function Meter({ share }: { share: number }): VNode {
  return (
    <span class="bomb-meter">
      {share > 0 && <span style={{ transform: `scaleX(${share})` }} />}
    </span>
  );
}
