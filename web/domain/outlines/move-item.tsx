import { useState } from 'react';
import { Button } from '../../ui/button';
import { SelectField } from '../../ui/fields/select-field';
import { t } from '../../words/t';

export interface OtherSection {
  /** Its id. */
  value: string;
  label: string;
}

/** Choosing moves nothing yet, since arrow keys choose each section on the way. */
export function MoveItem({ others, onMove }: { others: OtherSection[]; onMove: (to: OtherSection) => void }) {
  const [chosenId, setChosenId] = useState('');
  const chosen = others.find(({ value }) => value === chosenId);
  if (!others.length) return null;
  return (
    <div className="flex items-end gap-2">
      <SelectField
        label={t('Move to section')}
        className="min-w-0 flex-1"
        options={others}
        value={chosenId}
        onChange={setChosenId}
      />
      {chosen && (
        <Button variant="secondary" onClick={() => onMove(chosen)}>
          {t('Move Item')}
        </Button>
      )}
    </div>
  );
}
