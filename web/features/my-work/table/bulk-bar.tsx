import { Download, X } from 'lucide-react';
import type { Ref } from 'react';
import { mayPost } from '../../../../shared/domain/people/person';
import { useMe } from '../../../session/session';
import { Button, IconButton } from '../../../ui/button';
import { useDialog } from '../../../ui/overlays/use-dialog';
import { t } from '../../../words/t';
import { BULK_ACTIONS, MOST_AT_ONCE, type BulkAction } from './bulk-actions';
import { BulkDialog } from './bulk-dialog';
import type { TaskLine } from './task-lines';

interface BulkBarProps {
  ref: Ref<HTMLDivElement>;
  /** The selection. */
  lines: TaskLine[];
  onDownload: () => void;
  onClear: () => void;
}

/** Offers each action for as many of the selected tasks as it suits. */
export function BulkBar({ ref, lines, onDownload, onClear }: BulkBarProps) {
  const me = useMe();
  const { shown, control, show } = useDialog<{ action: BulkAction; lines: TaskLine[]; more: number }>();
  const offered = BULK_ACTIONS.filter(({ key }) => key !== 'again' || mayPost(me))
    .map((action) => {
      const suited = lines.filter(action.suits);
      return {
        action,
        lines: suited.slice(0, MOST_AT_ONCE),
        more: Math.max(0, suited.length - MOST_AT_ONCE),
      };
    })
    .filter((offer) => offer.lines.length);
  return (
    <>
      {lines.length > 0 && (
        <div
          ref={ref}
          role="group"
          aria-label={t('Selected tasks')}
          className="sticky bottom-4 z-20 flex flex-wrap items-center gap-2 rounded-card border border-line-strong bg-raised py-2 ps-5 pe-2 shadow-float print:hidden"
        >
          <p aria-live="polite" className="me-auto font-semibold">
            {t('{count, plural, one {# selected} other {# selected}}', { count: lines.length })}
          </p>
          {offered.map((offer, index) => (
            <Button
              key={offer.action.key}
              size="sm"
              icon={offer.action.icon}
              variant={offer.action.key === 'cancel' ? 'danger-ghost' : index ? 'secondary' : 'primary'}
              onClick={() => show(offer)}
            >
              {t(offer.action.label, { count: offer.lines.length })}
            </Button>
          ))}
          <Button size="sm" variant="ghost" icon={Download} onClick={onDownload}>
            {t('Download CSV')}
          </Button>
          <IconButton icon={X} label={t('Clear Selection')} onClick={onClear} />
        </div>
      )}
      {shown && <BulkDialog key={shown.key} {...control} {...shown.subject} onDone={onClear} />}
    </>
  );
}
