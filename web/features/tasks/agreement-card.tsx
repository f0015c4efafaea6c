import { Handshake, MessageCircle } from 'lucide-react';
import { totalOf } from '../../../shared/bids/bid';
import { formatExactMoney } from '../../../shared/money/money';
import { fullName } from '../../../shared/people/profile';
import type { AgreementView } from '../../../shared/tasks/agreement';
import { useSession } from '../../data/session';
import { FeeRow, TotalRows } from '../../parts/price-rows';
import { threadPath } from '../../parts/thread-path';
import { ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { DescriptionList, FactRow } from '../../ui/description-list';

export function AgreementCard({ agreement }: { agreement: AgreementView }) {
  const { offer, fee } = agreement;
  const hired = useSession().userId === agreement.doerId;
  const other = hired ? agreement.creator : agreement.doer;
  const name = <bdi>{fullName(other)}</bdi>;
  return (
    <Card as="section" aria-label="Agreement" className="flex flex-col gap-4">
      <div className="flex items-center gap-3">
        <span className="grid size-11 shrink-0 place-items-center rounded-full bg-success-soft text-success">
          <Handshake aria-hidden className="size-6" />
        </span>
        <div>
          <h2 className="text-lg font-bold">Agreement</h2>
          <p className="text-sm text-muted">{hired ? <>{name} hired you.</> : <>You hired {name}.</>}</p>
        </div>
      </div>
      <DescriptionList>
        <TotalRows offer={offer} />
        <FeeRow percent={agreement.feePercent} fee={fee} />
        <FactRow label={hired ? 'You receive' : 'The doer receives'}>
          {formatExactMoney(totalOf(offer) - fee)}
        </FactRow>
      </DescriptionList>
      <p className="text-sm text-muted">
        {hired ? 'You are paid the total directly.' : 'You pay the total directly.'}
        {fee > 0 && ` ${hired ? 'You owe' : 'The doer owes'} the fee on completion.`}
      </p>
      <ButtonLink icon={MessageCircle} className="sm:self-start" to={threadPath(other.id, agreement.taskId)}>
        {hired ? 'Message Task Creator' : 'Message Doer'}
      </ButtonLink>
    </Card>
  );
}
