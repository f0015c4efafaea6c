import { CircleDashed, PenLine } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { takesAnswer } from '../../../shared/domain/outlines/outline';
import type { ReportItem } from '../../../shared/domain/work-reports/report-item';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useNow } from '../../session/session';
import { Badge } from '../../ui/badge';
import { said } from '../../words/said';
import { t } from '../../words/t';
import { momentLabel } from '../time/date-labels';
import { FindingBadge, FindingIcon } from './finding-mark';
import { ItemPhotos } from './item-photos';
import { lackOf, sinceSignedWords } from './item-words';
import { OtherEntries } from './other-entries';

interface ItemProps {
  item: ReportItem;
  waiting: boolean;
}

/** Each reading of a report makes new objects, and one change should not draw hundreds of photos again. */
const unchanged = (before: object, after: object) => JSON.stringify(before) === JSON.stringify(after);

function Written({ text, late, className }: { text: string; late?: string | false; className?: string }) {
  if (!text) return null;
  return (
    <p dir="auto" className={`whitespace-pre-wrap ${className ?? ''}`}>
      {text}
      {late && <span className="text-sm font-normal text-muted"> · {late}</span>}
    </p>
  );
}

/** All that is recorded of an item besides its finding. */
export const ItemDetails = memo(function ItemDetails({ item, waiting }: ItemProps) {
  const now = useNow();
  const { late, sinceSigned, recordedAt } = item;
  return (
    <>
      <Written
        text={said(item.answerText)}
        late={late?.answer && t('answer::received later')}
        className="font-semibold"
      />
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {waiting && <WaitingBadge />}
        {item.missing.length > 0 && (
          <Badge outline icon={CircleDashed}>
            {lackOf(item)}
          </Badge>
        )}
        {sinceSigned && (
          <Badge tone="warning" icon={PenLine}>
            {sinceSignedWords(sinceSigned)}
          </Badge>
        )}
        {late?.item && <Badge tone="info">{t('Added after the job ended')}</Badge>}
      </div>
      <Written text={item.note} late={late?.note && t('note::received later')} />
      {item.result === 'defect' && recordedAt && (
        <p className="text-sm text-muted">
          {t('defect::Found {date}', { date: momentLabel(recordedAt, now) })}
        </p>
      )}
      <OtherEntries item={item} />
      <ItemPhotos item={item} />
    </>
  );
}, unchanged);

function Row({ item, children }: { item: ReportItem; children: ReactNode }) {
  return (
    <li aria-label={said(item.label)} className="flex gap-3 py-3 first:pt-0 last:pb-0">
      <FindingIcon item={item} />
      <div className="flex min-w-0 flex-1 flex-col gap-2">{children}</div>
    </li>
  );
}

/** A line of a plain checklist, or the job as a whole. */
export function ChecklistRecord({ item, waiting }: ItemProps) {
  const now = useNow();
  const { finding, doneAt, place } = item;
  const found =
    finding === 'done' && doneAt
      ? t('Done {date}', { date: momentLabel(doneAt, now) })
      : said(item.findingText) || (place > 0 && t('Not checked off'));
  return (
    <Row item={item}>
      <div>
        <p dir="auto" className="font-semibold">
          {said(item.label)}
        </p>
        <p className="text-sm text-muted">
          {found}
          {item.late?.finding && <> · {t('tick::received later')}</>}
        </p>
      </div>
      <ItemDetails {...{ item, waiting }} />
    </Row>
  );
}

function standing({ findingText, answer, kind }: ReportItem): string {
  if (findingText || answer) return said(findingText);
  if (takesAnswer({ kind })) return t('No answer');
  return kind === 'tick' ? t('Not checked off') : t('Not checked');
}

/** An item in its section, on one line unless there is more to it. */
export function SectionRecord({ item, waiting }: ItemProps) {
  return (
    <Row item={item}>
      <div className="flex items-baseline justify-between gap-x-4">
        <p dir="auto">{said(item.label)}</p>
        <p className="max-w-2/5 shrink-0 text-end text-sm text-muted">
          {standing(item)}
          {item.late?.finding && <> · {t('tick::received later')}</>}
        </p>
      </div>
      <ItemDetails {...{ item, waiting }} />
    </Row>
  );
}

/** A defect in its section. The whole of it is at the top of the report, where `onShow` leads. */
export function DefectPointer({ item, onShow }: { item: ReportItem; onShow: () => void }) {
  return (
    <Row item={item}>
      <button
        type="button"
        onClick={onShow}
        className="group -my-2.5 flex min-h-11 flex-wrap items-center justify-between gap-x-4 gap-y-1 rounded-lg py-2.5 text-start"
      >
        <span
          dir="auto"
          className="font-semibold underline decoration-line-strong underline-offset-3 group-hover:text-brand"
        >
          {said(item.label)}
        </span>{' '}
        <FindingBadge finding={item.finding} />
      </button>
    </Row>
  );
}
