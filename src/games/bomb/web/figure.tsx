import type { VNode } from 'preact';

/** A tedax in a blast suit. Its legs walk for a moment each time that `place` changes. */
export function Figure({ id, place }: { id: number; place: number }): VNode {
  return (
    <svg class="bomb-figure" viewBox="0 0 44 64" aria-hidden="true">
      <ellipse cx="22" cy="62" rx="17" ry="2" fill="var(--black)" stroke="none" opacity="0.3" />
      <g key={place} class="bomb-walker">
        <g class="bomb-leg">
          <path d="M12 43h9v15h-9z" />
          <path fill="var(--raised)" d="M21 62H9q0-6 4-6h8z" />
        </g>
        <g class="bomb-leg bomb-other">
          <path d="M23 43h9v15h-9z" />
          <path fill="var(--raised)" d="M23 62h12q0-6-4-6h-8z" />
        </g>
        <g class="bomb-arm">
          <rect x="2" y="24" width="9" height="17" rx="4.5" />
          <circle cx="6.5" cy="42" r="4" fill="var(--text)" />
        </g>
        <g class="bomb-arm bomb-other">
          <rect x="33" y="24" width="9" height="17" rx="4.5" />
          <circle cx="37.5" cy="42" r="4" fill="var(--text)" />
        </g>
        <rect x="9" y="21" width="26" height="27" rx="7" />
        <path fill="var(--raised)" d="M9 42h26v4H9z" />
        <path d="M10 14a12 12 0 0 1 24 0v8H10z" />
        <rect x="13" y="8" width="18" height="11" rx="5" fill="var(--tintBlue)" />
        <path class="bomb-eyes" d="M18.5 12v2.5M25.5 12v2.5" />
        <path fill="var(--raised)" d="M7 19q15 6 30 0l-2 7q-13 3-26 0z" />
        <text x="22" y="39.5">
          T{id}
        </text>
      </g>
    </svg>
  );
}
