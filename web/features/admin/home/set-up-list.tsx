import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { FeePolicyAnswer } from '../../../../shared/domain/fees/answers';
import type { SiteAnswer } from '../../../../shared/domain/site/answers';
import { writtenTexts } from '../../../../shared/domain/site/legal-text';
import { isRefused } from '../../../../shared/values/refusals/refusal';
import { FormError } from '../../../forms/form-frame';
import { useForm } from '../../../forms/use-form';
import { useFetched } from '../../../queries/use-fetched';
import { useConfig } from '../../../session/account';
import { useSession } from '../../../session/session';
import { Button, ButtonLink } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { Section } from '../../../ui/section';
import { t } from '../../../words/t';
import { adminChange } from '../admin-change';

interface StepProps {
  title: string;
  text: string;
  done: boolean;
  /** The query of the tab that it leads to. */
  to?: string;
  /** It is the first that is not done. */
  isNext?: boolean;
  action?: ReactNode;
  problem?: ReactNode;
}

function Step({ title, text, done, to, isNext, action, problem }: StepProps) {
  return (
    <li className="flex flex-col gap-2 px-4 py-3 sm:px-5">
      <div className="flex items-center gap-3">
        <span
          role="img"
          aria-label={done ? t('step::Done') : t('step::To do')}
          className={clsx(
            'grid size-6 shrink-0 place-items-center rounded-full',
            done ? 'bg-brand text-on-brand' : 'border-2 border-line-strong',
          )}
        >
          {done && <Check aria-hidden className="size-4" />}
        </span>
        <div className="min-w-0 flex-1">
          <h3 className="font-semibold">{title}</h3>
          <p className="text-sm wrap-anywhere text-muted">{text}</p>
        </div>
        {action}
        {to && (
          <ButtonLink
            size="sm"
            variant={isNext ? 'primary' : 'ghost'}
            to={`?${to}`}
            aria-label={`${done ? t('Edit') : t('step::Start')}: ${title}`}
          >
            {done ? t('Edit') : t('step::Start')}
          </ButtonLink>
        )}
      </div>
      {problem}
    </li>
  );
}

const MAIL_TESTED = 'nearhand-mail-tested';

function useMailStep(): StepProps {
  const isSet = useConfig()?.alerts?.email;
  const [sentTo, setSentTo] = useState('');
  const form = useForm({});
  async function send() {
    const answer = await adminChange<{ sentTo: string }>('test-mail');
    setSentTo(isRefused(answer) ? '' : answer.sentTo);
    if (!isRefused(answer)) localStorage.setItem(MAIL_TESTED, 'yes');
    return answer;
  }
  const title = t('step::Mail');
  if (!isSet)
    return {
      title,
      done: false,
      text: t('For alerts and password resets, set SMTP_URL and MAIL_FROM on the server.'),
    };
  return {
    title,
    done: Boolean(sentTo || localStorage.getItem(MAIL_TESTED)),
    text: sentTo
      ? t('A test message is on its way to {email}.', { email: sentTo })
      : t('See that it arrives.'),
    action: (
      <Button size="sm" variant="ghost" busy={form.busy} onClick={() => void form.submit(send)}>
        {t('Send a Test')}
      </Button>
    ),
    problem: <FormError form={form} />,
  };
}

export function SetUpList({ site }: { site: SiteAnswer }) {
  const finishing = useForm({});
  const { userId } = useSession();
  const doers = useFetched<{ id: string }[]>('/api/browse-doers?limit=20').data ?? [];
  const policy = useFetched<FeePolicyAnswer>('/api/admin/fee-policy').data;
  const collecting = {
    title: t('How fees are paid'),
    text: t('Tell doers where to send what they owe you.'),
    to: 'tab=fees',
    done: Boolean(policy?.saved),
  };
  const setting = (section: string, field: string) => ({
    to: `tab=settings&section=${section}`,
    done: site.saved.includes(field) || field in site.locks,
  });
  const steps: StepProps[] = [
    { title: t('Name and look'), text: t('Your name, logo and color.'), ...setting('look', 'name') },
    {
      title: t('Categories'),
      text: t('The kinds of work that people post.'),
      ...setting('categories', 'categories'),
    },
    {
      title: t('Front page and banner'),
      text: t('What a visitor reads first.'),
      ...setting('front-page', 'headline'),
    },
    {
      title: t('Fee and payment methods'),
      text: t('Doers pay {percent}% of the price of work that they win and complete.', {
        percent: site.feePercent,
      }),
      ...setting('money', 'feePercent'),
    },
    ...(site.feePercent ? [collecting] : []),
    {
      title: t('Terms and privacy'),
      text: t('People accept them as they sign up.'),
      ...setting('terms', 'terms'),
      done: writtenTexts(site).length > 0,
    },
    useMailStep(),
    {
      title: t('Invite the first doers'),
      text: t('So that the first task gets a bid.'),
      to: 'tab=add-doer',
      done: doers.some(({ id }) => id !== userId),
    },
  ];
  const next = steps.find(({ done, to }) => !done && to);
  return (
    <Section
      title={t('Set up your marketplace')}
      description={t('{done} of {all} done. You can change any of it later.', {
        done: steps.filter(({ done }) => done).length,
        all: steps.length,
      })}
    >
      <Card flush>
        <ol aria-label={t('Set up your marketplace')} className="divide-y">
          {steps.map((step) => (
            <Step key={step.title} {...step} isNext={step === next} />
          ))}
        </ol>
      </Card>
      <FormError form={finishing} />
      <Button
        variant={next ? 'secondary' : 'primary'}
        className="sm:self-start"
        busy={finishing.busy}
        onClick={() => void finishing.submit(() => adminChange('settings', { isSetUp: true }, 'PATCH'))}
      >
        {t('Finish Setup')}
      </Button>
    </Section>
  );
}
