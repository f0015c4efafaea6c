import { CalendarClock, MapPin, Repeat } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import * as z from 'zod/mini';
import { mayBid } from '../../../shared/domain/people/person';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { termName } from '../../../shared/words/terms';
import { dollars } from '../../domain/money/money-words';
import { BecomeBothButton } from '../../domain/people/become-both-button';
import { TakeRole } from '../../domain/public-pages/take-role';
import { rhythmOf } from '../../domain/time/rhythm';
import { FormError } from '../../forms/form-frame';
import { useForm } from '../../forms/use-form';
import { request } from '../../queries/rest';
import { useAccount } from '../../session/account';
import { useOptionalSession } from '../../session/session';
import { Button, ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { Meta, MetaList } from '../../ui/meta';
import { Page } from '../../ui/page';
import { formatDay } from '../../words/formats';
import { reader, t } from '../../words/t';
import { UnopenedLink, useLink } from './opened-link';
import { useLinkAndReturn } from './return-path';
import { Redirect } from '../../ui/browser/redirect';

const linkedTask = z.object({
  title: z.string(),
  from: z.string(),
  location: z.string(),
  budget: z.string(),
  dueDay: z.nullable(z.string()),
  dueOn: z.boolean(),
  repeats: z.nullable(z.object({ repeat: z.string(), every: z.number(), until: z.nullable(z.string()) })),
  taskId: z.nullable(z.string()),
});

/** Where a contractor's link leads. It takes a tap, since it works for one person only. */
export function JoinPage() {
  const link = useLink('task-link', linkedTask);
  const { identity } = useAccount();
  const me = useOptionalSession()?.me;
  const linkTo = useLinkAndReturn();
  const navigate = useNavigate();
  const form = useForm({});
  if (!link.answer) return <UnopenedLink title={t('You are invited to a task')} link={link} />;
  const { title, from, location, budget, dueDay, dueOn, repeats, taskId } = link.answer;
  if (taskId) return <Redirect to={taskPath(taskId)} />;
  // Single sign-on may have given no name, which the set-up screen asks for.
  if (me && !me.onboarded)
    return me.firstName ? <TakeRole role="doer" /> : <Redirect to={linkTo('/profile-setup')} />;

  async function takeUp() {
    const answer = await request<{ taskId: string }>('POST', '/api/auth/task-link', { token: link.token });
    if (!isRefused(answer)) await navigate(taskPath(answer.taskId), { replace: true });
    return answer;
  }

  return (
    <Page
      width="narrow"
      title={t('{name} invited you', { name: from })}
      subtitle={t('Take the task at this price, name another, or decline.')}
    >
      <Card className="flex flex-col gap-4">
        <div className="flex items-baseline justify-between gap-4">
          <h2 dir="auto" className="min-w-0 text-lg font-bold wrap-anywhere">
            {title}
          </h2>
          <span className="shrink-0 text-lg font-bold tabular-nums">{dollars(budget)}</span>
        </div>
        <MetaList className="-mt-2 flex-col">
          <Meta icon={MapPin} label={t('Location')}>
            {termName('place', location, reader())}
          </Meta>
          <Meta icon={CalendarClock} label={t('Due')}>
            {!dueDay
              ? t('timeframe::Flexible')
              : dueOn
                ? t('On {day}', { day: formatDay(dueDay) })
                : t('By {day}', { day: formatDay(dueDay) })}
          </Meta>
          {repeats && (
            <Meta icon={Repeat}>
              {rhythmOf(repeats)}.{' '}
              {repeats.until && t('They end on {day}.', { day: formatDay(repeats.until) })}
            </Meta>
          )}
        </MetaList>
        {!identity || identity.expired ? (
          <>
            <ButtonLink size="lg" to={linkTo('/signup')}>
              {t('Sign Up FREE')}
            </ButtonLink>
            <ButtonLink variant="secondary" to={linkTo('/login')}>
              {t('Log In')}
            </ButtonLink>
          </>
        ) : me && !mayBid(me) ? (
          <BecomeBothButton />
        ) : (
          <Button size="lg" busy={form.busy || !me} onClick={() => void form.submit(takeUp)}>
            {t('View the Task')}
          </Button>
        )}
        <FormError form={form} />
      </Card>
    </Page>
  );
}
