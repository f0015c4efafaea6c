import { HOURS_FOR_LAST_DOER, type Series } from '../../../shared/domain/series/series';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { ConfirmWorkButton } from '../../mutations/confirm-work';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useQuery } from '../../queries/use-query';
import type { Stored } from '../../replica/stored';
import { useNow } from '../../session/session';
import { TextLink } from '../../ui/text-link';
import { TitledCard } from '../../ui/titled-card';
import { said } from '../../words/said';
import { t } from '../../words/t';
import type { TaskRows } from '../tasks/task-rows';
import { momentLabel } from '../time/date-labels';

function audience({ invitedDoerId, offerToLastDoer }: Series) {
  if (invitedDoerId) return t('Each is private to the same doer.');
  return offerToLastDoer
    ? t('The last doer hired gets it first, for {hours, plural, one {# hour} other {# hours}}.', {
        hours: HOURS_FOR_LAST_DOER,
      })
    : t('Each is open to all doers.');
}

/** When a repeating task is next posted, with the way to stop it, or why it stopped. */
export function SeriesSummary({ series: { view: series, waiting } }: { series: Stored<Series> }) {
  const now = useNow();
  const { id, title, repeat, nextAt, stoppedBecause } = series;
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
      <div aria-live="polite" className="flex flex-[1_1_14rem] flex-col items-start gap-1">
        <p className="font-medium">
          {nextAt
            ? t('{repeat, select, weekly {Repeats weekly.} other {Repeats monthly.}} Next on {date}.', {
                repeat,
                date: momentLabel(nextAt, now),
              })
            : t('It no longer repeats.')}
        </p>
        <p className="text-sm text-muted">
          {nextAt && audience(series)}
          {!nextAt &&
            (stoppedBecause
              ? `${t('The next one could not be posted.')} ${said(stoppedBecause)}`
              : t('You stopped it.'))}
        </p>
        {waiting !== undefined && <WaitingBadge />}
      </div>
      <ConfirmWorkButton
        danger
        allowed={nextAt !== null}
        label={t('Stop Repeating')}
        look={{ size: 'sm', variant: 'secondary' }}
        title={t('Stop repeating this task?')}
        description={t('No more are posted. Those already posted stay as they are.')}
        work={{ name: 'series.stop', input: { seriesId: id } }}
        about={title}
      />
    </div>
  );
}

/** On the first task of a series, and on its latest. */
export function RepeatCard({ rows: { task } }: { rows: TaskRows }) {
  const series = useQuery(
    (replica) =>
      replica
        .rows('series')
        .filter(({ id, view }) => id === task.id || view.lastTaskId === task.id)
        .first(),
    [task.id],
  );
  if (!series) return null;
  const { lastTaskId, nextAt } = series.view;
  return (
    <TitledCard title={t('Repeating task')}>
      <SeriesSummary series={series} />
      {lastTaskId === task.id ? (
        nextAt && (
          <p className="text-sm text-muted">
            {t('The next is a copy of this one, even if you cancel this one.')}
          </p>
        )
      ) : (
        <p className="text-sm">
          <TextLink to={taskPath(lastTaskId)}>{t('See the latest one')}</TextLink>
        </p>
      )}
    </TitledCard>
  );
}
