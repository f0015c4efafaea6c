import { createContext, use } from 'react';
import type { InputOf, MutationName } from '../../shared/registry/mutations';
import type { Refused } from '../../shared/values/refusals/refusal';
import type { Message } from '../../shared/values/words/message';
import type { Code } from '../../shared/values/words/phrase';
import type { NotSentEntry } from '../replica/replica';
import { t } from '../words/t';
import type { Typed } from './typed-text';

export interface Announcement<Text = string> {
  title: Text;
  description?: Text;
}

/** The form in which refused work is mended. */
export interface WayBack<Entry> {
  /** Its address, with the entry's `n` as `?resend=`. Null for work that came from no form. */
  path: (entry: Entry) => string | null;
}

/** All that the screens need to know of one mutation. */
export interface Descriptor<Name extends MutationName> {
  /** What the work is called in the list of waiting and refused work. */
  label: Message;
  /** The toast once the server has it. Work without one is sent quietly. */
  sent?: Message | Announcement<Message>;
  failed: Message;
  /** In place of `failed`, by what the work is about. */
  failedAbout?: Map<string, Message>;
  /** Those of the values of `about` that are the app's words, and not a user's. */
  topics?: Message[];
  typed?: (input: InputOf<Name>) => Typed;
  /** For work that agrees to a price: what a refusal's changes call that price. */
  price?: Code;
  /** Asks before queuing what the rule cannot on a device, and may tidy the input. */
  check?: (input: InputOf<Name>) => Promise<InputOf<Name> | Refused>;
  form?: WayBack<NotSent<Name>>;
}

export type NotSent<Name extends MutationName> = Extract<NotSentEntry, { name: Name }>;

export type Descriptors = { [Name in MutationName]: Descriptor<Name> };

/** Loads the registry, which the first screen does without. */
export const LoadDescriptors = createContext((): Promise<Descriptors> => {
  throw new Error('This screen needs the descriptors.');
});

/** Give a descriptor only work of its own name, which this type can no longer hold you to. */
export type AnyDescriptors = Record<MutationName, Descriptor<MutationName>>;

/** Suspends until they are loaded. */
export const useDescriptors = () => use(use(LoadDescriptors)()) as AnyDescriptors;

export const failureTitle = (
  { failed, failedAbout }: Pick<Descriptor<MutationName>, 'failed' | 'failedAbout'>,
  about = '',
) => t(failedAbout?.get(about) ?? failed);

/** "Bid: Fix the fence" */
export function workTitle({ label, topics }: Pick<Descriptor<MutationName>, 'label' | 'topics'>, about = '') {
  const topic = topics?.find(({ id }) => id === about);
  return [t(label), topic ? t(topic) : about].filter(Boolean).join(': ');
}

export function sentWords({ sent }: Pick<Descriptor<MutationName>, 'sent'>): Announcement | undefined {
  if (!sent) return undefined;
  return 'title' in sent
    ? { title: t(sent.title), description: sent.description && t(sent.description) }
    : { title: t(sent) };
}
