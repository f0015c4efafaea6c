import { OUTLINE_LIMITS } from '../../../shared/domain/outlines/limits';
import { ITEM_KINDS, type OutlineItem } from '../../../shared/domain/outlines/outline';
import { phrase } from '../../../shared/values/words/phrase';
import { SelectField } from '../../ui/fields/select-field';
import { Checkbox } from '../../ui/fields/toggles';
import { said } from '../../words/said';
import { t } from '../../words/t';
import type { ItemErrors } from './outline-errors';
import { ChoicesField, StoredTextField } from './stored-text-fields';

interface ItemFieldsProps {
  item: OutlineItem;
  errors: ItemErrors;
  onChange: (item: OutlineItem) => void;
}

/** A unit and choices are kept while another kind is tried. The rule drops what the kind has no use for. */
export function ItemFields({ item, errors, onChange }: ItemFieldsProps) {
  const change = (changed: Partial<OutlineItem>) => onChange({ ...item, ...changed });
  return (
    <>
      <div className="grid gap-3 sm:grid-cols-[2fr_1fr]">
        <StoredTextField
          label={t('field::Item name')}
          limit={OUTLINE_LIMITS.label}
          value={item.label}
          error={errors.label}
          onChange={(label) => change({ label })}
        />
        <SelectField
          label={t('Kind of answer')}
          options={ITEM_KINDS.map((kind) => ({ value: kind, label: said(phrase(`item-kind.${kind}`)) }))}
          value={item.kind}
          onChange={(kind) => change({ kind })}
        />
      </div>
      {(item.kind === 'number' || errors.unit) && (
        <StoredTextField
          optional
          label={t('field::Unit')}
          limit={OUTLINE_LIMITS.unit}
          className="max-w-48"
          value={item.unit ?? ''}
          error={errors.unit}
          onChange={(unit) => change({ unit })}
        />
      )}
      {(item.kind === 'choice' || errors.choices) && (
        <ChoicesField
          value={item.choices ?? []}
          error={errors.choices}
          onChange={(choices) => change({ choices })}
        />
      )}
      <div className="-my-1.5 flex flex-wrap gap-x-6">
        <Checkbox
          label={said(phrase('outline.needs-answer'))}
          value={Boolean(item.needsAnswer)}
          onChange={(needsAnswer) => change({ needsAnswer })}
        />
        <Checkbox
          label={said(phrase('outline.needs-photo'))}
          value={Boolean(item.needsPhoto)}
          onChange={(needsPhoto) => change({ needsPhoto })}
        />
      </div>
    </>
  );
}
