import { useState } from 'react';
import { nextVisit } from '../../../shared/domain/series/schedule';
import { asksConsent, isAgreed, seriesPath, type SeriesView } from '../../../shared/domain/series/series';
import type { VisitTerms } from '../../../shared/domain/series/visit-terms';
import { idsOf } from '../../../shared/kernel/fields';
import { EachVisit } from '../../domain/series/each-visit';
import { whatIsNext } from '../../domain/series/series-summary';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useNow, useSession } from '../../session/session';
import { Badge } from '../../ui/badge';
import { Disclosure } from '../../ui/disclosure';
import { Checkbox } from '../../ui/fields/toggles';
import { TextLink } from '../../ui/text-link';
import { TitledSection } from '../../ui/titled-section';
import { formatDay } from '../../words/formats';
import { placeName } from '../../words/names';
import { t } from '../../words/t';
import { CreatorActions, DoerActions } from './repeat-actions';

export interface BatchSeries {
  series: SeriesView;
  /** The user's agreement has yet to reach the server. */
  agreeing: boolean;
  waiting: boolean;
  /** Only its creator has it. */
  propertyName: string | undefined;
}

function State({ series, agreeing, waiting }: BatchSeries) {
  if (agreeing) return <Badge tone="warning">{t('Agreement pending: not yet confirmed')}</Badge>;
  if (waiting) return <WaitingBadge />;
  if (series.nextAt === null) return <Badge>{t('series::Ended')}</Badge>;
  return isAgreed(series) && <Badge tone="success">{t('series::Agreed')}</Badge>;
}

/** Some may have been edited, or ask for another report, and a doer reads all that they agree to. */
function OfferedTerms({ offered }: { offered: SeriesView[] }) {
  const groups = new Map<string, { terms: VisitTerms; titles: string[] }>();
  for (const { terms: own, title } of offered) {
    if (!own) continue;
    const terms = { ...own, title: '', location: '' };
    const key = JSON.stringify(terms);
    groups.set(key, { terms, titles: [...(groups.get(key)?.titles ?? []), title] });
  }
  return [...groups].map(([key, { terms, titles }]) => (
    <div key={key} className="flex flex-col gap-3 border-t pt-3">
      {groups.size > 1 && <h3 className="font-semibold">{titles.join(', ')}</h3>}
      <EachVisit terms={terms} />
    </div>
  ));
}

/** A batch's series, one for each property: their doer answers, and their creator skips or stops, all or some at once. */
export function BatchRepeats({ all }: { all: BatchSeries[] }) {
  const { userId } = useSession();
  const now = useNow();
  const [unticked, setUnticked] = useState<string[]>([]);
  const mine = all[0]?.series.creatorId === userId;
  const running = all.map(({ series }) => series).filter(({ nextAt }) => nextAt !== null);
  const offered = all.flatMap(({ series, agreeing }) =>
    !agreeing && asksConsent(series, userId) ? series : [],
  );
  const choices = mine ? running : offered;
  const ticked = choices.filter(({ id }) => !unticked.includes(id));
  const schedules = running.map((series) =>
    [
      whatIsNext(series, now),
      series.endDay && t('They end on {day}.', { day: formatDay(series.endDay) }),
    ].join(' '),
  );

  const list = (
    <div>
      {choices.length > 1 && (
        <Checkbox
          label={t('Select all')}
          value={ticked.length === choices.length}
          onChange={(on) => setUnticked(on ? [] : idsOf(choices))}
        />
      )}
      <ul aria-label={t('Repeats')} className="divide-y">
        {all.map((one) => {
          const { series, propertyName } = one;
          const name = propertyName ?? series.title;
          const next = series.nextAt !== null && nextVisit(series, now);
          return (
            <li key={series.id} className="flex items-center gap-x-2 py-1.5">
              {choices.includes(series) && (
                <Checkbox
                  hideLabel
                  label={name}
                  value={ticked.includes(series)}
                  onChange={(on) =>
                    setUnticked(on ? unticked.filter((id) => id !== series.id) : [...unticked, series.id])
                  }
                />
              )}
              <div className="min-w-0 flex-1">
                <TextLink to={seriesPath(series.id)}>{name}</TextLink>
                <p className="text-sm text-muted">
                  {[
                    series.terms && placeName(series.terms.location),
                    next && t('Later visits from {day}', { day: formatDay(next.day) }),
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </p>
              </div>
              <State {...one} />
            </li>
          );
        })}
      </ul>
    </div>
  );

  return (
    <TitledSection title={t('Repeating tasks')}>
      <div aria-live="polite" className="flex flex-col items-start gap-1">
        {[...new Set(schedules)].map((schedule) => (
          <p key={schedule} className="font-medium">
            {schedule}
          </p>
        ))}
        {!running.length && <p className="font-medium">{t('It no longer repeats.')}</p>}
        {running.some(({ doerId }) => doerId) && (
          <p className="text-sm text-muted">
            {t('Every visit is agreed for {agreed, number} of {count, number}.', {
              agreed: running.filter(isAgreed).length,
              count: running.length,
            })}
          </p>
        )}
        {all.some(({ waiting, agreeing }) => waiting || agreeing) && <WaitingBadge />}
      </div>
      <OfferedTerms offered={offered} />
      {offered.length ? (
        list
      ) : (
        <Disclosure
          title={mine ? t('Properties') : t('Tasks')}
          summary={choices.length ? t('{count, number} selected', { count: ticked.length }) : all.length}
        >
          {list}
        </Disclosure>
      )}
      <div className="flex flex-col gap-2 empty:hidden sm:flex-row sm:flex-wrap">
        {mine ? <CreatorActions ticked={ticked} /> : <DoerActions ticked={ticked} />}
      </div>
    </TitledSection>
  );
}
