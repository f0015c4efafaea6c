import { useRef } from 'react';
import { LIMITS } from '../../../shared/values/input/limits';
import { turnLength } from '../../domain/invitations/turns';
import type { FieldProps } from '../../forms/use-form';
import { stepOptions } from '../../ui/fields/option';
import { OrderedList } from '../../ui/fields/ordered-list';
import { SelectField } from '../../ui/fields/select-field';
import { Checkbox } from '../../ui/fields/toggles';
import { t } from '../../words/t';
import { DoerPicker } from './doer-picker';
import { NEW_ORDER, type OrderValues } from './post-values';
import { useKnownDoers } from './use-known-doers';

const HOURS = [0.25, 0.5, 1, 2, 4, 8, 12, 24, 48, LIMITS.standingOrderHours];

export function StandingOrderFields({ value, onChange, error }: FieldProps<OrderValues | null>) {
  const doers = useKnownDoers();
  const frame = useRef<HTMLDivElement>(null);
  const order = value ?? NEW_ORDER;
  const { doerIds } = order;
  const nameOf = (doerId: string) => doers?.find(({ id }) => id === doerId)?.name ?? t('A doer you chose');
  const choose = (ids: string[]) => onChange(ids.length ? { ...order, doerIds: ids } : null);

  function add(doerId: string) {
    // The pressed button leaves the list, and would take the focus with it.
    if (document.activeElement instanceof HTMLButtonElement) frame.current?.focus({ preventScroll: true });
    choose([...doerIds, doerId]);
  }

  return (
    <div ref={frame} tabIndex={-1} className="flex flex-col gap-3 outline-none">
      <p className="text-sm text-muted">
        {t(
          'Offer it to up to {count, plural, one {# doer} other {# doers}}, one at a time. It moves on by itself, even while you are offline. Nobody learns which choice they were.',
          { count: LIMITS.standingOrderDoers },
        )}
      </p>
      <OrderedList label={t('Doers in order')} value={doerIds} onChange={choose} nameOf={nameOf}>
        {(doerId) => <bdi className="font-semibold">{nameOf(doerId)}</bdi>}
      </OrderedList>
      {doers && doerIds.length < LIMITS.standingOrderDoers && (
        <DoerPicker doers={doers.filter(({ id }) => !doerIds.includes(id))} onPick={add} />
      )}
      {value && (
        <div>
          <SelectField<string>
            label={t('Time for each doer')}
            className="mb-2 max-w-xs"
            options={stepOptions(HOURS, Number(order.hours), (hours) => turnLength(Math.round(hours * 60)))}
            value={order.hours}
            hint={
              doerIds.length > 1 &&
              t('All the turns together can take {duration}.', {
                duration: turnLength(Math.round(Number(order.hours) * 60) * doerIds.length),
              })
            }
            error={error}
            onChange={(hours) => onChange({ ...order, hours })}
          />
          <Checkbox
            label={t('Then open it to everyone')}
            hint={!order.thenPublic && t('If nobody takes it, the task closes.')}
            value={order.thenPublic}
            onChange={(thenPublic) => onChange({ ...order, thenPublic })}
          />
        </div>
      )}
    </div>
  );
}
