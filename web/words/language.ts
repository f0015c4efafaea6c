import type { Messages } from '@lingui/core';
import { useSyncExternalStore } from 'react';
import { ENGLISH, localeOf } from '../../shared/values/words/message';
import { throughCuts } from '../retry/through-cuts';
import { language, ownCategories, setCategories, speak } from './t';

/** Set by the build. For each language but English, the addresses of its messages. */
declare const BUILT_CATALOGUES: Partial<Record<string, Record<Part, string>>> | undefined;

const CATALOGUES = typeof BUILT_CATALOGUES === 'object' ? BUILT_CATALOGUES : {};

export const LANGUAGES = [ENGLISH, ...Object.keys(CATALOGUES)];

/** In localStorage, since it is needed before any database has opened. */
const CHOICE = 'language';
const UNSENT = 'unsent-language';
/** The address of the first screen's messages, and then their JSON. Even a cached fetch would delay the first cards. */
const FIRST_WORDS = 'first-words';

type Part = 'start' | 'rest';

async function fetchPart(name: string, part: Part): Promise<Messages> {
  const address = CATALOGUES[name]?.[part];
  if (!address) return {};
  const kept = localStorage.getItem(FIRST_WORDS);
  if (kept?.startsWith(address)) return JSON.parse(kept.slice(address.length)) as Messages;
  const messages = await throughCuts(async () => (await (await fetch(address)).json()) as Messages);
  try {
    if (part === 'start') localStorage.setItem(FIRST_WORDS, address + JSON.stringify(messages));
  } catch {
    // A device that is full fetches them again next time.
  }
  return messages;
}

const nothingOf = (name: string) => ({
  name,
  parts: {} as Partial<Record<Part, Promise<Messages>>>,
  spoken: 0,
});

let held = nothingOf(ENGLISH);

const listeners = new Set<() => void>();

function watchLanguage(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Of two languages that are asked for at once, the later wins. If it fails, the page's words stay as they were. */
async function load(name: string, wanted: Part[]): Promise<void> {
  if (held.name !== name) held = nothingOf(name);
  const loading = held;
  for (const part of wanted) loading.parts[part] ??= fetchPart(name, part);
  const parts = await Promise.all(Object.values(loading.parts)).catch((error: unknown) => {
    if (held === loading) held = nothingOf(language());
    throw error;
  });
  if (held !== loading || loading.spoken >= parts.length) return;
  loading.spoken = parts.length;
  speak(name, Object.assign({}, ...parts) as Messages);
  document.documentElement.lang = name;
  for (const listener of listeners) listener();
}

/** Loads the first screen's words, in the language that was chosen on this device or else in the browser's. */
export async function loadFirstWords(): Promise<void> {
  // A public page's links name the language that it was read in.
  const linked =
    /^\/(signup|login|help)/.test(location.pathname) && new URLSearchParams(location.search).get('lang');
  const wanted = [
    localStorage.getItem(CHOICE),
    linked || null,
    ...navigator.languages.map((tag) => tag.split('-')[0]),
  ];
  const name = wanted.find((one) => one && LANGUAGES.includes(one)) ?? ENGLISH;
  if ('Worker' in window)
    new Worker(new URL('warm-intl.ts', import.meta.url), /* @vite-ignore */ { name: localeOf(name) });
  await load(name, ['start']);
}

/** Downloads a later part of the app, with the words that the first screen did without. */
export async function withWords<Module>(loadPart: () => Promise<Module>): Promise<Module> {
  return (await Promise.all([loadPart(), load(held.name, ['start', 'rest'])]))[0];
}

/** Takes on the account's language, or one that was picked. */
export async function switchLanguage(name: string): Promise<void> {
  await load(name, ['start', 'rest']);
  localStorage.setItem(CHOICE, name);
}

/** A pick, perhaps from before logging in, that the account has yet to hear of. */
export const unsentLanguage = {
  get: () => localStorage.getItem(UNSENT),
  clear: () => localStorage.removeItem(UNSENT),
};

export async function pickLanguage(name: string): Promise<void> {
  localStorage.setItem(UNSENT, name);
  await switchLanguage(name).catch((error: unknown) => {
    unsentLanguage.clear();
    throw error;
  });
}

export function hearCategories(groups: ReturnType<typeof ownCategories>): void {
  if (JSON.stringify(groups) === JSON.stringify(ownCategories())) return;
  setCategories(groups);
  for (const listener of listeners) listener();
}

export const useOwnCategories = () => useSyncExternalStore(watchLanguage, ownCategories);

/**
 * Draws a component again when the language or a category's name changes. The page's root calls it, so only what is
 * memoised needs to.
 */
export function useLanguage(): string {
  useOwnCategories();
  return useSyncExternalStore(watchLanguage, language);
}
