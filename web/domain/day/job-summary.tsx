import type { ReactNode } from 'react';
import { withTown } from '../../../shared/domain/hires/street';
import { useNow, useSession } from '../../session/session';
import { fullName, placeName } from '../../words/names';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import { MessageLink } from '../chat/message-link';
import { otherParty } from '../hires/job-parties';
import { CallButton, DirectionsButton } from '../tasks/site-links';
import { hoursLabel, slotLabel } from '../time/date-labels';
import type { PlannedJob } from './day-plan';
import type { useSite } from './use-site';

type Site = NonNullable<ReturnType<typeof useSite>>;

interface JobSummaryProps extends PlannedJob {
  site: Site;
  /** No heading above it says which day. */
  dated: boolean;
  /** The title, as a link. */
  children: ReactNode;
}

/** When, what, where and for whom. */
export function JobSummary({ agreement, slot, site, dated, children }: JobSummaryProps) {
  const { userId } = useSession();
  const now = useNow();
  const other = <bdi>{fullName(otherParty(agreement, userId))}</bdi>;
  const time = slot && (dated ? slotLabel(slot, now) : hoursLabel(slot));
  return (
    <div className="flex min-w-0 flex-col gap-0.5">
      {time && (
        <p className="font-bold text-brand">
          {slot === agreement.appointment ? time : t('Proposed: {time}', { time })}
        </p>
      )}
      <h3 dir="auto" className="text-lg/snug font-bold">
        {children}
      </h3>
      <p dir="auto">{site.street ? withTown(site.street, site.location) : placeName(site.location)}</p>
      <p className="flex flex-wrap gap-x-3 text-sm text-muted *:min-w-0">
        <span>
          {userId === agreement.doerId
            ? rich('job::For {creator}', { creator: other })
            : rich('job::By {doer}', { doer: other })}
        </span>{' '}
        {site.contactName && !agreement.markedDoneAt && (
          <span className="print:hidden">
            {rich('On site: {name}', { name: <bdi>{site.contactName}</bdi> })}
          </span>
        )}
      </p>
    </div>
  );
}

// Three fit side by side on a phone only with each icon above its word.
const tile = 'max-sm:flex-col max-sm:gap-0.5! max-sm:px-1!';

/** Directions, Call and Message, each only if it leads somewhere. */
export function ReachButtons({ agreement, site }: Pick<JobSummaryProps, 'agreement' | 'site'>) {
  const other = otherParty(agreement, useSession().userId);
  const className = site.street && site.call && !other.absent ? tile : undefined;
  return (
    <div className="flex gap-2 empty:hidden max-sm:grow max-sm:*:flex-auto print:hidden">
      <DirectionsButton street={site.street} location={site.location} className={className} />
      {site.call && <CallButton {...site.call} className={className} />}
      <MessageLink person={other} taskId={agreement.taskId} className={className} />
    </div>
  );
}
