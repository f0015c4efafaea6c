import { useState, type ReactNode } from 'react';
import type { Attachment } from '../../../shared/domain/files/file';
import { FILE_LIMITS } from '../../../shared/domain/files/limits';
import { REQUIREMENTS } from '../../../shared/domain/tasks/task';
import { CATEGORIES } from '../../../shared/values/categories/categories';
import { LIMITS } from '../../../shared/values/input/limits';
import type { Form } from '../../forms/use-form';
import { useMe } from '../../session/session';
import { ChipGroup } from '../../ui/fields/chip-group';
import { FieldGroup } from '../../ui/fields/field-group';
import { FoldedFields } from '../../ui/fields/folded-fields';
import { TextArea, TextField } from '../../ui/fields/text-field';
import { Notice } from '../../ui/notice';
import { t } from '../../words/t';
import { termNames, choicesOf } from '../../words/terms';
import { CategoryField } from '../categories/category-field';
import { PhotoGallery } from '../files/photo-gallery';
import { useAttaching, type Attaching } from '../files/use-attaching';
import { MoneyField, PaymentFields } from '../money/money-fields';
import { ReportField } from '../outlines/report-field';
import { LocationField } from '../places/location-field';
import { PriceBook } from '../price-book/price-book';
import { AddressFields } from './address-fields';
import { ChecklistField } from './checklist-field';
import { DueField } from './due-field';
import { MoreOptions } from './more-options';
import { TaskPlaceHint, type SavedPlace } from './task-place-hint';
import type { TaskValues } from './task-values';

export function useTaskImages(form: Pick<Form<TaskValues>, 'field'>) {
  const { value: ids, onChange } = form.field('imageIds');
  return useAttaching({ ids, onChange, max: FILE_LIMITS.perTask });
}

interface TaskFieldsProps {
  form: Pick<Form<TaskValues>, 'field' | 'values' | 'errorAt'>;
  images: Attaching;
  savedImages?: Attachment[];
  imagesHint?: string | false;
  /** The deadline that an edit may keep. */
  dueDay?: string | null;
  /** Unfolds an address that was copied, which may be another property's. */
  showAddress?: boolean;
  /** The task that is being edited. */
  saved?: SavedPlace;
  /** Other ways to say where, below the location. */
  places?: ReactNode;
  /** Properties give the location and the address. */
  atProperties?: boolean;
  /** More folded fields. */
  children?: ReactNode;
  /** The names of those among them that hold something. */
  chosen?: (string | false)[];
}

export function TaskFields({
  form: { field, values, errorAt },
  images,
  savedImages,
  imagesHint,
  dueDay,
  showAddress,
  saved,
  places,
  atProperties,
  children,
  chosen = [],
}: TaskFieldsProps) {
  const privateParts = [
    values.streetAddress.trim(),
    values.accessNotes.trim() && t('access notes'),
    (values.contactName + values.contactPhone).trim() && t('contact on site'),
  ];
  const [copied] = useState(showAddress && privateParts.some(Boolean));
  const me = useMe();
  const filled = [
    !atProperties && privateParts.some(Boolean) && t('Private address'),
    values.requirements.length > 0 && t('Requirements'),
    values.checklist.length > 0 && t('Checklist'),
    values.outline !== null && t('work-report::Report'),
    ...chosen,
  ];
  const payment = [...termNames('paymentMethod', values.preferredPaymentMethods), values.paymentTerms.trim()];
  const usualPayment =
    values.paymentTerms === me.paymentTerms &&
    values.preferredPaymentMethods.join() === me.preferredPaymentMethods.join();
  return (
    <>
      <TextField
        label={t('Title')}
        placeholder={t('What do you need done?')}
        autoComplete="off"
        maxLength={LIMITS.title}
        {...field('title')}
      />
      <CategoryField {...field('category')} />
      <TextArea
        label={t('Description')}
        placeholder={t('What the job involves, and what a good result looks like')}
        rows={4}
        maxLength={LIMITS.description}
        {...field('description')}
      />
      <FieldGroup label={t('Task images')} optional hint={imagesHint} error={field('imageIds').error}>
        {() => (
          <PhotoGallery
            attaching={images}
            saved={savedImages}
            label={t('Task images')}
            emptyText={t('A photo helps doers price the job.')}
          />
        )}
      </FieldGroup>
      <div className="grid items-start gap-5 sm:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-2">
          <MoneyField
            label={t('Budget')}
            hint={t('Bidders may bid above or below it.')}
            {...field('budget')}
          />
          <PriceBook
            side="paid"
            category={CATEGORIES.find(values.category) ?? ''}
            title={values.title}
            onPick={field('budget').onChange}
          />
        </div>
        {!atProperties && (
          <LocationField
            label={t('Location')}
            hint={<TaskPlaceHint values={values} saved={saved} />}
            allowRemote
            {...field('location')}
          />
        )}
      </div>
      {places}
      <DueField due={field('dueDate')} on={field('dueOn')} keptDay={dueDay} />
      <MoreOptions
        filled={[...filled, payment.some(Boolean) && t('Payment')]}
        needed={filled.some(Boolean) || !usualPayment || Boolean(atProperties)}
      >
        {!atProperties && (
          <FoldedFields title={t('Private address')} open={copied} filled={privateParts}>
            {copied && <Notice tone="warning">{t('This address was already filled in. Check it.')}</Notice>}
            <AddressFields field={field} />
          </FoldedFields>
        )}
        <FoldedFields title={t('Requirements')} filled={termNames('requirement', values.requirements)}>
          <ChipGroup
            label={t('Additional requirements')}
            hideLabel
            options={choicesOf(REQUIREMENTS)}
            addLabel={t('Another requirement')}
            {...field('requirements')}
          />
        </FoldedFields>
        <FoldedFields title={t('Payment')} filled={payment}>
          <PaymentFields methods={field('preferredPaymentMethods')} terms={field('paymentTerms')} />
        </FoldedFields>
        <FoldedFields title={t('Checklist')} filled={values.checklist}>
          <ChecklistField {...field('checklist')} />
        </FoldedFields>
        <ReportField {...field('outline')} errorAt={errorAt} />
        {children}
      </MoreOptions>
    </>
  );
}
