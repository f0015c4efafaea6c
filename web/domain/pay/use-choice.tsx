import { useState } from 'react';
import {
  HANDLE_METHODS,
  inOrderFor,
  payLink,
  type Handle,
  type HandleName,
} from '../../../shared/values/money/handle';
import { ChoiceChips } from '../../ui/fields/radios';
import { formatMoney } from '../../words/formats';
import { t } from '../../words/t';
import { termName } from '../../words/terms';
import { startsWithDeposit, type Owed } from './owed';

const methodName = (name: HandleName) => termName('paymentMethod', HANDLE_METHODS[name]) ?? '';

/** Which amount is paid, and to which of the doer's handles, with the fields that choose them. */
export function useChoice(owed: Owed, given: Handle[]) {
  const {
    agreement: { task, offer },
    outstanding,
    deposit,
  } = owed;
  const handles = inOrderFor(given, offer.preferredPaymentMethods);
  const isDeposit = startsWithDeposit(owed);
  const [part, setPart] = useState<'deposit' | 'all'>('deposit');
  const [chosen, setChosen] = useState<HandleName>();
  const handle = handles.find(({ name }) => name === chosen) ?? handles[0];
  const amount = isDeposit && part === 'deposit' ? deposit : outstanding;
  const fields = (
    <>
      {isDeposit && (
        <ChoiceChips
          label={t('Amount')}
          value={part}
          onChange={setPart}
          options={[
            { value: 'deposit', label: t('Deposit, {amount}', { amount: formatMoney(deposit) }) },
            { value: 'all', label: t('Everything, {amount}', { amount: formatMoney(outstanding) }) },
          ]}
        />
      )}
      {handle && handles.length > 1 && (
        <ChoiceChips
          label={t('Pay with')}
          value={handle.name}
          onChange={setChosen}
          options={handles.map(({ name }) => ({ value: name, label: methodName(name) }))}
        />
      )}
    </>
  );
  const way = handle && {
    ...handle,
    label: methodName(handle.name),
    link: payLink(handle, amount, task.title),
  };
  return { amount, way, fields };
}
