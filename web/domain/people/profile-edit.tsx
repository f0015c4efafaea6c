import { useState, type ReactNode } from 'react';
import { editBetween } from '../../../shared/domain/people/edit-between';
import { editProfile } from '../../../shared/domain/people/mutations';
import {
  isBlankService,
  withServiceChanges,
  type ServiceValues,
} from '../../../shared/domain/people/service-changes';
import type { InputOf } from '../../../shared/registry/mutations';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { editDraft, readEditDraft, valuesIn, type EditDraft } from '../../forms/form-values';
import { useDraft, type Draft } from '../../forms/use-draft';
import { draftKey } from '../../forms/use-drafted-form';
import { changedFields, useLiveForm, type Form } from '../../forms/use-form';
import { useSend } from '../../mutations/use-send';
import { useResend } from '../../mutations/use-work';
import type { NotSentEntry } from '../../replica/replica';
import { useAddress } from '../../ui/browser/use-address';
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

export interface ProfileEditProps<Values> {
  /** Names the draft, and the work while it waits. */
  about: string;
  /** The fields as the profile has them now, written as someone would type them. */
  saved: Values;
  /** Shown until the draft has been read. */
  pending: ReactNode;
  children: (form: ProfileForm<Values>) => ReactNode;
}

interface LoadedProps<Values> extends ProfileEditProps<Values> {
  draft: Draft<EditDraft<Values>>;
  resend: NotSentEntry | null;
}

/** The form keeps one row for a service, which is blank when there are none. */
function withoutBlankRows(changed: { services?: unknown }) {
  const rows = changed.services as ServiceValues[] | undefined;
  return rows?.every(isBlankService) ? { ...changed, services: [] } : changed;
}

function refusedValues<Values extends InputOf<'profile.edit'>>(saved: Values, resend: NotSentEntry | null) {
  const changes = resend?.name === 'profile.edit' && resend.input.serviceChanges;
  const services =
    changes && saved.services && withServiceChanges(saved.services as ServiceValues[], changes);
  return { ...valuesIn(saved, resend?.input), ...(services && { services }) };
}

function Loaded<Values extends InputOf<'profile.edit'>>({
  about,
  saved,
  draft,
  resend,
  children,
}: LoadedProps<Values>) {
  const send = useSend();
  const [params, setParams] = useAddress();
  const [round, setRound] = useState(0);
  const waiting = useWaitingOn(Object.keys(saved));
  const kept = readEditDraft(draft.restored);
  // A field that is being edited keeps the value that it was edited from.
  const [was, setWas] = useState(kept.was);
  const base = { ...saved, ...was };
  const form = useLiveForm(base, draft.restored ? kept.changed : refusedValues(saved, resend), (edits) => {
    const drafted = editDraft(base, edits);
    setWas(drafted.was ?? {});
    void (drafted.was ? draft.save(drafted) : draft.discard());
  });
  const dirty = Object.keys(changedFields(base, form.values)).length > 0;

  function clear() {
    form.reset(base);
    setWas({});
    setRound(round + 1);
    if (resend) setParams([...params].filter(([name]) => name !== 'resend'));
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
    const passed = await form.submit(async (values) => {
      const changed = changedFields(base, values);
      // Judged whole first, so that a mistake is shown in the row that has it.
      const judged = editProfile.prepare(withoutBlankRows(changed), '');
      if (isRefused(judged)) return judged;
      const input = editBetween<InputOf<'profile.edit'>>(base, changed);
      return send({ name: 'profile.edit', input }, { about, draft: draft.key, replaces: resend?.n });
    });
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
  const draft = useDraft<EditDraft<Values>>(draftKey(`profile.edit:${props.about}`, resend));
  if (!draft) return props.pending;
  return <Loaded key={draft.key} {...props} draft={draft} resend={resend} />;
}
