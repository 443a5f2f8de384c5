import type { ComponentChildren, VNode } from 'preact';
import { COLOURS, hexOf } from '../../../ui/palette.ts';
import type { Notice } from '../../../ui/presenter.ts';
import type { Scene, Target } from '../presenter/scene.ts';

export interface PanelProps {
  scene: Scene;
  tap(target: Target): void;
}

/** The style of a piece of hardware: dark steel and bright paint, whatever the theme. */
export const HARDWARE = COLOURS.map((role) => `--${role}:${hexOf(role, 'dark')};`).join('');

interface TapProps {
  class: string;
  style?: string;
  label?: string;
  pressed?: boolean;
  onTap(): void;
  children: ComponentChildren;
}

export function TapButton(props: TapProps): VNode {
  return (
    <button
      type="button"
      class={`bomb-tap ${props.class}`}
      style={props.style}
      aria-label={props.label}
      aria-pressed={props.pressed}
      onClick={props.onTap}
    >
      {props.children}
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
      <span style={{ transform: `scaleX(${share})` }} />
    </span>
  );
}
