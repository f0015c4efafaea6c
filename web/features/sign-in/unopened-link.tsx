import { CloudOff, Link2Off } from 'lucide-react';
import { useAccount } from '../../session/account';
import { Button, ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { EmptyState } from '../../ui/empty-state';
import { Page } from '../../ui/page';
import { SkeletonList } from '../../ui/skeleton';
import type { OpenedLink } from './use-link';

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
    <ButtonLink to={renewAt}>Get a new link</ButtonLink>
  ) : identity ? (
    <ButtonLink to="/browse">Browse tasks</ButtonLink>
  ) : (
    <ButtonLink to="/login">Log In</ButtonLink>
  );
  return (
    <Page width="narrow" title={title}>
      {error ? (
        <Card>
          <EmptyState
            icon={retry ? CloudOff : Link2Off}
            title={retry ? 'This link needs a connection' : 'This link no longer works'}
            text={error.message}
            action={retry ? <Button onClick={retry}>Try again</Button> : onward}
          />
        </Card>
      ) : (
        <SkeletonList count={1} />
      )}
    </Page>
  );
}
