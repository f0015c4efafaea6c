import { Pencil, Repeat } from 'lucide-react';
import { useState } from 'react';
import { useParams } from 'react-router-dom';
import { termsOfVisit } from '../../../shared/domain/series/visit-terms';
import { currentAgreement } from '../../../shared/domain/tasks/steps';
import { batchPath, taskPath } from '../../../shared/domain/tasks/task-path';
import { usePropertyOf } from '../../domain/properties/use-properties';
import { EachVisit } from '../../domain/series/each-visit';
import { SeriesSummary } from '../../domain/series/series-summary';
import { useResend } from '../../mutations/use-work';
import { views } from '../../queries/rows';
import { useQuery } from '../../queries/use-query';
import type { Replica } from '../../replica/replica';
import { useFirstSync, useSession } from '../../session/session';
import { Card } from '../../ui/card';
import { EmptyState } from '../../ui/empty-state';
import { SkeletonList } from '../../ui/loading/skeleton';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { Page } from '../../ui/page';
import { TextLink } from '../../ui/text-link';
import { TitledSection } from '../../ui/titled-section';
import { formatDay } from '../../words/formats';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import { EditSeriesDialog } from './edit-series-dialog';
import { AgreeButton, LeaveButton, OfferButton } from './series-actions';
import { VisitList } from './visit-list';

async function readSeries(replica: Replica, id: string) {
  const stored = await replica.rows('series').get(id);
  if (!stored) return null;
  const { lastTaskId, terms } = stored.view;
  const [last, outline, agreements] = await Promise.all([
    replica.rows('tasks').get(lastTaskId),
    replica.rows('outlines').get(lastTaskId),
    replica.rows('agreements').where('view.taskId').anyOf([lastTaskId, id]).toArray(),
  ]);
  return {
    stored,
    last: last?.view,
    terms: terms ?? (last && termsOfVisit(last.view, outline?.view)),
    hire: currentAgreement(views(agreements).sort((a, b) => b.createdAt - a.createdAt)),
  };
}

export function RepeatPage() {
  const { id = '' } = useParams();
  const { userId } = useSession();
  const arriving = useFirstSync();
  const held = useQuery((replica) => readSeries(replica, id), [id]);
  const property = usePropertyOf(held?.stored.view.lastTaskId ?? id);
  const entry = useResend();
  const [mended, setMended] = useState(false);
  const back = { to: '/today', label: t('Today') };
  if (!held) {
    return (
      <Page title={t('Repeating Task')} width="medium" back={back}>
        {held === undefined || arriving ? (
          <SkeletonList count={2} />
        ) : (
          <EmptyState
            icon={Repeat}
            title={t('No visits here')}
            text={t('They have ended, or are not offered to you.')}
          />
        )}
      </Page>
    );
  }

  const { stored, last, terms, hire } = held;
  const series = stored.view;
  const mine = series.creatorId === userId;
  const editable = mine && series.nextAt !== null;
  const candidate = hire?.doer ?? last?.invitedDoer;
  return (
    <Page
      title={series.title}
      width="medium"
      back={back}
      subtitle={
        !mine && series.creator
          ? t('For {name}', { name: fullName(series.creator) })
          : [t('Repeating Task'), property?.name].filter(Boolean).join(' · ')
      }
    >
      <Card className="flex flex-col gap-4">
        <SeriesSummary here series={stored} />
        {terms && (
          <div className="flex flex-col gap-2 empty:hidden sm:flex-row sm:flex-wrap sm:items-center">
            <AgreeButton series={series} price={terms.budget} />
            {editable && !series.doerId && candidate && (
              <OfferButton series={series} doer={candidate} price={hire?.offer.amount ?? terms.budget} />
            )}
            <DialogButton label={t('Edit Later Visits')} icon={Pencil} size="md" allowed={editable}>
              {(control) => <EditSeriesDialog {...control} {...{ series, terms }} />}
            </DialogButton>
            <LeaveButton {...{ series, mine }} />
          </div>
        )}
        {last && (
          <TextLink standalone to={taskPath(last.id)} className="text-sm">
            {last.dueDay
              ? t('Already posted: {day}', { day: formatDay(last.dueDay) })
              : t('See the latest one')}
          </TextLink>
        )}
        {series.batchId && (
          <TextLink standalone to={batchPath(series.batchId)} className="-mt-4 text-sm">
            {t('See the whole batch')}
          </TextLink>
        )}
      </Card>
      {terms && (
        <TitledSection title={t('Each visit')}>
          <EachVisit terms={terms} />
        </TitledSection>
      )}
      <VisitList {...{ series, mine }} />
      {entry?.name === 'series.edit' && terms && (
        <EditSeriesDialog
          open={!mended}
          onClose={() => setMended(true)}
          resend={entry}
          {...{ series, terms }}
        />
      )}
    </Page>
  );
}
