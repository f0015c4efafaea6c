import { nanoid } from 'nanoid';
import type { ComponentProps, ReactNode } from 'react';
import { comingVisits, nextVisit } from '../../../shared/domain/series/schedule';
import type { SeriesView } from '../../../shared/domain/series/series';
import type { NamedInput } from '../../../shared/registry/mutations';
import { FeesOf } from '../../domain/bids/fee-preview';
import { useForm } from '../../forms/use-form';
import { useAct } from '../../mutations/use-send';
import { useNow } from '../../session/session';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/overlays/form-dialog';
import { useDialog } from '../../ui/overlays/use-dialog';
import { formatDay, formatMoney } from '../../words/formats';
import { t } from '../../words/t';

interface TogetherProps {
  label: string;
  variant: ComponentProps<typeof Button>['variant'];
  title: string;
  description: string;
  series: SeriesView[];
  workFor: (series: SeriesView) => NamedInput;
  children?: ReactNode;
}

/** Asks once, about the series as they stood when it was pressed. Each is work of its own, so a refusal holds up no other. */
function Together(props: TogetherProps) {
  const act = useAct();
  const form = useForm({});
  const { shown, control, show } = useDialog<TogetherProps>();

  async function queueAll({ series, workFor }: TogetherProps) {
    for (const one of series) await act(workFor(one), { about: one.title, quiet: true });
    control.onClose();
    return {};
  }

  return (
    <>
      {props.series.length > 0 && (
        <Button variant={props.variant} onClick={() => show(props)}>
          {props.label}
        </Button>
      )}
      {shown && (
        <ConfirmDialog
          key={shown.key}
          {...control}
          busy={form.busy}
          danger={props.variant === 'danger-ghost'}
          title={shown.subject.title}
          description={shown.subject.description}
          submitLabel={shown.subject.label}
          onSubmit={() => void form.submit(() => queueAll(shown.subject))}
        >
          {shown.subject.children}
        </ConfirmDialog>
      )}
    </>
  );
}

export function DoerActions({ ticked }: { ticked: SeriesView[] }) {
  const prices = ticked.map(({ terms }) => terms?.budget ?? 0);
  const count = ticked.length;
  return (
    <>
      <Together
        variant="primary"
        label={t('Agree to Every Visit')}
        title={t('Do every visit of {count, plural, one {# task} other {# tasks}}, for {price} a round?', {
          count,
          price: formatMoney(prices.reduce((sum, price) => sum + price, 0)),
        })}
        description={t(
          'Each becomes your job and shows on Today ahead of its day. You can end this at any time.',
        )}
        series={ticked}
        workFor={({ id: seriesId, lastTaskId: taskId, revision }) => ({
          name: 'series.agree',
          input: { seriesId, taskId, revision, bidId: nanoid() },
        })}
      >
        <FeesOf prices={prices} />
      </Together>
      <Together
        variant="danger-ghost"
        label={t('Decline')}
        title={t('Decline every visit of {count, plural, one {# task} other {# tasks}}?', { count })}
        description={
          ticked.some(({ agreedRevision, invitedDoerId }) => agreedRevision !== null && invitedDoerId)
            ? t('No more are posted. Those already posted stay as they are.')
            : t('Later visits are offered one at a time. Those already posted stay as they are.')
        }
        series={ticked}
        workFor={({ id }) => ({ name: 'series.leave', input: { seriesId: id } })}
      />
    </>
  );
}

/** The earliest of the days that `dayOf` gives, and the series that have it. */
function soonest(all: SeriesView[], dayOf: (series: SeriesView) => string | undefined) {
  const [day = ''] = all.flatMap((series) => dayOf(series) ?? []).sort();
  const series = all.filter((one) => dayOf(one) === day);
  return { day, series, values: { day: day && formatDay(day), count: series.length } };
}

export function CreatorActions({ ticked }: { ticked: SeriesView[] }) {
  const now = useNow();
  const next = soonest(ticked, (series) => nextVisit(series, now)?.day);
  const skipped = soonest(
    ticked,
    (series) => comingVisits(series, now, 1).find((visit) => visit.skipped)?.day,
  );
  return (
    <>
      <Together
        variant="secondary"
        label={t('Skip {day}', next.values)}
        title={t('Skip {day} for {count, plural, one {# task} other {# tasks}}?', next.values)}
        description={t('Visits that are already posted stay as they are.')}
        series={next.series}
        workFor={({ id }) => ({ name: 'series.skip', input: { seriesId: id, day: next.day } })}
      />
      <Together
        variant="secondary"
        label={t('Put Back {day}', skipped.values)}
        title={t('Put back {day} for {count, plural, one {# task} other {# tasks}}?', skipped.values)}
        description={t('Visits that are already posted stay as they are.')}
        series={skipped.series}
        workFor={({ id }) => ({ name: 'series.unskip', input: { seriesId: id, day: skipped.day } })}
      />
      <Together
        variant="danger-ghost"
        label={t('Stop Repeating')}
        title={t('Stop repeating {count, plural, one {# task} other {# tasks}}?', { count: ticked.length })}
        description={t('No more are posted. Those already posted stay as they are.')}
        series={ticked}
        workFor={({ id }) => ({ name: 'series.stop', input: { seriesId: id } })}
      />
    </>
  );
}
