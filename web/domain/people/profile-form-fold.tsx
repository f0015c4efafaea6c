import { useRef, type ReactNode } from 'react';
import type { InputOf } from '../../../shared/registry/mutations';
import { FormFrame } from '../../forms/form-frame';
import { RefusalNotice } from '../../mutations/refusal-notice';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { Button } from '../../ui/button';
import { Fold, PendingFold, type FoldProps } from '../../ui/fold';
import { t } from '../../words/t';
import { ProfileEdit, type ProfileEditProps, type ProfileForm } from './profile-edit';

interface ProfileFormFoldProps<Values>
  extends Omit<ProfileEditProps<Values>, 'pending'>, Omit<FoldProps, 'children'> {
  saveLabel: string;
  /** Why it cannot be saved yet. */
  incomplete?: (values: Values) => string | false;
  /** In place of the form's own. */
  save?: (form: ProfileForm<Values>) => Promise<boolean>;
  /** Below the form. */
  after?: ReactNode;
}

/** A fold with a form for some of the profile's fields. It is open wherever a draft is waiting. */
export function ProfileFormFold<Values extends InputOf<'profile.edit'>>(props: ProfileFormFoldProps<Values>) {
  return (
    <ProfileEdit {...props} pending={<PendingFold />}>
      {(form) => (
        <Fold
          {...props}
          value={form.waiting ? <WaitingBadge /> : props.value}
          opens={form.dirty || props.opens}
        >
          <FoldedForm {...props} form={form} />
          {props.after}
        </Fold>
      )}
    </ProfileEdit>
  );
}

function FoldedForm<Values>({
  form,
  ...props
}: ProfileFormFoldProps<Values> & { form: ProfileForm<Values> }) {
  const { title, saveLabel } = props;
  const incomplete = props.incomplete?.(form.values);
  // It takes the focus from a button that is about to be disabled or removed.
  const status = useRef<HTMLDivElement>(null);

  async function submit() {
    if (await (props.save?.(form) ?? form.save())) status.current?.focus();
  }

  function discard() {
    form.revert();
    status.current?.focus();
  }

  return (
    <FormFrame
      aria-label={title}
      data-unfinished={form.dirty || undefined}
      className="flex flex-col gap-4"
      onSubmit={submit}
    >
      <div key={form.round} className="flex flex-col gap-5">
        {props.children(form)}
      </div>
      <RefusalNotice work="profile.edit" message={form.error} />
      <div className="flex flex-wrap items-center justify-end gap-x-2">
        <div
          ref={status}
          role="status"
          tabIndex={-1}
          className="flex flex-[1_1_100%] flex-wrap items-center gap-2 text-sm text-muted outline-none max-sm:not-empty:mb-3 sm:flex-1"
        >
          {form.waiting && <WaitingBadge />}
          {incomplete || (form.dirty && t('Not saved yet.'))}
        </div>
        {form.dirty && (
          <Button variant="secondary" onClick={discard}>
            {t('Cancel')}
          </Button>
        )}
        <Button
          type="submit"
          busy={form.busy}
          disabled={!form.dirty || !!incomplete}
          className="max-sm:flex-1"
        >
          {saveLabel}
        </Button>
      </div>
    </FormFrame>
  );
}
