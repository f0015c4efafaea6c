import type { FeePolicyAnswer } from '../../../../shared/domain/fees/answers';
import { LIMITS } from '../../../../shared/values/input/limits';
import { PasswordAgain } from '../../../domain/accounts/password-again';
import { RequestDialog } from '../../../forms/request-dialog';
import { useFetched } from '../../../queries/use-fetched';
import { Card } from '../../../ui/card';
import { TextArea, TextField } from '../../../ui/fields/text-field';
import { Switch } from '../../../ui/fields/toggles';
import { DialogButton } from '../../../ui/overlays/dialog-button';
import { toastSuccess } from '../../../ui/overlays/toast';
import type { DialogControl } from '../../../ui/overlays/use-dialog';
import { Section } from '../../../ui/section';
import { t } from '../../../words/t';
import { adminChange } from '../admin-change';
import { Loaded } from '../loaded';

function PolicyDialog({ policy, ...control }: DialogControl & { policy: FeePolicyAnswer }) {
  const { howToPay, daysToPay, pausesBids, daysToPause } = policy;
  return (
    <RequestDialog
      {...control}
      title={t('How fees are paid')}
      submitLabel={t('Save')}
      start={{
        howToPay,
        daysToPay: String(daysToPay),
        pausesBids,
        daysToPause: String(daysToPause),
        password: '',
      }}
      send={({ daysToPause: days, ...values }) =>
        adminChange('fee-policy', { ...values, ...(values.pausesBids && { daysToPause: days }) }, 'PUT')
      }
      onDone={() => toastSuccess(t('Saved how fees are paid'))}
    >
      {(form) => (
        <>
          <TextArea
            label={t('How to pay')}
            hint={t('Doers who owe fees read this. Give a handle, a link or an address.')}
            rows={3}
            maxLength={LIMITS.note}
            {...form.field('howToPay')}
          />
          <TextField
            label={t('Days to pay')}
            hint={t('From the day that a job is completed. It applies to fees that are already owed too.')}
            inputMode="numeric"
            {...form.field('daysToPay')}
          />
          <Switch
            label={t('Pause new bids when fees are long overdue')}
            hint={t('Jobs under way and bids already placed go on.')}
            {...form.field('pausesBids')}
          />
          {form.values.pausesBids && (
            <TextField
              label={t('Days overdue before bids pause')}
              inputMode="numeric"
              {...form.field('daysToPause')}
            />
          )}
          <PasswordAgain {...form.field('password')} />
        </>
      )}
    </RequestDialog>
  );
}

function summaryOf({ saved, daysToPay, pausesBids, daysToPause }: FeePolicyAnswer) {
  if (!saved) return t('Doers have not been told how to pay you, and no fee has a due date.');
  const due = t('A fee is due {days, plural, one {# day} other {# days}} after its job is completed.', {
    days: daysToPay,
  });
  const pause = pausesBids
    ? t('New bids pause {days, plural, one {# day} other {# days}} after that.', { days: daysToPause })
    : t('Overdue fees do not pause bids.');
  return `${due} ${pause}`;
}

export function PolicyCard() {
  return (
    <Loaded fetched={useFetched<FeePolicyAnswer>('/api/admin/fee-policy')}>
      {(policy) => (
        <Card>
          <Section
            title={t('How fees are paid')}
            description={summaryOf(policy)}
            actions={
              <DialogButton
                label={policy.saved ? t('Edit') : t('Say How to Pay')}
                variant={policy.saved ? 'secondary' : 'primary'}
              >
                {(control) => <PolicyDialog {...control} policy={policy} />}
              </DialogButton>
            }
          >
            {policy.howToPay && (
              <p dir="auto" className="whitespace-pre-wrap wrap-anywhere">
                {policy.howToPay}
              </p>
            )}
          </Section>
        </Card>
      )}
    </Loaded>
  );
}
