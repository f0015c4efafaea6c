import type { AdminCardPayment } from '../../../../shared/domain/card-payments/answers';
import { LIMITS } from '../../../../shared/values/input/limits';
import { PasswordAgain } from '../../../domain/accounts/password-again';
import { RequestDialog } from '../../../forms/request-dialog';
import { TextArea } from '../../../ui/fields/text-field';
import { toast } from '../../../ui/overlays/toast';
import type { DialogControl } from '../../../ui/overlays/use-dialog';
import { t } from '../../../words/t';
import { adminChange } from '../admin-change';
import { ACTION_WORDS, STATE_WORDS, TROUBLE_WORDS, type CardAction } from './payment-words';
import { SplitField } from './split-field';

export interface Asked {
  payment: AdminCardPayment;
  action: CardAction;
}

/** The call can succeed and the money still be stuck, so this says where it now stands. */
const tellOutcome = ({ state, trouble }: AdminCardPayment) =>
  toast({
    tone: trouble ? 'warning' : 'success',
    title: t(STATE_WORDS[state]),
    description: trouble ? t(TROUBLE_WORDS[trouble]) : undefined,
  });

export function ActionDialog({ payment, action, ...control }: Asked & DialogControl) {
  const { label, text } = ACTION_WORDS[action];
  return (
    <RequestDialog
      {...control}
      title={t(label)}
      description={<bdi>{payment.title}</bdi>}
      submitLabel={t(label)}
      start={{ doerAmount: '', note: '', password: '' }}
      send={({ doerAmount, ...rest }) =>
        adminChange<AdminCardPayment>(`card-payments/${payment.agreementId}/${action}`, {
          ...rest,
          ...(action === 'split' && { doerAmount, held: payment.held }),
        })
      }
      onDone={tellOutcome}
    >
      {({ field }) => (
        <>
          <p className="text-sm">{t(text)}</p>
          {action === 'split' && <SplitField held={payment.held} {...field('doerAmount')} />}
          {action !== 'retry' && (
            <TextArea
              label={t('Note')}
              hint={
                action === 'split'
                  ? t('Both parties read it. They are not told which admin wrote it.')
                  : undefined
              }
              rows={3}
              maxLength={LIMITS.note}
              {...field('note')}
            />
          )}
          <PasswordAgain {...field('password')} />
        </>
      )}
    </RequestDialog>
  );
}
