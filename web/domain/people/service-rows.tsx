import { Plus, Trash2 } from 'lucide-react';
import { useRef } from 'react';
import { flushSync } from 'react-dom';
import {
  BLANK_SERVICE,
  isBlankService,
  type ServiceValues,
} from '../../../shared/domain/people/service-changes';
import { EXPERIENCE } from '../../../shared/domain/people/services';
import { LIMITS } from '../../../shared/values/input/limits';
import type { FieldProps, Form } from '../../forms/use-form';
import { Button, IconButton } from '../../ui/button';
import { SelectField } from '../../ui/fields/select-field';
import { TextArea } from '../../ui/fields/text-field';
import { Notice } from '../../ui/notice';
import { t } from '../../words/t';
import { choicesOf } from '../../words/terms';
import { CategoryField } from '../categories/category-field';
import { MoneyField } from '../money/money-fields';

const experienceChoices = () => [{ value: '', label: t('Not stated') }, ...choicesOf(EXPERIENCE)];

interface ServiceRowProps {
  number: number;
  field: (name: keyof ServiceValues) => FieldProps<string>;
  onRemove: (() => void) | null;
}

function ServiceRow({ number, field, onRemove }: ServiceRowProps) {
  const title = t('Service {number}', { number });
  return (
    <div
      role="group"
      aria-label={title}
      className="relative grid grid-cols-1 items-start gap-4 rounded-2xl border p-3.5 sm:grid-cols-[3fr_2fr_2fr] sm:p-4"
    >
      <h3 className="col-span-full font-bold">{title}</h3>
      <CategoryField {...field('category')} />
      <MoneyField label={t('Hourly rate')} {...field('rate')} />
      <SelectField<string> label={t('Experience')} options={experienceChoices()} {...field('experience')} />
      <TextArea
        label={t('Description')}
        optional
        rows={2}
        maxLength={LIMITS.serviceDescription}
        className="col-span-full"
        {...field('description')}
      />
      {onRemove && (
        <div className="absolute end-1 top-1 sm:top-1.5">
          <IconButton icon={Trash2} label={t('Remove Service {number}', { number })} onClick={onRemove} />
        </div>
      )}
    </div>
  );
}

interface ServiceRowsProps {
  form: Pick<Form<object>, 'errorAt'> & { field: (name: 'services') => FieldProps<ServiceValues[]> };
}

export function ServiceRows({ form }: ServiceRowsProps) {
  const frame = useRef<HTMLDivElement>(null);
  const { value: services, onChange, error } = form.field('services');

  function changeRows(rows: ServiceValues[], focusOn: number) {
    flushSync(() => onChange(rows));
    frame.current?.querySelector<HTMLElement>(`[name="services.${focusOn}.category"]`)?.focus();
  }

  function remove(index: number) {
    changeRows(services.length > 1 ? services.toSpliced(index, 1) : [BLANK_SERVICE], Math.max(0, index - 1));
  }

  return (
    <div ref={frame} className="flex flex-col gap-3">
      {services.map((service, index) => (
        <ServiceRow
          key={index}
          number={index + 1}
          field={(name) => ({
            name: `services.${index}.${name}`,
            value: service[name],
            error: form.errorAt(`services.${index}.${name}`),
            onChange: (value) => onChange(services.with(index, { ...service, [name]: value })),
          })}
          onRemove={services.length > 1 || !isBlankService(service) ? () => remove(index) : null}
        />
      ))}
      {error && <Notice tone="danger">{error}</Notice>}
      {services.length < LIMITS.services && (
        <Button
          variant="secondary"
          icon={Plus}
          className="sm:self-start"
          onClick={() => changeRows([...services, BLANK_SERVICE], services.length)}
        >
          {t('Add Service')}
        </Button>
      )}
    </div>
  );
}
