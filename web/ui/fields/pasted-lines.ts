import type { ClipboardEvent } from 'react';

const BULLET = /^\s*(?:[-*•]|\d+[.)])\s+/;

/** Takes a paste of several lines away from a one-line box, and hands them over without their bullets. */
export function onPastedLines(event: ClipboardEvent, add: (lines: string[]) => void) {
  const lines = event.clipboardData
    .getData('text')
    .trim()
    .split(/[\r\n]+/);
  if (lines.length < 2) return;
  event.preventDefault();
  add(lines.map((line) => line.replace(BULLET, '')));
}
