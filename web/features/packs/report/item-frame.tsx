import { clsx } from 'clsx';
import { PenLine } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { ReportItem } from '../../../../shared/domain/work-reports/report-item';
import { phrase } from '../../../../shared/values/words/phrase';
import { sinceSignedWords } from '../../../domain/work-reports/item-words';
import { Badge } from '../../../ui/badge';
import { useDroppedFiles } from '../../../ui/browser/use-dropped-files';
import { said } from '../../../words/said';
import { t } from '../../../words/t';
import { useArrival } from '../filling/place';
import { useAddPhotos } from '../photos/add-photos';

/** One row of the report. Photos can be dropped or pasted on it. */
export function ItemFrame({
  item,
  className,
  children,
}: {
  item: ReportItem;
  className: string;
  children: ReactNode;
}) {
  const row = useRef<HTMLLIElement>(null);
  const dragging = useDroppedFiles(useAddPhotos(item).add, row);
  return (
    <li
      ref={row}
      aria-label={said(item.label)}
      {...useArrival(item.id)}
      className={clsx(
        'flex flex-col -outline-offset-2',
        dragging && 'outline-2 outline-brand outline-dashed',
        className,
      )}
    >
      {children}
    </li>
  );
}

/** What an item requires, and what became of it after a signature or the job's end. */
export function ItemTags({ item }: { item: ReportItem }) {
  const { asks, missing, sinceSigned, late } = item;
  const needs = [
    ...(asks.needsAnswer ? (['answer'] as const) : []),
    ...(asks.needsPhoto ? (['photo'] as const) : []),
  ];
  return (
    <p className="flex flex-wrap gap-1 empty:hidden">
      {needs.map((need) => (
        <Badge key={need} tone={missing.includes(need) ? 'warning' : 'neutral'}>
          {said(phrase(`outline.needs-${need}`))}
        </Badge>
      ))}
      {sinceSigned && (
        <Badge tone="warning" icon={PenLine}>
          {sinceSignedWords(sinceSigned)}
        </Badge>
      )}
      {late && <Badge tone="info">{t('Added to after the job ended')}</Badge>}
    </p>
  );
}
