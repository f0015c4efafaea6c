import { flushSync } from 'react-dom';

/** How long keys may stay in their field. */
const REPORT_MS = 1000;

/** Whatever could act on the text, or end the page. */
const INTERRUPTIONS = ['pointerdown', 'click', 'submit', 'focusout', 'visibilitychange', 'pagehide'];

function onKey(event: KeyboardEvent) {
  // Autofill sends these events with no key.
  const { key = '', ctrlKey, metaKey } = event as Partial<KeyboardEvent>;
  if (ctrlKey || metaKey || key === 'Enter' || key === 'Escape') finishTyping();
  // A dozen listeners of React and Headless UI would each find that a letter is not for them.
  else if (key.length === 1) event.stopPropagation();
}

let current: TypingRun | undefined;
let interim = false;

/**
 * Keys that follow each other in one field. The first is reported at once, the text so far every second, and the whole
 * when the keys stop or anything else happens.
 */
class TypingRun {
  private reported = '';
  private readonly listening = new AbortController();
  private readonly timer = setInterval(
    () => flushSync(() => (this.text === this.reported ? endRun() : this.reportSoFar())),
    REPORT_MS,
  );

  constructor(
    readonly field: object,
    public text: string,
    readonly report: (text: string) => void,
  ) {
    // On the way down from the window, these come before every other listener.
    const first = { capture: true, signal: this.listening.signal };
    for (const type of INTERRUPTIONS) addEventListener(type, finishTyping, first);
    for (const type of ['keydown', 'keypress', 'keyup'] as const) addEventListener(type, onKey, first);
  }

  reportSoFar(): void {
    interim = true;
    try {
      this.report((this.reported = this.text));
    } finally {
      interim = false;
    }
  }

  stop(): void {
    this.listening.abort();
    clearInterval(this.timer);
  }
}

export const runIn = (field: object) => (current?.field === field ? current : undefined);

export function startRun(field: object, text: string, report: (text: string) => void): void {
  endRun();
  current = new TypingRun(field, text, report);
  current.reportSoFar();
}

export function endRun(): void {
  const run = current;
  current = undefined;
  run?.stop();
  run?.report(run.text);
}

/** For code that reads a field's text some time after the tap or key that asked for it. */
export const finishTyping = () => current && flushSync(endRun);

/** In an `onChange`: whether another is sure to follow, so that the text need only be stored and not yet drawn. */
export const isStillTyping = () => interim;
