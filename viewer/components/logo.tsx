import type { VNode } from "preact";

/** A route with two stops that bends into a tick. */
export function Logo(): VNode {
  return (
    <svg class="logo" xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" aria-hidden="true">
      <rect width="24" height="24" rx="6.5" fill="#5546d8" />
      <path d="M6.5 12l4 4.5l7-8.5" fill="none" stroke="#fff" stroke-width="1.8" stroke-linejoin="round" />
      <circle cx="6.5" cy="12" r="2" fill="#fff" />
      <circle cx="17.5" cy="8" r="2" fill="#fff" />
    </svg>
  );
}
