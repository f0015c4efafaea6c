import { clsx } from 'clsx';
import { CircleAlert, Copy } from 'lucide-react';
import { useId, useState } from 'react';
import { OPEN_AGAIN } from '../../../shared/domain/bids/lifecycle';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import type { NamedInput } from '../../../shared/registry/mutations';
import { mergeChanges } from '../../../shared/values/refusals/change';
import { isRefused, type Refusal } from '../../../shared/values/refusals/refusal';
import { codeOf } from '../../../shared/values/words/phrase';
import { ChangeList } from '../../mutations/change-list';
import { useDescriptors, workTitle } from '../../mutations/descriptor';
import { draftWords } from '../../mutations/draft-words';
import { TypedList } from '../../mutations/typed-list';
import { linesOf } from '../../mutations/typed-text';
import { useSend } from '../../mutations/use-send';
import { useWork } from '../../mutations/use-work';
import { filesOf } from '../../replica/named-files';
import { discardNotSent } from '../../replica/outbox';
import type { NotSentEntry } from '../../replica/replica';
import { useSession } from '../../session/session';
import { Badge } from '../../ui/badge';
import { Button, ButtonLink, IconButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { copyText } from '../../ui/overlays/copy-text';
import { DiscardButton } from '../../ui/overlays/discard-button';
import { toast } from '../../ui/overlays/toast';
import { said } from '../../words/said';
import { t } from '../../words/t';
import { FileTiles } from '../files/file-tile';
import { useReopened, useTooLate } from './use-too-late';

const copy = (lines: ReturnType<typeof linesOf>) =>
  copyText(lines.map(({ label, text }) => (lines.length > 1 ? `${label}: ${text}` : text)).join('\n'));

/** Work that the server refused: why, what was typed, and what can be done about it. */
function NotSentCard({ entry }: { entry: NotSentEntry }) {
  const { replica } = useSession();
  const send = useSend();
  const titleId = useId();

  const [newer, setRefusal] = useState<Refusal>();
  const refusal = newer ?? entry.refusal;
  const tooLate = useTooLate(entry);
  const descriptors = useDescriptors();
  const words = descriptors[entry.name];
  const draft =
    entry.name === 'message.send' && entry.draftOf
      ? draftWords(entry.draftOf, entry.input.content ?? '', descriptors)
      : undefined;
  const price = words.price && said(refusal.changes?.find(({ label }) => codeOf(label) === words.price)?.to);
  const typed = price ? undefined : (draft?.typed ?? words.typed?.(entry.input));
  const lines = linesOf(typed);
  const reopened = useReopened(entry);
  const form = words.form?.path(entry);
  const confirmable = refusal.code === 'terms-changed';

  async function sendAgain() {
    const work = { name: entry.name, input: { ...entry.input, ...refusal.confirmWith } } as NamedInput;
    const result = await send(work, { about: entry.about, replaces: entry.n });
    if (!isRefused(result)) return;
    toast({ title: t(words.failed), description: said(result.refusal.message), tone: 'danger' });
    if (result.refusal.code !== 'terms-changed') return;
    // The terms changed once more, so the next tap must agree to all that is then shown.
    const changes = mergeChanges([...(refusal.changes ?? []), ...(result.refusal.changes ?? [])]);
    setRefusal({ ...result.refusal, changes });
  }

  return (
    <Card as="article" aria-labelledby={titleId} className="grid grid-cols-1 gap-3">
      <div className="flex items-start gap-2">
        <div className="grid flex-1 gap-1.5">
          <Badge tone="danger" icon={CircleAlert}>
            {t('Not sent')}
          </Badge>
          <p id={titleId} className="font-semibold">
            {draft?.title ?? workTitle(words, entry.about)}
          </p>
        </div>
        {/* Plain http has no clipboard. The text can still be selected. */}
        {lines.length > 0 && isSecureContext && (
          <IconButton
            icon={Copy}
            label={t('Copy text')}
            className="-me-2 -mt-2"
            onClick={() => copy(lines)}
          />
        )}
      </div>
      <p className={clsx('-mt-2 text-sm font-medium', !reopened && 'text-danger')}>
        {said(reopened ? OPEN_AGAIN : refusal.message)}
      </p>
      <ChangeList changes={refusal.changes ?? []} />
      <TypedList typed={typed} />
      <FileTiles ids={filesOf(entry)} />
      <div className="flex flex-wrap gap-2">
        {!tooLate && (confirmable || !form) && (
          <Button
            size="sm"
            variant={confirmable ? 'primary' : 'secondary'}
            className="max-sm:grow"
            onClick={() => void sendAgain()}
          >
            {!confirmable
              ? t('Send Again')
              : price
                ? t('Confirm and Send at {price}', { price })
                : t('Confirm and Send')}
          </Button>
        )}
        {!tooLate && form && (
          <ButtonLink size="sm" variant="secondary" className="max-sm:grow" to={form}>
            {t('Edit and Send Again')}
          </ButtonLink>
        )}
        {tooLate && reopened && (
          <ButtonLink size="sm" variant="secondary" className="max-sm:grow" to={taskPath(reopened)}>
            {t('Bid Again')}
          </ButtonLink>
        )}
        <DiscardButton
          title={t('Discard this?')}
          description={t('It was never sent, and it will be removed from this device for good.')}
          onDiscard={() => discardNotSent(replica, entry.n)}
        />
      </div>
    </Card>
  );
}

export const NotSentCards = ({ entries = [] }: { entries: NotSentEntry[] | undefined }) =>
  entries.map((entry) => <NotSentCard key={entry.n} entry={entry} />);

export const RefusedWork = ({ taskId }: { taskId: string }) => (
  <NotSentCards entries={useWork({ kind: 'task', id: taskId })?.notSent} />
);
