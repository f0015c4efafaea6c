import { LockKeyhole } from 'lucide-react';
import { LIMITS } from '../../../shared/values/input/limits';
import type { FieldProps } from '../../forms/use-form';
import { TextArea, TextField } from '../../ui/fields/text-field';
import { t } from '../../words/t';
import type { AddressValues } from './task-values';

export function AddressFields({ field }: { field: (name: keyof AddressValues) => FieldProps<string> }) {
  return (
    <>
      <p className="flex gap-2 text-sm text-muted">
        <LockKeyhole aria-hidden className="mt-0.5 size-4.5" />
        {t('Only the doer you hire sees these. Everyone else sees just the location.')}
      </p>
      <TextField
        label={t('Street address')}
        optional
        autoComplete="address-line1"
        maxLength={LIMITS.streetAddress}
        {...field('streetAddress')}
      />
      <TextArea
        label={t('Access notes')}
        optional
        placeholder={t('Gate code, parking, where the key is')}
        rows={2}
        className="print:hidden"
        maxLength={LIMITS.accessNotes}
        {...field('accessNotes')}
      />
      <div className="grid items-start gap-5 sm:grid-cols-2 print:hidden">
        <TextField
          label={t('Contact on site')}
          optional
          placeholder={t('Who to ask for')}
          autoComplete="off"
          maxLength={LIMITS.contactName}
          {...field('contactName')}
        />
        <TextField
          label={t('Contact’s phone')}
          optional
          type="tel"
          autoComplete="off"
          {...field('contactPhone')}
        />
      </div>
    </>
  );
}
