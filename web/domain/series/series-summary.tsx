import { nextVisit } from '../../../shared/domain/series/schedule';
import {
  HOURS_FOR_LAST_DOER,
  isAgreed,
  seriesPath,
  type SeriesView,
} from '../../../shared/domain/series/series';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { dayIn } from '../../../shared/values/time/zones';
import { ConfirmWorkButton } from '../../mutations/confirm-work';
import { WaitingBadge } from '../../mutations/waiting-badge';
import type { Stored } from '../../replica/stored';
import { useNow, useSession } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import { TextLink } from '../../ui/text-link';
import { TitledSection } from '../../ui/titled-section';
import { formatDay, formatMoney } from '../../words/formats';
import { fullName } from '../../words/names';
import { said } from '../../words/said';
import { t } from '../../words/t';
import type { TaskRows } from '../tasks/task-rows';
import { momentLabel } from '../time/date-labels';
import { rhythmOf } from '../time/rhythm';
import { useSeriesOf } from './use-series-of';

function audience(series: SeriesView, userId: string) {
  const { invitedDoerId, offerToLastDoer, doer, terms } = series;
  if (doer && terms) {
    const values = { name: fullName(doer), price: formatMoney(terms.budget) };
    if (doer.id === userId) {
      return isAgreed(series)
        ? t('Each visit is yours, at {price}.', values)
        : t('You are offered every visit, at {price} each.', values);
    }
    return isAgreed(series)
      ? t('{name} does every visit, at {price}.', values)
      : t('Waiting for {name} to agree to every visit, at {price}.', values);
  }
  if (invitedDoerId) return t('Each is private to the same doer.');
  return offerToLastDoer
    ? t('The last doer hired gets it first, for {hours, plural, one {# hour} other {# hours}}.', {
        hours: HOURS_FOR_LAST_DOER,
      })
    : t('Each is open to all doers.');
}

export function whatIsNext(series: SeriesView, now: number): string {
  const rhythm = rhythmOf(series);
  const visit = series.nextAt !== null && nextVisit(series, series.startDay ? now : series.nextAt - 1);
  if (visit && series.startDay) {
    const { lastDay, timeZone } = series;
    const values = { rhythm, date: formatDay(visit.day) };
    return lastDay && lastDay >= dayIn(now, timeZone)
      ? t('{rhythm}. The visit after {posted} is on {date}.', { ...values, posted: formatDay(lastDay) })
      : t('{rhythm}. Next visit on {date}.', values);
  }
  if (visit) return t('{rhythm}. Next on {date}.', { rhythm, date: momentLabel(visit.postAt, now) });
  return series.nextAt === null ? t('It no longer repeats.') : t('All the visits that are left are skipped.');
}

function whyOver(series: SeriesView, now: number): string {
  if (series.stoppedBecause)
    return `${t('The next one could not be posted.')} ${said(series.stoppedBecause)}`;
  return nextVisit(series, now) ? t('You stopped it.') : t('It has reached its end date.');
}

interface SeriesSummaryProps {
  series: Stored<SeriesView>;
  /** On the series' own page. */
  here?: boolean;
}

/** When a repeating task is next posted, with the way to stop it, or why it stopped. */
export function SeriesSummary({ series: { view: series, waiting }, here }: SeriesSummaryProps) {
  const now = useNow();
  const { userId } = useSession();
  const { id, title, nextAt } = series;
  const mine = series.creatorId === userId;
  const asked = !mine && !isAgreed(series);
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
      <div aria-live="polite" className="flex flex-[1_1_14rem] flex-col items-start gap-1">
        <p className="font-medium">{whatIsNext(series, now)}</p>
        <p className="text-sm text-muted">{nextAt ? audience(series, userId) : whyOver(series, now)}</p>
        {waiting !== undefined && <WaitingBadge />}
      </div>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {!here && nextAt !== null && (
          <ButtonLink size="sm" variant={asked ? 'primary' : 'secondary'} to={seriesPath(id)}>
            {mine ? t('Manage Visits') : t('See the Visits')}
          </ButtonLink>
        )}
        <ConfirmWorkButton
          danger
          allowed={mine && nextAt !== null}
          label={t('Stop Repeating')}
          look={{ size: 'sm', variant: 'secondary' }}
          title={t('Stop repeating this task?')}
          description={t('No more are posted. Those already posted stay as they are.')}
          work={{ name: 'series.stop', input: { seriesId: id } }}
          about={title}
        />
      </div>
    </div>
  );
}

/** On the first task of a series, and on its latest. */
export function RepeatCard({ rows: { task } }: { rows: TaskRows }) {
  const series = useSeriesOf(task.id);
  if (!series) return null;
  const { lastTaskId, nextAt, terms } = series.view;
  return (
    <TitledSection title={t('Repeating task')}>
      <SeriesSummary series={series} />
      {lastTaskId === task.id ? (
        nextAt &&
        !terms && (
          <p className="text-sm text-muted">
            {t('The next is a copy of this one, even if you cancel this one.')}
          </p>
        )
      ) : (
        <p className="text-sm">
          <TextLink to={taskPath(lastTaskId)}>{t('See the latest one')}</TextLink>
        </p>
      )}
    </TitledSection>
  );
}
