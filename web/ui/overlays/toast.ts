import { createStore } from '../browser/store';
import type { Tone } from '../look/tone';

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

export const currentToast = createStore<Toast | null>(null);

/** Replaces any toast that is showing. */
export function toast(options: ToastOptions): void {
  currentToast.set({ ...options, id: ++lastId });
}

export const dismissToast = () => currentToast.set(null);

export function dismissUnlessFarewell(): void {
  if (!currentToast.get()?.farewell) dismissToast();
}

export const toastSuccess = (title: string, description?: string) =>
  toast({ tone: 'success', title, description });
