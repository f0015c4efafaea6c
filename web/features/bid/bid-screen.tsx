import { taskPath } from '../../../shared/domain/tasks/task-path';
import { MINUTE } from '../../../shared/values/time/time';
import { BidAgainLink } from '../../domain/bids/bid-again-link';
import { BidBadges } from '../../domain/bids/bid-badges';
import { BidButtons } from '../../domain/bids/bid-buttons';
import { bidStatusWords } from '../../domain/bids/bid-status-words';
import { ConfirmBidNotice } from '../../domain/bids/confirm-bid-notice';
import { CounterHistory } from '../../domain/bids/counter-history';
import { OfferDetails, OfferPrice, TotalRows } from '../../domain/bids/offer-details';
import { MessageLink } from '../../domain/chat/message-link';
import { OtherVersions } from '../../domain/edits/other-versions';
import { TaskHistory } from '../../domain/history/task-history';
import { RefusedWork } from '../../domain/not-sent/not-sent-card';
import { RatedPerson } from '../../domain/people/rated-person';
import { myWorkLink } from '../../domain/tasks/back-links';
import { CategoryBadge } from '../../domain/tasks/task-badges';
import { TaskMeta } from '../../domain/tasks/task-meta';
import type { BidRows } from '../../domain/tasks/task-rows';
import { TaskStatusBadges } from '../../domain/tasks/task-status-badges';
import { postedLabel } from '../../domain/time/time-labels';
import { useNow, useSession } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { DescriptionList } from '../../ui/description-list';
import { Page } from '../../ui/page';
import { TextLink } from '../../ui/text-link';
import { TitledSection } from '../../ui/titled-section';
import { formatMoney } from '../../words/formats';
import { t } from '../../words/t';

export function BidScreen({ rows, row }: BidRows) {
  const now = useNow();
  const [task, bid] = [rows.task.view, row.view];
  const isDoer = useSession().userId === bid.doerId;
  const other = isDoer ? task.creator : bid.doer;
  const accepted = bid.status === 'accepted';
  const path = taskPath(task.id);

  return (
    <Page
      title={t('Bid Details')}
      width="medium"
      back={isDoer ? myWorkLink('bids') : { to: path, label: t('Back to the Task') }}
      subtitle={
        now - bid.createdAt < MINUTE
          ? t('bid::Placed just now')
          : t('bid::Placed {ago}', { ago: postedLabel(bid.createdAt, now) })
      }
    >
      <RefusedWork taskId={task.id} />
      <OtherVersions taskId={task.id} about={task.title} />
      <Card>
        <TitledSection
          title={t('Status')}
          badges={<BidBadges row={row} />}
          aside={<OfferPrice offer={bid} />}
        >
          <p className="-mt-2 text-muted">{bidStatusWords(bid, task, isDoer, now)}</p>
          <ConfirmBidNotice rows={rows} bid={bid} />
          <CounterHistory task={task} bid={bid} />
          <div className="flex flex-wrap gap-2 empty:hidden max-sm:*:grow">
            {accepted && <ButtonLink to={path}>{t('Go to Job')}</ButtonLink>}
            <BidAgainLink rows={rows} bid={bid} />
            <BidButtons task={task} bid={bid} />
          </div>
        </TitledSection>
      </Card>
      <TitledSection title={isDoer ? t('Your bid') : t('The bid')}>
        <DescriptionList>
          <TotalRows offer={bid} />
        </DescriptionList>
        <OfferDetails offer={bid} />
      </TitledSection>
      <TitledSection title={t('Task summary')}>
        <div className="-mt-3 flex flex-col items-start gap-2">
          <TextLink standalone dir="auto" to={path} className="-mb-1 text-lg">
            {task.title}
          </TextLink>
          <div className="flex flex-wrap items-center gap-1.5">
            <TaskStatusBadges rows={rows} />
            <CategoryBadge category={task.category} />
            <span className="text-sm font-semibold">
              {t('Budget {budget}', { budget: formatMoney(task.budget) })}
            </span>
          </div>
          <TaskMeta task={task} bidCount={rows.bidCount} />
        </div>
        <p dir="auto" className="line-clamp-4 whitespace-pre-line">
          {task.description}
        </p>
      </TitledSection>
      <TitledSection title={isDoer ? t('Task creator') : t('Bidder')}>
        <div className="flex flex-wrap items-center justify-between gap-3">
          <RatedPerson person={other} as={isDoer ? 'creator' : 'doer'} />
          {accepted && <MessageLink person={other} taskId={task.id} />}
        </div>
      </TitledSection>
      <TaskHistory rows={rows} bidId={bid.id} />
    </Page>
  );
}
