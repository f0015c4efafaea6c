import { nanoid } from 'nanoid';
import { useState } from 'react';
import type { WorkReport } from '../../../../shared/domain/work-reports/work-report';
import { invalid } from '../../../../shared/values/refusals/refusal';
import { jobInput } from '../../../domain/hires/job-parties';
import { useForm } from '../../../forms/use-form';
import { RefusalNotice } from '../../../mutations/refusal-notice';
import { useSend } from '../../../mutations/use-send';
import { placeFocus } from '../../../ui/browser/place-focus';
import { TextField } from '../../../ui/fields/text-field';
import { Checkbox } from '../../../ui/fields/toggles';
import { Notice } from '../../../ui/notice';
import { FormDialog } from '../../../ui/overlays/form-dialog';
import type { DialogControl } from '../../../ui/overlays/use-dialog';
import { isRealEstate } from '../../../words/categories';
import { t } from '../../../words/t';
import { useFilling } from '../filling/filling';
import { usePhotosToCome } from '../photos/intake';
import { SignSummary } from './sign-summary';
import { SignatureBox } from './signature-box';

const BLANK = { name: '', role: '', strokes: '', typed: false };

/** It keeps no draft: a signature belongs to the report as it was shown, and to whoever held the device. */
export function SignDialog(control: DialogControl) {
  const { agreement, report } = useFilling();
  const send = useSend();
  const adding = usePhotosToCome(report) > 0;
  // Once the signer has read it and moved on, a change from another device must not slip under their name.
  const [read, setRead] = useState<WorkReport>();
  const form = useForm(BLANK, () => setRead((first) => first ?? report));
  const shown = read ?? report;

  async function queue({ name, role, strokes, typed }: typeof BLANK) {
    if (!typed && !strokes)
      return invalid({ strokes: t('Sign in the box, or choose to sign with your typed name.') });
    const input = {
      ...jobInput(agreement),
      signatureId: nanoid(),
      name,
      role,
      strokes,
      snapshot: shown.snapshot,
    };
    return send({ name: 'workReport.sign', input }, { about: agreement.task.title });
  }

  async function sign() {
    if (!(await form.submit(queue))) return;
    control.onClose();
    placeFocus(() => document.getElementById('get-signature'));
  }

  return (
    <FormDialog
      {...control}
      title={t('Sign the report')}
      description={agreement.task.title}
      submitLabel={t('verb::Sign')}
      cancelLabel={t('Not Now')}
      busy={form.busy || adding}
      onSubmit={() => void sign()}
    >
      <SignSummary report={shown} />
      {adding ? (
        <Notice>{t('Photos are still being added. You can sign in a moment.')}</Notice>
      ) : (
        <>
          <div className="grid gap-4 sm:grid-cols-2">
            <TextField
              label={t('Your name')}
              autoComplete="off"
              autoCapitalize="words"
              {...form.field('name')}
            />
            <TextField
              label={t('Your role')}
              optional
              autoComplete="off"
              placeholder={isRealEstate() ? t('Tenant, owner, agent…') : t('Owner, manager, supervisor…')}
              {...form.field('role')}
            />
          </div>
          <div>
            {!form.values.typed && (
              <SignatureBox error={form.errorAt('strokes')} onChange={form.field('strokes').onChange} />
            )}
            <Checkbox
              label={t('Sign with my typed name instead')}
              value={form.values.typed}
              onChange={(typed) => form.change({ typed, strokes: '' })}
            />
            <p className="text-sm text-muted">
              {t('You sign the report as it stands now. Any later change is shown as made after you signed.')}
            </p>
          </div>
        </>
      )}
      <RefusalNotice work="workReport.sign" message={form.error} />
    </FormDialog>
  );
}
