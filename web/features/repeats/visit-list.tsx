import { useState } from 'react';
import { comingVisits, DAYS_AHEAD } from '../../../shared/domain/series/schedule';
import type { SeriesView } from '../../../shared/domain/series/series';
import { useAct } from '../../mutations/use-send';
import { useNow } from '../../session/session';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { TitledSection } from '../../ui/titled-section';
import { formatDay } from '../../words/formats';
import { t } from '../../words/t';

const [AT_A_TIME, MOST] = [6, 102];

/** The visits that are not posted yet. Their creator can skip one, and put it back. */
export function VisitList({ series, mine }: { series: SeriesView; mine: boolean }) {
  const act = useAct();
  const [limit, setLimit] = useState(AT_A_TIME);
  const visits = comingVisits(series, useNow(), limit + 1);
  if (series.nextAt === null || !visits.length) return null;

  const toggle = (day: string, skipped: boolean) =>
    void act(
      { name: skipped ? 'series.unskip' : 'series.skip', input: { seriesId: series.id, day } },
      { about: series.title },
    );

  return (
    <TitledSection title={t('Coming visits')}>
      <ul className="divide-y">
        {visits.slice(0, limit).map(({ day, skipped }) => (
          <li key={day} className="flex min-h-12 items-center gap-2">
            <span className={skipped ? 'text-muted line-through' : 'font-medium'}>{formatDay(day)}</span>
            {skipped && <Badge>{t('visit::Skipped')}</Badge>}
            {mine && (
              <Button
                size="sm"
                variant="ghost"
                className="ms-auto"
                onClick={(event) => event.detail < 2 && toggle(day, skipped)}
              >
                {skipped ? t('Put Back') : t('visit::Skip')} <span className="sr-only">{formatDay(day)}</span>
              </Button>
            )}
          </li>
        ))}
      </ul>
      {visits.length > limit && limit < MOST && (
        <Button variant="ghost" onClick={() => setLimit(limit + AT_A_TIME)}>
          {t('Show More')}
        </Button>
      )}
      <p className="text-sm text-muted">
        {series.startDay && t('Each is posted {days, number} days ahead.', { days: DAYS_AHEAD })}{' '}
        {series.endDay && t('They end on {day}.', { day: formatDay(series.endDay) })}
      </p>
    </TitledSection>
  );
}
