import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { InputOf } from '../../shared/model/mutations';
import { useDraft, type Draft } from '../data/use-draft';
import { changedFields, useLiveForm, type Form } from '../data/use-form';
import { useSend } from '../data/use-send';
import { useResend } from '../data/use-work';
import { valuesIn } from './form-values';
import { draftKey } from './use-drafted-form';
import type { NotSentEntry } from '../store/replica';
import { SkeletonList } from '../ui/skeleton';
import { concerns, useWaitingOn } from './use-profile-work';

export interface ProfileForm<Values> extends Form<Values> {
  /** Something differs from the saved profile. */
  dirty: boolean;
  /** A change to one of these fields has not reached the server. */
  waiting: boolean;
  /** Rises with each save and revert. As a key, it clears text that a field holds by itself. */
  round: number;
  /** Resolves to whether it passed. */
  save: () => Promise<boolean>;
  revert: () => void;
}

interface ProfileEditProps<Values> {
  /** Names the draft, and the work while it waits. */
  about: string;
  /** The fields as the profile has them now, written as someone would type them. */
  saved: Values;
  children: (form: ProfileForm<Values>) => ReactNode;
}

interface LoadedProps<Values> extends ProfileEditProps<Values> {
  draft: Draft<Partial<Values>>;
  resend: NotSentEntry | null;
}

function Loaded<Values extends InputOf<'profile.edit'>>({
  about,
  saved,
  draft,
  resend,
  children,
}: LoadedProps<Values>) {
  const send = useSend();
  const [params, setParams] = useSearchParams();
  const [round, setRound] = useState(0);
  const waiting = useWaitingOn(Object.keys(saved));
  const form = useLiveForm(saved, draft.restored ?? valuesIn(saved, resend?.input), (edits) => {
    void (Object.keys(edits).length ? draft.save(edits) : draft.discard());
  });
  const dirty = Object.keys(changedFields(saved, form.values)).length > 0;

  function clear() {
    form.reset(saved);
    setRound(round + 1);
    if (resend)
      setParams(
        [...params].filter(([name]) => name !== 'resend'),
        { replace: true },
      );
  }

  function revert() {
    void draft.discard();
    clear();
  }

  async function save() {
    if (!dirty) {
      revert();
      return true;
    }
    const passed = await form.submit((values) =>
      send(
        { name: 'profile.edit', input: changedFields(saved, values) },
        { about, draft: draft.key, replaces: resend?.n },
      ),
    );
    if (passed) clear();
    return passed;
  }

  return children({ ...form, dirty, waiting, round, save, revert });
}

/**
 * A form for some of the profile's fields. It keeps and sends only those that were edited, and the rest follow
 * the profile, so that it never undoes a change made on another device.
 */
export function ProfileEdit<Values extends InputOf<'profile.edit'>>(props: ProfileEditProps<Values>) {
  const entry = useResend();
  const resend = entry && concerns(entry, Object.keys(props.saved)) ? entry : null;
  const draft = useDraft<Partial<Values>>(draftKey(`profile.edit:${props.about}`, resend));
  if (!draft) return <SkeletonList count={1} />;
  return <Loaded key={draft.key} {...props} draft={draft} resend={resend} />;
}
