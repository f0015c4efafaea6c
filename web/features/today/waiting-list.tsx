import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import { useState, type Ref } from 'react';
import type { WaitingLine } from '../../domain/attention/use-attention';
import { readPropertyName } from '../../domain/properties/read-property-name';
import { showSyncDialog } from '../../mutations/sync-dialog-calls';
import { useQuery } from '../../queries/use-query';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Link } from '../../ui/link';
import { toneClasses } from '../../ui/look/tone';
import { t } from '../../words/t';

const AT_FIRST = 6;

const rowClasses =
  'flex min-h-14 w-full items-center gap-3 px-3.5 py-2.5 text-start -outline-offset-2 hover:bg-sunken';

function Line({ line: { source, to, about, count, taskId } }: { line: WaitingLine }) {
  const property = useQuery(async (replica) => taskId && readPropertyName(replica, taskId), [taskId]);
  const tone = source.passive ? 'neutral' : to ? 'accent' : 'danger';
  const content = (
    <>
      <span className={clsx('grid size-9 shrink-0 place-items-center rounded-full', toneClasses[tone])}>
        <source.icon aria-hidden className="size-4.5" />
      </span>
      <span className="min-w-0 flex-1">
        <span className="block font-semibold">{t(source.words, { count })}</span>{' '}
        {about && (
          <span dir="auto" className="line-clamp-2 text-sm text-muted">
            {property && `${property} · `}
            {about}
          </span>
        )}
      </span>
      <ChevronRight aria-hidden className="size-5 text-muted" />
    </>
  );
  return (
    <li>
      {to ? (
        <Link to={to} className={rowClasses}>
          {content}
        </Link>
      ) : (
        <button type="button" aria-haspopup="dialog" className={rowClasses} onClick={showSyncDialog}>
          {content}
        </button>
      )}
    </li>
  );
}

export function WaitingList({ lines, ref }: { lines: WaitingLine[]; ref: Ref<HTMLElement> }) {
  const [whole, setWhole] = useState(false);
  const shown = whole || lines.length <= AT_FIRST + 1 ? lines : lines.slice(0, AT_FIRST);
  return (
    <section
      ref={ref}
      tabIndex={-1}
      aria-label={t('Waiting for you')}
      className="flex flex-col gap-2.5 outline-none"
    >
      <h2 className="text-sm font-bold text-muted">{t('Waiting for you')}</h2>
      <Card flush>
        <ul className="divide-y">
          {shown.map((line) => (
            <Line key={line.key} line={line} />
          ))}
        </ul>
      </Card>
      {lines.length > AT_FIRST + 1 && (
        <Button variant="ghost" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {whole ? t('Show Fewer') : t('waiting::Show All {count, number}', { count: lines.length })}
        </Button>
      )}
    </section>
  );
}
