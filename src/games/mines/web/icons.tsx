import type { VNode } from 'preact';

export function FlagIcon(): VNode {
  return (
    <svg class="mines-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M9 3 21 8.5 9 14z" fill="var(--red)" />
      <path d="M8 3v18M4.5 21h9" stroke="var(--text)" />
    </svg>
  );
}

export function WrongFlagIcon(): VNode {
  return (
    <svg class="mines-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M9 3 21 8.5 9 14z" fill="var(--faint)" />
      <path d="M8 3v18" stroke="var(--faint)" />
      <path d="m4 4 16 16m0-16L4 20" stroke="var(--red)" />
    </svg>
  );
}

export function MineIcon(): VNode {
  return (
    <svg class="mines-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 1.5v21M1.5 12h21M5 5l14 14m0-14L5 19" stroke="currentColor" />
      <circle cx="12" cy="12" r="7" fill="currentColor" />
      <circle cx="9.5" cy="9.5" r="1.8" fill="var(--mines-fill)" />
    </svg>
  );
}
