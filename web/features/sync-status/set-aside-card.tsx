import { useId } from 'react';
import { msg } from '../../../shared/values/words/message';
import { FileTiles } from '../../domain/files/file-tile';
import { momentLabel } from '../../domain/time/date-labels';
import { useDescriptors, workTitle } from '../../mutations/descriptor';
import { draftWords } from '../../mutations/draft-words';
import { TypedList } from '../../mutations/typed-list';
import { useQuery } from '../../queries/use-query';
import { formOf, textsIn } from '../../replica/drafts/draft-texts';
import type { Upload } from '../../replica/file-tables';
import type { SetAside } from '../../replica/replica';
import { useNow } from '../../session/session';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { said } from '../../words/said';
import { t } from '../../words/t';

/** Drafts and refused work only go back to where they were. */
export const isSentOnApproval = ({ kind }: SetAside) => kind === 'waiting' || kind === 'upload';

function useDescription(item: SetAside, [upload]: Upload[]) {
  const descriptors = useDescriptors();
  if (item.kind === 'upload') {
    const topics = upload?.work ? descriptors[upload.work.name].topics : undefined;
    return { title: workTitle({ label: msg('File'), topics }, upload?.work?.about), at: upload?.changedAt };
  }
  if (item.kind === 'draft') {
    const { key, value, savedAt } = item.draft;
    return { ...draftWords(formOf(key), textsIn(value).join('\n'), descriptors), at: savedAt };
  }
  const { name, input, about, time } = item.entry;
  return {
    title: workTitle(descriptors[name], about),
    at: time,
    typed: descriptors[name].typed?.(input),
  };
}

interface SetAsideCardProps {
  item: SetAside;
  onApprove: () => void;
  onDiscard: () => void;
}

export function SetAsideCard({ item, onApprove, onDiscard }: SetAsideCardProps) {
  const titleId = useId();
  const now = useNow();
  const json = JSON.stringify(item);
  const uploads =
    useQuery(({ uploads }) => uploads.filter(({ id }) => json.includes(id)).toArray(), [json]) ?? [];

  const { title, at, typed } = useDescription(item, uploads);

  return (
    <Card as="article" aria-labelledby={titleId} className="grid grid-cols-1 gap-3">
      <div>
        <p id={titleId} dir="auto" className="font-semibold">
          {title}
        </p>
        {at !== undefined && <p className="text-sm text-muted">{momentLabel(at, now)}</p>}
      </div>
      {item.kind === 'refused' && (
        <p className="-mt-2 text-sm font-medium text-danger">
          {t('Not sent: {reason}', { reason: said(item.entry.refusal.message) })}
        </p>
      )}
      <TypedList typed={typed} />
      <FileTiles ids={uploads.map(({ id }) => id)} />
      <div className="flex flex-wrap gap-2">
        <Button size="sm" variant="secondary" className="max-sm:grow" onClick={onApprove}>
          {isSentOnApproval(item) ? t('Send') : t('Keep')}
        </Button>
        <Button size="sm" variant="danger-ghost" onClick={onDiscard}>
          {t('Discard')}
        </Button>
      </div>
    </Card>
  );
}
