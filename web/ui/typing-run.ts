import { flushSync } from 'react-dom';

/** How long keys may stay in their field. */
const REPORT_MS = 1000;

/** Whatever could act on the text, or end the page. */
const INTERRUPTIONS = [
  'keydown',
  'pointerdown',
  'click',
  'submit',
  'focusout',
  'visibilitychange',
  'pagehide',
];

const isTyping = (event: Event) =>
  event instanceof KeyboardEvent && !event.ctrlKey && !event.metaKey && !/^(Enter|Escape)$/.test(event.key);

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
    const { signal } = this.listening;
    // On the way down from the window, these come before every other listener.
    for (const type of INTERRUPTIONS)
      addEventListener(type, (event) => isTyping(event) || finishTyping(), { capture: true, signal });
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
