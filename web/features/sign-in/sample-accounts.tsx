import { ChevronRight } from 'lucide-react';
import { SAMPLE_BLURBS } from '../../../shared/words/sample-accounts';
import { useAccount } from '../../session/account';
import { useForm } from '../../forms/use-form';
import { Avatar } from '../../ui/avatar';
import { Card } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { t } from '../../words/t';
import { submitCredentials } from './submit-credentials';

function blurb(about: string): string {
  const known = Object.values(SAMPLE_BLURBS).find(({ id }) => id === about);
  return known ? t(known) : about;
}

/** Only the demo's server offers any. */
export function SampleAccounts() {
  const account = useAccount();
  const form = useForm({});
  const samples = account.config?.sampleAccounts ?? [];
  if (!samples.length) return null;
  return (
    <Section
      title={t('Try a sample account')}
      description={t('Everything in this marketplace is sample data.')}
    >
      <Card flush className="divide-y">
        {samples.map(({ name, about, email, password }) => (
          <button
            key={email}
            type="button"
            className="flex w-full items-center gap-3 px-4 py-3 text-start -outline-offset-2 hover:bg-sunken"
            onClick={() => void form.submit(() => submitCredentials(account, 'login', { email, password }))}
          >
            <Avatar name={name} />
            <span className="grid flex-1">
              <span className="font-semibold">{name}</span>
              <span className="text-sm text-muted">{blurb(about)}</span>
            </span>
            <ChevronRight aria-hidden className="size-5 text-muted" />
          </button>
        ))}
      </Card>
      {form.error && <Notice tone="danger">{form.error}</Notice>}
    </Section>
  );
}
