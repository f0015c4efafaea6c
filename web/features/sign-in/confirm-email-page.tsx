import { Mail, MailCheck } from 'lucide-react';
import { useState } from 'react';
import * as z from 'zod/mini';
import { EMAIL_PREFERENCES_PATH } from '../../../shared/domain/alert-settings/email';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { msg } from '../../../shared/values/words/message';
import { FormError } from '../../forms/form-frame';
import { useForm } from '../../forms/use-form';
import { browserFetch, call } from '../../http/http';
import { refusalOf } from '../../queries/rest';
import { Button, ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { EmptyState } from '../../ui/empty-state';
import { Page } from '../../ui/page';
import { t } from '../../words/t';
import { UnopenedLink, useLink } from './opened-link';

const TITLE = msg('Confirm Your Email');

const addressed = z.object({ email: z.string() });
const confirmation = z.object({ isActive: z.boolean() });

/** It takes a tap, since mail scanners open links and some run their scripts. */
export function ConfirmEmailPage() {
  const link = useLink('confirm-email', addressed);
  const form = useForm({});
  const [confirmed, setConfirmed] = useState<z.infer<typeof confirmation>>();
  if (!link.answer) return <UnopenedLink title={t(TITLE)} link={link} renewAt={EMAIL_PREFERENCES_PATH} />;
  const { email } = link.answer;

  async function confirm() {
    const answer = await call(browserFetch, '/api/auth/confirm-email', confirmation, {
      token: link.token,
    }).catch(refusalOf);
    if (!isRefused(answer)) setConfirmed(answer);
    return answer;
  }

  return (
    <Page width="narrow" title={t(TITLE)}>
      <Card aria-live="polite" className="wrap-anywhere">
        {confirmed ? (
          <EmptyState
            key="confirmed"
            icon={MailCheck}
            title={t('Your address is confirmed')}
            text={
              confirmed.isActive
                ? t('Alerts will now go to {email}.', { email })
                : t('Alerts will go to {email} once you turn them on.', { email })
            }
            action={<ButtonLink to={EMAIL_PREFERENCES_PATH}>{t('Choose Your Alerts')}</ButtonLink>}
          />
        ) : (
          <EmptyState
            icon={Mail}
            title={t('Is this your address?')}
            text={email}
            action={
              <Button busy={form.busy} onClick={() => void form.submit(confirm)}>
                {t('Confirm My Address')}
              </Button>
            }
          />
        )}
        <FormError form={form} />
      </Card>
    </Page>
  );
}
