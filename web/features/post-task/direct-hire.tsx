import { LockKeyhole } from 'lucide-react';
import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { NOT_JOINED } from '../../../shared/domain/people/dealings';
import { mayBid } from '../../../shared/domain/people/person';
import type { Form } from '../../forms/use-form';
import { useLookupOf } from '../../queries/use-lookup';
import { useQuery } from '../../queries/use-query';
import { useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { ConfirmDialog } from '../../ui/overlays/form-dialog';
import { fullName } from '../../words/names';
import { said } from '../../words/said';
import { t } from '../../words/t';
import { NEW_ORDER, type PostValues } from './post-values';
import { StandingOrderFields } from './standing-order-fields';
import { useKnownDoers } from './use-known-doers';

interface InvitationNoticeProps {
  doerId: string;
  onAddBackups: () => void;
  onMakePublic: () => void;
}

function InvitationNotice({ doerId, onAddBackups, onMakePublic }: InvitationNoticeProps) {
  const { userId } = useSession();

  const row = useQuery(async (replica) => (await replica.rows('cards').get(doerId)) ?? null, [doerId]);
  const lookup = useLookupOf(row, { kind: 'person', id: doerId });
  const doer = row?.view;
  // A favourite or a past hire can be invited although their profile is private.
  const known = useKnownDoers()?.find(({ id }) => id === doerId);

  function obstacle() {
    if (doerId === userId) return t('You cannot hire yourself.');
    if (doer?.invited) return said(NOT_JOINED);
    if (doer) return !mayBid(doer) && t('This person is not taking on tasks.');
    return lookup === 'done' && !known && t('This person could not be found.');
  }
  const problem = obstacle();
  const name = doer ? fullName(doer) : known?.name;

  return (
    <Notice
      tone={problem ? 'warning' : 'info'}
      icon={LockKeyhole}
      title={
        name === undefined
          ? t('Private task for the doer you chose')
          : t('Private task for {doer}', { doer: name })
      }
      actions={
        <div className="-mx-3 -my-2 flex flex-wrap">
          <Button size="sm" variant="ghost" onClick={onAddBackups}>
            {t('Add Backup Doers')}
          </Button>
          <DialogButton variant="ghost" label={t('Open to All Doers')}>
            {(control) => (
              <ConfirmDialog
                {...control}
                onSubmit={onMakePublic}
                title={t('Open this task to all doers?')}
                description={t('Once you post it, anyone can see it and bid on it.')}
                submitLabel={t('Open to All Doers')}
                cancelLabel={t('Keep It Private')}
              />
            )}
          </DialogButton>
        </div>
      }
    >
      {problem || t('Only they will see it. They can take it at your budget, bid another price or decline.')}
    </Notice>
  );
}

/** The chosen doer, who can become the first of a standing order. Emptying that order makes it theirs alone again. */
export function DirectHire({ form, doerId }: { form: Form<PostValues>; doerId: string }) {
  const heading = useRef<HTMLHeadingElement>(null);

  function addBackups() {
    flushSync(() => form.change({ standingOrder: { ...NEW_ORDER, doerIds: [doerId], thenPublic: false } }));
    heading.current?.focus();
  }

  return form.values.standingOrder ? (
    <Card as="section" aria-label={t('Ask chosen doers first')} className="sm:p-6">
      <h2 ref={heading} tabIndex={-1} className="mb-1 text-lg font-bold outline-none">
        {t('Ask chosen doers first')}
      </h2>
      <StandingOrderFields {...form.field('standingOrder')} />
    </Card>
  ) : (
    <InvitationNotice
      doerId={doerId}
      onAddBackups={addBackups}
      onMakePublic={() => form.change({ invitedDoerId: null })}
    />
  );
}
