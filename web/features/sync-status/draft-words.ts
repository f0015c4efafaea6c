import { isMutationName, type MutationName } from '../../../shared/registry/mutations';

const FORMS: Partial<Record<string, string>> = {
  message: 'Message',
  'proof-note': 'Checklist note',
  'profile-setup': 'Profile',
};

/** A draft's key begins with the name of its form, which is mostly that of a mutation. */
export function draftLabel(key: string, descriptors: Record<MutationName, { label: string }>): string {
  const [form = ''] = key.split(':');
  return isMutationName(form) ? descriptors[form].label : (FORMS[form] ?? 'Edit of refused work');
}

/** Ids, the terms that a bid was written against, and what an edit replaces. */
const NOT_TYPED = /^(id|seen|was)$|Ids?$/;

/** The text in a draft, whatever shape its form gave it. */
export function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return value.trim() ? [value] : [];
  return Object.entries(Object(value) as object).flatMap(([field, inner]) =>
    NOT_TYPED.test(field) ? [] : textsIn(inner),
  );
}
