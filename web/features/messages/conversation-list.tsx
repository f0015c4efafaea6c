import { MessagesSquare, SearchX } from 'lucide-react';
import { useState } from 'react';
import { Button, ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { SearchField } from '../../ui/fields/search-field';
import { SkeletonList } from '../../ui/loading/skeleton';
import { t } from '../../words/t';
import { ConversationRow } from './conversation-row';
import type { ListedConversation } from './use-conversations';
import { useSearch } from './use-search';

const PAGE = 50;

interface ConversationListProps {
  conversations: ListedConversation[] | undefined;
  selectedId: string | undefined;
}

export function ConversationList({ conversations, selectedId }: ConversationListProps) {
  const [search, setSearch] = useState('');
  const [limit, setLimit] = useState(PAGE);
  const found = useSearch(conversations, search);

  if (conversations?.length === 0) {
    return (
      <EmptyState
        icon={MessagesSquare}
        title={t('No conversations yet')}
        text={t('Ask about a task, or write to someone who has bid on yours.')}
        action={<ButtonLink to="/browse">{t('Browse Tasks')}</ButtonLink>}
      />
    );
  }

  return (
    <>
      <SearchField
        label={t('Search conversations')}
        value={search}
        onChange={setSearch}
        className="px-4 pb-2"
      />
      <div className="min-h-0 flex-1 overflow-y-auto overscroll-contain px-1 pb-2 md:px-2">
        {!found && <SkeletonList of="rows" count={5} className="p-3" />}
        {found?.length === 0 && (
          <EmptyState
            icon={SearchX}
            title={t('No conversations found')}
            text={t('Search covers names, tasks and the messages on this device.')}
          />
        )}
        <ul aria-label={t('Conversations')} className="flex flex-col gap-0.5">
          {found?.slice(0, limit).map((row) => (
            <ConversationRow key={row.address.id} found={row} selected={row.address.id === selectedId} />
          ))}
        </ul>
        {found && found.length > limit && (
          <Button variant="ghost" block onClick={() => setLimit(limit + PAGE)}>
            {t('Show More Conversations')}
          </Button>
        )}
      </div>
    </>
  );
}
