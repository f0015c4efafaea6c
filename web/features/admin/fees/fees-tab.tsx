import { useState } from 'react';
import { SelectField } from '../../../ui/fields/select-field';
import { t } from '../../../words/t';
import { ArrearsList } from './arrears';
import { PolicyCard } from './policy';
import { Settlements } from './settlements';
import { FeeStatementView } from './statement';

const VIEWS = { arrears: ArrearsList, settlements: Settlements, statement: FeeStatementView };

export function FeesTab() {
  const [shown, show] = useState<keyof typeof VIEWS>('arrears');
  const View = VIEWS[shown];
  return (
    <div className="flex max-w-2xl flex-col gap-4">
      <PolicyCard />
      <SelectField
        label={t('Show')}
        options={[
          { value: 'arrears', label: t('Who Owes Fees') },
          { value: 'settlements', label: t('Payments and Waivers') },
          { value: 'statement', label: t('Fee Statement') },
        ]}
        value={shown}
        onChange={show}
        className="sm:max-w-64"
      />
      <View />
    </div>
  );
}
