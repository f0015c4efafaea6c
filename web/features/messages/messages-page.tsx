import { clsx } from 'clsx';
import { MessageCircle } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { useSession } from '../../session/session';
import { useDocumentTitle } from '../../ui/browser/document-title';
import { EmptyState } from '../../ui/empty-state';
import { t } from '../../words/t';
import { ChatFrame } from './chat-frame';
import { ConversationList } from './conversation-list';
import { Thread } from './thread';
import { addressIn } from './thread-address';
import { useConversations } from './use-conversations';

export function MessagesPage() {
  useDocumentTitle(t('Messages'));
  const { userId } = useSession();
  const [params] = useSearchParams();
  const address = addressIn(params, userId);
  const conversations = useConversations();

  return (
    <ChatFrame>
      <div
        className={clsx(
          'flex w-full shrink-0 flex-col md:w-76 md:border-e lg:w-88',
          address && 'max-md:sr-only max-md:[&>:not(h1)]:hidden',
        )}
      >
        <h1 tabIndex={-1} className="px-4 pt-6 pb-3 text-2xl font-bold outline-none md:pt-4">
          {t('Messages')}
        </h1>
        <ConversationList conversations={conversations} selectedId={address?.id} />
      </div>
      {!address && (
        <EmptyState
          icon={MessageCircle}
          title={t('Select a conversation')}
          text={t('You can read and write without signal. Messages send when it is back.')}
          className="flex-1 justify-center max-md:hidden"
        />
      )}
      {address && conversations && (
        <Thread
          key={address.id}
          address={address}
          listed={conversations.find((listed) => listed.address.id === address.id)}
        />
      )}
    </ChatFrame>
  );
}
