import { MailCheck, MailX } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import * as z from 'zod/mini';
import { forgotPasswordInput } from '../../../shared/domain/people/credentials';
import { parseInput } from '../../../shared/values/input/parse';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { EmailField } from '../../domain/accounts/credential-fields';
import { FormError, FormFrame } from '../../forms/form-frame';
import { useForm } from '../../forms/use-form';
import { browserFetch, call } from '../../http/http';
import { refusalOf } from '../../queries/rest';
import { useConfig } from '../../session/account';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { EmptyState } from '../../ui/empty-state';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { TextLink } from '../../ui/text-link';
import { t } from '../../words/t';

const typedAtLogin = z.object({ email: z.string() });
const accepted = z.object({ message: z.string() });

function RequestForm() {
  const form = useForm({ email: typedAtLogin.safeParse(useLocation().state).data?.email ?? '' });
  const [asked, setAsked] = useState('');

  function submit() {
    void form.submit(async (typed) => {
      setAsked('');
      const input = parseInput(forgotPasswordInput, typed);
      if (isRefused(input)) return input;
      const answer = await call(browserFetch, '/api/auth/forgot-password', accepted, input.value).catch(
        refusalOf,
      );
      if (!isRefused(answer)) setAsked(input.value.email);
      return answer;
    });
  }

  return (
    <FormFrame className="grid grid-cols-1 gap-4" onSubmit={submit}>
      <EmailField hint={t('The address that you log in with.')} {...form.field('email')} />
      <FormError form={form} />
      <Button type="submit" size="lg" block busy={form.busy}>
        {t('Send Reset Link')}
      </Button>
      <div role="status" className="wrap-anywhere empty:-mt-4">
        {asked && (
          <Notice tone="success" icon={MailCheck} title={t('Check your email')}>
            {t('If {email} has an account, a reset link will be mailed to it. It works once, for an hour.', {
              email: asked,
            })}
          </Notice>
        )}
      </div>
    </FormFrame>
  );
}

export function ForgotPasswordPage() {
  const config = useConfig();
  const email = config?.supportEmail;
  return (
    <Page width="narrow" title={t('Forgot your password?')}>
      <Card className="sm:p-7">
        {config?.alerts?.email === false ? (
          <EmptyState
            icon={MailX}
            title={t('Email is not set up on this server')}
            text={
              email
                ? t('It cannot mail you a reset link. Ask an admin at {email}, who can make one for you.', {
                    email,
                  })
                : t('It cannot mail you a reset link. Ask an admin, who can make one for you.')
            }
          />
        ) : (
          <RequestForm />
        )}
      </Card>
      <TextLink standalone to="/login" className="self-center">
        {t('Back to Log In')}
      </TextLink>
    </Page>
  );
}
