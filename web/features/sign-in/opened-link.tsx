import { useQuery as useAnswer } from '@tanstack/react-query';
import { CloudOff, Link2Off } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import type * as z from 'zod/mini';
import { browserFetch, call, Unreachable } from '../../http/http';
import { messageOf } from '../../queries/rest';
import { answers } from '../../queries/use-fetched';
import { useAccount } from '../../session/account';
import { Button, ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { EmptyState } from '../../ui/empty-state';
import { SkeletonList } from '../../ui/loading/skeleton';
import { Page } from '../../ui/page';
import { t } from '../../words/t';

interface OpenedLink<Answer> {
  token: string;
  answer?: Answer;
  error: Error | null;
  /** Set when asking again might help. */
  retry?: () => void;
}

/** Asks the server about the single-use link that opened this page, which does not use it up. */
export function useLink<Answer>(purpose: string, expected: z.ZodMiniType<Answer>): OpenedLink<Answer> {
  const token = useSearchParams()[0].get('token') ?? '';
  const path = `/api/auth/${purpose}?${new URLSearchParams({ token })}`;
  const {
    data: answer,
    error,
    refetch,
  } = useAnswer({ queryKey: [path], queryFn: () => call(browserFetch, path, expected) }, answers);
  return { token, answer, error, retry: error instanceof Unreachable ? () => void refetch() : undefined };
}

interface UnopenedLinkProps {
  title: string;
  link: OpenedLink<unknown>;
  /** Where its holder can ask for another. */
  renewAt?: string;
}

/** A link's page while the server is being asked, and once it has said no. */
export function UnopenedLink({ title, link, renewAt }: UnopenedLinkProps) {
  const { identity } = useAccount();
  const { error, retry } = link;
  const onward = renewAt ? (
    <ButtonLink to={renewAt}>{t('Get a New Link')}</ButtonLink>
  ) : identity ? (
    <ButtonLink to="/browse">{t('Browse Tasks')}</ButtonLink>
  ) : (
    <ButtonLink to="/login">{t('Log In')}</ButtonLink>
  );
  return (
    <Page width="narrow" title={title}>
      {error ? (
        <Card>
          <EmptyState
            icon={retry ? CloudOff : Link2Off}
            title={retry ? t('This link needs a connection') : t('This link no longer works')}
            text={messageOf(error)}
            action={retry ? <Button onClick={retry}>{t('Try Again')}</Button> : onward}
          />
        </Card>
      ) : (
        <SkeletonList count={1} />
      )}
    </Page>
  );
}
