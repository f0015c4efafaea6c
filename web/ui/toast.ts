import type { Tone } from './tone';

export interface ToastOptions {
  title: string;
  description?: string;
  tone?: Tone;
  /** It says that the user has left, and so stays when they go. */
  farewell?: true;
  action?: { label: string; onClick: () => void };
}

export interface Toast extends ToastOptions {
  id: number;
}

let lastId = 0;
let current: Toast | null = null;
const listeners = new Set<() => void>();

function show(next: Toast | null) {
  current = next;
  for (const listener of listeners) listener();
}

/** Replaces any toast that is showing. */
export function toast(options: ToastOptions): void {
  show({ ...options, id: ++lastId });
}

export function dismissToast(): void {
  show(null);
}

export function dismissUnlessFarewell(): void {
  if (!current?.farewell) dismissToast();
}

export function currentToast(): Toast | null {
  return current;
}

export function subscribeToToasts(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
